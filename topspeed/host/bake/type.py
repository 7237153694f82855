"""The letters of art/font.txt at one size, with their stems on whole pixels."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from PIL import Image

from topspeed.host.bake.folder import cache_for_art, layers, refuse
from topspeed.host.bake.pen import Point, Stencil

Stroke = list[tuple[float, float, bool]]  # x, y, and whether the corner there is round
_CAPITALS = 8  # the drawing's units
_FARTHEST = 12
_ROUNDING = 2.1
_CURVE_STEPS = 6
# Thin light strokes on a dark screen look dimmer than the share of a pixel that they cover.
_BRIGHTER = [round(255 * (cover / 255) ** 0.8) for cover in range(256)]


@cache_for_art
def letters() -> dict[str, list[Stroke]]:
    drawings, slips = {}, []
    for file in layers("font.txt"):
        for number, line in enumerate(file.lines(), 1):
            if line and not line.startswith("#"):
                name, _, strokes = unicodedata.normalize("NFC", line).partition(" ")
                try:
                    if "\ufffd" in name:
                        raise ValueError("this is not UTF-8; save the file as that")
                    drawings[" " if name == "space" else name] = [
                        _stroke(stroke) for stroke in strokes.split("|") if stroke
                    ]
                except ValueError as error:
                    slips.append(f"{file.source}:{number}: {error}")
    refuse(slips)
    return drawings


def _stroke(text: str) -> Stroke:
    points = [_point(word) for word in text.split()]
    if not points or points[0][2] or points[-1][2]:
        raise ValueError("a stroke starts and ends at a point that has no *")
    if any(one[:2] == other[:2] and (one[2] or other[2]) for one, other in pairwise(points)):
        raise ValueError("a round corner needs a side, but its neighbour is the same point")
    return points


def _point(word: str) -> tuple[float, float, bool]:
    with suppress(ValueError):
        x, y = map(float, word.removesuffix("*").split(","))
        if abs(x) <= _FARTHEST and abs(y) <= _FARTHEST:
            return x, y, word.endswith("*")
    raise ValueError(f'"{word[:20]}" is not a point such as 4,8, within {_FARTHEST} of 0,0')


def _taken_apart(letter: str) -> list[str]:
    """A plain letter, and its accents."""
    return list(letter if letter in letters() else unicodedata.normalize("NFD", letter))


@cache_for_art
def can_draw(letter: str) -> bool:
    """It has a line in the font, or its plain letter and its accents have."""
    plain, *accents = _taken_apart(letter)
    return all(name in letters() for name in (plain, *map(_accent_name, accents)))


def _accent_name(accent: str) -> str:
    return unicodedata.name(accent, "? ?").split()[1].lower()


class Type:
    """A letter's mask is `height` high, and has the gap to the next letter at its right."""

    def __init__(self, capitals: float, stretch: float, weight: float, has_tails: bool = True):
        self._weight = weight
        self._pen = round(weight)  # the whole pixels that a stem covers
        self._across = _snapped(stretch)
        self._up = _snapped((capitals - self._pen) / _CAPITALS)
        self._rounding = _ROUNDING * stretch
        self._gap = 1 + int(weight >= 1.8)
        self._accent = self._pen + 1
        self._foot = self._accent + int(capitals)
        self.height = self._foot + (-int(self._up(-2)) if has_tails else 1)

    def mask(self, letter: str) -> Image.Image:
        plain, *accents = _taken_apart(letter)
        strokes = [
            [(self._across(x), self._up(y), is_round) for x, y, is_round in stroke]
            for stroke in letters()[plain]
        ]
        right = max((x for stroke in strokes for x, _, _ in stroke), default=self._across(1))
        for accent in accents:
            top = self._up(_CAPITALS if plain.isupper() else 6) + self._accent
            strokes += [
                [
                    (round(right / 2 + x * 0.01) + self._across(x), top + y, False)
                    for x, y, _ in line
                ]
                for line in letters()[_accent_name(accent)]
            ]
        middle = self._pen / 2
        spill = (self._weight - self._pen) / 2 * (self._weight > self._pen)
        lines = [
            [(x + middle + spill, self._foot - middle - y) for x, y in self._rounded(stroke)]
            for stroke in strokes
        ]
        size = math.ceil(max(right, 0)) + self._pen + self._gap, self.height
        return Stencil(size).strokes(lines, self._weight).mask().point(_BRIGHTER)

    def stamp(self, picture: Image.Image, text: str, ink: str, middle: Point) -> Image.Image:
        """With the middle of its capitals at that place."""
        masks = [self.mask(letter) for letter in text]
        x = round(middle[0] - (sum(mask.width for mask in masks) - self._gap) / 2 - 0.01)
        y = round(middle[1] - (self._accent + self._foot) / 2 - 0.01)
        for mask in masks:
            picture.paste(ink, (x, y), mask)
            x += mask.width
        return picture

    def _rounded(self, stroke: Stroke) -> list[Point]:
        points: list[Point] = []
        for index, (x, y, is_round) in enumerate(stroke):
            if not is_round:
                points.append((x, y))
                continue
            (x0, y0), (x1, y1) = (self._towards(x, y, stroke[index + way]) for way in (-1, 1))
            for step in range(_CURVE_STEPS + 1):
                end = step / _CURVE_STEPS
                start, corner, end = (1 - end) ** 2, 2 * end * (1 - end), end**2
                points.append(
                    (start * x0 + corner * x + end * x1, start * y0 + corner * y + end * y1)
                )
        return points

    def _towards(self, x: float, y: float, other: tuple[float, float, bool]) -> Point:
        """Where a round corner meets its side. Two round corners share the side between them."""
        share = min(self._rounding / math.dist((x, y), other[:2]), 0.5 if other[2] else 1)
        return x + (other[0] - x) * share, y + (other[1] - y) * share


def _snapped(scale: float) -> Callable[[float], float]:
    """Scales so that whole numbers stay whole, and others keep their place between them."""

    def snap(value: float) -> float:
        below = math.floor(value)
        low, high = (math.floor(whole * scale + 0.49) for whole in (below, below + 1))
        return low + (high - low) * (value - below)

    return snap
