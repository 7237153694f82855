"""Brings a drive or a folder up to date, and loses nothing that is the owner's."""

from __future__ import annotations

import errno
from collections.abc import Callable, Mapping

from topspeed.host.errors import BadInput
from topspeed.host.install.contents import Contents
from topspeed.host.install.drive import Drive, real_path
from topspeed.host.install.plan import BackUp, RemoveFolder, Step, Write, plan
from topspeed.host.install.room import check_room
from topspeed.host.sources import PACKAGE

UNFINISHED = "the install is unfinished, and the same command will complete it"
_WRITE_PROTECTED = 19  # on Windows
_READ_ONLY = (
    "is read-only; if it is a board, unplug it and plug it in again, and failing that start it in "
    "safe mode (press reset or BOOTSEL in the second after power-up), which skips its boot.py"
)


def prepare(drive: Drive, wanted: Mapping[str, bytes]) -> list[Step]:
    """The steps to take, once it is certain that the drive has room for them. Writes nothing."""
    if (drive.root / "topspeed" / "host").is_dir() or real_path(drive.root).is_relative_to(PACKAGE):
        raise BadInput(f"{drive.root} holds the game's source; use a folder or drive without it")
    contents = Contents(drive)
    steps = plan(contents, wanted)
    if steps and not drive.is_writable():
        raise BadInput(f"{drive.root} {_READ_ONLY}")
    check_room(contents, drive.space(), steps, wanted)
    return steps


def carry_out(drive: Drive, steps: list[Step], report: Callable[[Step], None]) -> None:
    """Each step is reported before it is taken, and each write is read back before the next."""
    for step in steps:
        report(step)
        try:
            _take(drive, step)
        except OSError as error:
            if error.errno == errno.EROFS or getattr(error, "winerror", None) == _WRITE_PROTECTED:
                raise BadInput(f"{drive.root} {_READ_ONLY}") from error
            raise BadInput(f"{drive.root / step.path}: {error.strerror}; {UNFINISHED}") from error


def _take(drive: Drive, step: Step) -> None:
    if isinstance(step, Write):
        drive.write(step.path, step.content)
        if drive.read(step.path) != step.content:
            drive.remove(step.path)
            raise OSError(errno.EIO, "it reads back wrong, so check the cable and the drive")
    elif isinstance(step, BackUp):
        drive.move(step.path, step.new_path)
    elif isinstance(step, RemoveFolder):
        try:
            drive.remove_folder(step.path)
        except OSError:
            if step.is_in_the_way:
                raise
    else:
        drive.remove(step.path)
