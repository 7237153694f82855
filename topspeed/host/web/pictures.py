"""The page's few pictures, drawn from the game's own art."""

from __future__ import annotations

from io import BytesIO

from PIL import Image

from topspeed.host.bake.cards import row_cards
from topspeed.host.bake.folder import cache_for_art
from topspeed.host.bake.pen import Stencil, paper
from topspeed.host.bake.sources import Drawing, Sizes, colour
from topspeed.rules.cards import card_named

_ZOOM = 3
_ROW = ("red-circle", "blue-moon")
_TRIES = {"yellow-star": True, "red-tree": False, "green-moon": False}
_Strokes = list[list[tuple[int, int]]]
_TICK: _Strokes = [[(-4, 0), (-1, 3), (4, -3)]]
_CROSS: _Strokes = [[(-3, -3), (3, 3)], [(3, -3), (-3, 3)]]
_ARROW: _Strokes = [[(-1, -4), (-5, 0), (-1, 4)], [(-5, 0), (6, 0)]]


class _Enlarged(Sizes):
    def numbers(self, name: str) -> list[float]:
        return [_ZOOM * number for number in super().numbers(name)]


@cache_for_art
def picture_files() -> dict[str, bytes]:
    logo = Image.new("RGBA", (400, 144), colour("night") + "00")
    Drawing("signs", "logo", 36).paint(logo, (0, 0, *logo.size))
    # Within the middle circle, which is all that some home screens show.
    icon = Drawing("signs", "called").stencil((256, 256), (48, 48, 160, 160)).fine
    icons = {
        f"icon-{side}.png": Image.composite(
            paper((side, side), colour("amber")),
            paper((side, side), colour("lane")),
            icon.resize((side, side), Image.Resampling.BOX),
        )
        for side in (192, 512)
    }
    pictures = {"logo.png": logo, "rule.png": _rule(), **icons}
    return {name: _png(picture) for name, picture in pictures.items()}


def _rule() -> Image.Image:
    """A row, a card that fits it, and two that clash."""
    cards = row_cards(_Enlarged(240, 320))
    width, height = cards[0].size
    gap = 6 * _ZOOM
    picture = paper((6 * width + 9 * gap, height + 5 * gap), colour("lane"))
    x, top = 3 * gap // 2, 5 * gap // 2
    for name in _ROW:
        picture.paste(cards[card_named(name)], (x, top))
        x += width + _ZOOM
    Stencil(picture.size).rectangle((x, top, width, height), gap / 2).paint(picture, colour("felt"))
    _draw_mark(picture, _ARROW, x + width / 2, top + height / 2, "amber")
    x += width + 3 * gap + gap // 2
    for name, fits in _TRIES.items():
        picture.paste(cards[card_named(name)], (x, top - gap))
        strokes, ink = (_TICK, "green") if fits else (_CROSS, "alarm")
        _draw_mark(picture, strokes, x + width / 2, top + height + 0.7 * gap, ink)
        x += width + gap
    return picture


def _draw_mark(picture: Image.Image, strokes: _Strokes, x: float, y: float, ink: str) -> None:
    placed = [[(x + across * _ZOOM, y + down * _ZOOM) for across, down in line] for line in strokes]
    Stencil(picture.size).strokes(placed, 2 * _ZOOM).paint(picture, colour(ink))


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()
