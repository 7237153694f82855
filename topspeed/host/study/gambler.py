"""The strongest blind player known under `strict`. Its weights came out of a search."""

from __future__ import annotations

from topspeed.host.study.cheats import REACTION_MS
from topspeed.host.study.players import Move
from topspeed.host.study.view import Row, View
from topspeed.rules.referee import BUMP_MS, LOOK_MS, RASH_MS
from topspeed.rules.table import ROWS

_FITS_ONE_CARD = 0.73  # about how often a card goes with any one other
_OWN_CARD_EDGE = 0.05  # two cards of one deck clash a little less often
# In points: to be rid of a card; and for each point of a row, to hold it or to ruin it.
_RIDDANCE = 25
_KEEPING = -0.55
_GRIP = 0.65
_RUIN = 0.35
_RESCUED_VALUE = 3
_FREEZES_UNANSWERED = 2


class Gambler:
    """Races to empty its deck on the likeliest rows, taking just long enough not to be rash.

    A freeze tells it which row it has ruined, and a bump which row to leave alone.
    """

    def __init__(self) -> None:
        self._freezes = 0
        self._shown_at = 0
        self._waited_at = -1
        self._row = 0
        self._ruined: set[int] = set()
        self._clashing: set[int] = set()  # with the card in hand
        self._lengths = [0] * ROWS

    def move(self, view: View) -> Move:
        before, self._lengths = self._lengths, [row.length for row in view.rows]
        if view.outcome in ("played", "passed", "taken-back"):
            self._shown_at = view.time
            self._clashing.clear()
        if view.outcome in ("bumped", "taken-back"):
            self._clashing.add(self._row)
        if view.outcome == "played" and view.frozen_ms and self._takes_back(view):
            return REACTION_MS, "back"
        if not view.cards_left:
            return max(LOOK_MS, view.frozen_ms), "top"
        has_empty_row = 0 in self._lengths
        look_ms = self._shown_at + (LOOK_MS if has_empty_row else RASH_MS) - view.time
        ms = max(look_ms, view.frozen_ms, LOOK_MS if has_empty_row else REACTION_MS)
        # It looks twice, to know which cards are so fresh that they only bump. Under an equal
        # clock a wait takes no time, and a third look would show nothing new.
        if ms > REACTION_MS and view.time > self._waited_at:
            self._waited_at = view.time
            return ms - (BUMP_MS if ms > BUMP_MS else REACTION_MS), "wait"
        bets = [
            self._bet(row, is_fresh=not view.outcome and row.length > length and not row.is_mine)
            for row, length in zip(view.rows, before, strict=True)
            if not row.is_full and row.number not in self._clashing
        ]
        if not bets:
            return ms, "pass"
        _, self._row = max(bets)
        return ms, self._row

    def _takes_back(self, view: View) -> bool:
        """Early on, a card fewer is worth more than the row."""
        self._freezes += 1
        is_dear = view.rows[self._row - 1].value >= _RESCUED_VALUE
        if self._freezes > _FREEZES_UNANSWERED and is_dear and self._row not in self._ruined:
            return True
        self._ruined.add(self._row)
        return False

    def _bet(self, row: Row, is_fresh: bool) -> tuple[float, int]:
        """What it expects to gain there, and the row's number."""
        chance = _FITS_ONE_CARD ** (row.length - is_fresh)
        if chance < 1:
            chance *= 1 + (_OWN_CARD_EDGE if row.is_mine else -_OWN_CARD_EDGE)
        value = 0 if row.number in self._ruined else row.value
        prize = value * (_KEEPING if row.is_mine else 1) * (1 + _GRIP * row.length)
        return chance * (_RIDDANCE + prize) - (1 - chance) * _RUIN * value, row.number
