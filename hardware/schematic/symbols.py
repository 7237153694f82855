"""The symbols of the schematic. Each is drawn at a place, and returns where its wires attach.

The picture can be traced by a program: a pin is a line with an id such as `R1.2`, which starts
where its wire does. A net's name is a group of the class `net`, whose line starts there too.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from hardware.dimensions import Point
from tools.guide.svg import INK, Picture

WIRE, NOTE = "#116329", "#57606a"
_BODY, _FILL, _NAME = "#82071e", "#fff8e5", "#0550ae"
_WIDTH = 1.5
PIN_STEP = 20
LEFT, RIGHT = -1, 1


class Drawing(Picture):
    def heading(self, x: float, y: float, words: str, *notes: str) -> None:
        self.text(x, y, words, 17, anchor="start", bold=True)
        for row, note in enumerate(notes, 1):
            self.text(x, y + 4 + 17 * row, note, 12, NOTE, "start")

    def wire(self, *points: Point) -> None:
        for start, end in pairwise(points):
            self.line(*start, *end, WIRE, _WIDTH)

    def junction(self, at: Point) -> None:
        self.dot(*at, 3.5, WIRE)

    def net(self, at: Point, name: str, side: int, note: str = "") -> None:
        """All that have the same name are joined."""
        (x, y), anchor = at, "end" if side == LEFT else "start"
        with self.group(class_="net"):
            self.line(x, y, x + 12 * side, y, WIRE, _WIDTH)
            self.text(x + 16 * side, y, name, 12, _NAME, anchor, bold=True)
        if note:
            self.text(x + 58 * side, y, note, 12, NOTE, anchor)

    def net_above(self, at: Point, name: str) -> None:
        x, y = at
        with self.group(class_="net"):
            self.line(x, y, x, y - 14, WIRE, _WIDTH)
            self.text(x, y - 24, name, 12, _NAME, bold=True)

    def ground(self, at: Point) -> None:
        x, y = at
        with self.group(class_="net"):
            self.line(x, y, x, y + 12, WIRE, _WIDTH)
            self.path(f"M{x - 9} {y + 12}h18m-15 4h12m-9 4h6", WIRE, _WIDTH)
            self.text(x, y + 31, "GND", 12, _NAME, bold=True)

    def unused(self, at: Point) -> None:
        self.path(f"M{at[0] - 4} {at[1] - 4}l8 8m0 -8l-8 8", NOTE, _WIDTH)

    def block(self, x: float, y: float, width: float, pins: int, title: str) -> None:
        """For so many pins a side, the first of them at `y`."""
        height = (pins + 1) * PIN_STEP
        self.box(x, y - PIN_STEP, width, height, _FILL, stroke=_BODY, stroke_width=_WIDTH)
        self.text(x + width / 2, y - PIN_STEP - 12, title, 13, bold=True)

    def pins(
        self, reference: str, at: Point, side: int, pins: Sequence[tuple[int, str]]
    ) -> list[Point]:
        """Down one side of a block, each with its number and its name."""
        ends = []
        for row, (number, name) in enumerate(pins):
            x, y = at[0], at[1] + row * PIN_STEP
            ends.append(self._numbered_pin(reference, number, (x + 30 * side, y), (x, y)))
            self.text(x - 6 * side, y, name, 12, INK, "start" if side == LEFT else "end")
        return ends

    def resistor(self, reference: str, at: Point, pins: tuple[int, int] = (1, 2)) -> Point:
        """From the first of `pins` to the right."""
        x, y = at
        self._pin(reference, pins[0], at, (x + 15, y))
        self.box(x + 15, y - 6, 40, 12, _FILL, stroke=_BODY, stroke_width=_WIDTH)
        self.text(x + 35, y + 16, f"{reference}, 330 Ω", 12)
        return self._pin(reference, pins[1], (x + 70, y), (x + 55, y))

    def capacitor(self, reference: str, value: str, at: Point, is_polar: bool = False) -> Point:
        """From its first pin down."""
        x, y = at
        first, second = "+-" if is_polar else "12"
        self._pin(reference, first, at, (x, y + 21))
        self.path(f"M{x - 12} {y + 21}h24m0 8h-24", _BODY, 2.5)
        if is_polar:
            self.text(x - 11, y + 11, "+", 14, _BODY)
        self.text(x + 18, y + 17, reference, 12, anchor="start")
        self.text(x + 18, y + 33, value, 12, anchor="start")
        return self._pin(reference, second, (x, y + 50), (x, y + 29))

    def piezo(self, reference: str, at: Point) -> Point:
        """From its plus pin down."""
        x, y = at
        self._pin(reference, "+", at, (x + 25, y))
        self.path(f"M{x + 25} {y - 12}v44a22 22 0 0 0 0 -44z", _BODY, _WIDTH, _FILL)
        self.text(x + 16, y - 9, "+", 14, _BODY)
        self.text(x + 54, y + 10, f"{reference}, passive piezo", 12, anchor="start")
        return self._pin(reference, "-", (x, y + 20), (x + 25, y + 20))

    def switch(self, reference: str, legend: str, at: Point) -> Point:
        """From its first pin to the right."""
        x, y = at
        self._pin(reference, 1, at, (x + 20, y))
        self.path(f"M{x + 20} {y - 7}h26m-13 0v-7", _BODY, _WIDTH)
        for contact in (x + 22, x + 44):
            self.dot(contact, y, 2.5, _FILL, stroke=_BODY, stroke_width=_WIDTH)
        self.text(x + 33, y - 37, reference, 12)
        self.text(x + 33, y - 23, f"key {legend}" if legend.isdigit() else legend, 11, NOTE)
        return self._pin(reference, 2, (x + 66, y), (x + 46, y))

    def diode(self, reference: str, at: Point) -> Point:
        """From its anode down."""
        x, y = at
        self._pin(reference, "A", at, (x, y + 12))
        self.path(f"M{x - 8} {y + 12}h16l-8 13zm0 13h16", _BODY, _WIDTH, _FILL)
        self.text(x - 13, y + 20, reference, 12, anchor="end")
        return self._pin(reference, "K", (x, y + 40), (x, y + 25))

    def gate(self, reference: str, letter: str, at: Point, pins: Sequence[int]) -> list[Point]:
        """A buffer, with the pins of its input, its inverted enable and its output."""
        (x, y), (source, enable, output) = at, pins
        self.path(f"M{x + 25} {y - 20}v40l40 -20z", _BODY, _WIDTH, _FILL)
        self.dot(x + 45, y + 14, 3.5, _FILL, stroke=_BODY, stroke_width=_WIDTH)
        self.text(x + 54, y - 24, reference + letter, 12)
        self.text(x + 50, y + 28, str(enable), 10, _BODY, "start")
        return [
            self._numbered_pin(reference, source, at, (x + 25, y)),
            self._pin(reference, enable, (x + 45, y + 40), (x + 45, y + 18)),
            self._numbered_pin(reference, output, (x + 90, y), (x + 65, y)),
        ]

    def _numbered_pin(self, reference: str, number: int, end: Point, root: Point) -> Point:
        self.text((end[0] + root[0]) / 2, end[1] - 7, str(number), 10, _BODY)
        return self._pin(reference, number, end, root)

    def _pin(self, reference: str, name: int | str, end: Point, root: Point) -> Point:
        self.line(*end, *root, _BODY, _WIDTH, id=f"{reference}.{name}")
        return end
