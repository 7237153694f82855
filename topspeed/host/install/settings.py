"""Checks a settings.toml with the firmware's own reader. The install page runs this too."""

from __future__ import annotations

from io import BytesIO

from topspeed.boards import board_named
from topspeed.host.errors import BadInput
from topspeed.host.machine.models import MODELS
from topspeed.settings import Settings, read_settings


def check_settings(
    data: bytes, file_name: str, board: str, languages: list[str], unknown_id: str | None = None
) -> None:
    if problems := settings_in(data, board, languages, unknown_id).problems:
        (line, problem), *others = problems
        place = f"{file_name}:{line}" if line else file_name
        raise BadInput(f"{place}: {problem}" + (f" (and {len(others)} more)" if others else ""))


def settings_in(
    data: bytes, board: str, languages: list[str], unknown_id: str | None = None
) -> Settings:
    """`unknown_id` is that of a board that passes for `board`, and may have any pin."""
    model, profile = MODELS[board], board_named(board)
    profile.languages = tuple(languages)
    board_id = unknown_id or model.board_id
    return read_settings(
        BytesIO(data), profile, board_id, lambda pin: bool(unknown_id) or pin in model.pins
    )
