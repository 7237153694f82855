"""What the window shows, built up for each frame as layers from back to front."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from topspeed.device.roles import SEAT_NAMES
from topspeed.host.machine import Machine
from topspeed.host.window.caps import COLUMNS, Cap
from topspeed.host.window.painter import Colour, Painter
from topspeed.host.window.screen import ACCENT, BACKDROP, HEIGHT, WIDTH, Layer, Screen
from topspeed.host.window.words import key_word, words_in

INK = (232, 234, 242)
FAINT_INK = (132, 140, 164)
_CASE, _CASE_EDGE, _TRAY, _SOCKET = (30, 34, 48), (52, 58, 80), (21, 24, 35), (12, 13, 19)
_SEAT_COLOURS = (INK, (255, 144, 48))
# A cap's face, side, letter and caption.
_CAP_COLOURS = (
    ((236, 234, 226), (160, 158, 152), (24, 26, 36), (104, 106, 118)),
    ((54, 58, 76), (6, 7, 11), INK, (160, 166, 188)),
)
_LIT_CAP_COLOURS = (ACCENT, (150, 118, 16), (24, 26, 36), (84, 66, 8))

_MIDDLE = WIDTH / 2
_CASE_Y = 182
_PANEL_ROOM = 320
_BLOCK_Y = 214
_TRAVEL = 3
_COVERED_BRIGHTNESS = 0.02

Hints = Sequence[tuple[str, str]]


class Picture:
    def __init__(self, screen: Screen) -> None:
        self.words = words_in("en")
        self._screen = screen
        self._paint = Painter(screen.scale)
        self._layers: list[Layer] = []
        self._panel_state: object = None
        self._side_width = 0.0
        self.glass_place = pygame.Rect()

    def on_panel(self, point: tuple[int, int], size: tuple[int, int]) -> tuple[int, int]:
        """A point of the window, as a pixel of a panel of that size. It may lie outside."""
        left, top, width, height = self.glass_place
        if not width:
            return -1, -1
        return (point[0] - left) * size[0] // width, (point[1] - top) * size[1] // height

    def show(self) -> None:
        layers, self._layers = self._layers, []
        self._screen.show(layers)

    def device(self, machine: Machine, is_covered: bool = False) -> None:
        """The panel in its case, with the LEDs beneath. Each frame starts with this."""
        if self._paint.scale != self._screen.scale:
            self._paint = Painter(self._screen.scale)
        self.words = words_in(machine.published.language)
        panel, paint = machine.panel, self._paint
        zoom = _PANEL_ROOM // max(panel.size) or _PANEL_ROOM / max(panel.size)
        width, height = (zoom * side for side in panel.size)
        self._side_width = (WIDTH - width - 16) / 2
        brightness = _COVERED_BRIGHTNESS if is_covered else panel.brightness
        state = paint, panel, panel.changes, brightness
        if state != self._panel_state:
            self._panel_state = state
            self._glass = paint.pixels(panel.image(), zoom, brightness)
        self._put(paint.box(width + 18, height + 34, 11, _CASE_EDGE), _MIDDLE, _CASE_Y)
        self._put(paint.box(width + 16, height + 32, 10, _CASE), _MIDDLE, _CASE_Y)
        self._put(self._glass, _MIDDLE, _CASE_Y - 8)
        self.glass_place = self._glass.get_rect(topleft=self._layers[-1][1])

        pitch = min(24, width / max(1, len(machine.leds)))
        diameter, y = min(8, 0.7 * pitch), _CASE_Y + height / 2 + 4
        for index, colour in enumerate(machine.leds):
            x = _MIDDLE + (index - (len(machine.leds) - 1) / 2) * pitch
            self._put(paint.box(diameter, diameter, diameter / 2, _SOCKET), x, y)
            if any(colour):
                self._put(paint.lamp(colour, diameter), x, y)

    def side_text(self, seat: int, y: float, text: str, size: float, colour: Colour = INK) -> None:
        self._put(self._paint.text(text, size, colour), self._side_middle(seat), y)

    def seat_name(self, seat: int, y: float) -> None:
        name = key_word(self.words, SEAT_NAMES[seat]).upper()
        self.side_text(seat, y, name, 14, _SEAT_COLOURS[seat])

    def tray(self, seat: int, is_named: bool = True) -> None:
        pitch = self._pitch
        tray = self._paint.box(COLUMNS * pitch + 10, 3 * pitch + 12, 9, _TRAY)
        self._put(tray, self._side_middle(seat), _BLOCK_Y + 1)
        if is_named:
            self.seat_name(seat, _BLOCK_Y - 1.5 * pitch - 18)

    def cap(self, cap: Cap, label: str, is_lit: bool) -> None:
        paint, pitch = self._paint, self._pitch
        face, side, ink, faint_ink = _LIT_CAP_COLOURS if is_lit else _CAP_COLOURS[cap.seat]
        line, column = divmod(cap.place, COLUMNS)
        x = self._side_middle(cap.seat) + (column - (COLUMNS - 1) / 2) * pitch
        y = _BLOCK_Y + (line - 1) * pitch
        self._put(paint.box(pitch - 4, pitch - 7, 5, side), x, y + _TRAVEL)
        y += is_lit * (_TRAVEL - 1)
        self._put(paint.box(pitch - 4, pitch - 7, 5, face), x, y - 0.5)
        size = pitch * (0.36 if len(label) <= 2 else 0.2)
        self._put(paint.text(label[:6], size, ink), x, y - 0.12 * pitch)
        if cap.caption in ("far", "middle"):
            mark = paint.arrow(cap.caption == "far", faint_ink)
        else:
            caption = key_word(self.words, cap.caption).upper()
            mark = paint.text(caption, pitch * min(0.19, 1.1 / len(caption)), faint_ink)
        self._put(mark, x, y + 0.22 * pitch)

    def footer(self, hints: Hints) -> None:
        words = [
            (self._paint.text(text, 8, colour), gap)
            for key, meaning in hints
            for text, colour, gap in ((key, INK, 4), (meaning, FAINT_INK, 16))
        ]
        x = _MIDDLE + 8 - sum(self._width(word) + gap for word, gap in words) / 2
        for word, gap in words:
            self._put(word, x + self._width(word) / 2, HEIGHT - 12)
            x += self._width(word) + gap

    def sheet(self, title: str, lines: Hints, width: float) -> None:
        """A card over the panel. A line is a term and its meaning; with no term, it is centred."""
        paint, height = self._paint, 52 + 15 * len(lines)
        self._put(paint.box(width + 2, height + 2, 11, ACCENT), _MIDDLE, _CASE_Y)
        self._put(paint.box(width, height, 10, BACKDROP), _MIDDLE, _CASE_Y)
        top, divide = _CASE_Y - height / 2, _MIDDLE - width / 2 + 62
        self._put(paint.text(title.upper(), 15, ACCENT), _MIDDLE, top + 22)
        for index, line in enumerate(lines):
            term, meaning = paint.text(line[0], 8.5, ACCENT), paint.text(line[1], 8.5, INK)
            y = top + 47 + 15 * index
            self._put(term, divide - self._width(term) / 2, y)
            self._put(meaning, divide + 10 + self._width(meaning) / 2 if line[0] else _MIDDLE, y)

    @property
    def _pitch(self) -> float:
        return min(40, (self._side_width - 26) // COLUMNS)

    def _side_middle(self, seat: int) -> float:
        return WIDTH - self._side_width / 2 if seat else self._side_width / 2

    def _width(self, surface: pygame.Surface) -> float:
        return surface.get_width() / self._paint.scale

    def _put(self, surface: pygame.Surface, x: float, y: float) -> None:
        """Lay a surface with its middle at a point of the picture."""
        (left, top), scale = self._screen.origin, self._paint.scale
        width, height = surface.get_size()
        place = round(left + x * scale - width / 2), round(top + y * scale - height / 2)
        self._layers.append((surface, place))
