"""Measure the game on real CircuitPython, in an emulated Raspberry Pi Pico."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tools.benchmark import heap, races, screens
from tools.benchmark.figures import Figure, merged, table
from tools.benchmark.hammering import hammering
from tools.benchmark.sizes import sizes
from tools.tour.chapters import CHAPTERS, TOUR
from topspeed.boards import USUAL_BOARD, board_named, board_names
from topspeed.host.errors import BadInput

Run = Callable[[], list[Figure]]
_TAKEN_KIB = 50  # 5 more than a Pico W's radio takes
_FOR_TWO = ("classic", "guided", "bounce", "displayio", "hammering")
_PARTS = ("sizes", "power-on", "screens", "short", "heap", "opponent", *_FOR_TWO)


def runs_of(part: str, board: str, arguments: argparse.Namespace) -> list[Run]:
    if part in _FOR_TWO and board_named(board).is_for_one():
        return []
    on, moves, chapters = (arguments.uf2, board), arguments.moves, arguments.chapters
    if part in ("screens", "short"):
        taken = _TAKEN_KIB * (part == "short")
        return [partial(screens.screens, *on, code, chapters, taken) for code in arguments.language]
    single: dict[str, Run] = {
        "sizes": partial(sizes, board),
        "power-on": partial(screens.power_on, *on),
        "heap": partial(heap.in_races, *on, chapters),
        "opponent": partial(races.against_the_computer, *on, moves),
        "classic": partial(races.two_people, *on, moves, "classic", has_patterns=False),
        "guided": partial(races.two_people, *on, moves, "guided", has_patterns=True),
        "bounce": partial(races.bouncing, *on),
        "displayio": partial(races.against_displayio, *on),
        "hammering": partial(hammering, *on, moves),
    }
    return [single[part]]


def main() -> int:
    boards = [name for name in board_names() if board_named(name).chip == "rp2040"]
    languages = board_named(USUAL_BOARD).languages
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    add = parser.add_argument
    add("uf2", type=Path, help="CircuitPython for the Pico, from circuitpython.org")
    add("--only", nargs="+", choices=_PARTS, default=_PARTS, help="parts to run")
    add("--board", nargs="+", choices=[*boards, "all"], default=[USUAL_BOARD])
    add("--language", nargs="+", choices=languages, default=languages, help="of the screens")
    add("--chapters", nargs="+", choices=CHAPTERS, default=list(TOUR), help="of the tour")
    add("--moves", type=int, default=100, help="in each timed race (default: 100)")
    arguments = parser.parse_args()
    if arguments.moves < 1:
        parser.error("--moves must be at least 1")

    has_failed = False
    with ProcessPoolExecutor() as pool:
        started = {
            board: [
                (part, pool.submit(run))
                for part in arguments.only
                for run in runs_of(part, board, arguments)
            ]
            for board in (boards if "all" in arguments.board else arguments.board)
        }
        for board, runs in started.items():
            figures = []
            for part, run in runs:
                fault = run.exception()
                if isinstance(fault, BadInput):
                    parser.exit(2, f"{fault}\n")
                print(f"{board}, {part}: {fault or 'done'}", file=sys.stderr)
                figures += [] if fault else run.result()
                has_failed |= bool(fault)
            print(f"\nEmulated, as {board}, on {arguments.uf2.name}:\n")
            print(table(merged(figures)), flush=True)
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
