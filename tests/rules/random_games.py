"""Seeded rounds of wild presses, made once for every test that asks what holds in any round."""

import random
from functools import cache
from itertools import accumulate

from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.round import BACK, LEVELS, PASS, TOP
from topspeed.rules.table import ROWS

_GAPS_MS = (0, 1, 199, 200, 300, 499, 500, 599, 600, 2000, 8000)
_KEYS = (*range(ROWS), *range(ROWS), 0, 0, 0, PASS, PASS, BACK, BACK, BACK, BACK)


@cache
def games():
    """Each is a deal, the two levels, and presses whose gaps lie on the referee's limits."""
    return [_game(seed) for seed in range(150)]


def _game(seed):
    hands = random.Random(seed)
    levels = tuple(hands.choices(range(len(LEVELS)), k=2))
    length = hands.choice((10, 40, 120))
    times = accumulate(hands.choices(_GAPS_MS, k=length))
    calls = hands.sample(range(length // 2, length), hands.randrange(5))
    keys = [TOP if index in calls else hands.choice(_KEYS) for index in range(length)]
    presses = zip(times, hands.choices((0, 1), k=length), keys, strict=True)
    return shuffled_deal(Dice(seed)), levels, list(presses)
