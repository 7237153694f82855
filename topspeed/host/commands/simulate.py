"""`topspeed simulate`: bots against each other, in virtual time."""

from __future__ import annotations

import argparse
import json
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

from topspeed.host.errors import BadInput
from topspeed.host.outputs import PNG, RECORDS, check_outputs, is_standard_output, writing
from topspeed.host.progress import Progress
from topspeed.host.study.options import whole_number
from topspeed.host.study.roster import BOTS
from topspeed.host.study.simulation import Plan
from topspeed.host.study.spreadsheet import CSV, HEADING
from topspeed.host.study.summary import summarise, table_lines
from topspeed.host.study.tally import Tally
from topspeed.host.study.turns import QUICKEST_PACE_MS, SLOWEST_PACE_MS
from topspeed.host.study.user_bot import file_of
from topspeed.host.study.workers import ctrl_c_goes_to, play_batches, usable_cores
from topspeed.rules.cards import PLAYERS
from topspeed.rules.help import MOST_HANDICAP_MS
from topspeed.rules.round import CLASSIC, GUIDED, LEVELS

_BOT_CHOICES = f"{', '.join(BOTS)}, or your own as file.py:Name"
_MOST_WORKERS = 256
_GENTLE = {"white": (True, False), "black": (False, True), "both": (True, True)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--white", type=_bot, metavar="BOT", required=True, help=_BOT_CHOICES)
    add("--black", type=_bot, metavar="BOT", required=True, help="as for --white")
    add("--rounds", type=whole_number(1), metavar="N", required=True, help="how many to play")
    add("--seed", type=whole_number(0), metavar="N", default=0, help="default: 0")
    add(
        "--pace",
        type=whole_number(QUICKEST_PACE_MS, SLOWEST_PACE_MS),
        metavar="MS",
        help="both bots take this long for a card, so that only their choices differ",
    )
    add(
        "--referee",
        type=_levels,
        metavar="LEVEL",
        default=(CLASSIC, CLASSIC),
        help=f'{", ".join(LEVELS)}, or one each as "classic guided" (default: classic)',
    )
    add(
        "--handicap",
        type=_handicaps,
        metavar="MS",
        default=(0, 0),
        help="how long White's and Black's cards stay face down, as \"0 2700\"; or auto",
    )
    add(
        "--gentle",
        choices=_GENTLE,
        type=str.lower,
        help="which guided player's slips never reach the referee",
    )
    add("--json", action="store_true", help="print one JSON object, not a table")
    add("--csv", type=_new_file, metavar="FILE", help="write a table with a row for each round")
    add("--records", type=_new_file, metavar="FILE", help="write the record of every round")
    add("--plot", type=_new_picture, metavar="FILE.png", help="draw the scores and round lengths")
    add("--workers", type=whole_number(1, _MOST_WORKERS), metavar="N", help="default: one a core")


def run(arguments: argparse.Namespace) -> int:
    plan = _plan(arguments)
    bot_files = [file_of(bot) for bot in plan.bots if bot not in BOTS]
    outputs = [(arguments.records, RECORDS), (arguments.csv, CSV), (arguments.plot, PNG)]
    check_outputs(outputs, bot_files)
    tally = _play(plan, arguments.workers or usable_cores(), arguments.records, arguments.csv)
    if tally.rounds:
        summary = summarise(plan, tally)
        report = json.dumps(summary) if arguments.json else "\n".join(table_lines(summary))
        is_taken = arguments.csv and is_standard_output(arguments.csv)
        print(report, file=sys.stderr if is_taken else sys.stdout)
        if arguments.plot:
            from topspeed.host.study.plot import save_plot  # only a plot waits for Pillow

            save_plot(summary, tally, arguments.plot)
    if tally.rounds < plan.rounds:
        print(f"Stopped after {tally.rounds:,} of {plan.rounds:,} rounds.", file=sys.stderr)
        raise KeyboardInterrupt
    return 0


def _plan(arguments: argparse.Namespace) -> Plan:
    gentle = _GENTLE.get(arguments.gentle, (False, False))
    for name, is_gentle, level in zip(PLAYERS, gentle, arguments.referee, strict=True):
        if is_gentle and level != GUIDED:
            raise BadInput(
                f"--gentle needs --referee guided, but {name.title()} has {LEVELS[level]}"
            )
    return Plan(
        (arguments.white, arguments.black),
        arguments.rounds,
        arguments.seed,
        arguments.referee,
        keeps_records=arguments.records is not None,
        handicaps=arguments.handicap,
        gentle=gentle,
        pace=arguments.pace,
        keeps_rows=arguments.csv is not None,
    )


def _play(plan: Plan, workers: int, records_path: Path | None, csv_path: Path | None) -> Tally:
    """Ctrl-C ends it between two batches, so the tally and the files always agree."""
    tally = Tally()
    stop = threading.Event()
    with ExitStack() as stack:

        @cache  # opened late: Ctrl-C before the first round must not wipe out an earlier file
        def writer(path: Path, heading: str = "") -> Callable[[bytes], None]:
            write = stack.enter_context(writing(path))
            write(heading.encode())
            return write

        stack.enter_context(ctrl_c_goes_to(lambda *_: stop.set()))
        progress = stack.enter_context(closing(Progress(plan.rounds, "rounds")))
        for batch in stack.enter_context(closing(play_batches(plan, workers, stop))):
            if records_path:
                writer(records_path)(batch.records.encode())
            if csv_path:  # a bot's file may have a name that is no UTF-8
                writer(csv_path, HEADING)(batch.rows.encode(errors="backslashreplace"))
            tally.add(batch.tally)
            progress.show(tally.rounds)
    return tally


def _bot(text: str) -> str:
    file, _, name = text.rpartition(":")
    if text.lower() in BOTS:
        return text.lower()
    if file and name.isidentifier():
        return text
    raise argparse.ArgumentTypeError(f"{text!r} is no bot; choose {_BOT_CHOICES}")


def _levels(text: str) -> tuple[int, int]:
    words = text.lower().split()
    if len(words) not in (1, 2) or not set(words) <= set(LEVELS):
        raise argparse.ArgumentTypeError(f"{text!r} is no level; choose {', '.join(LEVELS)}")
    return LEVELS.index(words[0]), LEVELS.index(words[-1])


def _handicaps(text: str) -> tuple[int, int] | None:
    words = text.lower().split()
    if words == ["auto"]:
        return None
    if len(words) != len(PLAYERS):
        raise argparse.ArgumentTypeError(
            f"expected White's and Black's ms, as \"0 2700\", or auto, not {text!r}"
        )
    white, black = map(whole_number(0, MOST_HANDICAP_MS), words)
    return white, black


def _new_file(text: str) -> Path:
    path = Path(text)
    if not path.parent.is_dir():
        raise BadInput(f"{path}: there is no folder {path.parent}")
    return path


def _new_picture(text: str) -> Path:
    if not text.lower().endswith(".png"):
        raise BadInput(f"{text}: a plot is a PNG file, so its name must end in .png")
    return _new_file(text)
