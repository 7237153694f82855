"""A player's records. An `opponent` is as in a Match."""

from __future__ import annotations

from micropython import const

from topspeed.game import cells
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
        return self._read(cells.TALLIES + 3 * SAVED_AS[opponent], 3)

    def wins_over(self, other: int) -> int:
        return self._read(cells.WINS + other, 1)[0]

    def medal(self, opponent: int) -> int:
        return self._read(cells.MEDALS, 1)[0] << 2 >> 2 * SAVED_AS[opponent] & 3

    def next_goal(self) -> tuple[int, int] | None:
        """An opponent, and the medal to win: all the bronzes come first, from the foot up."""
        medal, opponent = min((self.medal(each), each) for each in range(1, len(SAVED_AS)))
        return (opponent, medal + 1) if medal < cells.GOLD else None

    def best_times(self) -> list[int]:
        """In tenths of a second, the best first."""
        return sorted(time for time in self._read(cells.BEST_TIMES, cells.BEST_PLACES) if time)

    def paces(self) -> list[int]:
        """In ms a card, the newest round last."""
        return [ms for ms in self._read(cells.PACES, cells.PACE_PLACES) if ms]

    def is_empty(self) -> bool:
        return not any(self._read(cells.MEDALS, cells.LEADS - cells.MEDALS))

    def add_round(self, opponent: int, other: int, outcome: int) -> None:
        self._add(cells.TALLIES + 3 * SAVED_AS[opponent] + outcome, 1)
        if outcome == WON and not opponent:
            self._add(cells.WINS + other, 1)

    def add_medal(self, opponent: int, medal: int) -> None:
        self._add(cells.MEDALS, max(0, medal - self.medal(opponent)) << 2 * SAVED_AS[opponent] - 2)

    def add_time(self, tenths: int) -> int:
        """Returns its place, from 0."""
        times = self.best_times()
        place = len([time for time in times if time <= tenths])
        times.insert(place, tenths)
        self._write(cells.BEST_TIMES, times[: cells.BEST_PLACES])
        return place

    def add_pace(self, ms: int) -> None:
        if ms:
            self._write(cells.PACES, self._read(cells.PACES + 1, cells.PACE_PLACES - 1) + [ms])

    def erase(self) -> None:
        """With the others' tallies and Auto against this player. Their referee and help stay."""
        self._write(cells.MEDALS, [0] * (cells.PLAYER_SIZE - cells.MEDALS))
        for other in range(cells.COMPUTER):
            self._saved.put(start_of(other) + cells.WINS + self._who, 0)
            self._saved.put(start_of(other) + cells.LEADS + self._who, 0)

    def _read(self, first: int, count: int) -> list[int]:
        return list(self._saved.cells[self._start + first : self._start + first + count])

    def _write(self, first: int, numbers: list[int]) -> None:
        for index, number in enumerate(numbers):
            self._saved.put(self._start + first + index, number)

    def _add(self, cell: int, amount: int) -> None:
        self._write(cell, [self._read(cell, 1)[0] + amount])
