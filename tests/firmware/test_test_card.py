"""The self-test's picture, lights and tune, and the ways into and out of it."""

import pytest

from firmware.device import key
from firmware.table import Table
from topspeed import __version__
from topspeed.boards import board_names
from topspeed.boards.tabletop import Tabletop
from topspeed.device.roles import MENU_KEY
from topspeed.rules.cards import COLOURS, WHITE

PANELS = [
    *({"display_rotation": turn} for turn in (90, 180, 270)),
    *({"display": "ili9341", "display_rotation": turn} for turn in (90, 180, 270)),
    {"display_invert": "false"},
    {"display": "ili9341", "display_invert": "true", "display_order": "RGB"},
    {"display_order": "BGR"},
    {"display_x_offset": 35, "display_y_offset": 20},
]


def self_test(board="tabletop", **options):
    table = Table(board, **options)
    asking = "white menu" if table.wiring.key_map(True).count(MENU_KEY) else "white prev"
    for is_down, ms in ((True, 2000), (False, 50)):
        table.set_key(key(asking), is_down, alone=True)
        table.run(ms)
    return table


def names_the_colours(table):
    """Whether each name stands under its own colour."""
    view = table.view()
    return all(
        any(view.part(at.x, at.y - 3, 2, 2).area_of(name) for at in view.places(name))
        for name in COLOURS
    )


def has_border(table):
    width, height = table.panel.size
    inside = table.view().part(1, 1, width - 2, height - 2)
    return table.view().area_of("snow") - inside.area_of("snow") == 2 * (width + height) - 4


@pytest.mark.parametrize("panel", PANELS, ids=lambda panel: "-".join(map(str, panel.values())))
def test_each_kind_of_panel_shows_the_same_picture_once_it_is_set(panel):
    with self_test() as usual, self_test(**panel) as other:
        assert other.view() == usual.view()


@pytest.mark.parametrize(
    ("quirk", "value", "is_border_right", "are_colours_right"),
    [
        ("display_order", "BGR", True, False),
        ("display_invert", False, False, False),
        ("display_x_offset", 2, False, True),
        ("display_y_offset", 1, False, True),
        ("display_rotation", 180, True, False),
    ],
)
def test_the_test_picture_shows_which_setting_a_panel_needs(
    quirk, value, is_border_right, are_colours_right
):
    wiring = Tabletop()
    setattr(wiring, quirk, value)
    with self_test(wiring=wiring) as table:
        assert (has_border(table), names_the_colours(table)) == (is_border_right, are_colours_right)


@pytest.mark.parametrize("board", board_names())
def test_holding_menu_at_power_on_gives_the_test_picture_versions_memory_and_a_tune(board):
    with self_test(board) as table:
        assert has_border(table)
        assert names_the_colours(table)
        (report,) = table.printed(f"Top Speed {__version__}, CircuitPython ")
        assert table.shows(report.split(", ")[-1])
        assert table.shows(f"{__version__}, CircuitPython")
        assert bool(table.notes_since(0)) == (board != "pico-lcd-2")
        assert not table.printed("ready")


@pytest.mark.parametrize(
    ("board", "order"), [("pybadge", "GRB"), ("tabletop", "RGB"), ("tabletop", "GRBW")]
)
def test_red_green_and_blue_chase_along_the_leds_from_whites_end(board, order):
    with self_test(board, led_order=order, led_count=5) as table:
        table.run(2000)
        frames = [sum(frame, ()) for frame in table.led_frames]
        lit = [[at for at, level in enumerate(frame) if level] for frame in frames if any(frame)]
        assert lit[:15] == [[3 * led + channel] for channel in range(3) for led in range(5)]
        assert table.printed("red runs along 5 LEDs")


@pytest.mark.parametrize("board", board_names())
def test_menu_twice_leaves_the_self_test_for_a_game(board):
    with self_test(board) as table:
        table.menu_key()
        table.tap("white pass")
        table.menu_key()
        assert not table.printed("ready")
        table.menu_key()
        table.start()
        assert table.hand(WHITE) == table.top_card(WHITE)
