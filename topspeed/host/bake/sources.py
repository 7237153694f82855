"""Reads art/: the palette, each screen's sizes, and the drawings."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import NamedTuple, TypeVar

from PIL import Image, ImageColor
from svgelements import SVG, Close, Group, Line, Matrix, Move, Path, Shape

from topspeed.host.bake.entries import naming_fault, read_entries
from topspeed.host.bake.folder import ArtFile, cache_for_art, layers, refuse
from topspeed.host.bake.outline import picture_lines
from topspeed.host.bake.pen import Point, Rectangle, Size, Stencil
from topspeed.host.errors import BadInput

Value = TypeVar("Value")
_CURVE_STEPS = 16
_MOST_CHANGE = 2  # a size can be halved or doubled


def _values(name: str, read: Callable[[str, str], Value]) -> dict[str, Value]:
    """`read` is given a text and our own in its place, and raises ValueError at a slip."""
    ours = {entry.key: entry.text for entry in read_entries(layers(name)[0])}
    values, slips = {}, []
    for file in layers(name):
        seen: set[str] = set()
        for entry in read_entries(file):
            if not (fault := naming_fault(entry, ours, seen)):
                try:
                    values[entry.key] = read(entry.text, ours[entry.key])
                except ValueError as error:
                    fault = f"{entry.name} {error}"
            slips += [entry.slip(fault)] * bool(fault)
            seen.add(entry.key)
        refuse(slips[:1] if seen.isdisjoint(ours) else slips)
    return values


@cache_for_art
def palette() -> dict[str, str]:
    def read(text: str, ours: str) -> str:
        try:
            red, green, blue = ImageColor.getrgb(text)  # type: ignore[misc]
            return "#" + bytes((red, green, blue)).hex()
        except ValueError:
            raise ValueError(f'needs a colour such as {ours}, not "{text[:40]}"') from None

    return {key.partition("/")[2]: value for key, value in _values("palette.ini", read).items()}


def colour(name: str) -> str:
    return palette()[name]


@cache_for_art
def all_sizes() -> dict[str, list[float]]:
    def read(text: str, ours: str) -> list[float]:
        with suppress(ValueError):
            pairs = list(zip(map(float, text.split()), map(float, ours.split()), strict=True))
            if all(old / _MOST_CHANGE <= new <= max(old, 1) * _MOST_CHANGE for new, old in pairs):
                return [new for new, _ in pairs]
        raise ValueError(f'must be from half to twice "{ours}", not "{text[:40]}"')

    return _values("sizes.ini", read)


class Sizes:
    def __init__(self, width: int, height: int) -> None:
        self._screen = f"{width}x{height}"
        if f"{self._screen}/card" not in all_sizes():
            raise BadInput(f"art/sizes.ini has no section for a screen of {self._screen}")

    def numbers(self, name: str) -> list[float]:
        return all_sizes()[f"{self._screen}/{name}"]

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
        self._parts = pictures_of(f"{sheet}.svg")[name]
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


@cache_for_art
def pictures_of(name: str) -> dict[str, list[_Part]]:
    ours, *others = layers(name)
    pictures = dict(_our_pictures(ours))
    for file in others:
        lines = picture_lines(file, pictures)
        try:
            groups = _sheet(file).select(lambda each: isinstance(each, Group))
            theirs = {group.id: list(_parts(group)) for group in groups if group.id in lines}
        except (ValueError, IndexError, ArithmeticError) as error:
            raise BadInput(f"{file.source}: a shape cannot be read ({error!r})") from None
        empty = [each for each in lines if not theirs.get(each)]
        refuse(f"{file.source}:{lines[each]}: {each} draws nothing" for each in empty)
        pictures |= theirs
    return pictures


@cache
def _our_pictures(file: ArtFile) -> dict[str, list[_Part]]:
    return {group.id: list(_parts(group)) for group in _sheet(file) if isinstance(group, Group)}


def _sheet(file: ArtFile) -> SVG:
    return SVG.parse(BytesIO(file.content), reify=False, on_error="raise")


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
