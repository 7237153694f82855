"""Checks a settings.toml with the firmware's own reader. The install page runs this too."""

from __future__ import annotations

from topspeed.host.errors import BadInput
from topspeed.host.machine.models import MODELS


def check_settings(
    data: bytes, file_name: str, board: str, languages: list[str], unknown_id: str | None = None
) -> None:
    if problems := MODELS[board].read_settings(data, languages, unknown_id).problems:
        (line, problem), *others = problems
        place = f"{file_name}:{line}" if line else file_name
        raise BadInput(f"{place}: {problem}" + (f" (and {len(others)} more)" if others else ""))
