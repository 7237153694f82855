"""settings.toml as people really save it, and what they are told when it is wrong."""

import random
import re
from pathlib import Path

import pytest

from firmware.table import Table
from topspeed.host.machine.models import MODELS
from topspeed.settings.values import GAME, WIRING

EXAMPLE = (Path(__file__).parents[2] / "settings.example.toml").read_text(encoding="utf-8")
CLEAN = """TOPSPEED_LANGUAGE = "fi"
TOPSPEED_REFEREE = "book guided"
TOPSPEED_SEED = 7
TOPSPEED_ARROWS = "5/1 4/2 4/2 9/3"
TOPSPEED_WHITE_LINES = "GP2 GP3 GP4"
TOPSPEED_DISPLAY_INVERT = "false"
TOPSPEED_LED_COUNT = 8
"""
CURLY = re.sub('"(.*)"', "\u201c\\1\u201d", CLEAN)
SAVED_AS = {
    "UTF-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 without a BOM": CLEAN.encode("utf-16-le"),
    "UTF-16 with curly quotes": CURLY.encode("utf-16"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no last line end": CLEAN.strip().encode(),
    "under a section": ("[topspeed]\n" + CLEAN).encode(),
    "lower case": CLEAN.lower().encode(),
    "upper case": CLEAN.upper().encode(),
    "single quotes": CLEAN.replace('"', "'").encode(),
    "curly quotes": CURLY.encode(),
    "curly quotes from Windows": ("# pöytä\n" + CURLY).encode("cp1252"),
    "Finnish quotes": CLEAN.replace('"', "\u201d").encode(),
    "no quotes": CLEAN.replace('"', "").encode(),
    "quoted numbers": re.sub(r"= (\d+)", r'= "\1"', CLEAN).encode(),
    "no spaces": CLEAN.replace(" = ", "=").encode(),
    "tabs and indents": CLEAN.replace(" = ", "\t=\t").replace("TOPS", "  TOPS").encode(),
    "spaces from a web page": CLEAN.replace(" ", "\u00a0").encode(),
    "comments": CLEAN.replace("\n", "  # TOPSPEED_SEED = 1\n\n").encode(),
    "a list": CLEAN.replace('"GP2 GP3 GP4"', '["GP2", "GP3", "GP4"]').encode(),
    "pins by other names": CLEAN.replace("GP2 GP3 GP4", "board.GP2, GPIO3, 4").encode(),
    "among others' settings": f'CIRCUITPY_WIFI_SSID = "Ö#1"\n{CLEAN}TOP = 1\n'.encode(),
}
# A line, and what its message must say besides the setting's name.
WRONG = {
    'TOPSPEED_LANGUAGE = "sv"': 'must be en or fi, not "sv"',
    'TOPSPEED_REFEREE = "harsh"': "must be book, classic, guided or strict",
    'TOPSPEED_HANDICAP = "0 6001"': "from 0 to 6000",
    'TOPSPEED_HANDICAP = "1 2 3"': "must be one value",
    'TOPSPEED_GENTLE = "black"': "must be false, true",
    'TOPSPEED_REFEREE = "book book book"': "must be one level",
    'TOPSPEED_OPPONENT = "grandmaster"': "must be human, rookie, novice",
    'TOPSPEED_ARROWS = "5/1 4/2 4/2"': "must be four pairs",
    'TOPSPEED_ARROWS = "5/0 4/2 4/2 3/3"': "from 1 to 9",
    "TOPSPEED_SEED = 1.5": "must be a whole number",
    "TOPSPEED_LED_COUNT = 61": "from 0 to 60",
    "TOPSPEED_LED_COUNT =": "has no value",
    "TOPSPEED_DISPLAY_ROTATION = 45": "must be 0, 90, 180 or 270",
    'TOPSPEED_DISPLAY_DC = "none"': "must be connected",
    'TOPSPEED_LED_PIN = "GP2 GP3"': "must be one pin",
    "TOPSPEED_LED_CONT = 8": "did you mean TOPSPEED_LED_COUNT?",
    'TOPSPED_LANGUAGE = "fi"': "did you mean TOPSPEED_LANGUAGE?",
    'TOPSPEED_LED_PIN = "GP99"': "names GP99, but this board has no such pin",
    'TOPSPEED_LED_PIN = "GP5"': "GP5 is used twice",
    'TOPSPEED_PIEZO_PIN = "GP28"': "GP28 is used twice",
    'TOPSPEED_WHITE_KEYS = "GP2"': 'needs TOPSPEED_KEYS = "direct"',
}
# These leave the game without its keys.
FATAL = {
    'TOPSPEED_WHITE_LINES = "GP0 GP1 GP18"': "GP18 is used twice",
    'TOPSPEED_BLACK_LINES = "GP18 GP19 GP13"': "GP13 is used twice",
}


def read(data, board="tabletop"):
    settings = MODELS[board].read_settings(data.encode() if isinstance(data, str) else data)
    return settings.game, vars(settings.profile), settings.problems


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(way):
    game, wiring, problems = read(CLEAN)
    assert (len(game), len(wiring), problems) == (4, 3, [])
    assert read(SAVED_AS[way]) == (game, wiring, [])


@pytest.mark.parametrize("way", ["UTF-8 with a BOM", "UTF-16 with curly quotes", "under a section"])
def test_the_device_plays_by_such_a_file(way):
    with Table(settings=SAVED_AS[way], language="fi", referee="book guided") as table:
        table.switch_on()
        assert table.shows("Aloita")
        table.start()
        assert 9 in table.arrows()
        assert len(table.leds) == 8
        table.abandon()
        assert table.printed("referee book guided")


def test_a_list_over_several_lines_is_named_and_not_misread():
    text = CLEAN.replace('"GP2 GP3 GP4"', '[\n  "GP2",\n  "GP3",\n  "GP4",\n]')
    assert read(text)[2][0] == (5, "TOPSPEED_WHITE_LINES has no value")


@pytest.mark.parametrize("line", WRONG)
def test_a_wrong_setting_is_named_on_console_and_screen_and_the_game_goes_on(line):
    settings = f"TOPSPEED_SEATING = side\n\n{line}\n"
    with Table(settings=settings, expects_trouble=True, loop_ms=5) as table:
        table.run(2000)
        message = table.console[0]
        assert message.startswith("settings.toml line 3: ")
        assert line.split()[0] in message
        assert WRONG[line] in message
        assert table.panel.brightness > 0.9
        assert table.shows(message)
        table.tap("white far-1", then=200)
        assert table.console[-1] == "ready"
        assert not table.printed("Traceback")


@pytest.mark.parametrize("line", FATAL)
def test_a_setting_that_stops_the_game_is_named_and_causes_no_restarts(line):
    with Table(settings=f"TOPSPEED_SEDE = 1\n{line}", expects_trouble=True) as table:
        table.run(120_000)
        assert len(table.printed(FATAL[line])) == 1
        assert table.view().tells(FATAL[line])
        assert table.view().tells("has stopped.")
        assert not table.printed("Traceback")
        assert not table.resets


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('TOPSPEED_DISPLAY_SCK = "GP3"', "TOPSPEED_DISPLAY_SCK must be GP2, 6"),
        ('TOPSPEED_DISPLAY_MOSI = "GP3"', "TOPSPEED_DISPLAY_MOSI must be GP11, 15 or 27"),
        ('TOPSPEED_DISPLAY_DC = "GP9"', "GP9 is used twice"),
        ('TOPSPEED_KEYS = "direct"', "TOPSPEED_WHITE_KEYS must list 11 to 12 pins"),
        ('TOPSPEED_BLACK_LINES = "GP18"', "make fewer than 11 keys"),
        ('TOPSPEED_LED_PIN = "A0"', "cannot use the pins of the LEDs"),
        ('TOPSPEED_DISPLAY_BACKLIGHT = "GP17"', "TOPSPEED_PIEZO_PIN shares a PWM slice"),
        ("TOPSPEED_SEED = 1\nTOPSPEED_SEED = 2", "line 2: TOPSPEED_SEED is already set on line 1"),
    ],
)
def test_wiring_that_cannot_work_is_named_and_never_a_bare_traceback(line, cause):
    with Table(settings=line, expects_trouble=True, loop_ms=20) as table:
        table.run(30_000)
        assert len(table.printed(cause)) == 1
        assert not table.printed("Traceback"), "\n".join(table.console)


