"""Walk through the game's screens, and save a picture of each."""

from __future__ import annotations

import argparse
from pathlib import Path

from tools.emulator.pico import BoardFault
from tools.emulator.replay import replay, running
from tools.tour.chapters import CHAPTERS, SEED, TOUR, walk
from tools.tour.recording import save_pictures
from tools.tour.visitor import STEP, Lost
from topspeed.boards import USUAL_BOARD, board_named, board_names
from topspeed.host.errors import BadInput


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tour", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="for the pictures")
    add("--board", choices=board_names(), default=USUAL_BOARD)
    add("--language", choices=board_named(USUAL_BOARD).languages, default="en")
    add("--chapters", nargs="+", choices=CHAPTERS, default=TOUR, help="default: every screen")
    add("--uf2", type=Path, help="take the pictures on this CircuitPython, in the emulator")
    arguments = parser.parse_args()
    if arguments.uf2 and board_named(arguments.board).chip != "rp2040":
        parser.error(f"the emulator is an RP2040, which {arguments.board} has not")
    settings = SEED + f'TOPSPEED_LANGUAGE = "{arguments.language}"\n'
    try:
        recording = walk(arguments.board, arguments.chapters, settings)
        stops = recording.stops
        if arguments.uf2:
            with running(arguments.uf2, recording) as pico:
                stops = replay(pico, recording)
    except (BadInput, BoardFault, Lost) as fault:
        parser.exit(1, f"{fault}\n")
    save_pictures((stop for stop in stops if stop.name != STEP), arguments.folder)


if __name__ == "__main__":
    main()
