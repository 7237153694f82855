"""The case, each piece in its place. Screws go up through the tray and the board into the rest."""

from __future__ import annotations

from itertools import product

from manifold3d import CrossSection, Manifold

from hardware import dimensions as mm
from hardware.case.solids import circle, lettering, prism, rectangle, taper, union

_WALL = 2.0
_PLAY = 0.5  # around the board
_BOTTOM, _FLOOR = -21.0, -19.2
RIM = mm.PLATE_TOP - mm.PLATE_THICKNESS
_CEILING, _ROOF = 17.5, 19.1
_HOOD_END = 50.1
_BEVEL = 1.2
ENGRAVING = 0.6
_PILOT = 2.6  # an M3 screw cuts its own thread in this
SCREW_HEAD = -4.8


def _outline(inset: float) -> CrossSection:
    margin = _PLAY + _WALL - inset
    width, length = (side + 2 * margin for side in mm.BOARD)
    return rectangle((0, 0), (width, length), mm.BOARD_CORNER + margin)


def tray() -> Manifold:
    outside = taper(
        (_outline(_BEVEL), _BOTTOM), (_outline(0), _BOTTOM + _BEVEL), (_outline(0), RIM)
    )
    posts = union(prism(circle(at, 8.6), _FLOOR - 1, -mm.BOARD_THICKNESS) for at in mm.SCREWS)
    cuts = [prism(circle(mm.BOOTSEL, 6), _BOTTOM, RIM), _usb_opening()]
    for at in mm.SCREWS:
        head, shank = circle(at, 6.2), circle(at, 3.4)
        cuts += [taper((head, _BOTTOM), (head, SCREW_HEAD), (shank, SCREW_HEAD + 1.6))]
        cuts += [prism(shank, _BOTTOM, 0)]
    name = lettering("BOOT", 5).mirror((1, 0)).translate((mm.BOOTSEL[0], -11))
    cuts.append(prism(name, _BOTTOM, _BOTTOM + ENGRAVING))
    return outside - prism(_outline(_WALL), _FLOOR, RIM) + posts - union(cuts)


def _usb_opening() -> Manifold:
    """With a gable, which needs no support."""
    levels = ((13, _FLOOR), (13, mm.USB_AXIS + 3.5), (0.1, mm.USB_AXIS + 10))
    return taper(*((rectangle((mm.BOARD[0] / 2 + 2, 0), (6, width)), z) for width, z in levels))


def plate() -> Manifold:
    """Black's. White's is the same, turned round."""
    beyond_hood = rectangle((0, _HOOD_END + 0.1 + 50), (200, 100))
    face = _outline(0) ^ beyond_hood
    slab = taper((face, RIM), (face, RIM + 0.7), (_outline(0.8) ^ beyond_hood, mm.PLATE_TOP))
    bosses = union(prism(circle(at, 6.4), 0, RIM + 0.5) for at in mm.PLATE_SCREWS)
    cuts = [prism(circle(at, _PILOT), 0, RIM + 0.5) for at in mm.PLATE_SCREWS]
    for line, column in product(range(3), range(4)):
        cuts.append(prism(rectangle(mm.key_place(1, line, column), (14.1, 14.1)), 0, _ROOF))
    return slab + bosses - union(cuts)


def hood() -> Manifold:
    def outline(inset: float) -> CrossSection:
        width = mm.BOARD[0] + 2 * (_PLAY + _WALL - inset)
        return rectangle((0, 0), (width, 2 * (_HOOD_END - inset)), max(0, 1.5 - inset))

    outside = taper((outline(0), RIM), (outline(0), _ROOF - _BEVEL), (outline(_BEVEL), _ROOF))
    posts = union(prism(circle(at, 6.4), 0, _CEILING + 0.5) for at in mm.HOOD_SCREWS)
    cuts = [prism(circle(at, _PILOT), 0, 8) for at in mm.HOOD_SCREWS]
    # The margin allows for a module whose glass sits a little differently.
    cuts.append(_window((0, 0), (mm.PICTURE[0] + 2.4, mm.PICTURE[1] + 2.4), 1.5))
    cuts += [_window(at, (4.4, 4.4), 0.5) for at in mm.led_places()]
    for step, end in product((-1, 0, 1), (-1, 1)):
        slit = rectangle((mm.PIEZO[0] + 3.5 + 3 * step, end * 36), (1.4, 10), 0.6)
        cuts.append(prism(slit, _CEILING, _ROOF))
    return outside - prism(outline(1.6), RIM, _CEILING) + posts - union(cuts) - title()


def title() -> Manifold:
    """What is engraved in the hood."""
    words = lettering("TOP SPEED", 7.5).rotate(90).translate((mm.PIEZO[0] + 3.5, 0))
    return prism(words, _ROOF - ENGRAVING, _ROOF)


def _window(middle: mm.Point, size: mm.Point, flare: float) -> Manifold:
    wider = rectangle(middle, (size[0] + 2 * flare, size[1] + 2 * flare), 0.5 + flare)
    return taper((rectangle(middle, size, 0.5), _CEILING), (wider, _ROOF))


def rail() -> Manifold:
    """It lifts the LED strip to its windows. It is as long as the strip, which lines them up."""
    pegs = union(prism(circle(at, 2.9), -3, 1) for at in mm.RAIL_PEGS)
    return prism(rectangle(*mm.STRIP), 0, mm.STRIP_FACE) + pegs
