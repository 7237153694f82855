"""Smooth shapes from Pillow: drawn large, and then shrunk."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops, ImageDraw

Point = tuple[float, float]
Size = tuple[int, int]
Rectangle = tuple[float, float, float, float]  # x, y, width, height
FINE = 8  # samples across a pixel


class Stencil:
    """Where paint will go. Places are in pixels, and may be fractions."""

    def __init__(self, size: Size) -> None:
        self.fine = Image.new("L", (size[0] * FINE, size[1] * FINE))
        self._draw = ImageDraw.Draw(self.fine)

    def rectangle(self, rectangle: Rectangle, radius: float = 0) -> Stencil:
        x, y, width, height = (round(side * FINE) for side in rectangle)
        corners = x, y, x + width - 1, y + height - 1
        self._draw.rounded_rectangle(corners, round(radius * FINE), 255)
        return self

    def outlines(self, outlines: Iterable[Sequence[Point]]) -> Stencil:
        """An outline within another makes a hole."""
        shape = Image.new("1", self.fine.size)
        for outline in outlines:
            part = Image.new("1", self.fine.size)
            ImageDraw.Draw(part).polygon(_fine(outline), 1)
            shape = ImageChops.logical_xor(shape, part)
        self.fine.paste(255, mask=shape)
        return self

    def strokes(self, strokes: Iterable[Sequence[Point]], weight: float) -> Stencil:
        radius = weight * FINE / 2 - 0.5
        for stroke in strokes:
            points = _fine(stroke)
            self._draw.line(points, 255, round(weight * FINE))
            for x, y in points:
                self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
        return self

    def mask(self) -> Image.Image:
        return self.fine.reduce(FINE)

    def paint(self, picture: Image.Image, colour: str) -> Image.Image:
        picture.paste(colour, mask=self.mask())
        return picture


def paper(size: Size, colour: str) -> Image.Image:
    return Image.new("RGB", size, colour)


def _fine(points: Sequence[Point]) -> list[Point]:
    # Pillow's coordinates name the middle of a sample.
    return [(x * FINE - 0.5, y * FINE - 0.5) for x, y in points]
