"""The layout: which part sits where, and what each of its pins joins.

A net that reaches the Pico is named after its pin there, which the firmware's board file gives.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from hardware import dimensions as mm
from hardware.board import footprints
from hardware.board.part import Label, Part, frame, hole, path
from hardware.products import DISPLAY_SOCKET
from tools.guide.legends import grid
from tools.guide.wires import HEADER
from topspeed.boards.tabletop import Tabletop

GROUND = "GND"


def circuit(pins: Tabletop) -> list[Part]:
    parts = [*_display(pins), *_light(pins), *_sound(pins), *_keys(pins)]
    return [*_pico({pad.net for part in parts for pad in part.pads}), *parts, *_markings()]


def _pico(used: set[str | None]) -> Iterator[Part]:
    nets = [(name, name if name in used else None) for name in HEADER]
    x, y = mm.PICO[0]
    yield footprints.pico_socket("J1", 1, nets[:20]).placed((x, y - mm.PICO_ROWS / 2))
    yield footprints.pico_socket("J2", 21, nets[20:]).placed((x, y + mm.PICO_ROWS / 2))


def _display(pins: Tabletop) -> Iterator[Part]:
    # The module has a regulator of its own. On 3.3 V that would leave its backlight dim.
    power = "VSYS", GROUND
    control = pins.display_cs, pins.display_reset, pins.display_dc
    used = *power, *control, pins.display_mosi, pins.display_sck, "BACKLIGHT"
    nets = list(zip_longest(footprints.DISPLAY_PINS, used))
    yield footprints.header("J3", DISPLAY_SOCKET, nets).placed(mm.MODULE_HEADER)
    # Some modules light their LEDs straight from this pin, which would overload the Pico's.
    yield footprints.resistor(1, "BACKLIGHT", str(pins.display_backlight)).placed((-12.7, -20.32))


def _light(pins: Tabletop) -> Iterator[Part]:
    # The first of four gates is used. The inputs of the others must not float.
    grounded = dict.fromkeys((1, 4, 5, 7, 9, 10, 12, 13), GROUND)
    shifter = footprints.level_shifter(grounded | {2: str(pins.led_pin), 3: "SHIFTED", 14: "VSYS"})
    yield shifter.placed((-5.08, 22.86))
    yield footprints.small_capacitor("VSYS", GROUND).placed((-10.16, 31.115))
    yield footprints.resistor(2, "DIN", "SHIFTED").placed((-15.24, 5.08))
    yield footprints.large_capacitor("VSYS", GROUND).placed((35.56, -20.32))
    wires = footprints.header("J4", None, [("5V", "VSYS"), ("DIN", "DIN"), ("GND", GROUND)])
    yield wires.placed((mm.STRIP[0][0], -45.72))


def _sound(pins: Tabletop) -> Iterator[Part]:
    yield footprints.resistor(3, str(pins.piezo_pin), "PIEZO").placed((15.24, 22.86))
    yield footprints.piezo("PIEZO", GROUND).placed(mm.PIEZO)


def _keys(pins: Tabletop) -> Iterator[Part]:
    places = [(seat, *key) for seat in (0, 1) for key in grid(seat)]
    for number, (place, switch) in enumerate(zip(places, pins.switches(), strict=True), 1):
        seat, line, column, legend = place
        _, line_pin, column_pin = switch
        x, y = mm.key_place(seat, line, column)
        beside = x + mm.KEY_PITCH * (-0.5 if seat else 0.5), y
        between = f"KEY{number}"
        yield footprints.switch(number, legend, str(column_pin), between).placed((x, y), seat == 1)
        # The scanner pulls one line low at a time, so the current flows from column to line.
        yield footprints.diode(number, between, line_pin).placed(beside, seat == 1)


def _markings() -> Iterator[Part]:
    holes = [hole(at, 3.2, 6.4) for at in mm.SCREWS + mm.STANDOFFS]
    holes += [hole(at, 3.2) for at in mm.RAIL_PEGS]
    x = mm.STRIP[0][0]
    labels = [
        Label((-42, -79), "WHITE", 3.5, 90),
        Label((42, 79), "BLACK", 3.5, 270),
        Label((0, -35), "J3 DISPLAY, FACE UP"),
        Label((0, -50), "DIODES: BAND TO SQUARE PAD"),
        Label((0, 43), "TOP SPEED", 3.5),
        Label((x - 9.5, -10), "LED STRIP ON ITS RAIL, ARROWS THIS WAY", 1.4, 90),
        Label((x, -49), "J4 STRIP"),
        Label((23, 0), "J1 AND J2 GO ON THE BACK"),
    ]
    arrow = path((x - 9.5, 18), (x - 9.5, 30), (x - 11, 27), (x - 8, 27), (x - 9.5, 30))
    yield Part("FRONT", pads=holes, lines=arrow, labels=labels)

    x = mm.PICO_END
    labels = [
        Label((x - 29, 2), "PICO ON J1 AND J2", 1.6),
        Label((x - 29, -2), "BUTTON FACING YOU", 1.6),
        Label((x - 3, 0), "USB", 1.6, 90),
        Label((x - 54, -mm.PICO_ROWS / 2), "J1"),
        Label((x - 54, mm.PICO_ROWS / 2), "J2"),
        Label((0, -51), "WHITE", 2.5),
        Label((0, 51), "BLACK", 2.5, 180),
    ]
    yield Part("BACK", lines=frame((x - 3, 0), (5.6, 8)), labels=labels, is_behind=True)
