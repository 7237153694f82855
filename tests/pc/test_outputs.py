"""A command never destroys a user's file."""

import errno
import io
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from topspeed.host.cli import main
from topspeed.host.outputs import PNG, check_outputs, write_file, writing

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and named pipes")
SAMPLE = Path(__file__).parents[2] / "examples" / "sample.round"
SIMULATE = "simulate --white club --black club --rounds 1 --workers 1"


@pytest.fixture(autouse=True)
def users_files(private_pc):
    shutil.copy(SAMPLE, "one.round")
    Path("two.round").write_bytes(SAMPLE.read_bytes().partition(b" play")[0] + b" pass\n")
    Path("bot.py").write_text("class B:\n def move(self, view): return 500, 'top'")
    Path("old.round").write_text("topspeed 1\n")
    Path("old.png").write_bytes(PNG.start + b" old")
    Path("old.gif").write_bytes(b"GIF89a old")
    Path("notes.png").write_text("not a picture")
    Path("locked.png").write_bytes(PNG.start)
    Path("locked.png").chmod(0o444)
    Path("4096.toml").write_text("#" * 4096)
    for name in ("old", "notes", "locked"):
        Path(f"{name}.script").write_text(f"0 shot {name}.png")
    Path("twice.script").write_text("0 shot a.png\n9 shot ./a.png")


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("replay --gif one.round two.round", "one.round: it exists and is not a GIF"),
        ("replay --gif one.round one.round", "one.round: this command reads that file"),
        ("replay --gif . one.round", ". is a folder"),
        ("replay --gif bot.py/a.gif one.round", "a.gif: cannot be written"),
        (f"{SIMULATE} --white bot.py:B --records bot.py", "bot.py: this command reads that file"),
        (f"{SIMULATE} --records bot.py", "bot.py: it exists and is not a file of records"),
        (f"{SIMULATE} --records a.png --plot a.png", "a.png: named for two outputs"),
        (f"{SIMULATE} --plot locked.png", "locked.png: the file is read-only"),
        ("play --script notes.script", "notes.png: it exists and is not a PNG"),
        ("play --script locked.script", "locked.png: the file is read-only"),
        ("play --script twice.script", "a.png: named for two outputs"),
        ("play --script old.script --save old.png", "old.png: named for two outputs"),
        ("play --script old.script --save locked.png", "locked.png: the file is read-only"),
        ("play --settings 4096.toml --save 4096.toml", "4096.toml: this command reads that file"),
    ],
)
def test_an_output_that_would_destroy_a_file_is_refused_before_the_work(command, cause, capsys):
    before = folder()
    assert main(command.split()) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, folder()) == ("", before)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("replay two.round --gif old.gif", "old.gif"),
        (f"{SIMULATE} --records old.round", "old.round"),
        (f"{SIMULATE} --plot old.png", "old.png"),
        ("play --script old.script", "old.png"),
    ],
)
def test_a_full_disk_is_named_and_leaves_the_earlier_file(command, name, capsys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = folder()
    monkeypatch.setattr("os.fsync", full)
    assert main(command.split()) == 2
    assert f"{name}: cannot be written: No space left" in capsys.readouterr().err
    assert folder() == before


def test_ctrl_c_in_a_write_leaves_the_earlier_file():
    before = folder()
    with pytest.raises(KeyboardInterrupt), writing(Path("old.round")) as write:
        write(b"half")
        raise KeyboardInterrupt
    assert folder() == before


def test_two_writers_never_mix():
    path = Path("old.round")
    with writing(path) as first, writing(path) as second:
        first(b"one ")
        second(b"the other, which is longer")
        first(b"run")
    assert path.read_bytes() == b"one run"


@posix_only
def test_a_link_and_a_private_files_mode_are_kept():
    Path("link.png").symlink_to("old.png")
    Path("old.png").chmod(0o600)
    write_file(Path("link.png"), b"new")
    assert Path("link.png").is_symlink()
    assert (Path("old.png").read_bytes(), Path("old.png").stat().st_mode & 0o777) == (b"new", 0o600)


@posix_only
def test_a_pipe_is_an_output():
    os.mkfifo(pipe := Path("pipe"))
    check_outputs([(pipe, PNG)])
    with ThreadPoolExecutor() as pool:
        read = pool.submit(pipe.read_bytes)
        write_file(pipe, b"new")
    assert read.result() == b"new" and pipe.is_fifo()


@posix_only
def test_standard_output_is_an_output_and_gets_only_the_gif(capfdbinary):
    assert main(["replay", "two.round", "--gif", "/dev/stdout"]) == 0
    gif = capfdbinary.readouterr().out
    assert gif.startswith(b"GIF8") and gif.endswith(b";")


def test_a_name_that_the_console_cannot_show_stops_nothing(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(console := io.BytesIO(), "cp1252"))
    assert main(["replay", "two.round", "--gif", "Łukasz/a.gif"]) == 0
    assert rb"\u0141ukasz" in console.getvalue() and Path("Łukasz/a.gif").exists()
