"""The spare file, which holds the save while nvm is being erased. The installer makes it.

The drive has no journal, so nothing may be written but flash sectors that are the file's own:
whole blocks, well inside it. And it stays open for good, as closing it rewrites its folder.
"""

from __future__ import annotations

import os

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.log_state import LogState

PATH = "/topspeed/spare.bin"
OFFSET = const(4096)
_SIGNATURE = b"Top Speed spare save\n"
_BLOCK = const(512)


def write_spare(state: LogState, blocks: bytearray) -> None:
    try:
        state.spare = file = state.spare or open(PATH, "r+b")  # noqa: SIM115
        file.seek(0)
        # A PC may have put another file in its place. A whole block is read past the cache.
        if file.read(_BLOCK).startswith(_SIGNATURE):
            file.seek(OFFSET)
            file.write(blocks)
            os.sync()
    except OSError:
        pass  # there is no such file, or boot.py has not run: nvm alone keeps the save
