"""A part of the board: its holes, what is printed around it, and the room that it takes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import cos, radians, sin
from typing import NamedTuple

from hardware.dimensions import Point
from hardware.products import Product


class Pad(NamedTuple):
    at: Point
    name: str
    net: str | None
    drill: float = 1.0
    size: float = 1.7  # of its copper; for a bare hole, of the room that is kept free of tracks
    is_square: bool = False

    @property
    def is_plated(self) -> bool:
        return bool(self.name)


class Line(NamedTuple):
    start: Point
    end: Point
    width: float = 0.2


class Label(NamedTuple):
    at: Point
    words: str
    size: float = 1.2
    angle: float = 0  # anticlockwise, seen from the side that it is printed on


@dataclass(frozen=True)
class Part:
    reference: str
    product: Product | None = None
    pads: Sequence[Pad] = ()
    lines: Sequence[Line] = ()
    labels: Sequence[Label] = ()
    body: tuple[float, float, float] | None = None
    at: Point = (0, 0)
    is_behind: bool = False

    def placed(self, at: Point, turned: bool = False) -> Part:
        """Move a part that was drawn around the origin. `turned`: to face Black."""
        sign = -1 if turned else 1

        def move(point: Point) -> Point:
            return at[0] + sign * point[0], at[1] + sign * point[1]

        return replace(
            self,
            at=at,
            pads=[pad._replace(at=move(pad.at)) for pad in self.pads],
            lines=[Line(move(start), move(end), width) for start, end, width in self.lines],
            labels=[
                label._replace(at=move(label.at), angle=label.angle + 180 * turned)
                for label in self.labels
            ],
        )


def hole(at: Point, drill: float, room: float = 0) -> Pad:
    return Pad(at, "", None, drill, room or drill + 0.4)


def path(*points: Point) -> list[Line]:
    return [Line(*ends) for ends in pairwise(points)]


def frame(middle: Point, size: Point, corner: float = 0) -> list[Line]:
    """A rectangle. With corners of half its size, a circle."""
    points = []
    for quarter, (right, up) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        x = middle[0] + right * (size[0] / 2 - corner)
        y = middle[1] + up * (size[1] / 2 - corner)
        for step in range(7):
            angle = radians(90 * quarter + 15 * step)
            points.append((round(x + corner * cos(angle), 3), round(y + corner * sin(angle), 3)))
    return path(*dict.fromkeys(points), points[0])


def ring(diameter: float) -> list[Line]:
    return frame((0, 0), (diameter, diameter), diameter / 2)
