"""What a maker buys. It is written in ASCII, which every spreadsheet and shop reads alike."""

from __future__ import annotations

from typing import NamedTuple

from hardware import dimensions as mm


class Product(NamedTuple):
    description: str
    dollars: float  # for one: a guess, before postage and tax
    maker: str = "any"
    number: str = ""
    is_quoted: bool = False  # whether other projects' parts lists give the number for such a part


def _socket(pins: int) -> Product:
    description = f"pin socket, 1 x {pins}, 2.54 mm apart and 8.5 mm high"
    return Product(description, 1.2, "Sullins", f"PPTC{pins}1LFBN-RC", is_quoted=True)


PICO_SOCKET, DISPLAY_SOCKET = _socket(20), _socket(14)
RESISTOR = Product("330 ohm resistor, 0.25 W", 0.1, "Stackpole", "CF14JT330R", is_quoted=True)
DIODE = Product("1N4148 diode, DO-35", 0.1, "Vishay", "1N4148-TAP", is_quoted=True)
SWITCH = Product("MX keyboard switch, with 3 or 5 pins", 0.7, "Cherry", "MX2A-11NW", is_quoted=True)
LEVEL_SHIFTER = Product(
    "74AHCT125 level shifter, DIP-14", 1, "Texas Instruments", "SN74AHCT125N", is_quoted=True
)
SMALL_CAPACITOR = Product(
    "100 nF ceramic capacitor, legs 5 mm apart", 0.3, "Vishay", "K104K15X7RF5TH5", is_quoted=True
)
LARGE_CAPACITOR = Product(
    "470 uF electrolytic capacitor, 10 V or more, up to 8 mm wide and 13 mm high",
    0.5,
    "Panasonic",
    "ECA-1CM471",
    is_quoted=True,
)
PIEZO = Product(
    "passive piezo sounder, 12 mm wide, legs 5 or 7.6 mm apart",
    0.6,
    "TDK",
    "PS1240P02BT",
    is_quoted=True,
)

_DISPLAY = Product(
    "2.8 inch IPS display module, ILI9341V, 50 x 86 mm, with 14 pins in a row",
    12,
    "LCDwiki",
    "MSP2834",
    is_quoted=True,
)
_PICO = Product(
    "Pico H, or another Pico or Pico 2 with header pins that point down",
    5,
    "Raspberry Pi",
    "SC0917",
    is_quoted=True,
)
_STRIP = Product(
    f"strip of 5 V LEDs, 144 a metre, with no sleeve, to cut to {mm.LEDS} LEDs", 8, number="WS2812B"
)
_STANDOFF = Product(
    "M2.5 standoff, 11 mm long, female at both ends", 0.5, "Wurth", "970110151", is_quoted=True
)
_STANDOFF_SCREW = Product("M2.5 x 6 screw", 0.2, "Essentra", "50M025045P006", is_quoted=True)

# What is not soldered to the board, and how many.
LOOSE = {
    _DISPLAY: 1,
    _PICO: 1,
    Product("circuit board from gerbers.zip, priced as a factory's smallest batch", 15): 1,
    _STRIP: 1,
    Product("thin wire, 4 cm long, for the strip", 0.1): 3,
    _STANDOFF: len(mm.STANDOFFS),
    _STANDOFF_SCREW: 2 * len(mm.STANDOFFS),
    Product("M3 x 8 countersunk screw", 0.1, number="DIN 965"): len(mm.SCREWS),
    Product("stick-on rubber foot", 0.2, "3M", "SJ5302", is_quoted=True): 4,
    Product("micro-USB cable that carries data, with a plug of up to 12 x 7.8 mm", 3): 1,
    Product("PLA for the case and the caps, 150 g", 4): 1,
}
