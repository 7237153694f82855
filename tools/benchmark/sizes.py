"""How large the firmware is. This needs no emulator."""

from __future__ import annotations

from collections import Counter

from tools.benchmark.figures import Figure
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.paths import LIBRARIES
from topspeed.host.install.room import size_on_drive
from topspeed.host.sources import plain_firmware

_CLUSTER = 512
_BYTES_FOR_A_NAME = 96  # in its folder, with a long name's entries


def sizes(board: str) -> list[Figure]:
    files = drive_files(board)
    own = [path for path in files if path.startswith("topspeed/") and LIBRARIES not in path]
    bytecode = sum(len(files[path]) for path in own if path.endswith(".mpy"))
    folders = Counter(path.rpartition("/")[0] for path in files)
    listings = {path: bytes(_BYTES_FOR_A_NAME * count + 64) for path, count in folders.items()}
    used = size_on_drive(files | listings, _CLUSTER)
    lines = sum(source.count(b"\n") for source in plain_firmware().values())
    return [
        Figure("bytecode in topspeed/, without libraries", [bytecode / 1000], "kB", at_most=95),
        Figure("on a Pico W's drive of 508 KiB, with the spare", [used / 1024], "KiB", at_most=470),
        Figure("lines of firmware", [lines], at_most=7000),
    ]
