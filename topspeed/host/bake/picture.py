"""Pixels as a panel takes them: RGB565 with the high byte first, column by column."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image, ImageChops

from topspeed.host.bake.folder import cache_for_art
from topspeed.host.bake.pen import paper
from topspeed.host.bake.sources import colour


class Picture(NamedTuple):
    width: int
    height: int
    pixels: bytes

    @classmethod
    def of(cls, image: Image.Image) -> Picture:
        red, green, blue = image.transpose(Image.Transpose.TRANSPOSE).split()
        high = ImageChops.add(red.point(lambda v: v & 0xF8), green.point(lambda v: v >> 5))
        low = ImageChops.add(green.point(lambda v: v << 3 & 0xE0), blue.point(lambda v: v >> 3))
        return cls(*image.size, Image.merge("LA", (high, low)).tobytes())

    def columns(self, left: int, right: int) -> Picture:
        length = 2 * self.height
        return Picture(right - left, self.height, self.pixels[left * length : right * length])

    def turned(self) -> Picture:
        """By half a turn."""
        return self._replace(pixels=memoryview(self.pixels).cast("H")[::-1].tobytes())


@cache_for_art
def colour_number(name: str) -> int:
    """What a board fills its buffer with, for a colour of the palette."""
    return int.from_bytes(Picture.of(paper((1, 1), colour(name))).pixels, "little")
