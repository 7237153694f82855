"""What two players have between them, wherever they sit: their tally, and Auto."""

from __future__ import annotations

from micropython import const

from topspeed.game.cells import COMPUTER, GENTLE, LEADS, LEVEL, TALLIES, WAIT, WINS
from topspeed.game.save import SAVED_AS, start_of
from topspeed.rules.auto_handicap import AUTO, auto_waits, first_auto, handicaps, next_auto
from topspeed.rules.round import CLASSIC, GUIDED, STRICT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.save import Save
    from topspeed.rules.round import Round

# The level, wait and gentle help of each kind of player. A Child's AUTO is for the other to wait.
PRESETS = {"child": (GUIDED, AUTO, 1), "normal": (CLASSIC, 0, 0), "strict": (STRICT, 0, 0)}
_EVEN = const(0x8000)  # added to Auto in its cell, where 0 is for a pair who have not met


class Pair:
    """It holds their options as they were when it was made. `who` is as in a Match."""

    def __init__(self, saved: Save, who: tuple[int, int]) -> None:
        white, black = [saved.options_of(each) for each in who]
        self._saved, self._who = saved, who
        self.levels = white[LEVEL], black[LEVEL]
        self.gentle = white[GENTLE] > 0, black[GENTLE] > 0
        self._children = children = white == PRESETS["child"], black == PRESETS["child"]
        chosen = 0 if children[0] else white[WAIT], 0 if children[1] else black[WAIT]
        self._waits = auto_waits(chosen, children)
        self.is_auto = AUTO in self._waits
        # Auto is kept with the first of the two, and as if they were White.
        self._sign = 1 if who[0] < who[1] else -1
        self._opponent = opponent = max(0, who[1] - COMPUTER + 1)
        other = COMPUTER + SAVED_AS[opponent] - 1 if opponent else max(who)
        self._cell = start_of(min(who)) + LEADS + other

    def handicaps(self) -> tuple[int, int]:
        return handicaps(self._auto(), self._waits)

    def learn_from(self, round_: Round) -> None:
        if self.is_auto:
            auto = next_auto(self._auto(), self._waits, round_)
            self._saved.put(self._cell, _EVEN + self._sign * auto)

    def tally(self) -> tuple[int, int]:
        """The rounds that White's player has won against Black's, and those lost."""
        get, (white, black) = self._saved.get, self._who
        if self._opponent:
            won = start_of(white) + TALLIES + 3 * SAVED_AS[self._opponent]
            return get(won), get(won + 1)
        return get(start_of(white) + WINS + black), get(start_of(black) + WINS + white)

    def _auto(self) -> int:
        if kept := self._saved.get(self._cell):
            return self._sign * (kept - _EVEN)
        return first_auto(self._children, self._opponent - 1 if self._opponent else None)
