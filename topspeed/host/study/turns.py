"""An equal clock: a player's turns come at a fixed pace, and they look and press in one instant."""

from __future__ import annotations

from topspeed.host.study.players import Player
from topspeed.rules.help import Help
from topspeed.rules.referee import LOOK_MS, MISPLAYED
from topspeed.rules.round import BACK, NO_ACTION, Round

QUICKEST_PACE_MS = LOOK_MS  # the referee would ignore a quicker key
SLOWEST_PACE_MS = 10_000  # a round must fit in the ten minutes that it is given
_MOST_THOUGHTS = 32  # calls of `act` in one turn; the champion needs about half as many


class Turns:
    """A Player who lets each turn go by.

    A turn comes `pace` ms after the last, counted from the end of any wait or freeze. Only a card
    that has just landed earns a turn within a freeze, as it may be taken back.
    """

    def __init__(self, pace: int) -> None:
        self._pace = pace

    def start(self, round_: Round, player: int, help_: Help) -> None:
        self._round = round_
        self._seat = player
        self._help = help_
        self._rest(0)

    def act(self, time: int) -> int:
        self._rest(time)
        return NO_ACTION

    def hear(self, outcome: int, time: int) -> None:
        self._rest(time, heeds_freeze=outcome > MISPLAYED)

    def _rest(self, time: int, heeds_freeze: bool = True) -> None:
        seat, help_ = self._seat, self._help
        thawed = self._round.frozen_until[seat] if heeds_freeze else 0
        free = max(time, thawed, help_.face_up_at[seat], help_.explained_until[seat])
        self.due = free + self._pace


class Paced(Turns):
    """A bot that keeps its choices, and has no say in its timing."""

    def __init__(self, bot: Player, pace: int) -> None:
        super().__init__(pace)
        self._bot = bot
        self._held = NO_ACTION
        # To the bot, its card lies face down until its turn. So it sees the table as it is then.
        self._blindfold = Help()

    def start(self, round_: Round, player: int, help_: Help) -> None:
        super().start(round_, player, help_)
        self._blindfold.face_up_at[player] = self.due
        self._bot.start(round_, player, self._blindfold)

    def act(self, time: int) -> int:
        action = self._choice(time) if self._held == NO_ACTION else self._held
        self._held = NO_ACTION
        if action != BACK and time < self._round.frozen_until[self._seat]:
            self._held, action = action, NO_ACTION
        return super().act(time) if action == NO_ACTION else action

    def hear(self, outcome: int, time: int) -> None:
        super().hear(outcome, time)
        self._blindfold.face_up_at[self._seat] = self.due
        self._bot.hear(outcome, time)

    def _choice(self, time: int) -> int:
        """NO_ACTION from a bot that only waits."""
        for _ in range(_MOST_THOUGHTS):
            if (action := self._bot.act(time)) != NO_ACTION:
                break
        return action
