"""`topspeed build`: what belongs on a board's drive, as a folder, a zip file or a UF2."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from topspeed.boards import board_named, board_names
from topspeed.host.errors import BadInput
from topspeed.host.install.archive import zipped
from topspeed.host.install.board import check_settings_on, profile_for
from topspeed.host.install.clones import SMALL_DRIVE, WITH_A_SMALL_DRIVE
from topspeed.host.install.contents import Contents
from topspeed.host.install.drive import Drive
from topspeed.host.install.fitting import Files, Result, fitted
from topspeed.host.install.form import add_form_arguments, chosen_form
from topspeed.host.install.installer import carry_out, prepare
from topspeed.host.install.lock import alone_on
from topspeed.host.install.paths import SETTINGS
from topspeed.host.install.plan import BackUp, Step
from topspeed.host.install.room import size_on_drive, too_large
from topspeed.host.install.uf2 import CircuitPython
from topspeed.host.outputs import UF2, ZIP, Kind, check_outputs, is_standard_output, write_file
from topspeed.host.restyling import add_art_arguments, restyled
from topspeed.host.settings_file import read_settings_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="the folder to fill, or the .zip or .uf2 to write"
    )
    parser.add_argument("--board", choices=board_names(), help="default: tabletop")
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help="check it, and add it as settings.toml"
    )
    add_form_arguments(parser)
    add_art_arguments(parser, has_drive=True)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--zip", action="store_true", help="make a zip file to unpack onto the drive")
    form.add_argument("--web", action="store_true", help="write the game as a static site")
    form.add_argument(
        "--uf2",
        type=Path,
        metavar="CIRCUITPYTHON.uf2",
        help="join this and the game in one file for a Pico; it replaces the drive's contents",
    )


def run(arguments: argparse.Namespace) -> int:
    profile = arguments.board or "tabletop"
    if arguments.web:
        from topspeed.host.web.command import build_site  # only now: it is slow to import

        with restyled(arguments):
            build_site(arguments)
    elif arguments.uf2:
        _build_uf2(arguments)
    elif arguments.zip:
        _build_zip(arguments, profile)
    elif arguments.out:
        _build_folder(arguments, profile)
    else:
        raise BadInput("say what to build: --out DIR, --zip or --uf2 CIRCUITPYTHON.uf2")
    return 0


def _build_folder(arguments: argparse.Namespace, profile: str) -> None:
    drive = Drive(arguments.out)

    def install(files: Files) -> None:
        drive.root.mkdir(parents=True, exist_ok=True)
        with alone_on(drive.root):
            carry_out(drive, prepare(drive, files), _name_backups)

    files, _ = _fitted(
        arguments, profile, install, Contents(drive) if drive.root.is_dir() else None
    )
    size = sum(map(len, files.values())) // 1024
    print(f"Built {drive.root} for {profile}: {len(files)} files, {size} kB.")
    check_settings_on(Contents(drive), files)


def _build_zip(arguments: argparse.Namespace, profile: str) -> None:
    out = _file_to_write(arguments, f"topspeed-{profile}.zip", ZIP)
    files, cautions = _fitted(arguments, profile, partial(_cautions_on_size, profile))
    replaced = ", ".join(sorted(path for path in files if "/" not in path))
    _save(
        out,
        zipped(files),
        f"Built {out}. Unpack it onto CIRCUITPY.",
        f"That replaces these files there, with no backup: {replaced}.",
        "For an update, first empty the folder topspeed, but for any languages and art.zip there.",
        *cautions,
    )


def _cautions_on_size(profile: str, files: Files) -> list[str]:
    """Nothing checks for room when a zip is unpacked."""
    size = size_on_drive(files)
    is_small = [board_id in WITH_A_SMALL_DRIVE for board_id in board_named(profile).ids]
    if size <= SMALL_DRIVE or not any(is_small):
        return []
    if all(is_small):
        raise too_large(f"a {profile}'s drive", SMALL_DRIVE, size)
    return [f"It takes {size // 1024} kB, too much for a Pico W's {SMALL_DRIVE // 1024} kB."]


def _build_uf2(arguments: argparse.Namespace) -> None:
    circuitpython = CircuitPython(arguments.uf2)
    board = circuitpython.board
    out = _file_to_write(arguments, f"topspeed-{board.id}.uf2", UF2)
    _, uf2 = _fitted(arguments, profile_for(board, arguments.board), circuitpython.with_drive)
    _save(
        out,
        uf2,
        f"Built {out}: {board}, and the game.",
        *board.cautions(),
        "Hold BOOTSEL, plug the Pico in, and copy the file onto the drive that appears.",
        "That replaces everything on the Pico's CIRCUITPY drive, settings.toml included.",
        "To update a Pico and keep its files, use `topspeed flash`.",
    )


def _fitted(
    arguments: argparse.Namespace,
    profile: str,
    place: Callable[[Files], Result],
    drive: Contents | None = None,
) -> tuple[Files, Result]:
    with restyled(arguments, drive, profile):
        # The settings are the owner's from then on, so the manifest leaves them out.
        path = arguments.settings
        settings = {SETTINGS: read_settings_file(path, profile)} if path else {}
        form = chosen_form(arguments)
        if form.excuse:
            print(form.excuse, file=sys.stderr)
        files, result = fitted(profile, form, lambda files: place(files | settings))
    return files | settings, result


def _file_to_write(arguments: argparse.Namespace, usual_name: str, kind: Kind) -> Path:
    """`--out` is the file if it is one or has the right ending, and otherwise its folder."""
    out: Path = arguments.out or Path()
    is_file = out.suffix.lower() == Path(usual_name).suffix or (out.exists() and not out.is_dir())
    file = out if is_file else out / usual_name
    check_outputs([(file, kind)], inputs=[arguments.settings, arguments.uf2])
    return file


def _save(file: Path, content: bytes, *messages: str) -> None:
    write_file(file, content)
    print(*messages, sep="\n", file=sys.stderr if is_standard_output(file) else sys.stdout)


def _name_backups(step: Step) -> None:
    if isinstance(step, BackUp):
        print(step)
