"""The code.py of `simulation_benchmark.py board`: what the bots and the coach cost a Pico."""

from __future__ import annotations

import gc
from time import monotonic_ns

from topspeed.rules.bots import Bot
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.record import Record
from topspeed.rules.referee import judge
from topspeed.rules.round import CLASSIC, NO_ACTION, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

ROUNDS = 8
record = Record()
longest: dict[str, int] = {}


def used() -> int:
    gc.collect()
    return int(gc.mem_alloc())  # type: ignore[attr-defined]


def timed(name: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """The times include that of the clock itself, which is shown as `nothing`."""
    gc.disable()  # a collection would be for the clock's long integers
    began = monotonic_ns()
    result = function(*arguments)
    ended = monotonic_ns()
    gc.enable()
    longest[name] = max(longest.get(name, 0), (ended - began) // 1000)
    return result


def play(name: str, seed: int) -> None:
    dice = Dice(seed)
    deal = shuffled_deal(dice)
    round_ = Round(deal)
    help_ = Help()
    record.start(deal, (CLASSIC, CLASSIC))
    bots = [Bot(OPPONENTS.index(name), dice) for _ in (WHITE, BLACK)]
    for player, bot in enumerate(bots):
        bot.start(round_, player, help_)
    while round_.caller == NOBODY:
        player = WHITE if bots[WHITE].due < bots[BLACK].due else BLACK
        bot = bots[player]
        time = bot.due
        action = timed(name + " act", bot.act, time)
        if action != NO_ACTION:
            gc.collect()
            timed("Help.objection", help_.objection, round_, time, player, action)
            outcome = judge(round_, time, player, action)
            help_.hear(round_, time, player, outcome)
            record.add(time, player, action, outcome)
            timed(name + " hear", bot.hear, outcome, time)


def coach() -> None:
    __import__("topspeed.rules.score")  # the scoring has brought it already
    before = used()
    from topspeed.rules.coach import review
    from topspeed.rules.moments import round_before

    print("  the coach's code:", used() - before, "bytes")
    most = 0
    for seed in range(ROUNDS):
        play("novice", seed)
        played = record.deal, record.levels
        before = used()
        timed("whole review", list, review(*played, record.actions, WHITE))
        timed("round_before", round_before, *played, record.actions(), 1000)
        steps = review(*played, record.actions, WHITE)
        try:
            while True:
                most = max(most, used() - before)
                timed("review step", next, steps)
        except StopIteration:
            pass
    print("  a review's data, at most:", most, "bytes")


if __name__ == "__main__":
    timed("nothing", int)
    for opponent in ("novice", "ace", "champion"):
        for number in range(ROUNDS):
            play(opponent, number)
    coach()
    for label in sorted(longest):
        print(f"  longest {label}: {longest[label] / 1000:.2f} ms")
    print("done")
