"""Bakes art/ into the one file of pages, words, pictures and tunes that a board plays."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from topspeed.boards import board_named
from topspeed.host.bake.languages import Language, own_languages
from topspeed.host.cache import remembered
from topspeed.host.sources import ART, firmware_files

PAGES_FILE = "topspeed/pages.bin"
BOARD_FILE = "topspeed/board.txt"
_ALSO_READ = ("screen", "scenes", "game", "rules", "boards")


def board_files(
    name: str, languages: Sequence[Language] = (), has_marks: bool = False
) -> dict[str, bytes]:
    """All that differs from board to board, by path on the drive. Marks are for hosts."""
    baked = _baked_with(name, languages, has_marks) if languages else _baked(name, has_marks)
    return {BOARD_FILE: b"%s %s\n" % (name.encode(), baked["codes"]), PAGES_FILE: baked["pages"]}


def language_remarks(name: str, languages: Sequence[Language]) -> list[str]:
    """Which texts of stored languages could not be used, and why."""
    return _baked_with(name, languages, False)["remarks"].decode().splitlines()


@cache
def _baked(name: str, has_marks: bool) -> dict[str, bytes]:
    return _baked_with(name, (), has_marks)


def _baked_with(name: str, languages: Sequence[Language], has_marks: bool) -> dict[str, bytes]:
    def bake() -> dict[str, bytes]:
        from topspeed.host.bake import baking  # only now: its libraries are slow to import

        pages, remarks = baking.bake(board_named(name), languages, has_marks)
        codes = " ".join(dict.fromkeys(each.code for each in (*own_languages(), *languages)))
        return {"pages": pages, "codes": codes.encode(), "remarks": "\n".join(remarks).encode()}

    firmware = [path for path in firmware_files().values() if path.parent.name in _ALSO_READ]
    files = [*ART.rglob("*"), *Path(__file__).parent.rglob("*.py"), *firmware]
    return remembered((name, list(languages), has_marks), files, bake)
