"""A settings.toml on the PC, checked by the firmware's own reader."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

from topspeed.host.bake.languages import own_languages
from topspeed.host.install.settings import check_settings
from topspeed.settings.lines import LARGEST_FILE, our_lines


def read_settings_file(path: Path, board: str) -> bytes:
    """Its bytes, unless `board` would find fault with them. A pipe will do, even an endless one."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    check_settings(data, str(path), board, [language.code for language in own_languages()])
    return data


def with_default(data: bytes | None, name: str, value: str) -> bytes:
    """The settings of a checked file, and this one too unless the file has it."""
    values = {ours: " ".join(words or ()) for _, ours, words in our_lines(BytesIO(data or b""))}
    return "".join(f'{key} = "{text}"\n' for key, text in ({name: value} | values).items()).encode()
