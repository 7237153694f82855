"""A settings.toml on the PC, checked by the firmware's own reader."""

from __future__ import annotations

from io import BytesIO

from topspeed.boards import board_named
from topspeed.host.errors import BadInput
from topspeed.host.machine.models import MODELS
from topspeed.settings import Settings, read_settings
from topspeed.settings.lines import LARGEST_FILE, our_lines

TYPE_CHECKING = False  # the install page runs this on MicroPython
if TYPE_CHECKING:
    from pathlib import Path


def read_settings_file(path: Path, board: str) -> bytes:
    """Its bytes, unless `board` would find fault with them. A pipe will do, even an endless one."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    check_settings(data, str(path), board)
    return data


def check_settings(data: bytes, file_name: str, board: str, unknown_id: str | None = None) -> None:
    if problems := settings_in(data, board, unknown_id).problems:
        (line, problem), *others = problems
        place = f"{file_name}:{line}" if line else file_name
        raise BadInput(f"{place}: {problem}" + (f" (and {len(others)} more)" if others else ""))


def settings_in(data: bytes, board: str, unknown_id: str | None = None) -> Settings:
    """`unknown_id` is that of a board that passes for `board`, and may have any pin."""
    if unknown_id:
        return read_settings(BytesIO(data), board_named(board), unknown_id, lambda pin: True)
    return MODELS[board].read_settings(data)


def with_default(data: bytes | None, name: str, value: str) -> bytes:
    """The settings of a checked file, and this one too unless the file has it."""
    values = {ours: " ".join(words or ()) for _, ours, words in our_lines(BytesIO(data or b""))}
    return "".join(f'{key} = "{text}"\n' for key, text in ({name: value} | values).items()).encode()
