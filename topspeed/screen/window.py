"""The rectangle of the panel that the next pixels go to. Nothing here allocates.

Pixels go column by column, so letters that lie one after another in memory make a line of text.
For the far seat the panel's controller turns them, which costs nothing.
"""

from __future__ import annotations

from struct import pack_into

from displayio import Bitmap
from micropython import const

from topspeed.device.panel import SET_ADDRESSING
from topspeed.screen.format import BOTH, CROSSWISE, FAR, FILL_STEP, SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.panel import Panel

_SET_COLUMNS = const(0x2A)
_SET_ROWS = const(0x2B)
_WRITE = const(0x2C)
_HALF_TURN = const(0xC0)
_SWAP_AXES = const(0x20)


class Window:
    """`buffer` has `room` for so many pixels on their way to the panel."""

    def __init__(self, panel: Panel, room: int) -> None:
        self._send = panel.display.bus.send
        self._offset = panel.offset
        turns = (_SWAP_AXES, _SWAP_AXES | _HALF_TURN, 0, _HALF_TURN)
        self._addressings = [bytes((panel.addressing ^ turn,)) for turn in turns]
        self._spans = spans = bytearray(8)
        self._columns, self._rows = memoryview(spans)[:4], memoryview(spans)[4:]
        self._room, self._facing = room, -1
        self.bitmap = Bitmap(room // 2, 2, 65535)
        self.buffer = memoryview(self.bitmap)  # type: ignore[arg-type]
        # A slice would allocate. So a fill sends the next of these, and its surplus does no harm.
        self._steps = [self.buffer[:end] for end in range(FILL_STEP, room + 1, FILL_STEP)]

    def send(
        self,
        pixels: memoryview | bytes,
        x: int,
        y: int,
        width: int,
        height: int,
        facing: int,
        command: int = _WRITE,
    ) -> None:
        send = self._send
        if facing & 3 != self._facing:
            self._face(facing & 3)
        x += self._x_offset
        y += self._y_offset
        pack_into(">4H", self._spans, 0, y, y + height - 1, x, x + width - 1)
        send(_SET_COLUMNS, self._columns)
        send(_SET_ROWS, self._rows)
        send(command, pixels)
        if facing >= BOTH:
            self._face(self._facing ^ FAR)
            if facing >= SHIFT:
                x -= facing // SHIFT
                pack_into(">2H", self._rows, 0, x, x + width - 1)
                send(_SET_ROWS, self._rows)
            send(command, pixels)

    def fill(self, colour: int, x: int, y: int, width: int, height: int, facing: int) -> None:
        self.bitmap.fill(colour)
        part = min(width, self._room // (height or 1))
        if not part * height:
            return
        pixels = self._steps[(part * height - 1) // FILL_STEP]
        if part == width:
            self.send(pixels, x, y, width, height, facing)
            return
        # In strips. The last overlaps the one before, so that only their place has to be sent.
        send, rows = self._send, self._rows
        for copy in range(1 + (facing >= BOTH)):
            left = x - copy * (facing // SHIFT)
            self.send(pixels, left + width - part, y, part, height, facing & 3 ^ copy)
            left += self._x_offset
            end = left + width - part
            while left < end:
                pack_into(">2H", rows, 0, left, left + part - 1)
                send(_SET_ROWS, rows)
                send(_WRITE, pixels)
                left += part

    def _face(self, facing: int) -> None:
        if (facing ^ self._facing) & CROSSWISE or self._facing < 0:
            self._x_offset = self._offset[facing >> 1]
            self._y_offset = self._offset[1 - (facing >> 1)]
        self._facing = facing
        self._send(SET_ADDRESSING, self._addressings[facing])
