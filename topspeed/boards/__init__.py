"""A file of data for each board. Its name, with - for _, is the one that `--board` takes."""

from __future__ import annotations

import os

from topspeed.device.modules import FOLDER, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.boards.board import Board

USUAL_BOARD = "tabletop"


def board_names() -> list[str]:
    stems = {file.partition(".")[0] for file in os.listdir(FOLDER + "boards")}
    return sorted(
        stem.replace("_", "-") for stem in stems if stem[:1] not in "_" and stem != "board"
    )


def board_named(name: str) -> Board:
    board: Board = load("topspeed.boards." + name.replace("-", "_")).BOARD()
    return board


def board_name_for(board_id: str) -> str | None:
    """The board that has this `board.board_id`. Of several, the usual one."""
    for name in [USUAL_BOARD] + board_names():
        if board_id in board_named(name).ids:
            return name
    return None
