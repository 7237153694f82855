"""Where each symbol lies on the page, and the wires between them."""

from __future__ import annotations

from hardware.board.footprints import DISPLAY_PINS
from hardware.schematic.symbols import LEFT, NOTE, PIN_STEP, RIGHT, Drawing
from tools.guide.legends import grid
from tools.guide.wires import HEADER, KEYPADS, wires
from topspeed.boards.tabletop import Tabletop

_KEY_WIDTH, _KEY_HEIGHT = 112, 100


def schematic(pins: Tabletop) -> str:
    page = Drawing("Schematic of the Top Speed circuit board", 1240, 1290)
    page.text(30, 36, "Top Speed circuit board", 24, anchor="start", bold=True)
    key = "Wires that have the same blue name are joined, and so are those that meet at a dot."
    page.text(1210, 36, f"{key} A cross marks an unused pin.", 12, NOTE, "end")
    _pico(page, pins, 30, 90)
    _display(page, pins, 680, 90)
    _sound(page, pins, 680, 485)
    _light(page, pins, 30, 630)
    _keys(page, 0, pins.white_lines, pins.white_columns, 30, 880)
    _keys(page, 1, pins.black_lines, pins.black_columns, 680, 880)
    return str(page)


def _pico(page: Drawing, pins: Tabletop, x: int, y: int) -> None:
    page.heading(x, y, "Pico", "It plugs into J1 and J2. VSYS is the USB's 5 V, less a diode.")
    uses = {
        wire.pin: f"{wire.part}, {wire.terminal}" if wire.part in KEYPADS else wire.part
        for wire in wires(pins)
        if wire.pin.startswith("GP")
    } | {"GND": "", "VSYS": ""}
    header = list(enumerate(HEADER, 1))
    x, y = x + 235, y + 80
    page.block(x, y, 130, 20, "J1 (1 to 20) and J2 (21 to 40)")
    sockets = ("J1", x, LEFT, header[:20]), ("J2", x + 130, RIGHT, header[:19:-1])
    for reference, edge, side, names in sockets:
        for end, (_, name) in zip(page.pins(reference, (edge, y), side, names), names, strict=True):
            if name in uses:
                page.net(end, name, side, uses[name].replace("'s keys", ""))
            else:
                page.unused(end)


def _display(page: Drawing, pins: Tabletop, x: int, y: int) -> None:
    page.heading(x, y, "Display", "R1 protects the Pico from a module that has no LED transistor.")
    x, y = x + 280, y + 80
    page.block(x, y, 110, len(DISPLAY_PINS), "J3, MSP2834")
    ends = page.pins("J3", (x, y), LEFT, list(enumerate(DISPLAY_PINS, 1)))
    signals = pins.display_cs, pins.display_reset, pins.display_dc, pins.display_mosi
    for end, name in zip(ends, ("VSYS", "GND", *signals, pins.display_sck), strict=False):
        page.net(end, str(name), LEFT)
    backlight, *spare = ends[DISPLAY_PINS.index("LED") :]
    start = x - 190, backlight[1]
    page.net(start, str(pins.display_backlight), LEFT)
    page.wire(page.resistor("R1", start, (2, 1)), backlight)
    for end in spare:
        page.unused(end)


def _sound(page: Drawing, pins: Tabletop, x: int, y: int) -> None:
    page.heading(x, y, "Sound")
    start, plus = (x + 90, y + 45), (x + 220, y + 45)
    page.net(start, str(pins.piezo_pin), LEFT)
    page.wire(page.resistor("R3", start), plus)
    page.ground(page.piezo("BZ1", plus))


def _light(page: Drawing, pins: Tabletop, x: int, y: int) -> None:
    page.heading(x, y, "Race light", "U1, a 74AHCT125, raises the Pico's 3.3 V signal to VSYS.")
    y += 110
    source, enable, output = page.gate("U1", "A", (x + 55, y), (2, 1, 3))
    page.net(source, str(pins.led_pin), LEFT)
    page.ground(enable)
    page.block(x + 330, y - PIN_STEP, 80, 3, "J4, strip")
    names = [(1, "5V"), (2, "DIN"), (3, "GND")]
    plus, data, minus = page.pins("J4", (x + 330, y - PIN_STEP), LEFT, names)
    page.wire(output, (x + 165, y))
    page.wire(page.resistor("R2", (x + 165, y), (2, 1)), data)
    page.net_above(plus, "VSYS")
    page.ground(minus)
    page.net_above((x + 450, y - 25), "VSYS")
    page.ground(page.capacitor("C1", "470 µF", (x + 450, y - 25), is_polar=True))
    _shifter_power(page, x + 550, y - 25)
    _spare_gates(page, x + 770, y - 20)


def _shifter_power(page: Drawing, x: int, y: int) -> None:
    page.block(x + 110, y + 15, 60, 2, "U1 power")
    plus, minus = page.pins("U1", (x + 110, y + 15), LEFT, [(14, "VCC"), (7, "GND")])
    top = x, y
    bottom = page.capacitor("C2", "100 nF", top)
    for leg, end in ((top, plus), (bottom, minus)):
        page.wire(leg, (end[0], leg[1]), end)
        page.junction(leg)
    page.net_above(top, "VSYS")
    page.ground(bottom)


def _spare_gates(page: Drawing, x: int, y: int) -> None:
    page.text(x, y - 55, "The spare gates' inputs must not float.", 12, NOTE, "start")
    gates = {"B": (5, 4, 6), "C": (9, 10, 8), "D": (12, 13, 11)}
    for index, (letter, numbers) in enumerate(gates.items()):
        source, enable, output = page.gate("U1", letter, (x + 135 * index, y), numbers)
        page.wire(source, (source[0], enable[1]), enable)
        page.junction(enable)
        page.ground(enable)
        page.unused(output)


def _keys(
    page: Drawing, seat: int, lines: tuple[str, ...], columns: tuple[str, ...], x: int, y: int
) -> None:
    note = "As that player sees them. The diodes are 1N4148, with their bands towards the lines."
    page.heading(x, y, KEYPADS[seat], note)
    x, y = x + 75, y + 120
    for number, (line, column, legend) in enumerate(grid(seat), 12 * seat + 1):
        at = x + column * _KEY_WIDTH, y + line * _KEY_HEIGHT
        band = page.diode(f"D{number}", page.switch(f"SW{number}", legend, at))
        above = at[0], at[1] - (_KEY_HEIGHT if line else 45)
        before = band[0] - (_KEY_WIDTH if column else 85), band[1]
        page.wire(above, at)
        page.wire(before, band)
        if line == 0:
            page.net_above(above, columns[column])
        if column == 0:
            page.net(before, lines[line], LEFT)
        if line < len(lines) - 1:
            page.junction(at)
        if column < len(columns) - 1:
            page.junction(band)
