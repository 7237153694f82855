"""The pictures of cards: in a row, in the hand, and the arrow cards."""

from __future__ import annotations

from PIL import Image, ImageColor

from topspeed.host.bake.pen import Point, Rectangle, Size, Stencil, paper
from topspeed.host.bake.sources import Drawing, Sizes, colour
from topspeed.host.bake.type import Type
from topspeed.rules.cards import CARDS, COLOURS, SYMBOLS, colour_of, owner_of, symbol_of

GROUNDS = ("snow", "coal")  # White's and Black's
_LOW_CONTRAST = {("yellow", 0), ("green", 0), ("purple", 1)}


def row_cards(sizes: Sizes) -> list[Image.Image]:
    width, height = size = sizes.pair("card")
    ends, border = sizes.pair("card.frame")
    inside = ends, border, width - 2 * ends, height - 2 * border
    face = Stencil(size).rectangle(inside, sizes.number("card.corner") / 2 * (border > 0))
    return [
        _with_symbol(
            face.paint(_blank(sizes, owner_of(card)), colour(COLOURS[colour_of(card)])),
            card,
            sizes.number("card.symbol"),
        )
        for card in range(CARDS)
    ]


def row_backs(sizes: Sizes) -> list[Image.Image]:
    """Their middles."""
    size = (min(sizes.pair("card")),) * 2
    bolt = Drawing("signs", "called").stencil(size, _middle(size, sizes.number("card.symbol")))
    return [bolt.paint(paper(size, colour(ground)), colour("slate")) for ground in GROUNDS]


def hand_cards(sizes: Sizes) -> list[Image.Image]:
    size, side = sizes.pair("hand.face"), sizes.number("hand.symbol")
    return [
        _with_symbol(paper(size, colour(COLOURS[colour_of(card)])), card, side)
        for card in range(CARDS)
    ]


def hand_backs(sizes: Sizes) -> list[Image.Image]:
    height = sizes.pair("hand.face")[1]
    size = height * 2 // 3, height
    bolt = Drawing("signs", "called").stencil(
        size, (size[0] / 2 - height * 0.45, 1, height * 0.9, height - 2)
    )
    return [bolt.paint(paper(size, colour(ground)), colour("amber")) for ground in GROUNDS]


def call(sizes: Sizes) -> Image.Image:
    """The word in an empty hand."""
    capitals, stretch, weight = sizes.numbers("digit.font")
    for share in (0.9, 0.8, 0.7, 0.6, 0.5):
        type_ = Type(capitals, stretch * share, weight)
        width, height = size = sum(type_.mask(letter).width for letter in "TOP"), int(capitals) + 2
        if width <= sizes.pair("hand.face")[0]:
            break
    return type_.stamp(
        paper(size, colour("amber")), "TOP", colour("night"), (width / 2, height / 2)
    )


def tabs(sizes: Sizes, name: str, height: int, is_round: bool = False) -> list[Image.Image]:
    """A colour's pattern, on the owner's ground and in the other's, so it needs no colour."""
    width = int(sizes.number(name))
    margin = 1 + (width > 5)
    place = 2, margin, height - 4, width - margin - 1
    pictures = []
    for each in COLOURS:
        pattern = Drawing("signs", each, 25).stencil((height, width), place)
        for owner, ground in enumerate(GROUNDS):
            tab = (
                _blank(sizes, owner).crop((0, 0, width, height))
                if is_round
                else paper((width, height), colour(ground))
            )
            tab = pattern.paint(
                tab.transpose(Image.Transpose.TRANSPOSE), colour(GROUNDS[1 - owner])
            )
            pictures.append(tab.transpose(Image.Transpose.TRANSPOSE))
    return pictures


def dot(side: int, ink: str, rim: str = "") -> Image.Image:
    """On a lane: a guided player's mark, or with a rim a start lamp."""
    picture = paper((side, side), colour("lane"))
    for inset, name in ((0, rim), (side / 8, ink)) if rim else ((0, ink),):
        place = inset, inset, side - 2 * inset, side - 2 * inset
        Stencil(picture.size).rectangle(place, side / 2 - inset).paint(picture, colour(name))
    return picture


