"""`topspeed flash`: installs or updates the game on a board's drive."""

from __future__ import annotations

import argparse
import sys
from contextlib import closing, suppress
from pathlib import Path

from topspeed.boards import board_names
from topspeed.host.errors import BadInput
from topspeed.host.install.board import (
    board_on,
    check_settings_on,
    installed_on,
    profile_for,
    refuse_taken_pins,
)
from topspeed.host.install.contents import Contents
from topspeed.host.install.drive import Drive
from topspeed.host.install.fitting import fitted
from topspeed.host.install.form import add_form_arguments, chosen_form
from topspeed.host.install.installer import UNFINISHED, carry_out, prepare
from topspeed.host.install.lock import alone_on
from topspeed.host.install.mounts import find_drive
from topspeed.host.install.paths import SOURCE_MARK
from topspeed.host.install.plan import BackUp, Step
from topspeed.host.install.words import say
from topspeed.host.progress import Progress
from topspeed.host.restyling import add_art_arguments, restyled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one board plugged in"
    )
    parser.add_argument("--dry-run", action="store_true", help="list the steps and change nothing")
    parser.add_argument(
        "--board",
        choices=board_names(),
        help="default: what is installed, or else what the board is",
    )
    add_form_arguments(parser)
    add_art_arguments(parser, has_drive=True)


def run(arguments: argparse.Namespace) -> int:
    drive = Drive(arguments.drive or find_drive())
    if not drive.root.is_dir():
        raise BadInput(
            f"{drive.root} is not a folder; name the board's drive, or plug the board in"
        )
    with alone_on(drive.root):
        _flash(drive, arguments)
    return 0


def _flash(drive: Drive, arguments: argparse.Namespace) -> None:
    contents = Contents(drive)
    board = board_on(contents)
    profile = profile_for(board, arguments.board, installed_on(contents))
    refuse_taken_pins(contents, profile, board)
    form = chosen_form(arguments, was_source=contents.holds(SOURCE_MARK))
    with restyled(arguments, contents, profile):
        files, steps = fitted(profile, form, lambda files: prepare(drive, files))
    _say(f"{drive.root}: {board}, as {profile}.")
    for caution in board.cautions():
        _say(caution)
    if not (form.is_slim or arguments.source):
        _say("The game stays as source, as it was installed; --bytecode changes that.")
    if form.excuse:
        _say(form.excuse)
    if not steps:
        print(say("current", {}))
    elif arguments.dry_run:
        print(*(f"would {step}" for step in steps), sep="\n")
        print("Dry run: nothing was changed.")
    else:
        try:
            _install(drive, steps)
        except KeyboardInterrupt:
            print(f"\ntopspeed: {UNFINISHED}", file=sys.stderr)
            raise
        print(say("done", {}))
    check_settings_on(contents, files, board)


def _install(drive: Drive, steps: list[Step]) -> None:
    """A terminal gets a bar, and a log a line for each step. A backup is named in both."""

    def report(step: Step) -> None:
        done = steps.index(step)
        if not sys.stdout.isatty():
            _say(f"[{done + 1}/{len(steps)}] {step}")
            return
        if isinstance(step, BackUp):
            progress.say(str(step))
        progress.show(done)

    with closing(Progress(len(steps), "steps")) as progress:
        carry_out(drive, steps, report)


def _say(text: str) -> None:
    with suppress(BrokenPipeError):  # a reader that has gone is no reason to stop halfway
        print(text, flush=True)
