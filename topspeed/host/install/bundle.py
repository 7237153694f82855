"""Exactly what belongs on a board's drive."""

from __future__ import annotations

from collections.abc import Mapping

from topspeed.host.bake import board_files
from topspeed.host.bake.languages import dispensable_codes
from topspeed.host.install import spare
from topspeed.host.install.form import Form, usual_form
from topspeed.host.install.libraries import library_files
from topspeed.host.install.manifest import MANIFEST, format_manifest, list_files
from topspeed.host.install.paths import SOURCE_MARK
from topspeed.host.install.precompile import precompile
from topspeed.host.needs import without_unused
from topspeed.host.restyling import files_to_keep
from topspeed.host.sources import ROOT, plain_firmware, shipped_firmware

EXAMPLE = "settings.example.toml"
_SOURCE_NOTE = b"`topspeed flash` keeps this game as source, until you add --bytecode.\n"


def drive_files(
    board: str,
    form: Form | None = None,
    changes: Mapping[str, bytes] | None = None,
    is_tight: bool = False,
) -> dict[str, bytes]:
    """The content of each file, by its path on the drive.

    `changes` are files to add or replace, which are built as if the repository had them.
    A build that `is_tight` goes without the example, and languages that it can spare.
    """
    form = form or usual_form()
    without = tuple(dispensable_codes()) if is_tight else ()
    files = library_files(board) | board_files(board, without=without)
    if not is_tight:
        files[EXAMPLE] = (ROOT / EXAMPLE).read_bytes()
    if form.is_slim:
        files |= shipped_firmware(changes, is_packed=bool(form.compiler))
    else:
        files |= {**plain_firmware(), **(changes or {}), SOURCE_MARK: _SOURCE_NOTE}
    files = without_unused(files, board)
    if form.compiler:
        files = precompile(files, form.compiler)
    files[MANIFEST] = format_manifest(list_files(files))
    # What the game saves and what a maker adds are the owner's, so the manifest leaves them out.
    return {spare.PATH: spare.blank()} | files_to_keep() | files
