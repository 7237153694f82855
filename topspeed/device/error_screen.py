"""Trouble on the screen, through displayio and the board's own font: ours may be what failed."""

from __future__ import annotations

import displayio
import terminalio
from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.panel import Panel

_LINE_HEIGHT = const(12)
_MOST_LINES = const(8)  # each letter is an object, and a screenful is too much for a small heap


def show_error(panel: Panel, causes: list[str], outlook: str) -> None:
    """Causes that find no room are left to the console."""
    display = panel.display
    columns = (display.width - 8) // 6
    foot = wrap_text_to_lines(outlook, columns)
    room = min(_MOST_LINES, display.height // _LINE_HEIGHT - len(foot) - 1)
    lines = [line for cause in causes for line in wrap_text_to_lines(cause, columns)]
    group = _labels(lines, room, foot)
    panel.restore()
    display.root_group = group
    display.refresh()
    display.root_group = None  # type: ignore[assignment]
    panel.set_brightness(1)


def _labels(lines: list[str], room: int, foot: list[str]) -> displayio.Group:
    if len(lines) > room:
        lines = lines[: room - 1] + ["(more on the console)"]
    group = displayio.Group()
    for index, line in enumerate(lines + [""] + foot):
        colour = 0xFF6070 if index < len(lines) else 0xFFFFFF
        group.append(
            Label(terminalio.FONT, text=line, color=colour, x=4, y=8 + index * _LINE_HEIGHT)
        )
    return group
