"""A round as page/link.js has it, in JSON: the latest that was played, and any one's score."""

import json

from topspeed.game.cells import COMPUTER
from topspeed.game.save import SAVED_AS
from topspeed.rules.cards import WHITE
from topspeed.rules.deal import Deal, shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.referee import CALLED, judge
from topspeed.rules.round import Round
from topspeed.rules.score import points
from topspeed.rules.trial import TrialScore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ROUND, TRIAL, DAY = range(3)  # a link's kinds
_BOT_STREAM, _DAY_STREAM = 2, 3
_HALF_A_SEED = 0x8000
_latest: Any = None


def watch(session: Any, seed: int | None = None) -> None:
    """From now on the computer gets new dice in each round, from a seed that a link can hold."""
    roll = session.bot_dice.below

    def begin(is_trial: bool = False) -> Any:
        global _latest
        own = roll(_HALF_A_SEED) * _HALF_A_SEED + roll(_HALF_A_SEED) if seed is None else seed
        session.bot_dice = Dice(own, _BOT_STREAM)
        play = type(session).begin(session, is_trial)
        _latest = play, session.record, session.who, own
        return play

    session.begin = begin


def latest(_: str) -> str:
    play, record, (white, black), seed = _latest
    is_computer = black >= COMPUTER
    round_ = {
        "kind": TRIAL if play.is_trial else ROUND,
        "faces": [white, COMPUTER - 1 + SAVED_AS[black - COMPUTER + 1] if is_computer else black],
        "gentle": [int(is_on) for is_on in record.gentle],
        "seed": seed if is_computer else 0,
        "levels": record.levels,
        "deal": _as_lists(record.deal),
        "actions": list(record.actions()),
        "handicaps": record.handicaps,
        "isRanked": not (play.is_trial and play.was_paused),
    }
    return json.dumps(round_)


def score(text: str) -> str:
    """Both players' points, or a trial's clock and penalties. Null if no round ends so."""
    shared = json.loads(text)
    deal = deal_of(shared)
    if _as_lists(deal) != shared["deal"]:
        return "null"
    round_, is_trial = Round(deal, shared["levels"]), shared["kind"] != ROUND
    for count, (time, player, action) in enumerate(shared["actions"], 1):
        is_called = judge(round_, time, player, action) == CALLED
        is_last = is_called and count == len(shared["actions"])
        if is_trial and (is_last or not round_.decks[WHITE].count):
            trial = TrialScore(round_, time)
            return json.dumps([trial.clock, trial.total - trial.clock])
        if is_last:
            return json.dumps(points(round_))
    return "null"


def deal_of(shared: Any) -> Deal:
    """A day's is the same for everyone, so it takes no arrows from the settings."""
    if shared["kind"] == DAY:
        return shuffled_deal(Dice(shared["seed"], _DAY_STREAM))
    return Deal(*map(bytes, shared["deal"]))


def who_in(shared: Any) -> tuple[int, int]:
    """As a Match has it. A link numbers the opponents as a save does, since the ladder may grow."""
    white, black = shared["faces"]
    if black >= COMPUTER:
        black = COMPUTER - 1 + SAVED_AS.index(black - COMPUTER + 1)
    return white, black


def _as_lists(deal: Deal) -> list[list[int]]:
    return [list(deal.values)] + [list(deck) for deck in deal.decks]
