"""`topspeed play`: run boot.py and code.py on a simulated board, in a window or from a script."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import platformdirs

from topspeed.boards import board_names
from topspeed.host.errors import BadInput
from topspeed.host.machine import Machine
from topspeed.host.machine.models import MODELS
from topspeed.host.machine.opponent import Opponent, failures_named
from topspeed.host.machine.save_file import SaveFile, open_save
from topspeed.host.outputs import PNG, SAVE, check_outputs
from topspeed.host.restyling import add_art_arguments, restyled
from topspeed.host.script import Shot, key_words, play_script, read_script
from topspeed.host.settings_file import read_settings_file, with_default
from topspeed.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", choices=board_names(), default="tabletop", help="the device (default: tabletop)"
    )
    parser.add_argument("--settings", type=Path, metavar="FILE", help="its settings.toml")
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="holds its nvm (default: in your data folder; a script keeps nothing)",
    )
    parser.add_argument(
        "--script", type=Path, metavar="FILE", help="play these presses, with no window"
    )
    parser.add_argument(
        "--opponent", metavar="FILE.py:Class", help="play a bot of your own; nothing is then saved"
    )
    add_art_arguments(parser)
    parser.add_argument("--web", action="store_true", help="play in a browser, not in the window")


def run(arguments: argparse.Namespace) -> int:
    with restyled(arguments):
        return _play(arguments)


def _play(arguments: argparse.Namespace) -> int:
    if arguments.web:
        if arguments.opponent:
            raise BadInput("--web takes no --opponent: your bot runs on the PC, so omit --web")
        from topspeed.host.web.command import play_site

        play_site(arguments)
        return 0
    text = read_settings_file(arguments.settings, arguments.board) if arguments.settings else None
    settings = MODELS[arguments.board].read_settings(text)
    play = _play_script if arguments.script else _play_in_window
    with failures_named():
        play(
            arguments, text, settings, Opponent(arguments.opponent) if arguments.opponent else None
        )
    return 0


def _play_script(
    arguments: argparse.Namespace, text: bytes | None, settings: Settings, opponent: Opponent | None
) -> None:
    alone = bool(opponent or settings.game.get("opponent"))
    side_by_side = settings.game.get("seating") == "side"
    steps = read_script(arguments.script, key_words(settings.profile, side_by_side, alone))
    shots = [(step.path, PNG) for step in steps if isinstance(step, Shot)]
    check_outputs([(arguments.save, SAVE), *shots], [arguments.script, arguments.settings])
    opened = open_save(arguments.save, arguments.board) if arguments.save else nullcontext()
    with opened as save, _started(arguments.board, text, save, opponent) as machine:
        play_script(machine, steps)


def _play_in_window(
    arguments: argparse.Namespace, text: bytes | None, settings: Settings, opponent: Opponent | None
) -> None:
    # Imported here, so that a script does not wait for pygame.
    from topspeed.host.window.bindings import Bindings
    from topspeed.host.window.caps import caps_of
    from topspeed.host.window.game import Game
    from topspeed.host.window.pace import run_show
    from topspeed.host.window.screen import Screen

    check_outputs([(arguments.save, SAVE)], [arguments.settings])
    board = arguments.board
    text = with_default(text, "TOPSPEED_SEATING", "side")
    with Screen("Top Speed", "play without one with --script FILE") as screen:
        folder = platformdirs.user_data_path("topspeed", appauthor=False)
        keys_file = folder / f"{board}-{settings.profile.controls}-keys.json"
        bindings = Bindings(caps_of(settings.profile), keys_file)
        path = arguments.save or folder / f"{board}.nvm"
        with open_save(path, board) as save, _started(board, text, save, opponent) as machine:
            run_show(Game(screen, machine, bindings))


@contextmanager
def _started(
    board: str, settings: bytes | None, save: SaveFile | None, opponent: Opponent | None
) -> Iterator[Machine]:
    """A machine at its first `ready`. Its nvm is kept as it changes, so a kill loses nothing."""
    nvm = save.image if save else None
    keep = save.keep if save and not opponent else None  # rounds against one's own bot don't count
    with Machine(
        board, settings=settings, nvm=nvm, entropy=None, on_line=_echo, on_save=keep
    ) as machine:
        try:
            machine.run_until("ready")
        except TimeoutError as error:
            raise BadInput("the firmware never printed 'ready'; its console is above") from error
        if opponent:
            opponent.sit_down(machine)
        try:
            yield machine
        finally:
            if keep:
                keep(bytes(machine.nvm))


def _echo(line: str) -> None:
    print(line, flush=True)
