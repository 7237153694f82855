"""Writes the save, an array of 16-bit cells, so that a power cut loses only the change in hand.

The start of nvm holds the whole save, and then each change to it. Blank flash takes a change with
no erase. When there is no room, the whole save goes to the spare file first, and then to nvm.

A record is 64 bytes: "TS", the version, 59 bytes of data, and the low half of a CRC-32. The data
is a byte of flags, how many of the entries are of cells under 256, and 19 entries: the low byte
of a cell's number, and its value. The records from a FIRST to a LAST count together or not at all.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

import microcontroller
from micropython import const

from topspeed.device.spare import write_spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterable

    from topspeed.device.log_state import LogState

VERSION = const(3)
RECORD_SIZE = const(64)
ENTRIES = const(19)
FIRST = const(1)
LAST = const(2)
WHOLE = const(4)  # cells that it does not name have their defaults
IMAGE_SIZE = const(1536)  # of nvm and of the spare file; the rest of nvm is left alone
_LOG_SIZE = const(1280)  # the release that wrote version 2 keeps this much of a later one's
BLANK = b"\xff" * RECORD_SIZE


def sealed(version: int, data: bytes) -> bytes:
    body = b"TS" + bytes((version,)) + data
    return body + struct.pack("<H", crc32(body) & 0xFFFF)


def _encode(image: bytearray, cells: array[int], numbers: Iterable[int], kind: int) -> int:
    """Those cells, in rising order, as records at the start of `image`. Returns their size."""
    end = 0
    named: list[int] = []
    for cell in numbers:
        if len(named) == ENTRIES:
            end, named = _add(image, end, cells, named, kind), []
        named.append(cell)
    return _add(image, end, cells, named + named[-1:] * (ENTRIES - len(named)), kind | LAST)


def _add(image: bytearray, end: int, cells: array[int], named: list[int], flags: int) -> int:
    head = bytes((flags | FIRST * (end == 0), len([cell for cell in named if cell < 256])))
    entries = b"".join([struct.pack("<BH", cell & 0xFF, cells[cell]) for cell in named])
    image[end : end + RECORD_SIZE] = sealed(VERSION, head + entries)
    return end + RECORD_SIZE


class SaveLog:
    def __init__(self, state: LogState) -> None:
        self.nvm = microcontroller.nvm or bytearray(b"\xff" * IMAGE_SIZE)  # none keeps nothing
        self.state = state

    def write(self, cells: array[int], changed: list[int]) -> None:
        if len(changed) > self.state.room:
            self.rewrite(cells)
        else:
            records, end = bytearray(), self.state.end
            size = _encode(records, cells, changed, 0)
            self.nvm[end : end + size] = records
            self.ends_at(end + size)

    def rewrite(self, cells: array[int], rest: bytes = b"") -> None:
        """In one erase. `rest` is for the nvm that follows."""
        image = self.state.image
        named = (cell for cell in range(len(cells)) if cells[cell] or cell in self.state.preset)
        end = _encode(image, cells, named, WHOLE)
        for start in range(end, IMAGE_SIZE, RECORD_SIZE):
            image[start : start + RECORD_SIZE] = BLANK
        if self.state.nvm_has_save:
            write_spare(self.state, image)
        self.nvm[0 : IMAGE_SIZE + len(rest)] = image + rest if rest else image
        self.ends_at(end)

    def ends_at(self, end: int) -> None:
        """Only an RP2 can add to its nvm with no erase."""
        room = (_LOG_SIZE - end) // RECORD_SIZE * ENTRIES
        self.state.room = room if os.uname().sysname.startswith("rp2") else 0
        self.state.end, self.state.nvm_has_save = end, True
