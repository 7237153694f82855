"""A visitor's races. Cards are not published, so here alone the game's own round is read."""

from __future__ import annotations

from typing import Any

from tools.tour.visitor import SCREEN_MS, Visitor
from topspeed.rules.cards import NO_CARD
from topspeed.rules.round import PASS, TOP, Round
from topspeed.rules.table import ROW_LENGTH, ROWS

_TURN_MS = 200  # the referee wants that long a look at each card
# A real board is a little late. Its computer must still see the same table when it looks.
_CLEAR_OF_THE_COMPUTER_MS = 250
_MOVE_MS, _CURSOR_MOVE_MS = 260, 680  # at most, from one look at the clock to the next


def start(visitor: Visitor) -> None:
    """From the waiting table into the race."""
    if not visitor.is_alone:
        visitor.act(0, seat=1)
    visitor.act(0)
    visitor.look("countdown", "race")
    await_go(visitor)


def await_go(visitor: Visitor) -> None:
    visitor.wait_for("GO", lambda: bool(getattr(_game(visitor).scene, "is_on", False)))
    visitor.wait(SCREEN_MS)


def play(visitor: Visitor, moves: int = 200, slips: tuple[int, ...] = ()) -> None:
    """People take turns until the race ends. The moves numbered in `slips` are mistakes."""
    session = _game(visitor).parts.session
    under_way, people = session.play, 2 - visitor.is_alone
    for move in range(moves):
        player = move % people
        _await_turn(visitor, player)
        if visitor.published.scene != "race":
            return
        cursor = under_way.cursors[player]
        action = _choice(under_way.round, player, cursor, move in slips)
        visitor.act(action, player, cursor)
        if visitor.published.scene != "race":
            return
        visitor.wait(_TURN_MS // people)


def _game(visitor: Visitor) -> Any:
    return visitor.machine.app


def _await_turn(visitor: Visitor, player: int) -> None:
    """Until the player's card is up, and the computer neither has just looked nor soon will."""
    game = _game(visitor)
    race, under_way, bot = game.scene, game.parts.session.play, game.parts.session.bot
    free_at = max(under_way.round.frozen_until[player], under_way.help.face_up_at[player])
    free_at += _TURN_MS
    move_ms = _CURSOR_MOVE_MS if visitor.has_cursors else _MOVE_MS
    while visitor.published.scene == "race":
        time = race.timer.time
        if bot and bot.due - time < move_ms + _CLEAR_OF_THE_COMPUTER_MS:
            free_at = max(free_at, bot.due + _CLEAR_OF_THE_COMPUTER_MS)
        if time >= free_at:
            return
        visitor.wait(20)


def _choice(round_: Round, player: int, cursor: int, is_slip: bool) -> int:
    """The shortest row that the card fits, or else a pass, or a true TOP."""
    table, card = round_.table, round_.decks[player].top
    if round_.fitting_card(player) == NO_CARD:
        return TOP
    nearest_first = [(cursor + step) % ROWS for step in range(ROWS)]
    open_rows = [row for row in nearest_first if table.lengths[row] < ROW_LENGTH]
    rows = [row for row in open_rows if table.fits(card, row) != is_slip]
    return min(rows, key=table.lengths.__getitem__, default=PASS)
