"""The errand of showing a shared round, which comes as page/link.js gives it."""

import json

from replay_code import show

from topspeed.game import cells
from topspeed.game.save import start_of
from topspeed.scenes.flow import FLOW

from .rounds import ROUND, deal_of, who_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_ALL_GOLD = 0xFFFF


def script(guard: Any, text: str) -> Iterator[None]:
    shared = json.loads(text)
    borrow(guard.app.parts.session.saved)
    moves = shared["levels"], shared["handicaps"], shared["actions"]
    for _ in show(guard, deal_of(shared), *moves, who_in(shared), shared["kind"] != ROUND):
        guard.app.parts.session.match.medal = 0  # nobody here has earned one
        yield


def borrow(saved: Any) -> None:
    """For one round, on a copy of the visitor's save: their options hold, and no record shows.

    Whatever follows that round leads to the waiting table, where the page takes over.
    """
    for who in range(cells.COMPUTER):
        for cell in range(cells.MEDALS, cells.PLAYER_SIZE):
            saved.cells[start_of(who) + cell] = 0
        saved.cells[start_of(who) + cells.MEDALS] = _ALL_GOLD  # so that none is held out as a goal
    FLOW["trial_result"]["again"] = FLOW["tutorial"]["start"] = "ready"
