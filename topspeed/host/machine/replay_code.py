"""The code.py of a board that shows a recorded round. It runs on the board, not on the PC."""

from __future__ import annotations

import json
import time

from supervisor import ticks_ms

from topspeed.device.clock import TICKS_MASK, elapsed
from topspeed.game import cells
from topspeed.game.save import SAVED_AS, start_of
from topspeed.main import Guard
from topspeed.rules.auto_handicap import AUTO
from topspeed.rules.deal import Deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

_TABLE_MS = 1000
_CHEER_MS = 1100


class _RecordedBot:
    """It holds the computer's seat and never moves, since the record has its moves."""

    due = TICKS_MASK


def show(
    guard: Guard,
    deal: Deal,
    levels: Sequence[int],
    handicaps: Sequence[int],
    actions: Sequence[Sequence[int]],
    who: Sequence[int] = (0, 1),
    is_trial: bool = False,
) -> Iterator[None]:
    """Take it a step further before each of the guard's. It ends once all has been shown.

    `who` has White's face and Black's, as a Match has them.
    """
    while not guard.app:
        yield
    app: Any = guard.app
    session = app.parts.session
    session.deal, session.is_for_one = deal, False
    seat_players(session.saved.overrides, levels, handicaps, who)
    if not is_trial:
        app.go_to("ready")
        yield from _next_scene(app)
    print("table")
    if not is_trial:
        yield from _wait(ticks_ms(), _TABLE_MS)

    session.bot = _RecordedBot()
    app.go_to("trial" if is_trial else "race")
    yield from _next_scene(app)
    race = app.scene
    while not race.is_on:
        yield
    go_at = ticks_ms()
    print("go")
    for at, player, action in actions:
        app.wake()
        yield from _wait(go_at, at)
        session.play.time = at
        race.act(player, action)
        if race.exit:
            yield from _next_scene(app)
            if not is_trial:
                yield from _next_scene(app)  # from the scoring to the result
            break
    yield from _wait(ticks_ms(), _CHEER_MS)
    print("shown")


def seat_players(
    overrides: dict[int, int], levels: Sequence[int], handicaps: Sequence[int], who: Sequence[int]
) -> None:
    overrides[cells.OPPONENT] = SAVED_AS[max(0, who[1] - cells.COMPUTER + 1)]
    overrides[cells.SEAT] = overrides[cells.LENGTH] = 0
    overrides[cells.HAS_PLAYED] = 1
    for seat, face in enumerate(who):
        face = face if face > 1 else seat  # a guest has the face of their seat
        overrides[cells.WHO + seat] = face - 1 if 1 < face < cells.COMPUTER else 0
        overrides[start_of(face) + cells.LEVEL] = levels[seat]
        overrides[start_of(face) + cells.WAIT] = min(handicaps[seat], AUTO - 1)


def _next_scene(app: Any) -> Iterator[None]:
    """No scene is open between any two."""
    while app.scene:
        yield
    while not app.scene:
        yield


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
