"""Why each row, and the TOP SPEED card, went to whom it did."""

from __future__ import annotations

from topspeed.rules.cards import NO_CARD, NOBODY, colour_of
from topspeed.rules.round import NO_ROW
from topspeed.rules.score import TOP_POINTS, clashing_card, first_mistake, row_winner
from topspeed.rules.table import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Card, Player
    from topspeed.rules.round import Round
    from topspeed.rules.table import Row, Table

REASONS = ("empty", "last", "colour", "symbol", "true", "false")


class Award:
    """The `reason`, and the `cards` that show it in `row`:

    empty: none. last: the row's last card. colour, symbol: the earlier card, and the first mistake,
    which shares that with it. true: none, as the call was true. false: a card that still fits.
    """

    def __init__(
        self, winner: Player, points: int, reason: str, row: Row, cards: tuple[Card, ...] = ()
    ) -> None:
        self.winner = winner
        self.points = points
        self.reason = reason
        self.row = row
        self.cards = cards


def row_award(table: Table, row: Row) -> Award:
    winner, points = row_winner(table, row), table.values[row]
    if winner == NOBODY:
        return Award(winner, points, "empty", row)
    mistake = first_mistake(table, row)
    if mistake is None:
        return Award(winner, points, "last", row, (table.last_card(row),))
    card = table.card_at(row, mistake)
    earlier = clashing_card(table, row, card)
    shared = "colour" if colour_of(card) == colour_of(earlier) else "symbol"
    return Award(winner, points, shared, row, (earlier, card))


def call_award(round_: Round) -> Award:
    """For a round that somebody has ended."""
    card = round_.fitting_card(round_.caller)
    if card == NO_CARD:
        return Award(round_.top_taker, TOP_POINTS, "true", NO_ROW)
    row = min(row for row in range(ROWS) if round_.table.fits(card, row))
    return Award(round_.top_taker, TOP_POINTS, "false", row, (card,))
