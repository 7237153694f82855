"""A machine's nvm, kept in a file between runs."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from topspeed.host.errors import BadInput
from topspeed.host.machine.flash import RP2_SIZE, SAMD_SIZE
from topspeed.host.machine.models import MODELS
from topspeed.host.outputs import check_writable, write_file

_MARKS_SIZE = 256  # the end of the nvm, where the firmware counts its failures
_RECORD_START = re.compile(rb"TS[\x01-\x08]")  # with the number of a format


class SaveFile:
    """A new file is made at once, so that a place that cannot be written is named before play."""

    def __init__(self, path: Path, board: str) -> None:
        size = RP2_SIZE if MODELS[board].is_rp2 else SAMD_SIZE
        self._path = path
        self.image = b""
        found = path.stat().st_size if path.exists() else 0
        if found not in (0, size):
            raise BadInput(
                f"{path}: not a {board} save, which has {size} bytes; name another file with --save"
            )
        content = path.read_bytes() if found else b""
        if _RECORD_START.search(content):
            # A run is a fresh start: there is no reset button to press after the fifth failure.
            self.image = content[:-_MARKS_SIZE].ljust(size, b"\xff")
            return
        if content[:-_MARKS_SIZE].strip(b"\xff"):
            _keep_copy(path, content)
        self.keep(b"\xff" * size)

    def keep(self, image: bytes) -> None:
        if image != self.image:
            write_file(self._path, image)
            self.image = image


@contextmanager
def open_save(path: Path, board: str) -> Iterator[SaveFile]:
    """For one process at a time, since each would write over the other's rounds."""
    check_writable(path)
    target = path.resolve()
    lock = FileLock(target.with_name(f".{target.name}.lock"), timeout=0)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout as error:
        raise BadInput(
            f"{path}: another topspeed play is using it; end that, or name another file with --save"
        ) from error
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from error
    try:
        yield SaveFile(path, board)
    finally:
        lock.release()


def _keep_copy(path: Path, content: bytes) -> None:
    names = (path.with_name(f"{path.name}.backup-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    write_file(copy, content)
    print(f"{path} held something other than a save. That is now in {copy}.", file=sys.stderr)
