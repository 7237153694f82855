"""`microcontroller.nvm`: one erase block of flash, which can lose power at any byte."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from topspeed.host.machine.clock import PowerCut

RP2_SIZE = 4096
SAMD_SIZE = 8192
_PAGE = 256
_PAGE_MS = 1
_ERASE_MS = 45


class Write(NamedTuple):
    time: int
    start: int
    length: int
    erased: bool


class Flash:
    """An RP2 programs blank bytes in place. Any other write erases and rewrites the whole block.

    Set `power_lasts` to the number of bytes that are erased or programmed before PowerCut.
    """

    def __init__(
        self,
        image: bytes | None = None,
        is_rp2: bool = True,
        now: Callable[[], int] = lambda: 0,
        wait: Callable[[int], None] = lambda ms: None,
    ) -> None:
        size = RP2_SIZE if is_rp2 else SAMD_SIZE
        if image and len(image) > size:
            raise ValueError(f"{len(image)} bytes do not fit in an nvm of {size}")
        self.writes: list[Write] = []
        self.power_lasts: int | None = None
        self._cells = bytearray(image or b"").ljust(size, b"\xff")
        self._is_rp2 = is_rp2
        self._now = now
        self._wait = wait

    def __len__(self) -> int:
        return len(self._cells)

    def __bytes__(self) -> bytes:
        return bytes(self._cells)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self._cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        if isinstance(index, slice):
            start, stop, step = index.indices(len(self))
            if step != 1 or isinstance(value, int):
                raise NotImplementedError("array/bytes required on right side, and step=1")
            data = bytes(memoryview(value))
            if len(data) != stop - start:
                raise ValueError("Slice and value different lengths.")
        elif isinstance(value, int):
            start, data = range(len(self))[index], bytes((value,))
        else:
            raise TypeError("can't convert to int")
        self._write(start, data)

    def rewrite_sector(self, sector: bytearray, data: bytes) -> None:
        """A sector of the drive, which is on the same supply."""
        self._program(sector, 0, b"\xff" * len(sector))
        self._program(sector, 0, data)
        self._wait(_ERASE_MS + len(data) // _PAGE * _PAGE_MS)

    def _write(self, start: int, data: bytes) -> None:
        stop = start + len(data)
        must_erase = not self._is_rp2 or self._cells.count(0xFF, start, stop) < len(data)
        self.writes.append(Write(self._now(), start, len(data), must_erase))
        if must_erase:
            start, data = 0, bytes(self._cells[:start]) + data + self._cells[stop:]
            self._program(self._cells, 0, b"\xff" * len(self))
        self._program(self._cells, start, data)
        self._wait(must_erase * _ERASE_MS + -(-len(data) // _PAGE) * _PAGE_MS)

    def _program(self, cells: bytearray, start: int, data: bytes) -> None:
        done = data[: self.power_lasts]
        cells[start : start + len(done)] = done
        if len(done) < len(data):
            self.power_lasts = None
            raise PowerCut
        if self.power_lasts is not None:
            self.power_lasts -= len(done)
