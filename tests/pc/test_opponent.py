"""`topspeed play --opponent`: a person against a bot of their own."""

import subprocess
import sys
from pathlib import Path

import pytest

from topspeed.host.cli import main

PLAY = ["play", "--settings", "a.toml", "--script", "a.script", "--save", "a.nvm"]
BOT = """
class Mine:
    def move(self, view):
        print("thinking")
        if view.cards_left > 19:
            return 300, 22 - view.cards_left
        {}
"""


@pytest.fixture
def play(capsys):
    def play(last_move, *options, script="0 white 1\n1900 white 5\n2500 white pass"):
        Path("a.toml").write_text("TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = book")
        Path("a.script").write_text(script)
        Path("bot.py").write_text(BOT.format(last_move))
        status = main([*PLAY, "--opponent", "bot.py:Mine", *options])
        console, error = capsys.readouterr()
        return status, console.splitlines(), error.replace("thinking\n", "")

    return play


def moves(console):
    return [line.split(maxsplit=1)[1] for line in console if line[:1].isdigit()]


def test_it_plays_round_after_round_at_its_own_pace_and_the_save_stays_as_it_was(play):
    play('return 1, "top"')
    Path("a.script").write_text("0 white 1\n0 black 1\n2000 white top")
    main(PLAY)
    saved = Path("a.nvm").read_bytes()
    script = "0 white 1\n1900 white 5\n" + "".join(f"{ms}000 white 1\n" for ms in (4, 5, 6, 9))
    status, console, error = play('return 300, "top"', script=script)
    first = ["black play 1", "white play 5", "black play 2", "black top"]
    assert (status, error) == (0, "")
    assert moves(console)[-7:] == [*first, "black play 1", "black play 2", "black top"]
    assert "301 black play 1" in console
    assert Path("a.nvm").read_bytes() == saved


@pytest.mark.parametrize("board", ["pybadge", "wio-terminal"])
def test_it_plays_on_a_handheld(play, board):
    console = play('return 300, "top"', "--board", board, script="0 white play\n1900 white play")[1]
    assert moves(console) == ["black play 1", "white play 1", "black play 2", "black top"]


@pytest.mark.parametrize(
    ("last_move", "cause"),
    [
        ("return 1 / 0", "bot.py:7: ZeroDivisionError: division by zero"),
        ("raise SystemExit", "bot.py:7: SystemExit"),
        ("return 300, 9", "bot.py:Mine: move() returned (300, 9)"),
        ("return (", "bot.py:7: SyntaxError"),
    ],
)
def test_a_fault_is_one_line_and_nothing_is_counted(play, last_move, cause):
    status, console, error = play(last_move)
    assert (status, moves(console), error.count("\n")) == (2, [], 1)
    assert error.startswith("topspeed: " + cause)
    assert not any(path.read_bytes().strip(b"\xff") for path in Path().glob("*.nvm"))


def test_a_bot_that_never_answers_is_one_line_and_the_program_ends(play):
    play('return 1, "top"')
    Path("bot.py").write_text(BOT.format("while True: pass"))
    impatient = (
        "from topspeed.host import cli; from topspeed.host.machine import opponent; "
        "opponent.PATIENCE_S = 1; exit(cli.main())"
    )
    command = [sys.executable, "-c", impatient, *PLAY, "--opponent", "bot.py:Mine"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert done.stderr.replace("thinking\n", "") == (
        "topspeed: bot.py:Mine hangs: no answer in 1 s\n"
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["bot.py"], "names no class"), (["bot.py:Mine", "--web"], "--web takes no --opponent")],
)
def test_what_cannot_be_played_is_named(options, cause, capsys):
    assert main(["play", "--opponent", *options]) == 2
    assert cause in capsys.readouterr().err
