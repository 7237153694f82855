"""The steps of an install, in an order that is safe to interrupt anywhere.

`flash` and the install page both run this, so it and all that it imports keep to MicroPython.
"""

from __future__ import annotations

from topspeed.host.install.contents import Contents
from topspeed.host.install.manifest import MANIFEST
from topspeed.host.install.paths import BACKUP, ENTRY, copying_order, folders_above
from topspeed.host.install.survey import CHOICES, PLACEHOLDER, Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

_BLANK_PROGRAM = b"# You had no such file. Copied back, this one switches Top Speed's off.\n"


class Step:
    def __init__(self, path: str) -> None:
        self.path = path


class Write(Step):
    def __init__(self, path: str, content: bytes) -> None:
        super().__init__(path)
        self.content = content

    def __str__(self) -> str:
        is_placeholder = self.content == PLACEHOLDER
        return f"mark {self.path} as unfinished" if is_placeholder else f"write {self.path}"


class Remove(Step):
    """One file."""

    def __str__(self) -> str:
        return f"remove {self.path}, left by an earlier install"


class RemoveFolder(Step):
    """Only if it is empty. One that is not may stay, unless it `is_in_the_way`."""

    def __init__(self, path: str, is_in_the_way: bool) -> None:
        super().__init__(path)
        self.is_in_the_way = is_in_the_way

    def __str__(self) -> str:
        return f"remove the empty folder {self.path}"


class BackUp(Step):
    def __init__(self, path: str, new_path: str, why: str) -> None:
        super().__init__(path)
        self.new_path = new_path
        self.why = why

    def __str__(self) -> str:
        return f"move {self.path} to {self.new_path}: {self.why}"


def plan(drive: Contents, wanted: Mapping[str, bytes]) -> list[Step]:
    """No steps at all if the drive is up to date.

    The old files go before the new ones come, since a small drive has no room for both.
    """
    survey = Survey(drive, wanted)
    folder = _backup_folder(drive, [path for path, _ in survey.clashes])
    backups = [BackUp(path, f"{folder}/{path}", why) for path, why in survey.clashes]
    programs = [step for step in backups if step.path.lower() in (ENTRY, "code.txt")]
    replaced = [path for path in CHOICES + (MANIFEST, ENTRY) if path in wanted]
    removed = [path for path in survey.old if path.lower() not in replaced]

    steps: list[Step] = [Remove(path) for path in survey.scratch]
    if programs:
        steps += _blank_programs(drive, wanted, folder)
        steps += programs
    if survey.missing and not survey.has_placeholder:
        steps.append(Write(ENTRY, PLACEHOLDER))
    steps += [step for step in backups if step not in programs]
    # Early, so that a second try is for the same board.
    steps += [Write(path, wanted[path]) for path in CHOICES if path in survey.missing]
    steps += [Remove(path) for path in removed]
    for emptied in _emptied_folders(drive, survey.scratch + removed, wanted):
        steps.append(RemoveFolder(emptied, survey.is_in_the_way(emptied)))
    if survey.missing:
        # The manifest comes first, and so owns up to whatever arrives after it.
        copies = [MANIFEST] if MANIFEST in survey.missing else []
        copies += copying_order(path for path in survey.missing if path not in replaced)
        steps += [Write(path, wanted[path]) for path in copies + [ENTRY]]
    return steps


def _backup_folder(drive: Contents, paths: list[str]) -> str:
    """The first in which nothing would be overwritten."""
    folder, number = BACKUP, 1
    while not all(_is_vacant(drive, f"{folder}/{path}") for path in paths):
        number += 1
        folder = f"{BACKUP}-{number}"
    return folder


def _is_vacant(drive: Contents, path: str) -> bool:
    return not drive.holds(path) and not any(map(drive.is_file, folders_above(path)))


def _blank_programs(drive: Contents, wanted: Mapping[str, bytes], folder: str) -> list[Write]:
    """Without them, our boot.py and safemode.py would outlast the restoring of a backup."""
    ours = [path for path in sorted(wanted) if path.endswith(".py") and "/" not in path]
    return [
        Write(f"{folder}/{path}", _BLANK_PROGRAM)
        for path in ours
        if path != ENTRY and not drive.holds(path) and _is_vacant(drive, f"{folder}/{path}")
    ]


def _emptied_folders(drive: Contents, removed: list[str], wanted: Mapping[str, bytes]) -> list[str]:
    """From the innermost out. One that stayed would import as an empty package."""
    gone = {path.lower() for path in removed}
    above = {folder for path in gone for folder in folders_above(path)}
    needed = {folder.lower() for path in wanted for folder in folders_above(path)} | {"lib"}
    emptied = []
    for folder in sorted(above - needed, reverse=True):
        # A Mac's `._` twin goes with its file.
        if all(path.replace("/._", "/") in gone for path in drive.inside(folder)):
            gone.add(folder)
            emptied.append(drive.spelling(folder))
    return emptied
