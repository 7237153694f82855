"""The coach's notes on where one player's cards went, made in the knowledge of how it all ended."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import MASKS, NO_CARD, NOBODY, owner_of
from topspeed.rules.moments import (
    CLASH,
    CLOSED_ROW,
    COULD_CLOSE,
    COULD_TAKE,
    DECIDED,
    FITS,
    FOLLOWED,
    MENDED,
    MISTAKE,
    NO_GAIN,
    NOT_LOST,
    PASSED_FIT,
    RIGHT,
    WON_ROW,
    Moment,
)
from topspeed.rules.round import PASS, Round
from topspeed.rules.score import clashing_card, first_mistake, row_winner
from topspeed.rules.table import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.cards import Card, Player
    from topspeed.rules.round import Action
    from topspeed.rules.table import Row

POINT = const(4000)  # costs are in ms, and this is what a point is reckoned at
_SETBACK = const(2000)  # to have to look at a card again


class Notes:
    """`round_` is being played again, and stands before action number `index`.

    `end` is how it ended. `laid` lists by row what the opponent laid, as `index << 6 | card`.
    """

    def __init__(self, round_: Round, end: Round, player: Player, laid: list[list[int]]) -> None:
        self.index = 0
        self.seen_at = [0] * ROWS  # when the player could have seen the opponent's move there
        # Only the costliest is kept: of each row's mistakes and chances, and of each other kind.
        self.kept: dict[int, Moment] = {}
        self._round, self._table, self._end = round_, round_.table, end.table
        self._player, self._laid = player, laid
        is_over = end.caller != NOBODY
        self._winners = [row_winner(end.table, row) if is_over else NOBODY for row in range(ROWS)]

    def keep(self, moment: Moment, cost: int) -> None:
        moment.cost, kind = cost, moment.kind
        slot = kind * ROWS if kind > COULD_CLOSE else min(kind, COULD_TAKE) * ROWS + moment.row
        if slot not in self.kept or cost > self.kept[slot].cost:
            self.kept[slot] = moment

    def mistake(self, time: int, card: Card, row: Row) -> None:
        table = self._table
        other = clashing_card(table, row, card)
        self._mistake = moment = Moment(MISTAKE, self.index, table.values[row], card, row, other)
        self._explain(moment)
        could_see = time >= self.seen_at[row] or other != table.last_card(row)
        if could_see and not first_mistake(table, row):
            self.keep(moment, moment.amount * POINT)

    def take_back(self, time: int) -> None:
        moment = self._mistake
        if self.kept.get(moment.row) is moment:
            del self.kept[moment.row]
        moment.kind, moment.amount = MENDED, time - self._round.shown_at[self._player]
        self.keep(moment, moment.amount + _SETBACK)

    def choice(self, time: int, card: Card, action: Action) -> Iterator[None]:
        """The card is about to go on a row that it fits, or under the deck."""
        table, won = self._table, 0
        if action != PASS and self._winners[action] == self._player:
            won = table.values[action]
            if self._end.last_card(action) == card and not first_mistake(self._end, action):
                closes = self._round.decks[1 - self._player].count and self._closes(card, action)
                moment = Moment(CLOSED_ROW if closes else WON_ROW, self.index, won, card, action)
                self.keep(moment, won + 3 * closes)
        for row in range(ROWS):
            if table.fits(card, row) and time >= self.seen_at[row]:
                self._chance(card, row, action, won)
                yield None

    def _chance(self, card: Card, row: Row, chosen: Action, won: int) -> None:
        table = self._table
        points = table.values[row] * (self._answer(card, row, won)[0] == RIGHT)
        if chosen == PASS:
            kind, cost = PASSED_FIT, points * POINT + _SETBACK
        elif points and self._closes(card, row):
            kind, cost = COULD_CLOSE, (points - won) * POINT
        elif points and table.lengths[row] and owner_of(table.last_card(row)) != self._player:
            kind, cost = COULD_TAKE, (points - won) * POINT // 2
        else:  # to keep an empty row, or one's own, would have been only luck
            return
        moment = Moment(kind, self.index, points, card, row, chosen)
        moment.blocked = bytes(self._later_cards(row) if points else ())
        self._explain(moment, None if chosen == PASS else won)
        self.keep(moment, cost)

    def _explain(self, moment: Moment, won: int | None = None) -> None:
        """Any row that fits is right, unless the card is to win more than it `won`."""
        answers = [self._answer(moment.card, row, won) for row in range(ROWS)]
        answers.append((FITS if (RIGHT, NO_CARD) in answers else RIGHT, NO_CARD))
        moment.answers, moment.culprits = map(bytes, zip(*answers))

    def _answer(self, card: Card, row: Row, won: int | None) -> tuple[int, Card]:
        table = self._table
        if not table.fits(card, row):
            culprit = clashing_card(table, row, card)
            return DECIDED if culprit == NO_CARD else CLASH, culprit
        if won is None:
            return RIGHT, NO_CARD
        if self._winners[row] != 1 - self._player:
            return NOT_LOST, NO_CARD
        if first_mistake(table, row) or first_mistake(self._end, row):
            return DECIDED, NO_CARD
        for later in self._later_cards(row):
            if not MASKS[later] & (table.masks[row] | MASKS[card]):
                return FOLLOWED, later
        return RIGHT if table.values[row] > won else NO_GAIN, NO_CARD

    def _later_cards(self, row: Row) -> list[Card]:
        return [entry & 63 for entry in self._laid[row] if entry >> 6 > self.index]

    def _closes(self, card: Card, row: Row) -> bool:
        deck, closed = self._round.decks[1 - self._player], self._table.masks[row] | MASKS[card]
        return all(MASKS[deck.card_at(depth)] & closed for depth in range(deck.count))
