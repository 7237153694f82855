"""Every size and place that the board and the case share, in millimetres.

The origin is on the front of the board, under the middle of the picture. As White sees it, x runs
to the right, y towards Black and z up. A rectangle is its middle and then its size.
"""

from itertools import product

Point = tuple[float, float]

PITCH = 2.54  # of header pins
SOCKET = 8.5  # the height of a pin socket
ON_SOCKET = SOCKET + PITCH  # with the plastic of the header that is plugged into it

BOARD = (95.0, 211.0)
BOARD_CORNER = 3.5
BOARD_THICKNESS = 1.6

# The MSP2834 display module, with its header towards White. docs/circuit-board.md says which of
# these are second-hand, and which are only assumed.
PICTURE = (43.2, 57.6)
_MODULE_TOP = 9.3 + PICTURE[1] / 2
MODULE = (0, _MODULE_TOP - 86 / 2), (50, 86)
GLASS = (0, _MODULE_TOP - 6.4 - 69.2 / 2), (50, 69.2)
MODULE_HEADER = (0, _MODULE_TOP - 86 + 2)
STANDOFFS = list(product((-22, 22), (_MODULE_TOP - 3, _MODULE_TOP - 3 - 76.08)))
MODULE_FACE = ON_SOCKET + 1.6
MODULE_THICKNESS = 6.1  # with its touch panel: 5.9, and a tolerance of 0.2
GLASS_FACE = ON_SOCKET + MODULE_THICKNESS

# The Pico hangs under the board, with its button facing the table and its USB to White's right.
PICO = (20.955, 0), (51, 21)
PICO_ROWS = 7 * PITCH
PICO_FACE = -(BOARD_THICKNESS + ON_SOCKET + 1)
PICO_END = PICO[0][0] + 51 / 2
BOOTSEL = (PICO_END - 12, -3.5)
USB_AXIS = PICO_FACE - 1.3

KEY_PITCH = 19.05
_FAR_LINE = 59.69
PLATE_TOP = 5.0  # where an MX switch clips in
PLATE_THICKNESS = 1.5

LEDS = 12
LED_PITCH = 1000 / 144
STRIP = (-33.02, 0), (12, LEDS * LED_PITCH)
STRIP_FACE = 14.9
RAIL_PEGS = [(STRIP[0][0], y) for y in (-30, 30)]
PIEZO = (33.02, 26.67)

HOOD_SCREWS = list(product((-43.5, 43.5), (-43, 43)))
PLATE_SCREWS = [(x, _FAR_LINE + 1.5 * KEY_PITCH) for x in (-KEY_PITCH, KEY_PITCH)]  # at Black's end
SCREWS = [*HOOD_SCREWS, *PLATE_SCREWS, *((-x, -y) for x, y in PLATE_SCREWS)]


def key_place(seat: int, line: int, column: int) -> Point:
    """Lines count from the far one and columns from the left, as that player sees them."""
    x, y = (column - 1.5) * KEY_PITCH, -_FAR_LINE - line * KEY_PITCH
    return (-x, -y) if seat else (x, y)


def led_places() -> list[Point]:
    """From White's end."""
    return [(STRIP[0][0], (led - (LEDS - 1) / 2) * LED_PITCH) for led in range(LEDS)]
