"""Other parts on other pins, with no change to the code."""

import pytest

from firmware.device import CURSOR_KEYS
from firmware.table import Table
from topspeed.host.sources import firmware_files
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BACK, PASS, TOP

OTHER_PINS = {
    "display_sck": "GP2",
    "display_mosi": "GP3",
    "display_dc": "GP4",
    "display_cs": "GP5",
    "display_reset": "GP6",
    "display_backlight": "GP7",
    "white_lines": "GP8 GP9 GP10",
    "white_columns": "GP11 GP12 GP13 GP14",
    "black_lines": "GP28 GP27 GP26",
    "black_columns": "GP22 GP21 GP20 GP19",
    "led_pin": "GP0",
    "piezo_pin": "GP1",
}
BARE_DISPLAY = {"display_cs": "none", "display_reset": "none", "display_backlight": "none"}
WIRINGS = {
    "other pins": OTHER_PINS,
    "a direct grid": BARE_DISPLAY
    | {
        "keys": "direct",
        "white_keys": "0 1 2 3 4 5 6 7 9 12 13 14",
        "black_keys": "15 16 17 18 19 20 21 22 26 27 28",
        "led_pin": "none",
        "piezo_pin": "none",
    },
    "direct cursor keys": CURSOR_KEYS,
    "a cursor matrix": {"controls": "cursor", "white_lines": "GP0", "black_lines": "GP18"},
    "4x4 keypads": {"white_lines": "GP0 GP1 GP4 GP2", "black_lines": "GP18 GP19 GP20 GP3"},
    "an ILI9341": {"display": "ili9341", "display_speed": 24_000_000},
    "no LEDs and no piezo": {"led_count": 0, "piezo_pin": "none"},
}


@pytest.mark.parametrize("wiring", WIRINGS)
def test_a_round_is_played_on_other_wiring(wiring):
    with Table(loop_ms=2, **WIRINGS[wiring]) as table:
        table.start()
        for player in (WHITE, BLACK):
            table.act(player, PASS)
            table.act(player, player)
            table.misplay(player)
            table.act(player, BACK)
        table.play_out()
        assert [table.row(row) for row in range(8)] == [table.laid(row) for row in range(8)]
        played, _ = table.records()[0].replay()
        assert (played.table.cards, played.slips) == (table.round.table.cards, [1, 1])
        assert table.records()[0].actions[-1][2] == TOP
        assert table.panel.brightness > 0.9
        assert bool(table.tones) == bool(table.wiring.piezo_pin)
        assert bool(table.led_frames) == bool(table.wiring.led_pin and table.wiring.led_count)


@pytest.mark.parametrize(
    ("settings", "slip"),
    [
        ({"display": "ili9341"}, ("40_000_000", "62_500_000")),
        ({"display_cs": "none"}, ("phase=mode", "phase=0")),
    ],
    ids=["an ILI9341's speed", "SPI mode 3 without CS"],
)
def test_a_panel_is_driven_as_it_needs_and_would_otherwise_stay_blank(settings, slip):
    path = "topspeed/device/wiring.py"
    spoilt = firmware_files()[path].read_text(encoding="utf-8").replace(*slip)
    with Table(**settings) as right, Table(files={path: spoilt}, **settings) as wrong:
        right.switch_on()
        wrong.switch_on()
        assert right.shows("Start")
        assert not wrong.panel.image().getbbox()
