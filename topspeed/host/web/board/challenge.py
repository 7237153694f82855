"""The errand of a challenge: the visitor plays a link's deal, on the link's terms."""

import json

from replay_code import seat_players

from topspeed.game import cells
from topspeed.game.save import start_of
from topspeed.game.seating import who_sits_at

from .replay import borrow
from .rounds import ROUND, deal_of, watch, who_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_wishes: list[str] = []


def script(guard: Any, text: str) -> Iterator[None]:
    """It holds the waiting table, where the terms could be changed, until there is a `wish`."""
    shared, app = json.loads(text), guard.app
    session = app.parts.session
    saved, is_trial = session.saved, shared["kind"] != ROUND
    who = who_sits_at(saved, 0), cells.COMPUTER if is_trial else who_in(shared)[1]
    borrow(saved)
    seat_players(saved.overrides, shared["levels"], shared["handicaps"], who)
    for player, face in enumerate(who):
        saved.overrides[start_of(face) + cells.GENTLE] = shared["gentle"][player]
    session.deal = deal_of(shared)
    watch(session, shared["seed"])
    while not (_wishes and app.scene):
        yield
    wants_tutorial, time_to_beat = json.loads(_wishes.pop())
    saved.put(start_of(who[0]) + cells.BEST_TIMES, time_to_beat)
    session.match.medal = 0
    app.wake()
    app.go_to("tutorial" if wants_tutorial else "trial" if is_trial else "race")


def wish(text: str) -> None:
    """In JSON: whether to learn first, and a trial's time to beat, in tenths of a second or 0."""
    _wishes.append(text)
