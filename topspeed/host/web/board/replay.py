"""The errand of showing a shared round, which comes as page/link.js gives it."""

import json

from replay_code import show

from topspeed.rules.deal import Deal
from topspeed.rules.referee import CALLED, judge
from topspeed.rules.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def is_finished(shared_round: str) -> bool:
    """Whether the referee ends it at its last action."""
    deal, levels, _, actions = _parts_of(shared_round)
    round_ = Round(deal, levels)
    return [judge(round_, *action) for action in actions][-1:] == [CALLED]


def script(guard: Any, shared_round: str) -> Iterator[None]:
    return show(guard, *_parts_of(shared_round))  # type: ignore[no-any-return]


def _parts_of(shared_round: str) -> tuple[Any, Any, list[int], list[list[int]]]:
    """The deal, the levels, the handicaps and the actions."""
    cards, levels, handicaps, actions = json.loads(shared_round)
    return Deal(*map(bytes, cards)), levels, handicaps, actions
