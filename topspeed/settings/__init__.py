"""Reads settings.toml, the same way on a board and on a PC."""

from __future__ import annotations

from micropython import const

from topspeed.settings.lines import PREFIX, our_lines
from topspeed.settings.values import GAME, PINS, WIRING, one_of
from topspeed.settings.wiring import wiring_faults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

    from topspeed.boards.board import Board

_ON_EVERY_BOARD = ("led_pin", "led_count", "led_order", "piezo_pin")
_MOST_PROBLEMS = const(30)  # each takes memory


class Settings:
    """`game` holds what overrides the menu. A problem is its line, or 0, and what is wrong."""

    def __init__(self, wiring: Board) -> None:
        self.profile = wiring
        self.game: dict[str, Any] = {}
        self.problems: list[tuple[int, str]] = []


def read_settings(
    file: BinaryIO, wiring: Board, board_id: str, has_pin: Callable[[str], bool]
) -> Settings:
    """A wrong setting keeps its default and is named in `problems`. Nothing raises."""
    settings = Settings(wiring)
    problems = settings.problems
    lines: dict[str, int] = {}
    try:
        for line, full_name, words in our_lines(file):
            name = full_name[len(PREFIX) :].lower() if full_name.startswith(PREFIX) else ""
            try:
                if words is None:
                    raise ValueError("is glued to other text; give it a line of its own")
                if name in lines:
                    raise ValueError(f"is already set on line {lines[name]}")
                if name in GAME or name in WIRING:
                    lines[name] = line
                    _apply(settings, name, words, has_pin)
                elif len(problems) <= _MOST_PROBLEMS:
                    raise ValueError(f"is no setting; did you mean {_nearest(full_name[:40])}?")
            except ValueError as error:
                if len(problems) < _MOST_PROBLEMS:
                    problems.append((line, f"{full_name[:40]} {error}"))
                elif len(problems) == _MOST_PROBLEMS:
                    problems.append((line, "more is wrong from here on"))
    except (ValueError, OSError) as error:
        problems.append((0, str(error)))
    if board_id not in settings.profile.ids or any(name in WIRING for name in lines):
        for names, text in wiring_faults(settings.profile, board_id, has_pin):
            problems.append((max(lines.get(name, 0) for name in names), text))
    return settings


def _apply(settings: Settings, name: str, words: list[str], has_pin: Callable[[str], bool]) -> None:
    if not words:
        raise ValueError("has no value")
    if name in GAME:
        read = one_of(*settings.profile.languages) if name == "language" else GAME[name]
        settings.game[name] = read(words)
        return
    displays, is_display = settings.profile.displays, name.startswith("display")
    if name not in _ON_EVERY_BOARD and (not displays if is_display else settings.profile.buttons):
        raise ValueError("cannot be changed on this board")
    value = (one_of(*displays) if name == "display" else WIRING[name])(words)
    if name in PINS:
        for pin in value if isinstance(value, tuple) else (value,):
            if pin and not has_pin(pin):
                raise ValueError(f"names {pin[:20]}, but this board has no such pin")
    setattr(settings.profile, name, value)


def _nearest(wrong: str) -> str:
    """The name that shares most pairs of letters with it, for its length."""

    def likeness(name: str) -> int:
        shared = len([at for at in range(len(name) - 1) if name[at : at + 2] in wrong])
        return 3 * shared - len(name)

    names = [PREFIX + name.upper() for name in list(GAME) + list(WIRING)]
    return max(sorted(names), key=likeness)
