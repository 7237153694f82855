"""Lays the tracks, net by net, each along the cheapest free path on a grid.

So a pin that moves in the firmware needs no drawing here. KiCad checks the result.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from itertools import groupby, pairwise, product
from math import dist, hypot, inf
from typing import NamedTuple

from hardware.board.circuit import GROUND
from hardware.board.part import Pad, Part
from hardware.dimensions import BOARD, PITCH, Point

TRACK_WIDTH = 0.4
_GRID = PITCH / 4
_KEEP_AWAY = 0.5  # a track's middle from a pad's edge: too far to pass between header pins
_REACH = [int((side / 2 - 2) / _GRID) for side in BOARD]
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_STEPS = (*_SIDES, (1, 1), (-1, 1), (-1, -1), (1, -1))
_BEND, _VIA, _CROSSWISE = 2, 25, 0.6  # costs, in steps
_HASTE = 1.4  # above 1 the search is quicker, and a track may be a little longer than need be
_NOBODY = ""

Cell = tuple[int, int, int]  # x, y and side: 0 is the front


class Track(NamedTuple):
    """One with no length is a via."""

    net: str
    start: Point
    end: Point
    side: int


def route(parts: list[Part]) -> list[Track]:
    pads = [pad for part in parts for pad in part.pads]
    nets: dict[str, list[Pad]] = defaultdict(list)
    for pad in pads:
        if pad.net:
            nets[pad.net].append(pad)

    def turn(net: str) -> tuple[bool, int]:
        """Those of two pads go first, so that the display's are direct. Ground goes round all."""
        return net == GROUND, len(nets[net])

    grid = _Grid(pads)
    return [track for net in sorted(nets, key=turn) for track in grid.join(net, nets[net])]


def _cell(pad: Pad) -> tuple[int, int]:
    return round(pad.at[0] / _GRID), round(pad.at[1] / _GRID)


def _point(cell: Cell) -> Point:
    return cell[0] * _GRID, cell[1] * _GRID


class _Grid:
    def __init__(self, pads: list[Pad]) -> None:
        self._owners: dict[Cell, str] = {}
        for pad in pads:
            x, y = _cell(pad)
            radius = pad.size / 2 * (1.3 if pad.is_square else 1) + _KEEP_AWAY
            for cell in product(range(x - 7, x + 8), range(y - 7, y + 8), (0, 1)):
                if dist(_point(cell), pad.at) < radius:
                    is_shared = self._owners.get(cell, pad.net) != pad.net
                    self._owners[cell] = pad.net if pad.net and not is_shared else _NOBODY
        self._near_pads = set(self._owners)

    def join(self, net: str, pads: list[Pad]) -> Iterator[Track]:
        """Grow a tree from the first pad, always to the nearest of the others."""
        first, *waiting = map(_cell, pads)
        tree = [(*first, side) for side in (0, 1)]
        taken = {cell for cell, owner in self._owners.items() if owner != net}
        while waiting:
            goal = min(waiting, key=lambda at: min(dist(at, cell[:2]) for cell in tree))
            waiting.remove(goal)
            cells = self._search(tree, goal, taken)
            if not cells:
                raise ValueError(f"there is no room for a track of {net}: move a part")
            tree += [*cells, (*goal, 0), (*goal, 1)]
            moves = list(pairwise(cells))
            for move in moves:
                self._owners.update(dict.fromkeys(_touched(*move), net))
            for _, run in groupby(moves, lambda move: [b - a for a, b in zip(*move, strict=True)]):
                straight = list(run)
                start, end = straight[0][0], straight[-1][1]
                yield Track(net, _point(start), _point(end), start[2])

    def _search(self, tree: list[Cell], goal: tuple[int, int], taken: set[Cell]) -> list[Cell]:
        """A*. Gives the cells from the goal to the tree, or none if it is cut off."""

        def entry(cost: float, cell: Cell, before: Cell) -> tuple[float, float, Cell, Cell]:
            return round(cost + _HASTE * dist(cell[:2], goal), 3), round(cost, 3), cell, before

        queue = sorted(entry(0, cell, cell) for cell in tree)
        came_from: dict[Cell, Cell] = {}
        cheapest: dict[Cell, float] = {}
        while queue:
            _, cost, cell, before = heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            x, y, side = cell
            if (x, y) == goal:
                cells = [cell]
                while came_from[cells[-1]] != cells[-1]:
                    cells.append(came_from[cells[-1]])
                return cells
            for dx, dy, onto, price in _moves(x - before[0], y - before[1], side):
                after = x + dx, y + dy, onto
                if after in came_from or cost + price >= cheapest.get(after, inf):
                    continue
                is_via_at_pad = onto != side and cell in self._near_pads
                is_inside = abs(after[0]) <= _REACH[0] and abs(after[1]) <= _REACH[1]
                if is_inside and not is_via_at_pad and taken.isdisjoint(_touched(cell, after)):
                    cheapest[after] = cost + price
                    heappush(queue, entry(cost + price, after, cell))
        return []


@cache
def _moves(last_dx: int, last_dy: int, side: int) -> list[tuple[int, int, int, float]]:
    """With their prices. Tracks prefer to run lengthwise on the front, and across on the back."""
    moves = [(0, 0, 1 - side, float(_VIA))]
    for dx, dy in _STEPS:
        bend = hypot(dx - last_dx, dy - last_dy)
        price = hypot(dx, dy) + _BEND * bend**2 + _CROSSWISE * abs(dy if side else dx)
        moves.append((dx, dy, side, price))
    return moves


def _touched(start: Cell, end: Cell) -> list[Cell]:
    """The cells that a step keeps from other nets: a diagonal's corners, and a via's neighbours."""
    x, y, side = end
    if side == start[2]:
        return [start, end, (x, start[1], side), (start[0], y, side)]
    return [(x + dx, y + dy, either) for dx, dy in ((0, 0), *_SIDES) for either in (0, 1)]
