"""A machine's nvm, kept in a file between runs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from topspeed.host.errors import BadInput
from topspeed.host.machine.flash import RP2_SIZE, SAMD_SIZE
from topspeed.host.machine.models import MODELS
from topspeed.host.outputs import write_file

_MARKS_SIZE = 256  # the end of the nvm, where the firmware counts its failures


class SaveFile:
    """A new file is made at once, so that a place that cannot be written is named before play."""

    def __init__(self, path: Path, board: str) -> None:
        size = RP2_SIZE if MODELS[board].is_rp2 else SAMD_SIZE
        self._path = path
        self.image = b""
        if not path.is_file() or not path.stat().st_size:
            self.keep(b"\xff" * size)
        elif path.stat().st_size == size:
            # A run is a fresh start: there is no reset button to press after the fifth failure.
            self.image = path.read_bytes()[:-_MARKS_SIZE].ljust(size, b"\xff")
        else:
            raise BadInput(
                f"{path}: not a {board} save, which has {size} bytes; name another file with --save"
            )

    def keep(self, image: bytes) -> None:
        if image != self.image:
            write_file(self._path, image)
            self.image = image


@contextmanager
def open_save(path: Path, board: str) -> Iterator[SaveFile]:
    """For one process at a time, since each would write over the other's rounds."""
    _refuse_unless_ordinary(path)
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


def _refuse_unless_ordinary(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise BadInput(f"{path}: not an ordinary file")
