"""Which pixels belong to which move."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tools.emulator.players import Press
from tools.emulator.trace import Blit, Trace
from topspeed.host.bake.box import Place
from topspeed.host.bake.layout import Layout
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import PASS
from topspeed.rules.table import ROWS

_PATIENCE_MS = 100


class Move(NamedTuple):
    """A card laid, and all that was drawn for it."""

    contact: float
    blits: list[Blit]  # the card in its row, the next card, the arrow's value and the count
    apart: float  # from the nearest other press

    @property
    def laid(self) -> float:
        return self.blits[0].ended - self.contact

    @property
    def whole(self) -> float:
        return self.blits[-1].ended - self.contact


def is_within(blit: Blit, place: Place, layout: Layout) -> bool:
    box = layout.absolute(place)
    return box.x <= blit.x <= box.right - blit.width and box.y <= blit.y <= box.bottom - blit.height


def moves_of(
    trace: Trace,
    layout: Layout,
    presses: Sequence[Press],
    players: tuple[int, ...] = (WHITE, BLACK),
) -> Iterator[Move]:
    """Those of `players`. `presses` are all that moved a card, in order, and took none back.

    A move is one step of the firmware's loop, and that has to hold each of its parts.
    """
    rows: list[list[int]] = [[] for _ in range(ROWS)]
    for press in presses:
        if press.action >= PASS:
            continue
        row, player = rows[press.action], press.player
        parts = [layout.spot(press.action, len(row)), layout.hands[player], layout.plates[player]]
        parts += [] if row[-1:] == [player] else [layout.chips[press.action]]
        row.append(press.player)
        if press.player in players:
            apart = min(abs(press.contact - one.contact) for one in presses if one is not press)
            yield Move(press.contact, _step_with(parts, trace, layout, press), apart)


def _step_with(parts: list[Place], trace: Trace, layout: Layout, press: Press) -> list[Blit]:
    for step in trace.steps[bisect_left(trace.steps, press.contact, key=lambda step: step.ended) :]:
        if step.began > press.contact + _PATIENCE_MS:
            break
        blits = trace.blits_between(step.began, step.ended)
        if all(any(is_within(blit, part, layout) for blit in blits) for part in parts):
            return blits
    raise ValueError(f"{press} was not drawn within {_PATIENCE_MS} ms where it is expected")
