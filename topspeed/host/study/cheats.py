"""Players who never look at the cards, to show what the referee's guards are for."""

from __future__ import annotations

from abc import ABC, abstractmethod

from topspeed.host.study.players import Move
from topspeed.host.study.view import Row, View
from topspeed.rules.help import GUESS_MS
from topspeed.rules.referee import FALSE_CALL_CARDS, LOOK_MS
from topspeed.rules.score import TOP_POINTS
from topspeed.rules.table import ROWS

_KEY_MS = LOOK_MS  # a key that is hammered lands as soon as the referee allows
REACTION_MS = 300
_TAP_MS = 100
_HOLD_MS = 500
_CHEAP_GUESSES = 2


class _Simpleton(ABC):
    """Presses one key after another, as fast as it may."""

    def move(self, view: View) -> Move:
        return max(_KEY_MS, view.frozen_ms), self.key(view) if view.cards_left else "top"

    @abstractmethod
    def key(self, view: View) -> int | str: ...


class Dumper(_Simpleton):
    """Takes the empty rows, then dumps the deck on the cheapest."""

    def key(self, view: View) -> int | str:
        shortest = min(view.rows, key=_short_then_valuable)
        if not shortest.length:
            return shortest.number
        return min((row for row in view.rows if not row.is_full), key=lambda row: row.value).number


class Masher(_Simpleton):
    """Lays each card on the shortest row, and calls TOP late when it seems to be ahead."""

    def key(self, view: View) -> int | str:
        if view.outcome != "bounced" and _is_ahead_late(view):
            return "top"
        return min(view.rows, key=_short_then_valuable).number


class Quitter(_Simpleton):
    """Covers the eight rows, then calls a false TOP."""

    def __init__(self) -> None:
        self._covered: set[Row] = set()

    def key(self, view: View) -> int | str:
        self._covered.update(row for row in view.rows if row.is_mine or row.is_full)
        rows = [row for row in view.rows if row not in self._covered]
        return min(rows, key=_short_then_valuable).number if rows else "top"


class _Schemer(ABC):
    """A masher who knows the guards: after a freeze, a false TOP would only bounce."""

    top_ms = _KEY_MS

    def __init__(self) -> None:
        self._was_frozen = False

    def move(self, view: View) -> Move:
        if view.frozen_ms > _KEY_MS:
            self._was_frozen = True
            return view.frozen_ms - _KEY_MS, "wait"  # the row is best chosen at the last moment
        gives_up_calling = self._was_frozen or view.outcome == "bounced"
        if not view.cards_left or (not gives_up_calling and _is_ahead_late(view)):
            return self.top_ms, "top"
        return self.play(view)

    @abstractmethod
    def play(self, view: View) -> Move: ...


class Shadow(_Schemer):
    """Covers the opponent's newest card while a clash with it is a free bump."""

    def __init__(self) -> None:
        super().__init__()
        self._lengths = [0] * ROWS

    def play(self, view: View) -> Move:
        lengths = [row.length for row in view.rows]
        # After a wait there is no telling how old a card is.
        lengths_before = self._lengths if view.outcome else lengths
        self._lengths = lengths
        choices = []
        for row, length, before in zip(view.rows, lengths, lengths_before, strict=True):
            is_mine = row.is_mine
            is_new = length > before and not is_mine
            risky_cards = length - is_new
            stake = row.value if risky_cards else -row.value
            choices.append((risky_cards, not is_new, is_mine, stake, row.number))
        _, is_old, *_, number = min(choices)
        return _KEY_MS if is_old else REACTION_MS, number


class Tapper(_Schemer):
    """Has the PyBadge's cursor, which only steps forward: takes the nearest of the short rows."""

    top_ms = _KEY_MS + _HOLD_MS

    def __init__(self) -> None:
        super().__init__()
        self._cursor = 1

    def play(self, view: View) -> Move:
        _, steps, self._cursor = min(
            (row.length, (row.number - self._cursor) % ROWS, row.number) for row in view.rows
        )
        return max(_KEY_MS, (steps + 1) * _TAP_MS), self._cursor


class Guesser:
    """The best known under gentle help: guesses while that is cheap, and then takes its time.

    It sits out each explanation, and tries no row twice with one card.
    """

    def __init__(self) -> None:
        self._bounces = self._row = 0
        self._tried: set[int] = set()

    def move(self, view: View) -> Move:
        self._bounces += view.outcome == "bounced"
        if view.outcome in ("bounced", "bumped"):
            self._tried.add(self._row)
        elif view.outcome:
            self._tried.clear()
        rows = [row for row in view.rows if row.number not in self._tried]
        if not view.cards_left or not rows:
            return max(_KEY_MS, view.frozen_ms), "pass" if view.cards_left else "top"
        row = max(rows, key=_promise)
        is_slow = row.length > 1 and self._bounces >= _CHEAP_GUESSES
        rest_ms = view.frozen_ms + GUESS_MS * is_slow - _KEY_MS
        if view.outcome and rest_ms > 0:
            return rest_ms, "wait"
        self._row = row.number
        return _KEY_MS, row.number


def _promise(row: Row) -> float:
    """About the chance that a card fits, times its worth there. A search found the weights."""
    prize = row.value * (1 + 0.7 * row.length)
    chance = 0.73**row.length
    if row.length:
        chance *= 1.2 if row.is_mine else 0.8
    return chance * (25 + (-prize / 2 if row.is_mine else prize))


def _short_then_valuable(row: Row) -> tuple[int, int]:
    return row.length, -row.value


def _is_ahead_late(view: View) -> bool:
    """By more than a false TOP costs, going by the rows' last cards alone."""
    if view.cards_left > FALSE_CALL_CARDS:
        return False
    lead = sum(row.value if row.is_mine else -row.value for row in view.rows if row.length)
    return lead > TOP_POINTS
