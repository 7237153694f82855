"""A player's records. An `opponent` is as in a Match."""

from __future__ import annotations

from micropython import const

from topspeed.game.cells import (
    BEST_PLACES,
    BEST_TIMES,
    COMPUTER,
    LEADS,
    MEDALS,
    PACE_PLACES,
    PACES,
    PLAYER_SIZE,
    TALLIES,
    WINS,
)
from topspeed.game.save import SAVED_AS, start_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.save import Save

ERASE_HOLD_MS = const(3000)  # a key is held this long to erase, which no run of presses can do
WON = const(0)
LOST = const(1)
DRAWN = const(2)


class Records:
    def __init__(self, saved: Save, who: int) -> None:
        self._saved = saved
        self._who = who
        self._start = start_of(who)

    def tally(self, opponent: int) -> list[int]:
        """Rounds WON, LOST and DRAWN."""
        return self._read(TALLIES + 3 * SAVED_AS[opponent], 3)

    def wins_over(self, other: int) -> int:
        return self._read(WINS + other, 1)[0]

    def medal(self, opponent: int) -> int:
        return self._read(MEDALS, 1)[0] << 2 >> 2 * SAVED_AS[opponent] & 3

    def best_times(self) -> list[int]:
        """In tenths of a second, the best first."""
        return sorted(time for time in self._read(BEST_TIMES, BEST_PLACES) if time)

    def paces(self) -> list[int]:
        """In ms a card, the newest round last."""
        return [ms for ms in self._read(PACES, PACE_PLACES) if ms]

    def is_empty(self) -> bool:
        return not any(self._read(MEDALS, LEADS - MEDALS))

    def add_round(self, opponent: int, other: int, outcome: int) -> None:
        self._add(TALLIES + 3 * SAVED_AS[opponent] + outcome, 1)
        if outcome == WON and not opponent:
            self._add(WINS + other, 1)

    def add_medal(self, opponent: int, medal: int) -> None:
        self._add(MEDALS, max(0, medal - self.medal(opponent)) << 2 * SAVED_AS[opponent] - 2)

    def add_time(self, tenths: int) -> int:
        """Returns its place, from 0."""
        times = self.best_times()
        place = len([time for time in times if time <= tenths])
        times.insert(place, tenths)
        self._write(BEST_TIMES, times[:BEST_PLACES])
        return place

    def add_pace(self, ms: int) -> None:
        if ms:
            self._write(PACES, self._read(PACES + 1, PACE_PLACES - 1) + [ms])

    def erase(self) -> None:
        """With the others' tallies and Auto against this player. Their referee and help stay."""
        self._write(MEDALS, [0] * (PLAYER_SIZE - MEDALS))
        for other in range(COMPUTER):
            self._saved.put(start_of(other) + WINS + self._who, 0)
            self._saved.put(start_of(other) + LEADS + self._who, 0)

    def _read(self, first: int, count: int) -> list[int]:
        return list(self._saved.cells[self._start + first : self._start + first + count])

    def _write(self, first: int, numbers: list[int]) -> None:
        for index, number in enumerate(numbers):
            self._saved.put(self._start + first + index, number)

    def _add(self, cell: int, amount: int) -> None:
        self._write(cell, [self._read(cell, 1)[0] + amount])
