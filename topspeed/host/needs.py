"""Which of the firmware's files a board can use, whatever its settings.toml says."""

from __future__ import annotations

from collections.abc import Mapping

from topspeed.boards import board_named, board_names


def without_unused(files: Mapping[str, bytes], name: str) -> dict[str, bytes]:
    """`files` are sources, by their paths on the drive."""
    board = board_named(name)
    own = {kind.__module__.removeprefix("topspeed.") for kind in type(board).__mro__}
    others = {"boards." + other.replace("-", "_") for other in [*board_names(), "_phone"]} - own
    is_used = dict.fromkeys(others, False) | {
        "device.lamp": bool(board.lamp_pins),
        "device.speaker": bool(board.speaker_pin),
        "device.st7796": "st7796" in board.displays,
        "device.stick": bool(board.stick_pins),
    }
    unused = {f"topspeed/{each.replace('.', '/')}.py" for each in is_used if not is_used[each]}
    return {path: content for path, content in files.items() if path not in unused}
