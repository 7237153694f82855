"""The firmware on a real MicroPython interpreter, from which CircuitPython's is derived."""

from functools import cache
from pathlib import Path

import pytest
from portability.source import MODULES, ON_MICROPYTHON

from tools.emulator.players import toml
from topspeed.boards import board_named
from topspeed.host.install.bundle import drive_files
from topspeed.rules.referee import OUTCOMES

COMPILE = "import sys; compile(open(sys.argv[1]).read(), sys.argv[1], 'exec'); print('compiled')"
SCRIPTS = [
    *Path(__file__).with_name("on_micropython").glob("*.py"),
    ON_MICROPYTHON / "stand_ins.py",
]
# A Pico has 170 kB. This interpreter is 64-bit, so the same objects take half as much again.
HEAP = 420_000
WARM_UP_ROUNDS = 10


@cache
def shipped_drive(board):
    """The very bytecode, under MicroPython's letter. The scripts are built with it."""
    scripts = {file.name: file.read_bytes() for file in SCRIPTS}
    return {
        path: b"M" + content[1:] if path.endswith(".mpy") else content
        for path, content in drive_files(board, changes=scripts).items()
    }


@pytest.fixture
def play(micropython, tmp_path):
    """Returns the console's lines, split into words."""

    def play(board, rounds, **settings):
        board_id = board_named(board).ids[0]
        text = toml(**settings)
        for path, content in (shipped_drive(board) | {"settings.toml": text.encode()}).items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_bytes(content)
        command = ("-X", f"heapsize={HEAP}", "-m", "many_rounds", board_id, rounds)
        console = micropython(*command, cwd=tmp_path)
        assert console.count("end of round") == rounds
        return [line.split() for line in console.splitlines()]

    return play


def free_heap(console):
    return [int(words[1]) for words in console if words[0] == "@free"]


def assert_flat(console):
    """Scenes leave a little behind by chance, so compare the best rounds early and late."""
    free = free_heap(console)[WARM_UP_ROUNDS:]
    half = len(free) // 2
    assert max(free[-half // 2 :]) >= max(free[:half]) - 512  # a rare path may add names


@pytest.mark.parametrize("path", MODULES)
def test_a_module_compiles(micropython, path):
    assert micropython("-c", COMPILE, MODULES[path]) == "compiled\n"


def test_a_thousand_races_allocate_nothing_and_free_memory_stays_flat(play):
    console = play("tabletop", 1000, seed=1, referee="classic guided")
    assert_flat(console)
    seen = {name for bit, name in enumerate(OUTCOMES) if int(console[-1][1]) >> bit & 1}
    assert seen == set(OUTCOMES) - {"over"}


@pytest.mark.parametrize("opponent", ["human", "rookie", "champion"])
@pytest.mark.parametrize("board", ["tabletop", "pybadge"])
def test_so_it_is_on_both_devices_and_against_the_computer(play, board, opponent):
    assert_flat(play(board, 40, seed=2, referee="book classic", opponent=opponent))


def test_so_it_is_with_help_under_strict(play):
    help_ = {"handicap": "auto", "gentle": "true"}
    assert_flat(play("tabletop", 40, seed=3, referee="guided strict", **help_))
