"""The two ways to write a bot: as the firmware does, and the simpler way that the PC offers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from topspeed.host.study.view import View
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.record import ACTION_WORDS
from topspeed.rules.referee import MISPLAYED, OUTCOMES, PLAYED
from topspeed.rules.round import NO_ACTION, PASS, Round
from topspeed.rules.table import ROWS

Move = tuple[int, int | str]
"""The ms until a key is pressed, and the key: one of KEYS."""

KEYS: dict[int | str, int] = {row + 1: row for row in range(ROWS)}
KEYS |= {word: PASS + index for index, word in enumerate(ACTION_WORDS)}
KEYS["wait"] = NO_ACTION


class Player(Protocol):
    """The shape of `topspeed.rules.bots.Bot`."""

    due: int

    def start(self, round_: Round, player: int, help_: Help) -> None: ...
    def act(self, time: int) -> int: ...
    def hear(self, outcome: int, time: int) -> None: ...


PlayerMaker = Callable[[Dice], Player]


class Strategy(Protocol):
    def move(self, view: View) -> Move: ...


class StrategyPlayer:
    """Lets a Strategy play: it is asked at GO and after each move, once its card is face up."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def start(self, round_: Round, player: int, help_: Help) -> None:
        self._view = View(round_, player, help_)
        self._player = player
        self._face_up_at = help_.face_up_at
        self._ask(0, None)

    def act(self, time: int) -> int:
        action = self._action
        if action == NO_ACTION:
            self._ask(time, self._untold)
        return action

    def hear(self, outcome: int, time: int) -> None:
        # At the table, a mistake that lands looks like any other play.
        self._ask(time, OUTCOMES[PLAYED if outcome == MISPLAYED else outcome])

    def _ask(self, time: int, outcome: str | None) -> None:
        self._untold: str | None = None
        if time < self._face_up_at[self._player]:
            self.due = self._face_up_at[self._player]
            self._action = NO_ACTION
            self._untold = outcome
            return
        view = self._view
        view.time = time
        view.outcome = outcome
        ms, key = self._strategy.move(view)
        self.due = time + ms
        self._action = KEYS[key]
