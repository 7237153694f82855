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
        self._span = bytearray(4)
        self._facing = -1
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
        send, span = self._send, self._span
        if facing & 3 != self._facing:
            self._face(facing & 3)
        y += self._y_offset
        pack_into(">HH", span, 0, y, y + height - 1)
        send(_SET_COLUMNS, span)
        left = x + self._x_offset
        pack_into(">HH", span, 0, left, left + width - 1)
        send(_SET_ROWS, span)
        send(command, pixels)
        if facing >= BOTH:
            self._face(self._facing ^ FAR)
            if facing >= SHIFT:
                left -= facing // SHIFT
                pack_into(">HH", span, 0, left, left + width - 1)
                send(_SET_ROWS, span)
            send(command, pixels)

    def fill(self, colour: int, x: int, y: int, width: int, height: int, facing: int) -> None:
        self.bitmap.fill(colour)
        part = len(self.buffer) // height
        while width > 0:
            if width < part:
                part = width
            self.send(self._steps[(part * height - 1) // FILL_STEP], x, y, part, height, facing)
            x += part
            width -= part

    def _face(self, facing: int) -> None:
        if (facing ^ self._facing) & CROSSWISE or self._facing < 0:
            self._x_offset = self._offset[facing >> 1]
            self._y_offset = self._offset[1 - (facing >> 1)]
        self._facing = facing
        self._send(SET_ADDRESSING, self._addressings[facing])
