"""From the waiting table to GO."""

import pytest

from firmware.table import COUNTDOWN_MS, HOLD_MS, Table
from tools.emulator.players import toml
from topspeed.device.roles import SEAT_NAMES
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import PASS

OUTER, INNER = (0, 3, 4, 7), (1, 2, 5, 6)


def hands(table):
    return [table.hand(WHITE), table.hand(BLACK)]


def test_the_first_screen_is_the_table_with_a_hint_for_each_seat(table):
    table.switch_on()
    assert table.console == ["ready"]
    assert table.panel.brightness == pytest.approx(1, abs=0.01)
    assert hands(table) == [None, None]
    for name in ("start", "face", "kind", "alone", "new"):
        held = ".held" * (name == "kind")
        hint = table.say(f"table/{name}" + f"{held}.short" * bool(table.wiring.buttons))
        assert all(table.shows(hint, seat) for seat in (WHITE, BLACK))


def test_the_inner_arrows_stay_face_down_until_go(table):
    table.switch_on()
    waiting = table.arrows()
    table.taps("black", table.play_key)
    table.taps("white", table.play_key)
    assert table.arrows() == waiting
    table.await_go(table.levels, COUNTDOWN_MS)
    values = list(table.round.table.values)
    assert table.arrows() == values
    assert waiting == [values[row] if row in OUTER else None for row in range(8)]


def test_one_player_alone_cannot_start_a_round_for_two(table, player):
    table.switch_on()
    table.taps(SEAT_NAMES[player], f"{table.play_key} " * 3)
    table.taps(SEAT_NAMES[1 - player], "back top" if table.has_grid else "next")
    table.run(3000)
    assert hands(table) == [None, None]
    assert table.notice(player)
    assert not table.notice(1 - player)


@pytest.mark.parametrize("gap", [0, 700])
def test_go_comes_exactly_1500_ms_after_the_later_press(table, player, gap):
    table.switch_on()
    table.hold(f"{SEAT_NAMES[1 - player]} {table.play_key}")
    table.run(gap)
    table.hold(f"{SEAT_NAMES[player]} {table.play_key}")
    table.run(1)  # the scan that sees it
    table.run(COUNTDOWN_MS - 1)
    assert hands(table) == [None, None]
    assert [table.arrows()[row] for row in INNER] == [None] * 4
    table.await_go(table.levels, 2)  # and one pass of the loop
    assert hands(table) == [table.top_card(WHITE), table.top_card(BLACK)]
    assert None not in table.arrows()


def test_each_hand_counts_three_two_one_as_the_start_lights_fill(table):
    table.switch_on()
    table.taps("black", table.play_key)
    table.taps("white", table.play_key)
    lit = []
    for number in (3, 2, 1):
        assert table.hand_card(WHITE).number() == table.hand_card(BLACK).number() == number
        assert all(green == blue == 0 for _, green, blue in table.leds)
        assert table.leds == table.leds[::-1]
        lit.append(sum(red > 0 for red, _, _ in table.leds))
        table.run(500)
    assert 0 < lit[0] < lit[1] < lit[2] == len(table.leds)


@pytest.mark.parametrize("loop_ms", [1, 13])
@pytest.mark.parametrize(("after_go", "times"), [(-1, []), (0, [0]), (1, [1])])
def test_a_press_counts_from_the_millisecond_of_go(board, loop_ms, after_go, times):
    with Table(board, referee="book", loop_ms=loop_ms) as table:
        table.switch_on()
        table.taps("black", table.play_key)
        table.tap(f"white {table.play_key}", then=COUNTDOWN_MS - 40 + after_go)
        table.tap("black pass")
        assert list(table.abandon()) == [(time, BLACK, PASS) for time in times]


def test_keys_hammered_in_the_countdown_neither_play_nor_move_go(table):
    table.switch_on()
    table.taps("black", table.play_key)
    table.taps("white", f"{table.play_key} pass menu " * 2)
    table.taps("black", f"{table.play_key} pass " * 4)
    table.await_go(table.levels, 101)
    table.run(299)
    table.tap("white pass")
    assert list(table.abandon()) == [(300, WHITE, PASS)]


@pytest.mark.parametrize("before_go", [HOLD_MS + 1, HOLD_MS, HOLD_MS - 1, 1])
def test_a_key_held_through_the_countdown_plays_nothing(board, before_go):
    with Table(board, loop_ms=4) as table:
        table.switch_on()
        table.taps("black", table.play_key)
        table.tap(f"white {table.play_key}", then=COUNTDOWN_MS - 40 - before_go)
        table.tap("black pass", 2000)
        assert not table.abandon()


def test_neither_seat_always_gets_its_first_card_first():
    def first_seat(seed):
        with Table(seed=seed) as table:
            table.start()
            sent = [blit for blit in table.panel.blits if blit.time >= table.go]
            hands = [blit for blit in sent if blit[3:] == table.layout.hand_face[2:]]
            return WHITE if hands[0].y > hands[1].y else BLACK

    assert 4 <= sum(first_seat(seed) for seed in range(16)) <= 12


def test_a_seed_gives_both_boards_the_same_deal_and_each_round_a_new_one():
    def deals(board):
        with Table(board) as table:
            for _ in range(2):
                table.start()
                table.abandon()
            return [record.deal.decks for record in table.records()]

    first, second = deals("tabletop")
    assert [first, second] == deals("pybadge")
    assert first != second


def test_without_a_seed_no_two_power_ons_deal_alike(board):
    def deal(entropy):
        with Table(board, settings=None, entropy=entropy) as table:
            table.start()
            table.abandon()
            return table.records()[0].deal.decks

    assert deal(1) != deal(2)


def test_the_owners_own_arrow_cards_are_dealt(board):
    with Table(board, settings=toml(arrows="9/1 8/2 7/3 6/6")) as table:
        table.start()
        values = table.arrows()
    pairs = sorted(sorted(pair) for pair in zip(values[:4], values[4:], strict=True))
    assert pairs == [[1, 9], [2, 8], [3, 7], [6, 6]]
