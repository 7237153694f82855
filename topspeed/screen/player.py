"""Plays baked pages. One that has no text and no values allocates nothing.

A page is a row of ops. An op is six signed 16-bit words: its flags, x, y, a width, a height, and
the low half of what it refers to. The flags hold its kind, the slot whose value it takes, and the
rest of that reference.
"""

from __future__ import annotations

from array import array

from topspeed.screen import format, pages
from topspeed.screen.pictures import CardPicture
from topspeed.screen.window import Window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from topspeed.device.panel import Panel
    from topspeed.screen.baked import Baked


class Screen(Window):
    """With `turn` at FAR, all faces the other end. `wait` is the ms of a clip's last WAIT."""

    def __init__(self, panel: Panel, baked: Baked) -> None:
        super().__init__(panel, baked.room)
        self.baked = baked
        self._seek, self._read = baked.seek, baked.read_into
        self._pixels = baked.pixels
        self._views = {size: self.buffer[:size] for size in array("i", baked.table(baked.sizes))}
        self._op = array("h", bytes(12))
        self._entry = array("H", bytes(2))
        self._origin = array("i", bytes(12))
        self.card = CardPicture(self, baked, pages.ROW_CARD, self.bitmap)
        self.has_motion = True
        self.turn = self.wait = 0

    def show(self, page: int, index: int = 0, *values: Any) -> None:
        """`values` fill its slots."""
        self.play(self.find(self.baked.places[page], index), 0, 0, self.turn, values)

    def show_at(self, places: int, number: int, page: int, index: int = 0, *values: Any) -> None:
        place, origin = self.find(self.baked.places[page], index), self.locate(places, number)
        self.play(place, origin[0], origin[1], origin[2], values)

    def find(self, table: int, index: int) -> int:
        """The place of a page's first op, or 0 if it has none."""
        self._seek(4 * table + 4 + 2 * index)
        self._read(self._entry)
        return self._entry[0]

    def locate(self, places: int, number: int) -> array[int]:
        """x, y and facing, until the next call."""
        self._seek(4 * self.baked.places[places] + 4 + 12 * number)
        self._read(self._origin)
        self._origin[2] ^= self.turn
        return self._origin

    def play(
        self, place: int, x: int, y: int, facing: int, values: Sequence[Any], is_clip: bool = False
    ) -> int:
        """Of a clip only one op. Returns the place of the next, or 0."""
        seek, read, op = self._seek, self._read, self._op
        while place:
            seek(4 * place)
            read(op)
            flags, left, top, width, height, low = op
            place = 0 if flags & format.IS_LAST else place + format.OP_PLACES
            kind, reference = flags & format.KIND_BITS, flags >> format.REFERENCE_SHIFT << 16
            reference = (reference | low & 0xFFFF) & 0x3FFFFF
            if flags & format.IS_MOTION and not self.has_motion:
                pass
            elif kind == format.FILL:
                self.fill(reference, x + left, y + top, width, height, facing)
            elif kind == format.COPY:
                pixels = self._views[width * height]
                seek(self._pixels + reference)
                read(pixels)
                self.send(pixels, x + left, y + top, width, height, facing)
            elif kind == format.WAIT:
                self.wait = reference
            else:
                slot = flags >> format.SLOT_SHIFT & 31
                value = values[slot - 1] if slot else None
                if kind == format.PAGE:
                    inner = reference if value is None else self.find(reference, value)
                    self.play(inner, x + left, y + top, facing ^ width, values)
                elif kind == format.TEXT:
                    letters = self._letters(reference, height >> 8 & 255, value)
                    self._write(letters, x + left, y + top, width, height, facing)
                else:
                    self._show_value(kind, reference, x + left, y + top, facing, value)
            if is_clip:
                break
        return place

    def _show_value(
        self, kind: int, reference: int, x: int, y: int, facing: int, value: Any
    ) -> None:
        width, height = self._op[3], self._op[4]
        if kind == format.CARD:
            self.card.draw(value, x, y, facing)
        elif kind == format.MARK:
            self._seek(self._pixels + reference)
            told = self._letters(reference + 1, self.baked.read(1)[0], value)
            self.send(told, x, y, width, height, facing, format.MARK_COMMAND)
        elif value < 0:
            top = height * (pages.BAR + value) // pages.BAR
            self.fill(reference, x, y + top, width, height - top, facing)
        else:
            self.fill(reference, x, y, width * value // pages.BAR, height, facing)

    def _letters(self, reference: int, count: int, value: object) -> bytes:
        self._seek(self._pixels + reference)
        letters = self.baked.read(count)
        return letters if value is None else letters.replace(b"\0", str(value).encode())

    def _write(self, letters: bytes, x: int, y: int, room: int, style: int, facing: int) -> None:
        """Only a line with a value has `room`. It is aligned in that, and cut to it."""
        font = style >> 2 & 63
        start, height, columns = self.baked.fonts[font]
        if room:
            while (width := self.baked.width_of(letters, font)) > room:
                letters = letters[:-1]
            x += (room - width) * (style & 3) // 2
        seek, read, buffer = self._seek, self._read, self.buffer
        size, used = len(buffer), 0
        for letter in letters:
            first = columns[letter - 32] * height
            end = used + columns[letter - 31] * height - first
            if end > size:
                self.send(buffer[:used], x, y, used // height, height, facing)
                x += used // height
                used, end = 0, end - used
            seek(start + 2 * first)
            read(buffer[used:end])
            used = end
        if used:
            self.send(buffer[:used], x, y, used // height, height, facing)
