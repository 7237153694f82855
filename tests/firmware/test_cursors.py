"""Cursors, taps and holds: the PyBadge's by its buttons' names, then each board's reach."""

from functools import cache

import pytest

from firmware.device import CURSOR_KEYS
from firmware.table import HOLD_MS, Table
from topspeed.device.roles import MENU_KEY, NO_KEY, SEAT_SHIFT
from topspeed.host.study.duel import no_outcomes, play_round
from topspeed.host.study.players import StrategyPlayer
from topspeed.rules import score
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.round import BACK, CLASSIC, PASS, TOP, Round

# next, play and pass
BUTTONS = {WHITE: ("down", "right", "left"), BLACK: ("b", "a", "start")}


@pytest.fixture
def badge():
    with Table("pybadge", referee="guided") as table:
        table.start()
        yield table


def push(table, button, ms=40):
    """Return the time of the press, as a record counts it."""
    time = table.now + 1 - table.go
    table.set_button(button, True)
    table.run(ms)
    table.set_button(button, False)
    table.run(220)
    return time


def cursor(table, player):
    """The row whose last place has that player's rod through it."""
    (row,) = [row for row in range(8) if table.slot(row, 6).area_of(("snow", "coal")[player])]
    return row


def test_next_moves_only_that_players_cursor_round_the_rows(badge, player):
    for row in [*range(1, 8), 0, 1]:
        push(badge, BUTTONS[player][0])
        assert (cursor(badge, player), cursor(badge, 1 - player)) == (row, 0)
    time = push(badge, BUTTONS[player][1])
    assert list(badge.abandon()) == [(time, player, 1)]


def test_holding_next_moves_once_and_takes_back_after_500_ms(player):
    with Table("pybadge") as badge:
        badge.start()
        badge.act(player, 0)
        badge.misplay(player)
        time = push(badge, BUTTONS[player][0], 3000)
        assert cursor(badge, player) == 1
        assert badge.abandon()[-1] == (time + HOLD_MS, player, BACK)


def test_holding_pass_passes_at_once_and_calls_top_after_500_ms(badge, player):
    time = push(badge, BUTTONS[player][2], HOLD_MS + 2)
    assert list(badge.abandon()) == [(time, player, PASS), (time + HOLD_MS, player, TOP)]


def test_taps_that_add_up_to_500_ms_are_no_hold(badge, player):
    for ms in (HOLD_MS - 1, 200, 200):
        push(badge, BUTTONS[player][2], ms)
    assert [action for _, _, action in badge.abandon()] == [PASS] * 3


def test_a_hold_is_timed_when_it_fires_however_late_the_loop_comes(badge):
    time = badge.now + 1 - badge.go
    for button, is_down, ms in (("start", True, 503), ("left", True, 90), ("start", False, 1)):
        badge.set_button(button, is_down)
        badge.stall(ms)
    badge.set_button("left", False)
    badge.run(100)
    expected = [(time, BLACK, PASS), (time + HOLD_MS, BLACK, TOP), (time + 503, WHITE, PASS)]
    assert list(badge.abandon()) == expected


def test_white_has_no_button_that_black_lacks(badge):
    push(badge, "up")
    assert cursor(badge, WHITE) == 0
    assert not badge.abandon()


def test_against_the_computer_white_has_all_the_buttons_and_needs_no_hold():
    with Table("pybadge", referee="guided", opponent="novice") as badge:
        badge.start()
        for button, row in (("up", 7), ("right", 3), ("up", 2), ("down", 3)):
            push(badge, button, 600)
            assert cursor(badge, WHITE) == row
        for button in ("a", "b", "left", "start"):
            push(badge, button, 600)
        actions = [action for _, player, action in badge.abandon() if player == WHITE]
    assert actions == [3, PASS, BACK, TOP]


