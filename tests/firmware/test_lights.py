"""The race light, and what it may draw from USB."""

import pytest

from firmware.table import Table
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import PASS, TOP

# Presses of OK on the menu's line, from Medium.
BRIGHTNESS = {"medium": 0, "bright": 1, "low": 3}


def milliamps(frame):
    """20 mA for a channel that is full on, and 1 mA for each LED's own chip."""
    return sum(1 + 20 * sum(led) / 255 for led in frame)


def glow(leds):
    return sum(map(sum, leds))


def lay_deck(table, player):
    for card in range(21):
        table.act(player, 3 * player + card // 7, then=140)  # its glow is over
        yield


@pytest.mark.parametrize("brightness", BRIGHTNESS)
@pytest.mark.parametrize(("board", "count"), [("pybadge", 5), ("tabletop", 16), ("tabletop", 60)])
def test_every_card_moves_that_players_light_towards_the_middle(board, count, brightness):
    with Table(board, referee="book", led_count=count, loop_ms=2) as table:
        table.set_up("device leds", BRIGHTNESS[brightness])
        table.start()
        table.run(50)
        assert not glow(table.leds)
        for player in (WHITE, BLACK):
            start = before = table.leds
            for _ in lay_deck(table, player):
                assert glow(table.leds) > glow(before)
                before = table.leds
                changed = [now != then for now, then in zip(table.leds, start, strict=True)]
                from_own_end = changed[::-1] if player == BLACK else changed
                assert from_own_end == sorted(from_own_end, reverse=True)
                assert sum(changed) <= (count + 1) // 2
        assert all(map(any, table.leds))
        assert table.leds[0] != table.leds[-1]


@pytest.mark.parametrize("count", [1, 4, 5, 16, 60])
def test_no_frame_asks_for_more_than_200_ma(count):
    with Table(referee="book", led_count=count, loop_ms=5) as table:
        table.set_up("device leds", BRIGHTNESS["bright"])
        table.lose(BLACK)  # White's light fills the strip
        table.run(1500)
        assert all(map(any, table.leds))
        assert 0 < max(map(milliamps, table.led_frames)) <= 200


def test_a_pass_leaves_the_light_as_it_was(table):
    table.start()
    table.act(WHITE, 0)
    before = table.leds
    table.act(WHITE, PASS)
    assert table.leds == before


def test_the_scoring_is_a_tug_of_war_of_points(board):
    with Table(board, referee="book") as table:
        table.start()
        table.act(WHITE, table.row_worth(1))
        table.act(WHITE, TOP)
        table.run(9000)
        whites = [blue for _, _, blue in table.leds]
    assert whites == sorted(whites, reverse=True)
    assert sum(whites) / whites[0] == pytest.approx(len(whites) / 4, abs=0.1)


def test_the_leds_can_be_switched_off(table):
    table.set_up("device leds", 2)
    table.forget()
    table.start()
    table.act(WHITE, 0)
    assert not any(map(glow, [table.leds, *table.led_frames]))


def test_a_lone_players_light_starts_from_their_own_end():
    with Table(opponent="novice") as table:
        table.set_up("", seat="black")
        table.start()
        table.act(WHITE, 0, then=140)
        assert glow(table.leds[-1:]) == glow(table.leds) > 0
