"""How large the firmware is. This needs no emulator."""

from __future__ import annotations

from tools.benchmark.figures import Figure
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.paths import LIBRARIES
from topspeed.host.install.room import size_on_drive
from topspeed.host.sources import plain_firmware


def sizes(board: str) -> list[Figure]:
    files = drive_files(board)
    own = [path for path in files if path.startswith("topspeed/") and LIBRARIES not in path]
    bytecode = sum(len(files[path]) for path in own if path.endswith(".mpy"))
    used = size_on_drive(files)
    lines = sum(source.count(b"\n") for source in plain_firmware().values())
    return [
        Figure("bytecode in topspeed/, without libraries", [bytecode / 1000], "kB", at_most=95),
        Figure("on a Pico W's drive of 508 KiB, with the spare", [used / 1024], "KiB", at_most=470),
        Figure("lines of firmware", [lines], at_most=7000),
    ]
