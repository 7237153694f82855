"""Makes room for a maker's language on a small drive. A whole one takes about 37 kB."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TypeVar

from topspeed.host.bake.languages import dispensable_codes
from topspeed.host.install.bundle import EXAMPLE, drive_files
from topspeed.host.install.form import Form
from topspeed.host.install.room import NoRoom

Result = TypeVar("Result")
Files = dict[str, bytes]


def fitted(board: str, form: Form, place: Callable[[Files], Result]) -> tuple[Files, Result]:
    """The fullest build for which `place` does not raise NoRoom, and what that returned."""
    files = drive_files(board, form)
    try:
        return files, place(files)
    except NoRoom:
        if not (codes := dispensable_codes()):
            raise
    files = drive_files(board, form, is_tight=True)
    result = place(files)
    print(
        f"To make room for your language, {EXAMPLE} and our own {', '.join(codes)} are left out.",
        file=sys.stderr,
    )
    return files, result
