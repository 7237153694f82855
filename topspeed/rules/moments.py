"""What the coach can point at. A screen needs only this, once the coach has run."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import NO_CARD
from topspeed.rules.deal import Deal
from topspeed.rules.referee import judge
from topspeed.rules.round import NO_ROW, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from topspeed.rules.cards import Card, Player
    from topspeed.rules.round import Action, Level
    from topspeed.rules.table import Row

    Actions = Iterable[tuple[int, Player, Action]]

# The amount of these is in points.
MISTAKE = const(0)  # `card` stayed as the first mistake of `row`, where it clashed with `other`
COULD_TAKE = const(1)  # `card` went on row `other`, but would have taken `row` and kept it
COULD_CLOSE = const(2)  # likewise, and no card in the opponent's deck could have followed it
PASSED_FIT = const(3)  # `card` fitted `row`; 0 points unless it would have won it
FALSE_TOP = const(4)  # `card`, still in the deck, fitted `row`
# The amount of these is in ms.
LATE_TOP = const(5)  # from here to the end no card fitted; `card` was in hand, or NO_CARD
SLOWEST = const(6)  # `card` took so long to go on `row` or under the deck; `other` ms were usual
FREEZES = const(7)  # the round's `other` freezes took so long in all; the first had just begun
BOUNCED_TOP = const(8)  # `card`, still in the deck, fitted `row`; so long a freeze came of it
MENDED = const(9)  # `card` clashed with `other` in `row`, and lay so long until it was taken back
OPENING = const(10)  # a row was empty for so long, and the opponent started `other` rows
# Praise. The amount is in points, points, rows and cards.
WON_ROW = const(11)  # `card` won `row`
CLOSED_ROW = const(12)  # likewise, and no card in the opponent's deck could follow it
GOOD_OPENING = const(13)  # the player started most rows
FAULTLESS = const(14)  # the player laid so many cards, and never slipped
KINDS = (
    "mistake", "could-take", "could-close", "passed-fit", "false-top", "late-top", "slowest",
    "frozen", "bounced-top", "taken-back", "opening",
    "won-row", "closed-row", "good-opening", "faultless",
)  # fmt: skip

# What the coach says of a move that is tried in place of the real one.
RIGHT = const(0)
CLASH = const(1)  # with the culprit
DECIDED = const(2)  # by a mistake, then or later
NOT_LOST = const(3)  # the opponent did not win that row anyway
FOLLOWED = const(4)  # by the culprit, which the opponent laid there later
NO_GAIN = const(5)  # the card won as much where it went
FITS = const(6)  # so there was no need to pass
ANSWERS = ("right", "clash", "decided", "not-lost", "followed", "no-gain", "fits")


class Moment:
    """It came just before action number `index`, from 0. `cost` only ranks moments.

    `blocked` are the opponent's later cards on a row that `card` would have won. Where a move can
    be tried again, `answers` and `culprits` have an entry for each row and for PASS.
    """

    def __init__(
        self,
        kind: int,
        index: int,
        amount: int,
        card: Card = NO_CARD,
        row: Row = NO_ROW,
        other: int = NO_CARD,
    ) -> None:
        self.kind = kind
        self.index = index
        self.amount = amount
        self.card = card
        self.row = row
        self.other = other
        self.cost = 0
        self.blocked = self.answers = self.culprits = b""

    def hint(self) -> Action:
        """One of the right answers."""
        return self.answers.index(b"\0") if self.answers[self.row] else self.row


def round_before(deal: Deal, levels: tuple[Level, Level], actions: Actions, index: int) -> Round:
    """The round as it stood at a moment's `index`."""
    round_ = Round(deal, levels)
    for _, action in zip(range(index), actions):
        judge(round_, *action)
    return round_
