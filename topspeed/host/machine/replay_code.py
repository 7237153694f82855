"""The code.py of a board that shows a recorded round. It runs on the board, not on the PC."""

from __future__ import annotations

import json
import time

from supervisor import ticks_ms

from topspeed.device.clock import elapsed
from topspeed.game.cells import LEVEL, WAIT
from topspeed.game.save import start_of
from topspeed.recovery import Guard
from topspeed.rules.auto_handicap import AUTO
from topspeed.rules.deal import Deal
from topspeed.scenes.scene import TO_COUNTDOWN, TO_READY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_TABLE_MS = 1000
_CHEER_MS = 1100


def show(
    guard: Guard, deal: Deal, levels: list[int], handicaps: list[int], actions: list[list[int]]
) -> Iterator[None]:
    """Take it a step further before each of the guard's. It ends once all has been shown."""
    while not guard.app:
        yield
    switch: Any = guard.app.switch
    session, overrides = switch.session, switch.session.saved.overrides
    session.deal = deal
    for player, who in enumerate(session.who):
        overrides[start_of(who) + LEVEL] = levels[player]
        overrides[start_of(who) + WAIT] = min(handicaps[player], AUTO - 1)
    switch.open(TO_READY)
    print("table")
    yield from _wait(ticks_ms(), _TABLE_MS)

    switch.open(TO_COUNTDOWN, ticks_ms())
    while type(switch.scene).__name__ != "Race":
        yield
    go_at = ticks_ms()
    print("go")
    for at, player, action in actions:
        guard.app.stay_awake()
        yield from _wait(go_at, at)
        session.play.time = at
        switch.scene.act(player, action)
    yield
    while type(switch.scene).__name__ in ("Scene", "Scoring"):  # the first lies between any two
        yield
    yield from _wait(ticks_ms(), _CHEER_MS)
    print("shown")


def _wait(since: int, ms: int) -> Iterator[None]:
    while elapsed(ticks_ms(), since) < ms:
        yield


if __name__ == "__main__":
    with open("round.json") as file:
        values, white, black, *rest = json.load(file)
    guard = Guard()
    for _ in show(guard, Deal(bytes(values), bytes(white), bytes(black)), *rest):
        guard.step()
    while True:
        time.sleep(guard.step() / 1000)
