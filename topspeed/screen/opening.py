"""Opens the baked file at power-on. One that is missing, damaged or another's raises OSError."""

from __future__ import annotations

from array import array
from binascii import crc32

from micropython import const

from topspeed.screen.baked import Baked

MAGIC = b"TSbake01"
_HEAD = const(3)


def open_baked(path: str, width: int, height: int) -> Baked:
    try:
        baked = Baked(open(path, "rb"))  # noqa: SIM115
    except OSError:
        raise OSError(path + " is missing")
    if not _is_whole(baked):
        raise OSError(path + " is damaged")
    head = array("i", baked.table(_HEAD))
    *size, baked.room, baked.pixels, baked.sizes, fonts, codes = head[:7]
    if size != [width, height]:
        raise OSError(path + " is for another screen")
    baked.size, baked.directories = f"{width}x{height}", head[7:]
    baked.languages = baked.table(codes).decode().split()
    numbers = array("i", baked.table(fonts))
    for at in range(0, len(numbers), 3):
        start, tall, columns = numbers[at : at + 3]
        baked.fonts.append((baked.pixels + start, tall, array("H", baked.table(columns))))
    baked.choose("en", 0, False)
    return baked


def _is_whole(baked: Baked) -> bool:
    head, total = baked.read(len(MAGIC) + 4), 0
    block = memoryview(bytearray(2048))
    while count := baked.read_into(block):
        total = crc32(block[:count], total)
    return head == MAGIC + total.to_bytes(4, "little")
