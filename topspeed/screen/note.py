"""A few words over the half of the table that they are not about."""

from __future__ import annotations

from topspeed.screen import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from topspeed.rules.cards import Card, Player
    from topspeed.rules.table import Row
    from topspeed.screen.player import Screen


class Note:
    """It faces its `reader`, and shows that this is `step` of `steps`. It covers that `half`."""

    def __init__(self, screen: Screen, reader: Player, steps: int) -> None:
        self._screen, self._reader = screen, reader
        self.half = self.step = 0
        self.steps = steps

    def open(self, row: Row, sign: int, cards: Sequence[Card] = ()) -> None:
        """The sign stands between the first card and the others."""
        self.half = int(row < 4)
        place, bar = self._reader + 2 * self.half, pages.BAR * (self.step + 1) // self.steps
        # Not through `show`: this is the deepest that a board's call stack gets.
        self._screen.show_at(pages.AT_NOTE, place, pages.NOTE, len(cards), bar, sign, *cards)

    def show(self, page: int, index: int, *values: object) -> None:
        self._screen.show_at(pages.AT_NOTE, self._reader + 2 * self.half, page, index, *values)
