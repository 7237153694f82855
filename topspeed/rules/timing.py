"""The coach's notes on where one player's time went."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import NO_CARD
from topspeed.rules.help import Help
from topspeed.rules.moments import FREEZES, LATE_TOP, SLOWEST, Moment
from topspeed.rules.referee import PASSED, TAKEN_BACK, judge
from topspeed.rules.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Player
    from topspeed.rules.round import Action

_FEWEST_LOOKS = const(5)
_STANDS_OUT_MS = const(1000)


class Timing:
    """Its ms are the player's own: nobody is slow while frozen, or while their card is face down.

    `opening_ms` is for how long a row was empty.
    """

    def __init__(self, round_: Round, help_: Help, player: Player) -> None:
        self._round, self._help, self._player = round_, help_, player
        self._time = self._look = self.opening_ms = 0
        self._looks: list[int] = []
        self._slowest = Moment(SLOWEST, 0, 0)
        self.freezes = Moment(FREEZES, 0, 0, other=0)
        self.late_top: Moment | None = None

    def play(self, index: int, time: int, mover: Player, action: Action) -> None:
        """Let the time pass, and put the action to the referee."""
        round_, player, freezes = self._round, self._player, self.freezes
        deck, thawed = round_.decks[player], round_.frozen_until[player]
        freezes.amount += max(0, min(time, thawed) - self._time)
        ms = max(0, time - max(self._time, thawed, self._help.face_up_at[player]))
        self._time = time
        self._look += ms
        self.opening_ms += ms * (0 in round_.table.masks)
        if self.late_top:
            self.late_top.amount += ms
        card, slips = deck.top, round_.slips[player]
        outcome = judge(round_, time, mover, action)
        self._help.hear(round_, time, mover, outcome)
        if round_.slips[player] > slips and round_.frozen_until[player] > time:
            freezes.index = freezes.index or index + 1
            freezes.other += 1
        if outcome > TAKEN_BACK:
            return
        if mover == player:
            if outcome <= PASSED:
                self._looks.append(self._look)
                if self._look > self._slowest.amount:
                    self._slowest = Moment(SLOWEST, index, self._look, card, action)
            self._look = 0
        if round_.fitting_card(player) != NO_CARD:
            self.late_top = None
        elif not self.late_top:
            self.late_top = Moment(LATE_TOP, index + 1, 0, deck.top)

    def slowest(self) -> Moment | None:
        """Only if it took twice the usual time, and a second more than any other card."""
        looks = sorted(self._looks)
        if len(looks) < _FEWEST_LOOKS:
            return None
        self._slowest.other = usual = looks[len(looks) // 2]
        return self._slowest if looks[-1] >= max(2 * usual, looks[-2] + _STANDS_OUT_MS) else None
