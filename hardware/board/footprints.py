"""Each kind of part, drawn around the origin as seen from the front of the board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from hardware import products
from hardware.board.part import Label, Line, Pad, Part, frame, hole, path, ring
from hardware.dimensions import PITCH, SOCKET

Nets = Sequence[tuple[str, str | None]]  # from pin 1: what is printed beside each, and its net
# As the module has them printed.
DISPLAY_PINS = (
    "VCC", "GND", "LCD_CS", "LCD_RST", "LCD_RS", "MOSI", "SCK", "LED",
    "MISO", "CTP_SCL", "CTP_RST", "CTP_SDA", "CTP_INT", "SD_CS",
)  # fmt: skip


def switch(number: int, legend: str, left: str, right: str) -> Part:
    pads = [Pad((-3.81, 2.54), "1", left, 1.5, 2.3), Pad((2.54, 5.08), "2", right, 1.5, 2.3)]
    holes = [hole((0, 0), 4), hole((-5.08, 0), 1.7), hole((5.08, 0), 1.7)]
    labels = [Label((0, -4.5), legend, 1.8), Label((-3.2, 5.4), f"SW{number}", 1)]
    outline = frame((0, 0), (14, 14))
    return Part(f"SW{number}", products.SWITCH, pads + holes, outline, labels, (14, 14, 5))


def diode(number: int, anode: str, cathode: str) -> Part:
    pads = [Pad((0, -3.81), "K", cathode, 0.8, 1.6, True), Pad((0, 3.81), "A", anode, 0.8, 1.6)]
    lines = [*frame((0, 0), (2.2, 4.4)), Line((-0.8, -1.6), (0.8, -1.6), 0.8)]
    labels = [Label((0, 5.8), f"D{number}", 1)]
    return Part(f"D{number}", products.DIODE, pads, lines, labels, (2.2, 4.4, 2.4))


def resistor(number: int, left: str, right: str) -> Part:
    pads = [Pad((-5.08, 0), "1", left, 0.8), Pad((5.08, 0), "2", right, 0.8)]
    lines, labels = frame((0, 0), (7, 2.6)), [Label((0, 2.6), f"R{number} 330")]
    return Part(f"R{number}", products.RESISTOR, pads, lines, labels, (7, 2.6, 3))


def small_capacitor(left: str, right: str) -> Part:
    pads = [Pad((-2.54, 0), "1", left, 0.8), Pad((2.54, 0), "2", right, 0.8)]
    lines, labels = frame((0, 0), (7.6, 3)), [Label((0, 2.8), "C2 100n")]
    return Part("C2", products.SMALL_CAPACITOR, pads, lines, labels, (6, 3, 7))


def large_capacitor(plus: str, minus: str) -> Part:
    pads = [Pad((-1.75, 0), "+", plus, 0.8, 1.6, True), Pad((1.75, 0), "-", minus, 0.8, 1.6)]
    lines = [*ring(8.4), Line((3.35, -1.2), (3.35, 1.2), 0.7)]
    labels = [Label((-5.8, 0), "+", 1.8), Label((5.8, 0), "-", 1.8), Label((0, 5.8), "C1 470u")]
    return Part("C1", products.LARGE_CAPACITOR, pads, lines, labels, (8, 8, 13))


def piezo(plus: str, minus: str) -> Part:
    """With two holes for the second leg, since piezos differ."""
    pads = [Pad((-3.81, 0), "+", plus, is_square=True)]
    pads += [Pad((x, 0), "-", minus) for x in (1.27, 3.81)]
    labels = [Label((-3.81, 2.4), "+", 1.8), Label((0, 8.2), "BZ1 PIEZO")]
    return Part("BZ1", products.PIEZO, pads, ring(13), labels, (13, 13, 10))


def level_shifter(nets: Mapping[int, str]) -> Part:
    places = [(PITCH * step, -3.81) for step in range(-3, 4)]
    places += [(-x, -y) for x, y in places]
    pads = [Pad(at, str(n), nets.get(n), 0.8, 1.6, n == 1) for n, at in enumerate(places, 1)]
    outline = path(
        (-9.5, 1), (-9.5, 2.5), (9.5, 2.5), (9.5, -2.5), (-9.5, -2.5),
        (-9.5, -1), (-8.3, -0.6), (-8.3, 0.6), (-9.5, 1),
    )  # fmt: skip
    labels = [Label((0.5, 0), "U1 74AHCT125"), Label((-13.5, 0), "NOTCH")]
    return Part("U1", products.LEVEL_SHIFTER, pads, outline, labels, (19.5, 8, 5))


def header(reference: str, socket: products.Product | None, nets: Nets) -> Part:
    """One row, with pin 1 on the left. Without a socket, it is only holes for wires."""
    xs = [PITCH * (index - (len(nets) - 1) / 2) for index in range(len(nets))]
    pads = [Pad((xs[n], 0), str(n + 1), net, is_square=n == 0) for n, (_, net) in enumerate(nets)]
    labels = [
        Label((x, 2.2 + 0.48 * len(name)), name, 1, 90)
        for x, (name, _) in zip(xs, nets, strict=True)
    ]
    size = PITCH * len(nets), PITCH
    body = (*size, SOCKET) if socket else None
    return Part(reference, socket, pads, frame((0, 0), size), labels, body)


def pico_socket(reference: str, first: int, nets: Nets) -> Part:
    """On the back, from pin 1 or 21. Seen through the board, the pins run clockwise."""
    side = -1 if first == 1 else 1
    pads, labels = [], []
    for index, (name, net) in enumerate(nets):
        x = side * PITCH * (index - 9.5)
        pads.append(Pad((x, 0), str(first + index), net, is_square=first + index == 1))
        labels.append(Label((x, side * (2.2 + 0.48 * len(name))), name, 1, 90))
    size = PITCH * len(nets), PITCH
    outline, body = frame((0, 0), size), (*size, SOCKET)
    return Part(reference, products.PICO_SOCKET, pads, outline, labels, body, is_behind=True)
