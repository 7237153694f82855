"""Long and spoilt settings files: read in little memory, and never ignored without a word."""

import tracemalloc
from io import BytesIO

import pytest

from topspeed.boards.tabletop import Tabletop
from topspeed.host.machine import Machine
from topspeed.host.machine.models import MODELS
from topspeed.rules.opponents import OPPONENTS
from topspeed.settings import read_settings

KB_64 = 65_536
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252", "utf-32"]
# Each has a %s, which is filled with its padding until the file has 64 kB.
LONG = {
    "comments": ("%s\nTOPSPEED_SEED = \u201c7\u201d", "# pöytä\r\n"),
    "others' settings": ("%s\nTOPSPEED_SEED = 7", 'WIFI = "topspeed"\n'),
    "one comment": ("TOPSPEED_SEED = 7 # %s", "TOPSPEED_SEED = 8, "),
    "one value": ('KEY = "%s"\nTOPSPEED_SEED = 7', "ä5"),
    "padding before": ("%sTOPSPEED_SEED = 7", "\t"),
    "padding inside": ("TOPSPEED_SEED =%s7", "\u00a0 \u201d"),
}
SETTING = 'TOPSPEED_OPPONENT = "master"'
MASTER = OPPONENTS.index("master") + 1
UNFINISHED = [
    'town = ""', 'town = "Oulu" ', 'town = "Ou', "town = ", "town = 5", "town", "[wifi]",
    'name = "a#1"', "# my settings", "# pöytä", "# That is all.", '# TOPSPEED_PIEZO_PIN = "GP16"',
    '# town = ""', "TOPSPEED_SEED = 7", "TOPSPEED_SEED = 7 # lucky", "export ",
    "key = " + "k" * 5000, "# " + "c" * 5000,
]  # fmt: skip
MENTIONS = [
    "#%s", "##  %s", "#\u00a0%s", "# as in %s", "# or `%s`", '# try "%s', "# (%s)", "; %s", "//%s",
    "OLD_%s", 'note = "TOPSPEED_SEED = 7 repeats"', 'host = "topspeed_1"', "x = 1 # %s",
]  # fmt: skip


def read(data):
    settings = MODELS["tabletop"].read_settings(data)
    return settings.game, settings.problems


def filled(kind, encoding):
    text, padding = LONG[kind]
    empty, once = (len((text % (padding * count)).encode(encoding)) for count in (0, 1))
    data = (text % (padding * ((KB_64 - empty) // (once - empty)))).encode(encoding)
    return data.ljust(KB_64, b"\0")


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("kind", LONG)
def test_64_kb_are_read(kind, encoding):
    assert read(filled(kind, encoding)) == ({"seed": 7}, [])


@pytest.mark.parametrize(
    "data",
    [filled("one value", "utf-16"), filled("comments", "utf-8"), b"TOPSPEED_SEED\n" * 4000],
    ids=["one line", "many lines", "many mistakes"],
)
def test_a_long_file_takes_little_memory(data):
    file, wiring = BytesIO(data), Tabletop()
    tracemalloc.start()
    read_settings(file, wiring, "raspberry_pi_pico", bool)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000


def test_a_longer_file_is_refused_by_name_and_the_game_goes_on():
    with Machine(settings=b"TOPSPEED_LED_COUNT = 8\n".ljust(KB_64 + 1), loop_ms=20) as machine:
        machine.run_until("ready")
        assert machine.console[0] == "settings.toml: the file is over 64 kB, so none of it is used"
        assert len(machine.leds) == 16


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nothing_depends_on_where_a_block_ends(encoding):
    text = "\r\n# \u20ac TOPSPEED_SEED = 1\r\nTOPSPEED_SEED = \u201c7\u201d\r\nTOPSPEED_SEED = 8"
    for padding in range(600):
        found = read((" " * padding + text).encode(encoding))
        assert found == ({"seed": 7}, [(4, "TOPSPEED_SEED is already set on line 3")])


@pytest.mark.parametrize(("first", "second"), [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_a_line_appended_in_another_encoding_is_used(first, second):
    for padding in range(520):
        start = ("TOPSPEED_SEED = 7" + " " * padding + "\r\n").encode(first)
        assert read(start + SETTING.encode(second)) == ({"seed": 7, "opponent": MASTER}, [])


@pytest.mark.parametrize("start", UNFINISHED, ids=lambda start: start[:30])
def test_a_setting_glued_to_an_unfinished_line_is_named(start):
    game, problems = read(f"\n{start}{SETTING}\nTOPSPEED_LANGUAGE = fi".encode())
    assert problems[0] == (2, "TOPSPEED_OPPONENT is glued to other text; give it a line of its own")
    assert "opponent" not in game
    assert game["language"] == "fi"


@pytest.mark.parametrize("line", MENTIONS)
def test_a_setting_that_is_only_mentioned_is_left_alone(line):
    assert read(line.replace("%s", SETTING).encode()) == ({}, [])


def test_after_thirty_mistakes_only_right_lines_count():
    game, problems = read(b"TOPSPEED_NONSENSE = 1\n" * 2000 + b"TOPSPEED_SEED = 7")
    assert (game, problems[30:]) == ({"seed": 7}, [(31, "more is wrong from here on")])


def test_a_value_that_is_too_long_is_named_and_not_cut_into_a_valid_one():
    _, [(_, problem)] = read(b"TOPSPEED_SEED = " + b"0" * 2000 + b"1" + b"0" * 2000)
    assert "must be a whole number" in problem


@pytest.mark.parametrize("minus", "-\u2013\u2212")
def test_a_minus_sign_is_not_dropped(minus):
    game, [(_, problem)] = read(f"TOPSPEED_SEED = {minus}7".encode())
    assert not game and problem.endswith('not "-7"')
