"""The self-test asks for each key, and names what is wrong with the wires."""

import pytest

from firmware.device import CURSOR_KEYS
from firmware.table import Table
from tools.emulator.players import settings_file
from topspeed.boards import board_names
from topspeed.host.machine.models import MODELS

LOOSE = "GP2"  # nothing reads it


def built(settings=None, **changes):
    """A tabletop whose wires are not where its settings say."""
    wiring = MODELS["tabletop"].read_settings(settings_file(**settings or {}).encode()).profile
    vars(wiring).update({name: tuple(pins.split()) for name, pins in changes.items()})
    return wiring


def begin(wiring=None, board="tabletop", **settings):
    options = {"self_test": "true", "loop_ms": 10, "expects_trouble": wiring is not None}
    table = Table(board, wiring=wiring, **options | settings)
    table.run(2000)
    return table


def follow(table, skipped=()):
    """Press what the screen asks for. Returns the console's lines from the last key on."""
    while name := said(table)[-1].partition("self-test: press ")[2]:
        assert table.shows(table.say("self_test/ask").format(""))
        if table.published.language == "en":
            owner, *key = name.replace("-", " line, key ").replace("top", "TOP").split(" ", 1)
            assert all(map(table.shows, [owner.title(), *key]))
        asked = len(said(table))
        for is_down in () if name in skipped else (True, False):
            (table.set_button if table.wiring.buttons else table.hold)(name, is_down)
            table.run(50)
        while len(said(table)) == asked:
            table.run(1000)
    return [line.removeprefix("self-test: ") for line in said(table)[asked + 1 :]]


def said(table):
    return [line for line in table.console if "runs along" not in line]


def touch(table, first, second):
    circuit = table._hardware.circuit
    circuit.closed.add((circuit.pin(first), circuit.pin(second)))
    circuit.changes += 1


@pytest.mark.parametrize("board", board_names())
def test_every_key_is_asked_for_once_and_right_wiring_passes(board):
    with begin(board=board) as table:
        assert follow(table) == ["every key works"]
        assert table.shows("Every key works")
        count = len(table.wiring.buttons or table.wiring.switches())
        assert len(set(table.printed("self-test: press "))) == count


@pytest.mark.parametrize(
    ("board", "name"), [("tabletop", ["Valkoinen", "ylärivi, näppäin 1"]), ("picosystem", ["Ylös"])]
)
def test_a_key_is_asked_for_in_the_games_language(board, name):
    with begin(board=board, language="fi") as table:
        assert all(map(table.shows, ["Paina:", *name]))


def test_swapped_columns_are_named_and_nothing_works_under_a_wrong_name():
    with begin(built(white_columns="GP6 GP5 GP7 GP14")) as table:
        assert follow(table) == [
            "white column 1 (GP5) and white column 2 (GP6) are swapped",
            "move those wires, or put this in settings.toml:",
            'TOPSPEED_WHITE_COLUMNS = "GP6 GP5 GP7 GP14"',
        ]
        assert table.shows("Wrong pin: GP5, GP6")
        assert not table.printed("white far-1 works") + table.printed("white far-2 works")


MIX_UPS = {
    "lines of both players": ({}, {"white_lines": "GP0 GP19 GP4", "black_lines": "GP18 GP1 GP20"}),
    "a plug turned round": ({}, {"black_columns": "GP27 GP26 GP22 GP21"}),
    "three wires in a ring": ({}, {"white_lines": "GP1 GP4 GP0"}),
    "a line and a column": (
        {},
        {"white_lines": "GP0 GP7 GP4", "white_columns": "GP5 GP6 GP1 GP14"},
    ),
    "direct keys": (CURSOR_KEYS, {"white_keys": "GP1 GP0 GP4 GP5 GP6"}),
}


@pytest.mark.parametrize("mix_up", MIX_UPS)
def test_the_printed_settings_make_the_wiring_work_as_it_is(mix_up):
    settings, changes = MIX_UPS[mix_up]
    with begin(built(settings, **changes), **settings) as table:
        lines = [line for line in follow(table) if line.startswith("TOPSPEED_")]
    printed = {name[9:].lower(): pins.strip('"') for name, pins in (x.split(" = ") for x in lines)}
    assert printed == changes
    with begin(built(settings, **changes), **settings | printed) as table:
        assert follow(table) == ["every key works"]


@pytest.mark.parametrize(
    ("changes", "skipped", "fault", "shown"),
    [
        ({"black_lines": f"GP18 {LOOSE} GP20"}, (), "black line 2 (GP19) is open", "GP19"),
        ({"white_columns": f"{LOOSE} GP6 GP7 GP14"}, (), "white column 1 (GP5) is open", "GP5"),
        ({}, ("black top",), "black top is open", "GP20, GP26"),
    ],
)
def test_an_open_wire_or_switch_is_named(changes, skipped, fault, shown):
    with begin(built(**changes)) as table:
        (line,) = follow(table, skipped)
        assert line.startswith(fault)
        assert table.shows("No contact: " + shown)


@pytest.mark.parametrize(
    ("settings", "pins", "fault"),
    [
        ({}, ("GP6", "GP7"), "white column 2 (GP6) and white column 3 (GP7) are shorted"),
        ({}, ("GP19", "GP20"), "black line 2 (GP19) and black line 3 (GP20) are shorted"),
        ({}, ("GP4", "GP5"), "white line 3 (GP4) and white column 1 (GP5) are shorted"),
        (CURSOR_KEYS, ("GP0", "GP1"), "white next (GP0) and white play (GP1) are shorted"),
        (CURSOR_KEYS, ("GP4", None), "white pass (GP4) is shorted to ground"),
    ],
)
def test_wires_that_touch_are_named(settings, pins, fault):
    with Table(self_test="true", loop_ms=10, **settings) as table:
        touch(table, *pins)
        table.run(2000)
        skipped = ("white pass",) * (pins[0] == "GP4")  # letting it go would undo the short
        assert follow(table, skipped) == [fault]
        assert table.shows("Shorted: " + pins[0] + ",")


def test_no_settings_are_offered_that_would_use_a_pin_twice():
    with begin(built(white_columns=f"GP6 {LOOSE} GP7 GP14")) as table:
        assert follow(table) == [
            "white column 2 (GP6) is open: no key on it answers",
            "white column 1 (GP5) is on GP6",
        ]


def test_a_slip_of_the_finger_is_not_taken_for_wiring():
    with begin() as table:
        table.tap("black top")
        (line,) = follow(table)
        assert "was a wrong key pressed?" in line


def test_a_key_that_sticks_is_named_and_the_test_goes_on():
    with begin() as table:
        table.hold("black pass")
        table.run(3200)
        assert table.printed("stuck") == ["self-test: black pass is stuck"]
        assert all(map(table.shows, ("Stuck:", "Black", "pass")))
        table.tap("white far-1")
        assert table.printed("white far-1 works")
