"""The pictures around the cards: signs, faces, keys, digits, the logo and round corners."""

from __future__ import annotations

from collections.abc import Sequence

from PIL import Image

from topspeed.host.bake.cards import stamp_digit
from topspeed.host.bake.pen import Size, Stencil, paper
from topspeed.host.bake.sources import Drawing, Sizes, colour
from topspeed.host.bake.type import Type

_MOUTH = (27, 60, 73, 87)  # left, top, right and bottom, in a face of 100
_ARMS = {"up": (1, 0), "left": (0, 1), "right": (2, 1), "down": (1, 2)}


def sign(size: Size, name: str) -> Image.Image:
    """With a margin, in which it can shake."""
    width, height = size
    return Drawing("signs", name).paint(paper(size, colour("night")), (1, 1, width - 2, height - 2))


def face(sizes: Sizes, name: str, mood: str) -> Image.Image:
    size = sizes.pair("sign")
    mouth = Drawing("faces", mood).stencil(size, (0, 0, *size))
    picture = _on_night(Drawing("faces", name), size)
    return mouth.paint(picture, colour("snow" if name == "black" else "night"))


def mouth_cut(sizes: Sizes) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(side * sizes.pair("sign")[0] / 100) for side in _MOUTH)
    return left, top, right, bottom


def digits(sizes: Sizes) -> list[Image.Image]:
    capitals, stretch, weight = sizes.numbers("digit.font")
    type_, size = Type(capitals, stretch, weight), sizes.pair("digit")
    inked = [*((digit, "snow") for digit in "0123456789"), ("0", "slate")]
    return [
        stamp_digit(paper(size, colour("night")), type_, one, colour(ink)) for one, ink in inked
    ]


def logo(sizes: Sizes) -> Image.Image:
    return _on_night(Drawing("signs", "logo", 36), sizes.pair("logo"))


def corners(sizes: Sizes, name: str, ground: str) -> list[Image.Image]:
    side = sizes.whole("corner")
    disc = Stencil((2 * side, 2 * side)).rectangle((0, 0, 2 * side, 2 * side), side)
    whole = disc.paint(paper((2 * side, 2 * side), colour(ground)), colour(name))
    return [whole.crop((x, y, x + side, y + side)) for y in (0, side) for x in (0, side)]


def marker(size: Size) -> Image.Image:
    """At the chosen line of a list."""
    width, height = size
    outline = [(0, height / 2 - width * 0.8), (width, height / 2), (0, height / 2 + width * 0.8)]
    return Stencil(size).outlines([outline]).paint(paper(size, colour("night")), colour("amber"))


def grid_key(sizes: Sizes, lit: Sequence[int]) -> Image.Image:
    return _lit_among(sizes.pair("key"), 4, range(12), lit)


def button(sizes: Sizes, name: str) -> Image.Image:
    """An arm or the middle of the cross, or a button with the first letters of its name."""
    size, (capitals, stretch, weight) = sizes.pair("key"), sizes.numbers("body.font")
    if name in _ARMS:
        places = {arm: x + 3 * y for arm, (x, y) in _ARMS.items()}
        return _lit_among(size, 3, [*places.values(), 4], [places[name]])
    if name == "push":
        return _lit_among(size, 3, [1, 3, 4, 5, 7], [4])
    name = name.removeprefix("key")
    width, height = size
    wide = height if len(name) == 1 else width
    shape = Stencil(size).rectangle(
        ((width - wide) // 2, 0, wide, height), height / 2 - len(name) / 2
    )
    picture = shape.paint(paper(size, colour("night")), colour("amber"))
    type_ = Type(capitals, stretch * 0.8, weight)
    return type_.stamp(picture, name[:3].capitalize(), colour("night"), (width / 2, height / 2))


def _lit_among(size: Size, across: int, places: Sequence[int], lit: Sequence[int]) -> Image.Image:
    picture = paper(size, colour("night"))
    pitch = (size[1] + 1) // 3
    left = (size[0] - across * pitch + 1) // 2
    side = pitch - max(1, pitch // 4)
    for place in places:
        key = left + place % across * pitch, place // across * pitch, side, side
        Stencil(size).rectangle(key, 0.8).paint(
            picture, colour("amber" if place in lit else "slate")
        )
    return picture


def _on_night(drawing: Drawing, size: Size) -> Image.Image:
    return drawing.paint(paper(size, colour("night")), (0, 0, *size))
