"""`topspeed replay`: score, explain or watch recorded rounds."""

from __future__ import annotations

import argparse
import io
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from pathlib import Path
from typing import cast

from topspeed.boards import board_names
from topspeed.host.errors import BadInput
from topspeed.host.outputs import GIF, check_outputs, is_standard_output
from topspeed.host.study.explanation import explain
from topspeed.host.study.options import whole_number
from topspeed.host.study.records import BrokenRecord, RecordedRound, read_records
from topspeed.host.study.result import result_of
from topspeed.host.study.review import coaching_of, review_lines
from topspeed.rules.record import FIRST_LINE

_STANDARD_INPUT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="records, or a whole serial log; - or none reads standard input",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="one JSON object a line for each round")
    output.add_argument("--watch", action="store_true", help="play the rounds in a window")
    output.add_argument("--gif", type=Path, metavar="OUT", help="save one round as an animation")
    parser.add_argument("--coach", action="store_true", help="add each player's costliest moments")
    parser.add_argument(
        "--round", type=whole_number(1), metavar="N", help="only the file's Nth record"
    )
    parser.add_argument(
        "--board",
        choices=board_names(),
        default="tabletop",
        help="whose screen --watch and --gif show (default: tabletop)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.coach and (arguments.watch or arguments.gif):
        raise BadInput("--coach gives words or JSON, so it is not allowed with --watch or --gif")
    named = arguments.file not in (None, _STANDARD_INPUT)
    check_outputs([(arguments.gif, GIF)], [Path(arguments.file) if named else None])
    with _opened(arguments.file) as stream:
        rounds = _Rounds(stream, arguments.file, arguments.round)
        if arguments.watch:
            _watch(rounds, arguments.board)
        elif arguments.gif:
            _save_gif(rounds, arguments.board, arguments.gif)
        else:
            _print(rounds, arguments.json, arguments.coach)
    return 2 if rounds.met_broken else 0


class _Rounds:
    """The good records of a stream. Each broken one is named on standard error as it is met."""

    def __init__(self, stream: io.BufferedIOBase, file: str | None, only: int | None) -> None:
        self.name = "standard input" if file in (None, _STANDARD_INPUT) else file
        self.number = 0
        self.met_broken = False
        self._stream = stream
        self._only = only

    def __iter__(self) -> Iterator[RecordedRound]:
        for self.number, record in enumerate(read_records(self._stream), 1):  # noqa: B020
            if self._only not in (None, self.number):
                continue
            if isinstance(record, BrokenRecord):
                self.met_broken = True
                print(f"topspeed: {self.name}:{record.line}: {record.cause}", file=sys.stderr)
            else:
                yield record
            if self._only:
                return
        if not self.number:
            raise BadInput(f"{self.name}: no record found; one starts with the line '{FIRST_LINE}'")
        if self._only:
            raise BadInput(f"{self.name}: no round {self._only}; the last is round {self.number}")


def _opened(file: str | None) -> AbstractContextManager[io.BufferedIOBase]:
    if file is not None and file != _STANDARD_INPUT:
        return open(file, "rb")
    if sys.stdin is None or (file is None and sys.stdin.isatty()):
        raise BadInput("name a FILE of records, or pipe them in (see topspeed replay --help)")
    return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))


def _print(rounds: _Rounds, as_json: bool, has_coach: bool) -> None:
    gap = ""
    for recorded in rounds:
        # Flushed, so that a pipe from a board's console shows each round as it ends.
        if as_json:
            review = coaching_of(recorded) if has_coach else {}
            print(json.dumps(result_of(recorded) | review), flush=True)
        else:
            advice = review_lines(recorded) if has_coach else ()
            print(gap + "\n".join((*explain(recorded, rounds.number), *advice)), flush=True)
            gap = "\n"


def _watch(rounds: Iterable[RecordedRound], board: str) -> None:
    remaining = iter(rounds)
    if first := next(remaining, None):  # no window opens for a file without a good record
        from topspeed.host.viewer import watch

        watch(chain([first], remaining), board)


def _save_gif(rounds: _Rounds, board: str, out: Path) -> None:
    if first := next(iter(rounds), None):
        from topspeed.host.viewer import save_gif

        save_gif(first, board, out)
        if not is_standard_output(out):
            print(f"Saved round {rounds.number} of {rounds.name} as {out}.")