def pointer(side: int, is_upright: bool) -> Image.Image:
    """At the cards of a row: up, or else to the left."""
    outline = [(0.5, 0), (1, 0.55), (0.68, 0.55), (0.68, 1), (0.32, 1), (0.32, 0.55), (0, 0.55)]
    points = [(x * side, y * side) if is_upright else (y * side, x * side) for x, y in outline]
    picture = paper((side, side), colour("lane"))
    return Stencil(picture.size).outlines([points]).paint(picture, colour("amber"))


def arrow(size: Size, is_upright: bool, name: str) -> Image.Image:
    """Half of an arrow card. It points down, or else to the right."""
    width, height = size
    outline: list[Point]
    if is_upright:
        neck, tip = height * 0.55, width * 0.26
        outline = [
            (0, -1),
            (width, -1),
            (width, neck),
            (width - tip, height),
            (tip, height),
            (0, neck),
        ]
    else:
        neck, foot = width * 0.7, height
        outline = [(-1, 0), (neck, 0), (width, height / 2), (neck, foot), (-1, foot)]
    return Stencil(size).outlines([outline]).paint(paper(size, colour("felt")), colour(name))


def chips(sizes: Sizes) -> list[Image.Image]:
    width, height = size = sizes.pair("chip")
    capitals, stretch, weight = sizes.numbers("chip.font")
    type_ = Type(capitals, stretch, weight)
    disc = Stencil(size).rectangle((0, 0, width, height), min(size) / 3)
    pictures = []
    for value in "123456789":
        for ground, ink in (("snow", "coal"), ("coal", "snow"), ("amber", "night")):
            chip = disc.paint(paper(size, colour("amber")), colour(ground))
            pictures.append(stamp_digit(chip, type_, value, colour(ink)))
    return pictures


def stamp_digit(picture: Image.Image, type_: Type, digit: str, ink: str) -> Image.Image:
    """6 and 9 are marked, as on dice: the other player reads them upside down."""
    width, height = picture.size
    is_marked, is_wide = digit in "69", width > height
    if is_marked:
        line = round(width * 0.2), height - 1 - height // 16, width - 2 * round(width * 0.2), 1.5
        stop = width * 0.76, height * 0.72, height / 6, height / 6
        Stencil(picture.size).rectangle(stop if is_wide else line).paint(picture, ink)
    is_raised = not is_wide and (is_marked or height > 14)
    return type_.stamp(picture, digit, ink, (width / 2, height / 2 - is_raised))


def _blank(sizes: Sizes, owner: int) -> Image.Image:
    size = sizes.pair("card")
    ground = Stencil(size).rectangle((0, 0, *size), sizes.number("card.corner"))
    return ground.paint(paper(size, colour("lane")), colour(GROUNDS[owner]))


def _middle(size: Size, side: float) -> Rectangle:
    return (size[0] - side) / 2, (size[1] - side) / 2, side, side


def _with_symbol(picture: Image.Image, card: int, side: float) -> Image.Image:
    """In its owner's ink, with a keyline that parts it from a colour of the same lightness."""
    drawing, place = Drawing("symbols", SYMBOLS[symbol_of(card)]), _middle(picture.size, side)
    name, owner = COLOURS[colour_of(card)], owner_of(card)
    share = 0.8 if (name, owner) in _LOW_CONTRAST else 0.45
    parts = zip(
        *(ImageColor.getrgb(colour(each)) for each in (name, GROUNDS[1 - owner])), strict=True
    )
    keyline = "#" + bytes(round(face + (ink - face) * share) for face, ink in parts).hex()
    drawn = drawing.stencil(picture.size, place, min(1, side / 18)).paint(picture.copy(), keyline)
    drawing.stencil(picture.size, place).paint(drawn, colour(GROUNDS[owner]))
    left = (picture.width - int(side) - 1) // 2  # only these columns are stored
    picture.paste(drawn.crop((left, 0, picture.width - left, picture.height)), (left, 0))
    return picture
