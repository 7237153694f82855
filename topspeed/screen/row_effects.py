"""What follows a player's move on the rows, while no key waits. Running it allocates nothing."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import NOBODY
from topspeed.rules.table import ROW_LENGTH
from topspeed.screen import pages
from topspeed.screen.table import last_owner
from topspeed.screen.timer import DONE, Clip, Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.table import Row, Table
    from topspeed.screen.player import Screen
    from topspeed.screen.table import TableView
    from topspeed.screen.timer import Timer

NOWHERE = const(-1)
_BLINK_MS = const(70)
_MEND_MS = const(15)


class RowEffects:
    """A spot is row * 7 + place. `other` is the opponent's, whose ring may touch this one's."""

    other: RowEffects

    def __init__(self, timer: Timer, screen: Screen, view: TableView, table: Table) -> None:
        self._timer, self._screen, self._view, self._table = timer, screen, view, table
        self._newest = self._oldest = self._taken = self._culprit = NOWHERE
        self._old_ring, self._ring = Clip(timer, screen), Clip(timer, screen)
        self._culprit_ring, self._culprit_end = Clip(timer, screen), Job(timer, self._end_culprit)
        self._blink = Job(timer, self._blink_chip)

    def follow_card(self, spot: int) -> None:
        """A card has landed there, or with NOWHERE been taken back."""
        if self._old_ring.is_waiting():  # two moves within a few ms
            self._screen.show_at(pages.AT_PLACE, self._oldest, pages.RING, pages.NO_RING)
        if self._newest != NOWHERE:
            self._oldest = self._newest
            self._old_ring.play(pages.RING, pages.NO_RING, pages.AT_PLACE, self._newest)
            self.other.mend_ring()
        self._newest = spot
        self._ring.play(pages.RING, pages.NEW_RING, pages.AT_PLACE, spot)
        if spot == NOWHERE:
            self._ring.stop()

    def mend_ring(self) -> None:
        if self._newest != NOWHERE:
            self._ring.play(pages.RING, pages.AMBER_RING, pages.AT_PLACE, self._newest)
            self._ring.start(self._timer.time + _MEND_MS)

    def follow_takeover(self, row: Row) -> None:
        if self._screen.has_motion and self._taken == NOWHERE:
            self._taken = row
            self._blink.start()

    def show_culprit(self, spot: int, until: int) -> None:
        """The card that a gentle player's own clashes with. NOWHERE keeps the last one ringed."""
        if spot != NOWHERE:
            self._end_culprit(0)
            self._culprit = spot
            self._culprit_ring.play(pages.RING, pages.SNOW_RING, pages.AT_PLACE, spot)
        self._culprit_end.start(until)

    def _end_culprit(self, frame: int) -> int:
        spot, self._culprit = self._culprit, NOWHERE
        if spot != NOWHERE:
            row, place = spot // ROW_LENGTH, spot % ROW_LENGTH
            if place < self._table.lengths[row]:
                self._view.draw_card(row, place, self._table.cards[spot])
            self._culprit_ring.play(pages.RING, pages.NO_RING, pages.AT_PLACE, spot)
            self.mend_ring()
            self.other.mend_ring()
        return DONE

    def _blink_chip(self, frame: int) -> int:
        table, row = self._table, self._taken
        if frame:
            owner = NOBODY if frame & 1 else last_owner(table, row)
            self._view.draw_chip(row, table.values[row], owner)
        if frame < 4:
            return _BLINK_MS
        self._taken = NOWHERE
        return DONE
