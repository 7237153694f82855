"""One round between two bots, in virtual time, through the firmware's referee."""

from __future__ import annotations

from topspeed.host.study.players import Player
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.record import Record
from topspeed.rules.referee import BOUNCED, CALLED, OUTCOMES, judge
from topspeed.rules.round import NO_ACTION, Round

LONGEST_ROUND_MS = 10 * 60 * 1000

OutcomeCounts = tuple[list[int], list[int]]


def no_outcomes() -> OutcomeCounts:
    """For White and for Black, how often the referee gave each of OUTCOMES."""
    return [0] * len(OUTCOMES), [0] * len(OUTCOMES)


class Duel:
    """Whoever is due next acts, and `coin` decides between equals. It adds to `outcomes`."""

    def __init__(
        self,
        round_: Round,
        players: tuple[Player, Player],
        coin: Dice,
        outcomes: OutcomeCounts,
        record: Record | None = None,
        help_: Help | None = None,
    ) -> None:
        self.time = 0
        self._round = round_
        self._players = players
        self._coin = coin
        self._outcomes = outcomes
        self._record = record
        self._help = help_ or Help()
        for seat, player in enumerate(players):
            player.start(round_, seat, self._help)

    def play(self, outsiders: tuple[int, ...] = ()) -> int:
        """Until the round ends, or the turn of one of `outsiders` comes: returns NOBODY, or them.

        A round ends with TOP, or at LONGEST_ROUND_MS. An outsider's key is given to `press`.
        """
        white, black = self._players
        while self._round.caller == NOBODY:
            if white.due < black.due or (white.due == black.due and self._coin.below(2)):
                seat, player = WHITE, white
            else:
                seat, player = BLACK, black
            self.time = time = player.due
            if time > LONGEST_ROUND_MS:
                self.time = LONGEST_ROUND_MS
                break
            if seat in outsiders:
                return seat
            action = player.act(time)
            if action != NO_ACTION:
                self.press(seat, action)
        return NOBODY

    def press(self, seat: int, action: int) -> None:
        round_, time = self._round, self.time
        if self._help.objection(round_, time, seat, action):
            self._players[seat].hear(BOUNCED, time)
            return
        outcome = judge(round_, time, seat, action)
        self._help.hear(round_, time, seat, outcome)
        self._outcomes[seat][outcome] += 1
        if self._record:
            self._record.add(time, seat, action, outcome)
        if outcome != CALLED:
            self._players[seat].hear(outcome, time)


def play_round(
    round_: Round,
    players: tuple[Player, Player],
    coin: Dice,
    outcomes: OutcomeCounts,
    record: Record | None = None,
    help_: Help | None = None,
) -> int:
    """A whole Duel. Returns its length in ms."""
    duel = Duel(round_, players, coin, outcomes, record, help_)
    duel.play()
    return duel.time
