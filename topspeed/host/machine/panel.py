"""The display at the end of the bus: a controller that obeys MIPI commands, and its glass."""

from __future__ import annotations

import struct
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageChops

from topspeed.boards.board import Board
from topspeed.host.machine.published import Published
from topspeed.screen.format import MARK_COMMAND

_RESET, _SLEEP, _WAKE, _INVERT_OFF, _INVERT_ON = 0x01, 0x10, 0x11, 0x20, 0x21
_OFF, _ON, _COLUMNS, _ROWS, _WRITE, _MADCTL, _WRITE_MORE = 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3C
# The bits of MADCTL.
_MIRROR_Y, _MIRROR_X, _SWAP_AXES, _BGR = 0x80, 0x40, 0x20, 0x08
# For each display: its MADCTL for each quarter turn, and whether it is usually inverted.
_USUAL = {
    "st7789": ((0xC0, 0xA0, 0x00, 0x60), True),
    "ili9341": ((0x48, 0x28, 0x88, 0xE8), False),
    "st7796": ((0x48, 0x28, 0x88, 0xE8), True),
}
_UPSIDE_DOWN = Image.Transpose.FLIP_TOP_BOTTOM
_MOST_UNPAINTED = 1000
_MOST_HERTZ = {"ili9341": 40_000_000}

Area = tuple[int, int, int, int]  # x, y, width and height
Turns = list[Image.Transpose]


