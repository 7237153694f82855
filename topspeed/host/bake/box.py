"""A rectangle of the screen, and the ways to cut one."""

from __future__ import annotations

from typing import NamedTuple

from topspeed.screen.format import NEAR


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def local(self) -> Box:
        """The same size, at the origin."""
        return Box(0, 0, self.width, self.height)

    def part(self, x: int, y: int, width: int, height: int) -> Box:
        return Box(self.x + x, self.y + y, width, height)

    def moved(self, x: int, y: int) -> Box:
        return self.part(x, y, self.width, self.height)

    def inset(self, x: int, y: int = 0) -> Box:
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int, height: int) -> Box:
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def cut_top(self, height: int) -> tuple[Box, Box]:
        """That much, and the rest."""
        return self._replace(height=height), self.part(0, height, self.width, self.height - height)

    def cut_bottom(self, height: int) -> tuple[Box, Box]:
        rest, cut = self.cut_top(self.height - height)
        return cut, rest

    def cut_left(self, width: int) -> tuple[Box, Box]:
        return self._replace(width=width), self.part(width, 0, self.width - width, self.height)

    def cut_right(self, width: int) -> tuple[Box, Box]:
        rest, cut = self.cut_left(self.width - width)
        return cut, rest

    def rows(self, count: int) -> list[Box]:
        pitch = self.height // count
        return [self.part(0, row * pitch, self.width, pitch) for row in range(count)]

    def columns(self, count: int) -> list[Box]:
        pitch, left = self.width // count, self.width % count // 2
        return [self.part(left + index * pitch, 0, pitch, self.height) for index in range(count)]


class Place(NamedTuple):
    """A box as those see it whom it is `facing`."""

    box: Box
    facing: int = NEAR
