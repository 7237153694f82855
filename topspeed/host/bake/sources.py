"""Reads art/: the palette, each screen's sizes, and the drawings."""

from __future__ import annotations

import configparser
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from PIL import Image
from svgelements import SVG, Close, Group, Line, Matrix, Move, Path, Shape

from topspeed.host.bake.pen import Point, Rectangle, Size, Stencil
from topspeed.host.errors import BadInput
from topspeed.host.sources import ART

_CURVE_STEPS = 16


@cache
def _ini(name: str) -> configparser.ConfigParser:
    parser = configparser.ConfigParser()
    parser.read(ART / name, encoding="utf-8")
    return parser


def colour(name: str) -> str:
    palette = _ini("palette.ini")
    return palette["table"].get(name) or palette["cards"][name]


class Sizes:
    def __init__(self, width: int, height: int) -> None:
        screen = f"{width}x{height}"
        if screen not in _ini("sizes.ini"):
            raise BadInput(f"{ART / 'sizes.ini'} has no section for a screen of {screen}")
        self._section = _ini("sizes.ini")[screen]

    def numbers(self, name: str) -> list[float]:
        return [float(word) for word in self._section[name].split()]

    def number(self, name: str) -> float:
        return self.numbers(name)[0]

    def whole(self, name: str) -> int:
        return int(self.number(name))

    def pair(self, name: str) -> Size:
        first, second = self.numbers(name)
        return int(first), int(second)


class _Part(NamedTuple):
    outlines: list[list[Point]]
    fill: str | None
    stroke: str | None
    weight: float


class Drawing:
    """A group of a sheet. It is `height` units high, and 100 wide."""

    def __init__(self, sheet: str, name: str, height: float = 100) -> None:
        self._parts = _sheet(sheet)[name]
        self._height = height

    def paint(self, picture: Image.Image, place: Rectangle) -> Image.Image:
        for part in self._parts:
            outlines = self._placed(part, place)
            if part.fill:
                Stencil(picture.size).outlines(outlines).paint(picture, part.fill)
            if part.stroke:
                weight = part.weight * place[2] / 100
                Stencil(picture.size).strokes(outlines, weight).paint(picture, part.stroke)
        return picture

    def stencil(self, size: Size, place: Rectangle, spread: float = 0) -> Stencil:
        """All of its parts as one, and `spread` pixels around them."""
        stencil = Stencil(size)
        for part in self._parts:
            outlines = self._placed(part, place)
            if part.fill:
                stencil.outlines(outlines)
            if weight := bool(part.stroke) * part.weight * place[2] / 100 + 2 * spread:
                stencil.strokes(outlines[:1] if spread else outlines, weight)
        return stencil

    def _placed(self, part: _Part, place: Rectangle) -> list[list[Point]]:
        left, top, width, height = place
        return [
            [(left + x * width / 100, top + y * height / self._height) for x, y in outline]
            for outline in part.outlines
        ]


@cache
def _sheet(name: str) -> dict[str, list[_Part]]:
    sheet = SVG.parse(str(ART / f"{name}.svg"), reify=False)
    return {group.id: list(_parts(group)) for group in sheet if isinstance(group, Group)}


def _parts(group: Group) -> Iterator[_Part]:
    to_origin = ~Matrix(group.values.get("transform", ""))
    for shape in group.select(lambda element: isinstance(element, Shape)):
        outlines: list[list[Point]] = []
        for segment in abs(Path(shape) * to_origin):
            if isinstance(segment, Move):
                outlines.append([])
            steps = 1 if isinstance(segment, (Move, Line, Close)) else _CURVE_STEPS
            points = (segment.point(step / steps) for step in range(1, steps + 1))
            outlines[-1] += [(point.x, point.y) for point in points]
        yield _Part(outlines, shape.fill.hexrgb, shape.stroke.hexrgb, shape.stroke_width)
