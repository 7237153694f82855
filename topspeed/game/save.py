"""What the device remembers: the options, and each player's records. `cells` says where."""

from __future__ import annotations

from topspeed.device.modules import load
from topspeed.game.cells import COMPUTER, FIRST_PLAYER, LANGUAGE, PLAYER_SIZE, SAVED_OPPONENTS
from topspeed.rules.opponents import OPPONENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from topspeed.device.log_state import LogState

# A save numbers the opponents as they were added, and the game as they stand on the ladder.
SAVED_AS = [SAVED_OPPONENTS.split().index(name) for name in ("person",) + OPPONENTS]


def start_of(who: int) -> int:
    return FIRST_PLAYER + PLAYER_SIZE * min(who, COMPUTER)


class Save:
    """settings.toml `overrides` some `cells`, and the `language`, until the menu sets them."""

    def __init__(self, cells: array[int], log: LogState) -> None:
        self.cells = cells
        self.overrides: dict[int, int] = {}
        letters = [chr(code) for code in cells[LANGUAGE : LANGUAGE + 5] if 32 < code < 127]
        self.language = "".join(letters) or "en"
        self._log = log
        self.changed: set[int] = set()

    def get(self, cell: int) -> int:
        return self.overrides.get(cell, self.cells[cell])

    def options_of(self, who: int) -> tuple[int, ...]:
        """The LEVEL, WAIT and GENTLE."""
        return tuple(self.get(start_of(who) + cell) for cell in range(3))

    def put(self, cell: int, value: int) -> None:
        self.overrides.pop(cell, 0)
        if value != self.cells[cell]:
            self.cells[cell] = min(value, 0xFFFF)
            self.changed.add(cell)

    def choose_language(self, code: str) -> None:
        self.language = code
        for index in range(5):
            self.put(LANGUAGE + index, ord(code[index]) if index < len(code) else 0)

    def write(self, may_erase: bool) -> bool:
        """All that has changed, as one. False if nothing was written."""
        if not self.changed or (len(self.changed) > self._log.room and not may_erase):
            return False
        log = load("topspeed.device.save_log").SaveLog(self._log)  # a race has no room for it
        log.write(self.cells, sorted(self.changed))
        self.changed.clear()
        return True
