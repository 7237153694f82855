"""Each board, from its own file: its screen, its switches, its lights and its sound."""

import pytest

from firmware import eyes
from firmware.table import CALM_MS, COUNTDOWN_MS, HOLD_MS, Table
from topspeed.boards import board_named, board_names
from topspeed.device.roles import NO_KEY
from topspeed.host.bake.sources import Sizes
from topspeed.host.machine.models import MODELS
from topspeed.host.machine.panel import Glass
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BACK, PASS, TOP

FOR_TWO = [name for name in board_names() if not board_named(name).is_for_one()]
WITH_BUTTONS = [name for name in board_names() if board_named(name).buttons]


@pytest.mark.parametrize("board", FOR_TWO)
def test_two_people_play_a_round_through_its_switches(board):
    with Table(board, loop_ms=4) as table:
        table.start()
        for player in (WHITE, BLACK):
            table.act(player, PASS)
            table.act(player, player)
            table.misplay(player)
            table.act(player, BACK)
            assert table.hand(player) == table.top_card(player)
        table.play_out()
        assert [table.row(row) for row in range(8)] == [table.laid(row) for row in range(8)]
        played, _ = table.records()[0].replay()
        assert (played.table.cards, played.slips) == (table.round.table.cards, [1, 1])
        assert table.records()[0].actions[-1][2] == TOP
        assert table.notes_since(table.go)
        assert any(map(any, sum(table.led_frames, []))) == (board != "picopad")


@pytest.mark.parametrize("board", board_names())
def test_one_person_plays_a_round_against_the_computer(board):
    with Table(board, opponent="novice", loop_ms=10) as table:
        table.start()
        table.act(WHITE, 5)
        table.act(WHITE, PASS)
        assert table.row(5)[0] == table.laid(5)[0]
        assert table.hand(WHITE) == table.top_card(WHITE)
        for _ in range(2):  # a key, or it would doze
            table.run(60_000)
            if not table.printed("end of round"):
                table.tap("white pass")
        actions = table.records()[0].actions
        assert [action for _, player, action in actions if player == WHITE][:2] == [5, PASS]
        assert actions[-1][1:] == (BLACK, TOP)


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize("opponent", ["human", "novice"])
@pytest.mark.parametrize("board", WITH_BUTTONS)
def test_the_first_screen_draws_every_button_that_does_something(board, opponent, language):
    with Table(board, opponent=opponent, language=language) as table:
        table.switch_on()
        keys = table.wiring.key_map(table.is_alone)
        idle = ["up"] * (board == "pybadge" and not table.is_alone)
        for number, name in enumerate(table.wiring.button_names()):
            is_drawn = bool(table.view().find(eyes.art_of(board).button(name)))
            assert is_drawn == (keys[number] != NO_KEY and name not in idle), name


@pytest.mark.parametrize("board", ["pico-lcd-2", "wio-terminal"])
def test_a_board_for_one_never_waits_for_a_second_person(board):
    with Table(board, loop_ms=10) as table:
        table.switch_on()
        table.run(CALM_MS)
        table.tap("white pass")
        assert len(table.printed("ready")) == 1
        table.open("game opponent", 0)
        for _ in range(10):
            assert not table.shows("Person")
            table.choose(0)


@pytest.mark.parametrize("board", ["picosystem", "pygamer"])
def test_with_no_menu_key_each_player_has_one_pause_by_holding_prev(board, player):
    seat = ("white", "black")[player]
    with Table(board, loop_ms=4) as table:
        table.start()
        for is_granted in (True, False):
            table.tap(f"{seat} prev", HOLD_MS + 20, CALM_MS)
            assert table.shows("Resume") == is_granted
            table.tap(f"{seat} play", then=COUNTDOWN_MS + 100)


def test_a_tap_of_prev_opens_the_menu_from_the_table_only_where_there_is_no_menu_key():
    for board, opens in (("picosystem", True), ("pybadge", False)):
        with Table(board) as table:
            table.switch_on()
            table.tap("white prev")
            assert table.shows("Time trial") == opens


@pytest.mark.parametrize(
    ("board", "settings", "lamps"),
    [
        ("picosystem", {}, 2),
        ("picopad", {}, 2),
        ("tabletop", {"led_count": 0}, 4),
        ("pygamer", {}, 0),
    ],
)
def test_with_one_led_or_none_the_start_lights_are_on_the_screen(board, settings, lamps):
    with Table(board, **settings) as table:
        table.switch_on()
        table.taps("black", table.play_key)
        table.taps("white", table.play_key)
        lamp = eyes.art_of(board).dot(min(table.layout.card[2:]), "red", "night")
        for lit in (1, 2, 3, 0):
            assert len(table.view().find(lamp)) == lit * lamps
            table.run(500)


def test_one_led_has_the_colour_of_whoever_leads():
    with Table("picosystem", loop_ms=4) as table:
        table.start()
        table.play_well(WHITE, then=400)
        ((red, green, blue),) = table.leds
        assert red == green == blue > 0
        for _ in range(2):
            table.play_well(BLACK, then=400)
        ((red, green, blue),) = table.leds
        assert red > green > blue == 0


@pytest.mark.parametrize(
    ("board", "addressing"),
    [("picosystem", 0x00), ("picopad", 0x60), ("pygamer", 0xA0), ("wio-terminal", 0xE8)],
)
def test_the_glass_lies_as_circuitpythons_definition_of_the_board_has_it(board, addressing):
    assert Glass.described_by(board_named(board)).madctl == addressing


def test_a_backlight_that_cannot_dim_stays_on():
    with Table("wio-terminal", loop_ms=10) as table:
        table.set_up("device screen")
        assert table.panel.brightness == 1


@pytest.mark.parametrize("board", board_names())
def test_capitals_are_nine_pixels_high_on_all_but_the_smallest_screen(board):
    wiring = board_named(board)
    sizes = Sizes(wiring.width, wiring.height)
    fonts = ("body.font", "title.font", "chip.font", "digit.font")
    assert min(map(sizes.number, fonts)) >= (9 if wiring.width >= 240 else 7)


@pytest.mark.parametrize(
    ("board", "line", "fault"),
    [
        ("tabletop", 'DISPLAY = "st7796"', "must be st7789 or ili9341"),
        ("tabletop-large", 'DISPLAY = "st7789"', "must be st7796,"),
        ("pico-lcd-2", 'KEYS = "matrix"', "cannot be changed on this board"),
        ("pico-lcd-2", 'PIEZO_PIN = "GP15"', "GP15 is used twice: by a button"),
        ("pico-lcd-2", 'PIEZO_PIN = "GP16"', ""),
        ("pico-lcd-2", "DISPLAY_ROTATION = 90", ""),
        ("picopad", "DISPLAY_SPEED = 30000000", ""),
        ("pygamer", "DISPLAY_ROTATION = 90", "cannot be changed on this board"),
    ],
)
def test_settings_change_only_what_that_board_can_have_otherwise(board, line, fault):
    problems = MODELS[board].read_settings(b"TOPSPEED_" + line.encode()).problems
    assert [fault in text for _, text in problems] == [True] * bool(fault)
