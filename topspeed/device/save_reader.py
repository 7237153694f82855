"""Reads what `save_log` wrote. It is needed only at power-on."""

from __future__ import annotations

import struct

from topspeed.device.crashes import MARKS_SIZE
from topspeed.device.save_log import (
    BLANK,
    ENTRIES,
    FIRST,
    IMAGE_SIZE,
    LAST,
    RECORD_SIZE,
    VERSION,
    WHOLE,
    sealed,
)
from topspeed.device.spare import OFFSET, PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Iterator

    from nvm import ByteArray

    from topspeed.device.save_log import SaveLog


def records_in(image: bytes | bytearray | ByteArray) -> Iterator[tuple[int, bytes]]:
    """The version and the data of each, the oldest first. One that is not intact has version 0."""
    for start in range(0, len(image) - RECORD_SIZE + 1, RECORD_SIZE):
        record = bytes(image[start : start + RECORD_SIZE])
        is_intact = record[:2] == b"TS" and record == sealed(record[2], record[3:-2])
        yield record[2] * is_intact, record[3:-2]


def read_save(log: SaveLog, cells: array[int]) -> bool:
    """Into `cells`, which hold the defaults. Tells whether it came from the spare file."""
    image = bytes(log.nvm[0:IMAGE_SIZE])
    in_nvm = _finished(image)
    in_spare = [] if in_nvm else _finished(_read_spare())
    if in_nvm:
        end = IMAGE_SIZE
        while image[end - RECORD_SIZE : end] == BLANK:
            end -= RECORD_SIZE
        log.ends_at(end)
    remains = [data for version, data in records_in(image) if version == VERSION]
    for data in in_nvm or in_spare or remains:
        for entry in range(ENTRIES):
            low, value = struct.unpack_from("<BH", data, 2 + 3 * entry)
            cell = low + 256 * (entry >= data[1])
            if cell < len(cells):
                cells[cell] = value
    return bool(in_spare)


def tidied_rest(log: SaveLog) -> bytes:
    """The nvm after our image, less the records of earlier releases and the marks of crashes."""
    rest = bytes(log.nvm[IMAGE_SIZE : len(log.nvm) - MARKS_SIZE])
    kept = [
        BLANK if 0 < version < VERSION else rest[RECORD_SIZE * index : RECORD_SIZE * (index + 1)]
        for index, (version, _) in enumerate(records_in(rest))
    ]
    return b"".join(kept + [b"\xff" * MARKS_SIZE])


def _finished(image: bytes) -> list[bytes]:
    """The whole save and each change to it that was written to its end, or nothing."""
    finished: list[bytes] = []
    begun: list[bytes] = []
    for version, data in records_in(image):
        if version != VERSION or not (begun or data[0] & FIRST):
            begun = []
            continue
        begun = [data] if data[0] & FIRST else begun + [data]
        if data[0] & LAST:
            if finished or data[0] & WHOLE:
                finished += begun
            begun = []
    return finished


def _read_spare() -> bytes:
    try:
        with open(PATH, "rb") as file:
            file.seek(OFFSET)
            return file.read(IMAGE_SIZE)
    except OSError:
        return b""
