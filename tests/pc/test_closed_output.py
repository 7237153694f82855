"""Output that is closed, unread or full gives no traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a shell's redirections")
EXAMPLES = Path(__file__).parents[2] / "examples"
REPLAY = ["replay", str(EXAMPLES / "sample.round")]
SIMULATE = ["simulate", "--white", "club", "--black", "club", "--rounds", "1"]


def run(arguments, redirection="", **options):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "topspeed"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run(command + arguments, text=True, **options)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("arguments", [REPLAY, SIMULATE], ids=["replay", "simulate"])
def test_with_both_closed_a_command_still_does_its_work(arguments):
    assert run(arguments, ">&- 2>&-") == (0, "", "")


def test_a_complaint_never_lands_in_the_output():
    assert run(["replay", "nothing.round"], "2>&-") == (2, "", "")


def test_help_that_nobody_reads():
    reader, writer = os.pipe()
    os.close(reader)
    assert run(["replay", "--help"], stdout=writer) == (0, None, "")
    os.close(writer)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    assert run(REPLAY, ">/dev/full") == (2, "", "topspeed: No space left on device\n")


@pytest.mark.parametrize("is_full", [False, True], ids=["unread", "full"])
def test_output_that_fails_does_not_stop_the_work(is_full):
    if is_full and not Path("/dev/full").exists():
        pytest.skip("needs /dev/full")
    reader, writer = os.pipe()
    os.close(reader)
    unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
    arguments = [*SIMULATE, "--plot", "a.png"]
    status, _, error = run(arguments, ">/dev/full" * is_full, stdout=writer, env=unbuffered)
    os.close(writer)
    assert (status, error) == ((2, "topspeed: No space left on device\n") if is_full else (0, ""))
    assert Path("a.png").exists()