def test_the_notice_goes_by_itself_in_case_the_keys_are_what_is_wrong(board):
    with Table(board, settings="TOPSPEED_SEED = x", expects_trouble=True) as table:
        table.run_until("ready", 20_000)
        assert table.now > 5000


def test_the_key_that_dismisses_the_notice_does_nothing_else(board):
    with Table(board, settings="TOPSPEED_SEED = x", expects_trouble=True) as table:
        table.run(2000)
        table.tap(f"white {table.play_key}", 150, 300)
        assert table.console[-1] == "ready"
        assert not table.notice(0)


def test_a_pybadge_names_a_setting_that_it_cannot_change():
    with Table("pybadge", settings="TOPSPEED_DISPLAY_DC = D5", expects_trouble=True) as table:
        table.run(2000)
        assert table.shows(table.console[0])
        assert "TOPSPEED_DISPLAY_DC cannot be changed on this board" in table.console[0]


def test_many_wrong_lines_are_all_on_the_console_and_the_screen_says_so(board):
    settings = "".join(f"TOPSPEED_NONSENSE_{number} = 1\n" for number in range(30))
    with Table(board, settings=settings, expects_trouble=True) as table:
        table.run(2000)
        assert len(table.printed("is no setting")) == 30
        assert table.shows("More on the console")


