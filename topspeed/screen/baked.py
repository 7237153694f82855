"""The file that host/bake makes: all pages, words and tunes, for one board.

It has eight letters of magic, a CRC-32 of the rest, the head, more tables and ops, and then
letters and pixels.

A table is its length in four bytes, and then that many bytes. Tables and ops are found by their
*place*: their offset in fours. Numbers are little-endian.

The head is a table of 32-bit numbers: the screen's width and height, the buffer's size, where the
letters and pixels begin, and the places of the pictures' sizes, the fonts, the languages' codes
and each directory. A directory has a 16-bit place for each name in `pages`. There is one for each
language, seating and kind of controls.
"""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader


class Baked:
    """A font is where it starts, its height, and each letter's first column from the space on."""

    # `opening` reads these from the head.
    size: str
    room: int
    pixels: int
    sizes: int
    languages: list[str]
    directories: array[int]

    def __init__(self, file: BufferedReader) -> None:
        self.seek, self.read, self.read_into = file.seek, file.read, file.readinto
        self.has_patterns = False
        self.fonts: list[tuple[int, int, array[int]]] = []

    def choose(self, language: str, seating: int, has_cursors: bool) -> None:
        number = (self.languages.index(language) * 3 + seating) * 2 + has_cursors
        self.places = array("H", self.table(self.directories[number]))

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
