"""The `topspeed` command."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from topspeed import __version__
from topspeed.host.errors import BadInput
from topspeed.host.printing import flush, prepare_streams, printing_errors_postponed

# Each is a module of topspeed.host.commands with `add_arguments(parser)` and `run(arguments)`.
COMMANDS = {
    "play": "run the firmware in a window, or from a script",
    "replay": "score, explain or watch recorded rounds",
    "simulate": "play bots against each other",
    "build": "write what belongs on a board's drive",
    "flash": "install the game on a board",
    "art": "copy the drawings, colours, words and tunes out, to make your own",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def _run(argv: Sequence[str]) -> int:
    parser = _Parser(prog="topspeed", description="Top Speed, the two-player speed card game.")
    parser.add_argument("--version", action="version", version=f"topspeed {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported: scoring a record should not wait for pygame.
        if name in argv[:1]:
            module = import_module(f"topspeed.host.commands.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    if arguments.command == "replay":  # its input may be endless, so it ends with its reader
        return int(arguments.run(arguments))
    with printing_errors_postponed():
        return int(arguments.run(arguments))


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status: 2 for bad input, 130 for Ctrl-C."""
    prepare_streams()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            flush(sys.stdout)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0  # the reader has gone, as `head` does
    except BadInput as error:
        return _complain(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _complain(f"{error.filename}: {cause}" if error.filename else cause)


def _complain(cause: str) -> int:
    with suppress(OSError):
        print(f"topspeed: {cause}", file=sys.stderr)
    with suppress(OSError):
        flush(sys.stderr)
    return 2
