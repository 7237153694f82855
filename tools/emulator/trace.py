"""All that an emulated board has sent. Times are emulated ms since power-on."""

from __future__ import annotations

from base64 import b64decode
from bisect import bisect_left
from typing import Any, NamedTuple

from topspeed.host.machine.panel import Panel


class Line(NamedTuple):
    ms: float
    text: str


class Step(NamedTuple):
    """A pass through the game's loop. Those of less than 0.5 ms are not kept."""

    began: float
    ended: float


class Blit(NamedTuple):
    """A rectangle sent to the panel, as White sees it, from its first pixel to its last."""

    began: float
    ended: float
    x: int
    y: int
    width: int
    height: int

    @property
    def pixels(self) -> int:
        return self.width * self.height


class FlashWrite(NamedTuple):
    """An erase, or the programming of pages. `result` is what the chip then holds at `offset`."""

    ms: float
    offset: int
    result: bytes
    is_erase: bool


class Trace:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.lines: list[Line] = []
        self.blits: list[Blit] = []
        self.steps: list[Step] = []
        self.led_frames: list[tuple[float, bytes]] = []  # in the strip's own colour order
        self.tones: list[tuple[float, int]] = []  # in Hz
        self.rested_at = 0.0  # when the loop last finished a step, however short
        self.flash_writes: list[FlashWrite] = []

    @property
    def console(self) -> str:
        return "".join(line.text + "\n" for line in self.lines)

    def blits_between(self, start: float, end: float) -> list[Blit]:
        first, last = (
            bisect_left(self.blits, ms, key=lambda blit: blit.began) for ms in (start, end)
        )
        return self.blits[first:last]

    def add(self, kind: str, ms: float, *details: Any) -> None:
        """Take one event of board/main.mjs."""
        match kind, details:
            case "line", [text]:
                self.lines.append(Line(ms, text))
            case "panel", [began, command, data]:
                self._add_panel_command(began, ms, command, b64decode(data))
            case "step", [began]:
                self.steps.append(Step(began, ms))
            case "fed", []:
                self.rested_at = ms
            case "leds", [data]:
                self.led_frames.append((ms, b64decode(data)))
            case "tone", [hertz]:
                self.tones.append((ms, hertz))
            case "flash", [offset, data, is_erase]:
                self.flash_writes.append(FlashWrite(ms, offset, b64decode(data), is_erase))

    def _add_panel_command(self, began: float, ended: float, command: int, data: bytes) -> None:
        self.panel.command(command)
        self.panel.data(data, int(ended))
        if parts := self.panel.blits:
            left, top = min(part.x for part in parts), min(part.y for part in parts)
            right = max(part.x + part.width for part in parts)
            foot = max(part.y + part.height for part in parts)
            self.blits.append(Blit(began, ended, left, top, right - left, foot - top))
            parts.clear()
