"""The few shapes that everything is made of. Each stands between two heights."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from re import finditer

from manifold3d import CrossSection, Manifold, OpType

from hardware.dimensions import Point
from topspeed.host.art.type import Type

_CAPITALS = 98  # pixels


def rectangle(middle: Point, size: Point, corner: float = 0) -> CrossSection:
    core = CrossSection.square((size[0] - 2 * corner, size[1] - 2 * corner), True)
    return (core.offset(corner, quality=24) if corner else core).translate(middle)


def circle(middle: Point, diameter: float) -> CrossSection:
    return CrossSection.circle(diameter / 2, 20).translate(middle)


def prism(shape: CrossSection, bottom: float, top: float) -> Manifold:
    return shape.extrude(top - bottom).translate((0, 0, bottom))


def taper(*levels: tuple[CrossSection, float]) -> Manifold:
    """The convex solid through these outlines, each at its height."""
    corners = [(x, y, z) for shape, z in levels for x, y in shape.to_polygons()[0]]
    return Manifold.hull_points(corners)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


@cache
def lettering(words: str, height: float) -> CrossSection:
    """In the game's own type, with its middle at the origin. It is drawn large, and traced."""
    runs, x = [], 0
    for mask in map(Type(_CAPITALS, stretch=10, weight=18).mask, words):
        for y in range(mask.height):
            row = mask.crop((0, y, mask.width, y + 1)).tobytes()
            for run in finditer(rb"[\x80-\xff]+", row):
                runs.append(CrossSection.square((len(run[0]), 1)).translate((x + run.start(), -y)))
        x += mask.width + 13
    ink = CrossSection.batch_boolean(runs, OpType.Add).simplify(1.3)
    left, bottom, right, top = ink.bounds()
    scale = height / _CAPITALS
    return ink.translate((-(left + right) / 2, -(bottom + top) / 2)).scale((scale, scale))