@dataclass(frozen=True)
class Glass:
    """How a panel is made and mounted, given as the state in which its picture is right."""

    size: tuple[int, int]
    madctl: int
    is_inverted: bool
    offset: tuple[int, int]
    most_hertz: int = 62_500_000
    spi_mode: int | None = None  # the only one that it follows

    @classmethod
    def described_by(cls, profile: Board) -> Glass:
        built_in = (profile.display_addressing,), False
        turns, is_inverted = _USUAL.get(profile.display, built_in)
        madctl = turns[profile.display_rotation // 90]
        if profile.display_order:
            madctl = madctl & ~_BGR | _BGR * (profile.display_order.upper() == "BGR")
        if profile.display_invert is not None:
            is_inverted = profile.display_invert
        offset = profile.display_x_offset, profile.display_y_offset
        hertz = profile.display_speed or _MOST_HERTZ.get(profile.display, cls.most_hertz)
        has_cs = profile.display_cs or profile.display == "built-in"
        size = profile.width, profile.height
        return cls(size, madctl, is_inverted, offset, hertz, None if has_cs else 3)


class Blit(NamedTuple):
    """A rectangle of the picture that was sent, as the player sees it."""

    time: int
    x: int
    y: int
    width: int
    height: int


class Panel:
    def __init__(self, glass: Glass) -> None:
        self.size = glass.size
        self.brightness = 0.0
        self.pixels_sent = 0
        self.blits: list[Blit] = []
        self.changes = 0  # grows whenever image() may have become different
        self.published = Published()
        self._glass = glass
        self._memory = Image.new("I;16", glass.size)
        # Pillow is slow with small pictures, and most are drawn over before anyone looks.
        self._unpainted: dict[Area, tuple[bytes, Turns]] = {}
        self._command = _RESET
        self._pending = b""
        self._columns = self._rows = (0, 0)
        self._cursor = 0
        self.command(_RESET)

    def image(self) -> Image.Image:
        """What the player sees, with the backlight full on."""
        if not (self._is_awake and self._is_on):
            return Image.new("RGB", self.size)
        self._paint()
        order = "RGB;16" if (self._madctl ^ self._glass.madctl) & _BGR else "BGR;16"
        image = Image.frombytes("RGB", self.size, self._memory.tobytes(), "raw", order)
        return image if self._is_inverted == self._glass.is_inverted else ImageChops.invert(image)

    def follows(self, hertz: int, spi_mode: int) -> bool:
        """Otherwise it misses its start-up commands too, and stays blank."""
        return hertz <= self._glass.most_hertz and self._glass.spi_mode in (None, spi_mode)

    def command(self, command: int) -> None:
        self.changes += 1
        self._command, self._pending = command, b""
        if command == _WRITE:
            self._cursor = 0
        elif command == _RESET:
            self._madctl = 0
            self._is_awake = self._is_on = self._is_inverted = False
        elif command in (_SLEEP, _WAKE):
            self._is_awake = command == _WAKE
        elif command in (_OFF, _ON):
            self._is_on = command == _ON
        elif command in (_INVERT_OFF, _INVERT_ON):
            self._is_inverted = command == _INVERT_ON

    def data(self, data: bytes, time: int) -> None:
        self.changes += 1
        self._pending += data
        if self._command in (_WRITE, _WRITE_MORE):
            self._write_pending(time)
        elif self._command == MARK_COMMAND:
            self._hear_mark()
        elif self._command == _MADCTL and self._pending:
            self._madctl = self._pending[0]
        elif self._command == _COLUMNS and len(self._pending) >= 4:
            self._columns = struct.unpack_from(">HH", self._pending)
        elif self._command == _ROWS and len(self._pending) >= 4:
            self._rows = struct.unpack_from(">HH", self._pending)

    def _write_pending(self, time: int) -> None:
        """Pixels fill the window line by line, and start over at its top when it is full."""
        (left, right), (top, bottom) = self._columns, self._rows
        width, height = right - left + 1, bottom - top + 1
        whole = 2 * width * height
        if width > 0 < height and not self._cursor and len(self._pending) >= whole:
            pixels, end = self._pending, len(self._pending) & ~1
            start = end - end % whole  # of the last lap, which covers part of the one before
            laps = pixels[start:end] + pixels[end - whole : start]
            self._place(laps, left, top, width, height, time)
            self._pending, self._cursor = pixels[end:], (end - start) // 2
            self.pixels_sent += end // 2
        while len(self._pending) > 1 and width > 0 < height:
            y, x = divmod(self._cursor, width)
            count = len(self._pending) // 2
            if x or count < width:
                size = min(count, width - x), 1
            else:
                size = width, min(count // width, height - y)
            count = size[0] * size[1]
            self._place(self._pending[: 2 * count], left + x, top + y, *size, time)
            self._pending = self._pending[2 * count :]
            self._cursor = (self._cursor + count) % (width * height)
            self.pixels_sent += count

    def _hear_mark(self) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        area, turns = self._as_seen(left, top, right - left + 1, bottom - top + 1)
        self.published.hear(self._pending, _UPSIDE_DOWN in turns, *area)

    def _place(self, pixels: bytes, x: int, y: int, width: int, height: int, time: int) -> None:
        area, turns = self._as_seen(x, y, width, height)
        self._unpainted.pop(area, None)
        self._unpainted[area] = pixels, turns
        if len(self._unpainted) > _MOST_UNPAINTED:
            self._paint()
        self.blits.append(Blit(time, *area))
        self.published.cover(*area)

    def _paint(self) -> None:
        for (x, y, width, height), (pixels, turns) in self._unpainted.items():
            size = (height, width) if Image.Transpose.TRANSPOSE in turns else (width, height)
            block = Image.frombytes("I;16", size, pixels, "raw", "I;16B")
            for turn in turns:
                block = block.transpose(turn)
            self._memory.paste(block, (x, y))
        self._unpainted.clear()

    def _as_seen(self, x: int, y: int, width: int, height: int) -> tuple[Area, Turns]:
        """A rectangle of the controller's, and how its pixels are turned on the way."""
        glass, turns = self._glass, []
        difference = self._madctl ^ glass.madctl
        if difference & _SWAP_AXES:
            x, y, width, height = y, x, height, width
            turns.append(Image.Transpose.TRANSPOSE)
        x, y = x - glass.offset[0], y - glass.offset[1]
        # The mirror bits name the controller's axes, which glass mounted sideways has swapped.
        across, down = _MIRROR_X, _MIRROR_Y
        if glass.madctl & _SWAP_AXES:
            across, down = down, across
        if difference & across:
            x = self.size[0] - x - width
            turns.append(Image.Transpose.FLIP_LEFT_RIGHT)
        if difference & down:
            y = self.size[1] - y - height
            turns.append(_UPSIDE_DOWN)
        return (x, y, width, height), turns
