"""Each board as the PC simulates it, made from that board's own file."""

from __future__ import annotations

from io import BytesIO

from topspeed.boards import board_named, board_names
from topspeed.boards.board import Board
from topspeed.settings import Settings, read_settings


def pins_of(board: Board) -> dict[str, str]:
    """From each name in `board` to the chip's own. An RP2's pins are only numbered."""
    prefix = "GPIO" * board.chip.startswith("rp2")
    entries = (entry.split(":") for entry in board.pins.split())
    return {name: prefix + pin for pin, names in entries for name in names.split(",")}


class Model:
    def __init__(self, name: str) -> None:
        board = board_named(name)
        self.name = name
        self.board_id, self.title, self.chip = board.ids[0], board.title, board.chip
        self.is_rp2 = self.chip.startswith("rp2")
        self.free_heap = 163_000 if self.is_rp2 else 140_000
        self.pins = pins_of(board)

    def read_settings(
        self, data: bytes | None, languages: list[str] | None = None, unknown_id: str | None = None
    ) -> Settings:
        """`unknown_id` is that of a board that passes for this one, and may have any pin."""
        profile = board_named(self.name)
        if languages is not None:
            profile.languages = tuple(languages)
        return read_settings(
            BytesIO(data or b""),
            profile,
            unknown_id or self.board_id,
            lambda pin: bool(unknown_id) or pin in self.pins,
        )


MODELS = {name: Model(name) for name in board_names()}
