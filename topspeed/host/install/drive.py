"""A board's drive, or any folder, with writes that have reached the medium when they return."""

from __future__ import annotations

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from topspeed.host.install.paths import SCRATCH

_WINDOWS_CLUSTER = 1024  # Python cannot ask there. CircuitPython's drives have 512 or 1,024.


class Space(NamedTuple):
    free: int
    cluster: int  # a file takes a whole number of these
    total: int = sys.maxsize


class Drive:
    """Paths are relative to `root`, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.name = str(root)

    def sizes(self, folder: str) -> dict[str, int | None]:
        """What `folder` holds, by name: a file's size, or None for a folder."""
        with os.scandir(self.root / folder) as entries:
            return {
                entry.name: None if entry.is_dir() else entry.stat(follow_symlinks=False).st_size
                for entry in entries
            }

    def space(self) -> Space:
        if sys.platform == "win32":
            cluster = _WINDOWS_CLUSTER
        else:
            cluster = os.statvfs(self.root).f_frsize
        usage = shutil.disk_usage(self.root)
        # Some FUSE drivers report no size at all, which does not mean full.
        return (
            Space(usage.free, cluster, usage.total) if usage.total else Space(sys.maxsize, cluster)
        )

    def is_writable(self) -> bool:
        return os.access(self.root, os.W_OK)

    def read(self, path: str) -> bytes:
        """Where the system allows it, this reads the medium and not the PC's cache of it."""
        with open(self.root / path, "rb") as file:
            if sys.platform == "linux":
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            return file.read()

    def write(self, path: str, content: bytes) -> None:
        with open(self.root / SCRATCH, "wb") as file:
            file.write(content)
        _flush(self.root / SCRATCH)
        # macOS adds a twin for its own attributes, and 4 kB a file would fill the drive.
        had_twin = _twin(self.root / path).exists()
        _twin(self.root / SCRATCH).unlink(missing_ok=True)
        self.move(SCRATCH, path)
        if not had_twin:
            _twin(self.root / path).unlink(missing_ok=True)
        _flush(self.root / path)

    def move(self, path: str, new_path: str) -> None:
        source, target = self.root / path, self.root / new_path
        target.parent.mkdir(parents=True, exist_ok=True)
        os.replace(source, target)
        with suppress(FileNotFoundError):  # there was none, or macOS has moved it
            os.replace(_twin(source), _twin(target))
        _flush_folder(target.parent)
        _flush_folder(source.parent)

    def remove(self, path: str) -> None:
        (self.root / path).unlink()
        _twin(self.root / path).unlink(missing_ok=True)
        _flush_folder((self.root / path).parent)

    def remove_folder(self, path: str) -> None:
        """It has to be empty."""
        (self.root / path).rmdir()
        _twin(self.root / path).unlink(missing_ok=True)
        _flush_folder((self.root / path).parent)


def real_path(path: str | Path) -> Path:
    """Windows cannot tell that of some virtual drives."""
    try:
        return Path(os.path.realpath(path))
    except OSError:
        return Path(os.path.abspath(path))


def _twin(path: Path) -> Path:
    return path.with_name("._" + path.name)


def _flush(path: Path, mode: int = os.O_RDWR) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # not every file system knows it
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _flush_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some network file systems cannot flush one.
    with suppress(OSError):
        _flush(folder, os.O_RDONLY)
