"""Bakes art/ into the one file of pages, words, pictures and tunes that a board plays."""

from __future__ import annotations

from pathlib import Path

from topspeed.boards import board_named
from topspeed.host.bake.folder import added_files, cache_for_words, our_files
from topspeed.host.bake.languages import own_languages
from topspeed.host.cache import remembered
from topspeed.host.install.paths import BOARD_FILE
from topspeed.host.sources import firmware_files

PAGES_FILE = "topspeed/pages.bin"
_ALSO_READ = ("screen", "scenes", "game", "rules", "boards")


def board_files(
    name: str, has_marks: bool = False, without: tuple[str, ...] = ()
) -> dict[str, bytes]:
    """All that differs from board to board, by path on the drive. Marks are for hosts.

    `without` has the codes of languages to leave out.
    """
    baked = _baked(name, has_marks, without)
    return {BOARD_FILE: b"%s %s\n" % (name.encode(), baked["codes"]), PAGES_FILE: baked["pages"]}


def language_remarks(name: str) -> list[str]:
    """Which texts of stored languages this board cannot show, and why."""
    return _baked(name, False, ())["remarks"].decode().splitlines()


@cache_for_words
def _baked(name: str, has_marks: bool, without: tuple[str, ...]) -> dict[str, bytes]:
    def bake() -> dict[str, bytes]:
        from topspeed.host.bake import baking  # only now: its libraries are slow to import

        codes = [language.code for language in own_languages() if language.code not in without]
        pages, remarks = baking.bake(board_named(name), codes, has_marks)
        told = "\n".join(remarks).encode(errors="replace")
        return {"pages": pages, "codes": " ".join(codes).encode(), "remarks": told}

    art = [file.content for file in our_files().values()], added_files()
    firmware = [path for path in firmware_files().values() if path.parent.name in _ALSO_READ]
    code = [*Path(__file__).parent.rglob("*.py"), *firmware]
    return remembered((name, has_marks, without, art), code, bake)
