"""Reads all that a maker has laid over the art, so that one run names the slips of every file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from topspeed.host.bake.folder import added_files, refuse
from topspeed.host.bake.languages import check_languages
from topspeed.host.bake.sources import all_sizes, palette, pictures_of
from topspeed.host.bake.tunes import read_tunes
from topspeed.host.bake.type import letters
from topspeed.host.errors import BadInput


def check_added() -> list[str]:
    """Raises BadInput with a line for each slip. Returns what else the maker should know."""
    sheets = [file.name for file in added_files() if file.name.endswith(".svg")]
    readers: list[Callable[[], object]] = [palette, all_sizes, letters, read_tunes, check_languages]
    slips = []
    for read in readers + [partial(pictures_of, name) for name in sheets]:
        try:
            read()
        except BadInput as error:
            slips.append(str(error))
    refuse(slips)
    return check_languages()
