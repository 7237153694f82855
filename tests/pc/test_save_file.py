"""`play --save`: no finished round is lost, and no save shuts the game out."""

import subprocess
import sys
from pathlib import Path

import pytest

from topspeed.host.cli import main

PLAY = ["play", "--settings", "a.toml", "--save", "a.nvm", "--script"]
ROUND = "0 white 1\n0 black 1\n2000 white top\n"


@pytest.fixture(autouse=True)
def files(private_pc):
    Path("a.toml").write_text("TOPSPEED_REFEREE = book")
    Path("short.script").write_text(ROUND)
    Path("long.script").write_text(ROUND + "3000 shot a.png\n86000000 white 1")


@pytest.fixture
def long_run():
    """A process that has finished one round, and goes on for a day."""
    command = [sys.executable, "-m", "topspeed", *PLAY, "long.script"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert "end of round\n" in process.stdout
        yield process
        process.kill()


def saved():
    return Path("a.nvm").read_bytes().rstrip(b"\xff")


def test_a_second_process_is_refused_and_a_killed_one_has_kept_its_round(long_run, capsys):
    assert main([*PLAY, "short.script"]) == 2
    assert "a.nvm: another topspeed play is using it" in capsys.readouterr().err
    long_run.terminate()
    long_run.wait()
    first = saved()
    assert first.startswith(b"TS")
    assert main([*PLAY, "short.script"]) == 0
    assert saved().startswith(first) and saved() != first


def test_failures_in_earlier_runs_do_not_stop_this_one(capsys):
    main([*PLAY, "short.script"])
    first = saved()
    Path("a.nvm").write_bytes(first.ljust(4096 - 256, b"\xff") + b"!!!!!".ljust(256, b"\xff"))
    assert main([*PLAY, "short.script"]) == 0
    assert saved().startswith(first)
    assert "reset" not in capsys.readouterr().out


def test_something_else_of_a_saves_size_is_copied_first_and_a_save_is_not(capsys):
    others = [b"TS\nmy notes".ljust(4096), bytes(4096)]
    for number, other in enumerate(others, 1):
        Path("a.nvm").write_bytes(other)
        assert main([*PLAY, "short.script"]) == 0
        assert f"That is now in a.nvm.backup-{number}." in capsys.readouterr().err
    assert main([*PLAY, "short.script"]) == 0
    assert [path.read_bytes() for path in sorted(Path().glob("*backup*"))] == others
