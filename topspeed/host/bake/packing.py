"""Puts pages, letters and pixels into one file, as screen/baked.py describes it.

Whatever is there twice is stored once, and so is a page that is the end of another.
"""

from __future__ import annotations

import struct
from binascii import crc32
from collections.abc import Iterable, Mapping, Sequence

from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.edition import Baked, Numbers
from topspeed.host.bake.lettering import Glyph, Lettering
from topspeed.host.bake.page import Choice, Op, Page
from topspeed.host.bake.picture import Picture
from topspeed.host.errors import BadInput
from topspeed.screen import format, pages
from topspeed.screen.opening import MAGIC

_HEAD_NUMBERS = 7  # before the directories
_OP_BYTES = 4 * format.OP_PLACES


def _packed(kind: str, numbers: Iterable[int]) -> bytes:
    listed = list(numbers)
    return struct.pack(f"<{len(listed)}{kind}", *listed)


def _padded(data: bytes) -> bytes:
    """From a multiple of four, a board copies twice as fast."""
    return data + bytes(-len(data) % 4)


class Packer:
    """Make it once all text has been laid out, so that the letters in use are known."""

    def __init__(self, lettering: Lettering, directories: int) -> None:
        self._tables = bytearray(len(MAGIC) + 8 + 4 * (_HEAD_NUMBERS + directories))
        self._pixels = bytearray()
        self._places: dict[bytes, int] = {}
        self._starts: dict[bytes, int] = {}
        self._glyphs: dict[Glyph, int] = {}
        self._sizes: set[int] = set()
        self._fonts: list[int] = []
        for style, used in lettering.used.items():
            start, columns = len(self._pixels), [0]
            last = max(map(lettering.alphabet.index, used))
            for letter in lettering.alphabet[: last + 1]:
                width = 0
                if letter in used:
                    self._glyphs[Glyph(style, letter)] = len(self._pixels)
                    width, _, pixels = lettering.picture(Glyph(style, letter))
                    self._pixels += pixels
                columns.append(columns[-1] + width)
            # A value may hold any letter of ASCII, and one that is not there has no width.
            columns += columns[-1:] * (len(lettering.alphabet) + 1 - len(columns))
            self._fonts += [start, lettering.height(style), self.table(_packed("H", columns))]

    def table(self, content: bytes) -> int:
        """Returns its place."""
        return self._place(_padded(struct.pack("<I", len(content)) + content))

    def directory(self, made: Mapping[int, Baked | list[bytes]]) -> int:
        places = (self._entry(made[name]) if name in made else 0 for name in range(pages.NAMES))
        return self.table(_packed("H", places))

    def file(self, screen: Box, room: int, codes: Sequence[str], directories: list[int]) -> bytes:
        tables = [
            _packed("i", sorted(self._sizes)),
            _packed("i", self._fonts),
            " ".join(codes).encode(),
        ]
        places = [self.table(each) for each in tables]
        head = _packed("i", [*screen[2:], room, len(self._tables), *places, *directories])
        start = len(MAGIC) + 4
        self._tables[start : start + 4 + len(head)] = struct.pack("<I", len(head)) + head
        body = bytes(self._tables[start:] + self._pixels)
        return MAGIC + struct.pack("<I", crc32(body)) + body

    def _entry(self, made: Baked | list[bytes]) -> int:
        if isinstance(made, Numbers):
            return self.table(
                _packed("i", (n for each in made.numbers for n in self._numbers(each)))
            )
        numbers: list[int] = []
        for each in made:
            if isinstance(each, Place):
                numbers += [each.box.x, each.box.y, each.facing]
            elif isinstance(each, bytes):
                numbers.append(self.table(each))
        own = [each for each in made if isinstance(each, Page)]
        return self._choice(own) if own else self.table(_packed("i", numbers))

    def _numbers(self, each: int | Sequence[Picture]) -> Sequence[int]:
        if isinstance(each, int):
            return [each]
        pictures = [_padded(picture.pixels) for picture in each]
        return self._start(b"".join(pictures), is_aligned=True), len(pictures[0]) if pictures else 0

    def _choice(self, choice: Sequence[Page]) -> int:
        longest_first = sorted(choice, key=lambda page: -len(page.ops))
        places = {id(page): self._page(page) for page in longest_first}
        return self.table(_packed("H", (places[id(page)] for page in choice)))

    def _page(self, page: Page) -> int:
        ops = b"".join(
            self._op(op, number == len(page.ops)) for number, op in enumerate(page.ops, 1)
        )
        if not ops:
            return 0
        place = self._place(ops)
        for at in range(_OP_BYTES, len(ops), _OP_BYTES):
            self._places.setdefault(ops[at:], place + at // 4)
        return place

    def _op(self, op: Op, is_last: bool) -> bytes:
        match op.reference:
            case Picture(pixels=pixels):
                reference = self._start(_padded(pixels), is_aligned=True)
            case Glyph() as glyph:
                reference = self._glyphs[glyph]
            case Choice(pages=choice):
                reference = self._choice(choice)
            case Page() as page:
                reference = self._page(page)
            case bytes(letters):
                reference = self._start(letters)
            case int(number):
                reference = number
        if op.kind == format.COPY:
            self._sizes.add(op.box.width * op.box.height)
        flags = op.kind | format.IS_LAST * is_last | format.IS_MOTION * op.is_motion
        flags |= (0 if op.slot is None else op.slot + 1) << format.SLOT_SHIFT
        flags |= reference >> 16 << format.REFERENCE_SHIFT
        return struct.pack("<6H", flags, *(number & 0xFFFF for number in (*op.box, reference)))

    def _place(self, content: bytes) -> int:
        if content not in self._places:
            self._places[content] = len(self._tables) // 4
            self._tables += content
            if len(self._tables) > 4 << 16:
                raise BadInput("there are more languages than one build can hold")
        return self._places[content]

    def _start(self, content: bytes, is_aligned: bool = False) -> int:
        if content not in self._starts:
            self._pixels += bytes(-len(self._pixels) % 4 * is_aligned)
            # A page may use a picture that the race has among its own.
            found = self._pixels.find(content) if is_aligned else -1
            self._starts[content] = len(self._pixels) if found < 0 else found
            self._pixels += content * (found < 0)
        return self._starts[content]
