"""The CIRCUITPY drive, held in memory. A program can at most write over a file's bytes."""

from __future__ import annotations

import errno
import io
import os
import posixpath
import stat
from collections.abc import Mapping
from typing import IO, Any

from topspeed.host.bake import board_files
from topspeed.host.install import spare
from topspeed.host.machine.flash import Flash
from topspeed.host.machine.importer import Source
from topspeed.host.needs import without_unused
from topspeed.host.sources import firmware_files, shipped_firmware

_SECTOR = 4096


def _error(number: int) -> OSError:
    return OSError(number, os.strerror(number))


def _from_root(path: str) -> str:
    return posixpath.normpath("/" + path).lstrip("/")


class Drive:
    def __init__(self, board: str, changes: Mapping[str, bytes | str | None]) -> None:
        """The firmware as it is shipped, with `changes` made to it. None leaves a file out."""
        written = {
            name: content.encode() if isinstance(content, str) else content
            for name, content in changes.items()
            if content is not None
        }
        self.files = board_files(board, has_marks=True) | without_unused(
            shipped_firmware(written), board
        )
        self.files.setdefault(spare.PATH, spare.blank())
        self.reset()
        for name in changes.keys() - written.keys():
            self.files.pop(name, None)
        self._origins = {
            name: str(path) for name, path in firmware_files().items() if name not in changes
        }

    def source(self, path: str) -> Source | None:
        if path not in self.files:
            return None
        return Source(self.files[path], path, self._origins.get(path, "/" + path))

    def module_source(self, name: str) -> Source | None:
        path = name.replace(".", "/")
        return self.source(f"{path}/__init__.py") or self.source(f"{path}.py")

    def open(self, path: str, mode: str = "r", encoding: str = "utf-8") -> IO[Any]:
        if set(mode) - set("rbt") and not (mode == "r+b" and self.is_writable):
            raise _error(errno.EROFS)
        if _from_root(path) not in self.files:
            raise _error(errno.ENOENT)
        file = io.BytesIO(self.files[_from_root(path)])
        if "+" in mode:
            self._opened_to_write[_from_root(path)] = file
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n")

    def remount(
        self, path: str, readonly: bool, *, disable_concurrent_write_protection: bool = False
    ) -> None:
        self.is_writable = not readonly or disable_concurrent_write_protection

    def sync(self, flash: Flash) -> None:
        """What has been written reaches the flash, a sector at a time."""
        for path, file in self._opened_to_write.items():
            for start in range(0, len(self.files[path]), _SECTOR):
                old, end = self.files[path], start + _SECTOR
                sector, data = bytearray(old[start:end]), file.getvalue()[start:end]
                try:
                    if sector != data:
                        flash.rewrite_sector(sector, data)
                finally:
                    self.files[path] = old[:start] + sector + old[end:]

    def reset(self) -> None:
        self.is_writable = False
        self._opened_to_write: dict[str, io.BytesIO] = {}

    def listdir(self, path: str = "") -> list[str]:
        folder = posixpath.join(_from_root(path), "")
        inside = (name.removeprefix(folder) for name in self.files if name.startswith(folder))
        names = sorted({name.partition("/")[0] for name in inside})
        if not names:
            raise _error(errno.ENOENT)
        return names

    def stat(self, path: str) -> tuple[int, ...]:
        if _from_root(path) in self.files:
            return (stat.S_IFREG, 0, 0, 0, 0, 0, len(self.files[_from_root(path)]), 0, 0, 0)
        self.listdir(path)
        return (stat.S_IFDIR, 0, 0, 0, 0, 0, 0, 0, 0, 0)