@cache
def reach(board, player, opponent="human"):
    """The fewest presses that take the cursor so many rows on, found by trying each button."""
    with Table(board, opponent=opponent, referee="guided", loop_ms=5) as table:
        table.start()
        steps = set()
        keys = table.wiring.key_map(table.is_alone)
        for name, key in zip(table.wiring.button_names(), keys, strict=True):
            if key != NO_KEY and key >> SEAT_SHIFT == player and name not in menu_buttons(table):
                before = cursor(table, player)
                push(table, name)
                steps.add((cursor(table, player) - before) % 8)
    presses = {0: 0}
    for count in range(1, 8):
        presses = {(row + step) % 8: count for row in presses for step in steps} | presses
    return [presses[rows] for rows in range(8)]


def menu_buttons(table):
    index = 2 if table.is_alone else 1
    return [button[0] for button in table.wiring.buttons if button[index] == MENU_KEY]


@pytest.mark.parametrize(
    ("board", "most"), [("picosystem", 3), ("picopad", 3), ("pygamer", 3), ("pybadge", 7)]
)
def test_two_players_have_the_same_reach(board, most):
    assert reach(board, WHITE) == reach(board, BLACK)
    assert max(reach(board, WHITE)) == most


@pytest.mark.parametrize(
    ("board", "most"),
    [("pybadge", 2), ("pygamer", 2), ("picosystem", 2), ("wio-terminal", 2), ("pico-lcd-2", 3)],
)
def test_one_player_is_never_far_from_a_row(board, most):
    assert max(reach(board, WHITE, "novice")) == most


class Thumb:
    """A bot that pays for each press, and takes the row that is best for what it costs."""

    def __init__(self, presses, dice):
        self._presses, self._dice, self._cursor = presses, dice, 0

    def move(self, view):
        look = 400 + self._dice.below(600)
        rows = [row for row in view.rows if row.fits] if view.cards_left else []
        if not rows:
            return look, "top" if view.time > 40_000 or not view.cards_left else "pass"
        row = max(rows, key=lambda row: row.value * (not row.is_mine) - self._cost(row))
        ms, self._cursor = look + 150 * self._cost(row), row.number - 1
        return ms, row.number

    def _cost(self, row):
        return self._presses[(row.number - 1 - self._cursor) % 8]


def whites_share(reaches, rounds=600):
    dice, wins = Dice(1), [0, 0]
    for _ in range(rounds):
        round_ = Round(shuffled_deal(dice), (CLASSIC, CLASSIC))
        play_round(
            round_, [StrategyPlayer(Thumb(each, dice)) for each in reaches], dice, no_outcomes()
        )
        white, black = score.points(round_)
        wins[white < black] += white != black
    return wins[WHITE] / sum(wins)


@pytest.mark.parametrize("board", ["picosystem", "pygamer", "pybadge"])
def test_neither_seat_gains_between_equal_bots(board):
    assert 0.45 < whites_share([reach(board, WHITE), reach(board, BLACK)]) < 0.55


def test_those_bots_would_show_an_unequal_reach():
    assert not 0.45 < whites_share([reach("picosystem", WHITE), reach("pybadge", BLACK)]) < 0.55


@pytest.mark.parametrize("board", ["pybadge", "picosystem", "picopad", "tabletop"])
def test_a_cursor_leaves_the_cards_and_the_marks_whole(board, player):
    with Table(
        board, referee="guided", loop_ms=4, **CURSOR_KEYS if board == "tabletop" else {}
    ) as table:
        table.start()
        for _ in range(3):
            table.play_well(player)
        table.run(500)
        before, row = table.view(), cursor(table, player)
        for step in range(1, 9):
            table.point(player, (row + step) % 8)
            assert cursor(table, player) == (row + step) % 8
        for other in set(range(8)) - {row, cursor(table, 1 - player)}:
            box = table.layout.absolute(table.layout.spot(other, len(table.laid(other))))
            assert table.view().part(*box) == before.part(*box)
        assert [table.row(row) for row in range(8)] == [table.laid(row) for row in range(8)]
