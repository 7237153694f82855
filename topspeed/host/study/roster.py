"""The bots that `topspeed simulate` knows by name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from topspeed.host.study import cheats
from topspeed.host.study.child import Child
from topspeed.host.study.gambler import Gambler
from topspeed.host.study.players import Player, PlayerMaker, Strategy, StrategyPlayer
from topspeed.rules.bots import Bot
from topspeed.rules.dice import Dice
from topspeed.rules.opponents import OPPONENTS


def _aimless(dice: Dice) -> Player:
    """The master's pace, reflexes and mistakes, but any row that fits: a measure of its tactics."""
    bot = Bot(OPPONENTS.index("master"), dice)
    bot.is_tactical = False
    return bot


def _maker_of(strategy: Callable[[], Strategy]) -> PlayerMaker:
    return lambda _: StrategyPlayer(strategy())


BOTS: dict[str, PlayerMaker] = {
    **{name: partial(Bot, index) for index, name in enumerate(OPPONENTS)},
    "aimless": _aimless,
    "child": lambda dice: StrategyPlayer(Child(dice)),
    "dumper": _maker_of(cheats.Dumper),
    "gambler": _maker_of(Gambler),
    "guesser": _maker_of(cheats.Guesser),
    "masher": _maker_of(cheats.Masher),
    "quitter": _maker_of(cheats.Quitter),
    "shadow": _maker_of(cheats.Shadow),
    "tapper": _maker_of(cheats.Tapper),
}
