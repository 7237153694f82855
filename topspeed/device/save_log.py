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

from topspeed.device.spare import Spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

VERSION = const(3)
RECORD_SIZE = const(64)
ENTRIES = const(19)
FIRST = const(1)
LAST = const(2)
WHOLE = const(4)  # cells that it does not name have their defaults
IMAGE_SIZE = const(1536)  # of nvm and of the spare file; the rest of nvm is left alone
_LOG_SIZE = const(1280)  # the release that wrote version 2 keeps this much of a later one's


def sealed(version: int, data: bytes) -> bytes:
    body = b"TS" + bytes((version,)) + data
    return body + struct.pack("<H", crc32(body) & 0xFFFF)


def _records(cells: array[int], numbers: list[int], kind: int) -> bytes:
    records = []
    for start in range(0, len(numbers), ENTRIES):
        named = numbers[start : start + ENTRIES]
        named += named[-1:] * (ENTRIES - len(named))
        flags = kind | FIRST * (start == 0) | LAST * (start + ENTRIES >= len(numbers))
        entries = b"".join([struct.pack("<BH", cell & 0xFF, cells[cell]) for cell in named])
        low = len([cell for cell in named if cell < 256])
        records.append(sealed(VERSION, bytes((flags, low)) + entries))
    return b"".join(records)


class SaveLog:
    """`preset` are the cells whose default is not 0. A change can be added at `end`.

    Unless `nvm_has_save`, the spare file may be the only copy, and must not be written.
    """

    def __init__(self, preset: list[int]) -> None:
        # A board without nvm keeps its save until the power goes.
        self.nvm = microcontroller.nvm or bytearray(b"\xff" * IMAGE_SIZE)
        self.end = IMAGE_SIZE
        self.nvm_has_save = False
        self._preset = preset
        self._spare = Spare()
        self._always_erases = not os.uname().sysname.startswith("rp2")

    def must_erase(self, count: int) -> bool:
        """For a change of so many cells."""
        size = (count + ENTRIES - 1) // ENTRIES * RECORD_SIZE
        return self._always_erases or self.end + size > _LOG_SIZE

    def write(self, cells: array[int], changed: list[int]) -> None:
        if self.must_erase(len(changed)):
            self.rewrite(cells)
        else:
            records = _records(cells, changed, 0)
            self.nvm[self.end : self.end + len(records)] = records
            self.end += len(records)

    def rewrite(self, cells: array[int], rest: bytes = b"") -> None:
        """In one erase. `rest` is for the nvm that follows."""
        named = [cell for cell in range(len(cells)) if cells[cell] or cell in self._preset]
        records = _records(cells, named, WHOLE)
        image = records + b"\xff" * (IMAGE_SIZE - len(records))
        if self.nvm_has_save:
            self._spare.write(image)
        self.nvm[0 : IMAGE_SIZE + len(rest)] = image + rest
        self.end, self.nvm_has_save = len(records), True
