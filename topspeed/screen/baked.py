"""The file that host/bake makes: all pages, words and tunes, for one board.

It has MAGIC, a CRC-32 of the rest, the head, more tables and ops, and then letters and pixels.
A table is its length in four bytes, and then that many bytes. Tables and ops are found by their
*place*: their offset in fours. Numbers are little-endian.

The head is a table of 32-bit numbers: the screen's width and height, the buffer's size, where the
letters and pixels begin, and the places of the pictures' sizes, the fonts, the languages' codes
and each directory. A directory has a 16-bit place for each name in `pages`. There is one for each
language, seating and kind of controls.
"""

from __future__ import annotations

from array import array
from binascii import crc32

from micropython import const

from topspeed.screen.format import OPPOSITE

MAGIC = b"TSbake01"
_HEAD = const(3)
_DIRECTORIES = const(7)


class Baked:
    """A file that is missing, damaged or for another screen raises OSError."""

    def __init__(self, path: str, width: int, height: int) -> None:
        try:
            file = open(path, "rb")  # noqa: SIM115
        except OSError:
            raise OSError(path + " is missing")
        self.seek, self.read, self.read_into = file.seek, file.read, file.readinto
        if not self._is_whole():
            raise OSError(path + " is damaged")
        self._head = head = array("i", self.table(_HEAD))
        if (head[0], head[1]) != (width, height):
            raise OSError(path + " is for another screen")
        self.size, self.room, self.pixels = f"{width}x{height}", head[2], head[3]
        self.sizes = array("i", self.table(head[4]))
        self.languages = self.table(head[6]).decode().split()
        # Each font's start, its height, and the first column of each letter from the space on.
        fonts = array("i", self.table(head[5]))
        self.fonts = [
            (self.pixels + fonts[at], fonts[at + 1], array("H", self.table(fonts[at + 2])))
            for at in range(0, len(fonts), 3)
        ]
        self.choose("en", OPPOSITE, False)

    def choose(self, language: str, seating: int, has_cursors: bool) -> None:
        number = (self.languages.index(language) * 3 + seating) * 2 + has_cursors
        self.places = array("H", self.table(self._head[_DIRECTORIES + number]))

    def table(self, place: int) -> bytes:
        self.seek(4 * place)
        return self.read(int.from_bytes(self.read(4), "little"))

    def numbers(self, name: int) -> array[int]:
        return array("i", self.table(self.places[name]))

    def width_of(self, letters: bytes, font: int = 0) -> int:
        columns, width = self.fonts[font][2], 0
        for letter in letters:
            width += columns[letter - 31] - columns[letter - 32]
        return width

    def _is_whole(self) -> bool:
        head, total = self.read(len(MAGIC) + 4), 0
        block = memoryview(bytearray(2048))
        while count := self.read_into(block):
            total = crc32(block[:count], total)
        return head == MAGIC + total.to_bytes(4, "little")
