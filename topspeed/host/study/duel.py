"""One round between two bots, in virtual time, through the firmware's referee."""

from __future__ import annotations

from topspeed.host.study.players import Player
from topspeed.rules.cards import BLACK, WHITE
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


def play_round(
    round_: Round,
    players: tuple[Player, Player],
    coin: Dice,
    outcomes: OutcomeCounts,
    record: Record | None = None,
    help_: Help | None = None,
) -> int:
    """Play until TOP or LONGEST_ROUND_MS, adding to `outcomes`. Returns the length in ms."""
    white, black = players
    help_ = help_ or Help()
    white.start(round_, WHITE, help_)
    black.start(round_, BLACK, help_)
    while True:
        if white.due < black.due or (white.due == black.due and coin.below(2)):
            player, bot = WHITE, white
        else:
            player, bot = BLACK, black
        time = bot.due
        if time > LONGEST_ROUND_MS:
            return LONGEST_ROUND_MS
        action = bot.act(time)
        if action == NO_ACTION:
            continue
        if help_.objection(round_, time, player, action):
            bot.hear(BOUNCED, time)
            continue
        outcome = judge(round_, time, player, action)
        help_.hear(round_, time, player, outcome)
        outcomes[player][outcome] += 1
        if record:
            record.add(time, player, action, outcome)
        if outcome == CALLED:
            return time
        bot.hear(outcome, time)
