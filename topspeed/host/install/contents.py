"""One look at a drive. FAT ignores letter case, so every comparison of paths here does."""

from __future__ import annotations

from topspeed.host.install.paths import folders_above

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Readable(Protocol):
        name: str

        def sizes(self, folder: str) -> dict[str, int | None]: ...
        def read(self, path: str) -> bytes: ...


class Contents:
    """Only folders on the way to what is asked for are opened: a build folder can hold anything."""

    def __init__(self, drive: Readable) -> None:
        self.name = drive.name
        self._drive = drive
        self._opened: set[str] = set()
        self._spellings: dict[str, str] = {}
        self._sizes: dict[str, int | None] = {}
        self._open("")

    def holds(self, path: str) -> bool:
        for folder in folders_above(path.lower()):
            self._open(folder)
        return path.lower() in self._sizes

    def size(self, path: str) -> int | None:
        """None for a folder, or for nothing."""
        return self._sizes[path.lower()] if self.holds(path) else None

    def is_file(self, path: str) -> bool:
        return self.size(path) is not None

    def is_folder(self, path: str) -> bool:
        return self.holds(path) and not self.is_file(path)

    def spelling(self, path: str) -> str:
        return self._spellings[path.lower()]

    def inside(self, folder: str) -> list[str]:
        """The paths of its own files and folders, in lower case."""
        self.holds(folder + "/")
        return [path for path in self._sizes if path.rpartition("/")[0] == folder.lower()]

    def read(self, path: str) -> bytes | None:
        return self._drive.read(self.spelling(path)) if self.is_file(path) else None

    def _open(self, folder: str) -> None:
        if folder in self._opened or (folder and self._sizes.get(folder, 0) is not None):
            return
        self._opened.add(folder)
        above = self.spelling(folder) + "/" if folder else ""
        # A PC's folder can hold both CODE.PY and code.py. Sorted, ours comes last and wins.
        for name, size in sorted(self._drive.sizes(above[:-1]).items()):
            path = above + name
            self._spellings[path.lower()] = path
            self._sizes[path.lower()] = size