def test_the_example_as_it_is_changes_nothing(board):
    assert read(EXAMPLE, board) == ({}, {}, [])


def test_the_example_lists_every_setting_once_with_its_default():
    lines = re.findall(r"(?m)^# (TOPSPEED_(\w+) = .*)", EXAMPLE)
    assert sorted(name.lower() for _, name in lines) == sorted([*GAME, *WIRING])
    defaults = "\n".join(line for line, name in lines if not name.endswith("_KEYS"))
    _, wiring, problems = read(defaults)
    usual = MODELS["tabletop"].read_settings(None).profile
    differing = {name: value for name, value in wiring.items() if value != getattr(usual, name)}
    assert (problems, differing) == (
        [],
        {"display_invert": True, "display_order": "RGB", "display_speed": 62_500_000},
    )

    def race(settings):
        with Table(settings=settings, wiring=usual) as table:
            table.start()
            return table.view(), table.leds, table.abandon(), table.console

    assert race(defaults) == race("TOPSPEED_SEED = 7")


def test_every_value_that_the_example_offers_is_accepted():
    offers = re.findall(r'(?m)^# (?!TOPSPEED)(.*" or ".*)\n# (TOPSPEED_\w+) =', EXAMPLE)
    assert len(offers) >= 7
    for comment, name in offers:
        for value in re.findall('"(.*?)"', comment):
            assert not [text for _, text in read(f"{name} = {value}")[2] if name + " " in text[:30]]
    direct = "\n".join(re.findall(r"TOPSPEED_\w+_KEYS = .*", EXAMPLE))
    assert not read(direct + "\nTOPSPEED_KEYS = direct\nTOPSPEED_CONTROLS = cursor")[2]


def scrambled(dice):
    """Real lines with each other's values and with odd ones, and then a few bytes spoilt."""
    lines = re.findall(r"(?m)^# (TOPSPEED_\w+) = (.*)", EXAMPLE)
    odd = (
        "none direct cursor -1 0 1e9 0x 0x10 GP GP29 A0 LED __class__ board_id / 1/ ² 9"
        + "9" * 5000
    )
    values = [value for _, value in lines] + odd.split()
    text = "".join(
        f"{name} = {dice.choice([value, dice.choice(values), dice.choice(values) + ' ' + value])}\n"
        for name, value in dice.sample(lines, dice.randrange(1, 5))
    )
    data = bytearray(text.encode(dice.choice(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp1252"])))
    for _ in range(dice.choice([0, 0, 1, 5])):
        at = dice.randrange(len(data))
        data[at : at + dice.randrange(3)] = dice.randbytes(dice.randrange(1, 3))
    return bytes(data)


def test_no_file_makes_the_reader_raise_or_give_a_message_that_cannot_be_shown(board):
    dice = random.Random(1)
    for data in [b"\xff", b"\xff\xfe", b"\0", b"="] + [scrambled(dice) for _ in range(1000)]:
        for _, text in read(data, board)[2]:
            assert text.isascii(), data
            assert text.isprintable(), data
            assert len(text) < 200, data


def test_no_file_gives_a_traceback_or_a_restart_on_the_device(board):
    dice = random.Random(2)
    wiring = MODELS[board].read_settings(None).profile
    for data in (scrambled(dice) for _ in range(15)):
        with Table(board, settings=data, wiring=wiring, expects_trouble=True) as table:
            table.run(18_000)
            assert not table.printed("Traceback"), data
            assert table.printed("ready") or table.printed("has stopped"), data
