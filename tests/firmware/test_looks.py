"""Owners, colours, patterns, symbols and numbers that everyone can tell apart."""

from functools import cache
from itertools import combinations

import pytest
from coloraide import Color
from PIL import Image, ImageChops, ImageColor

from firmware import eyes
from firmware.table import Table
from topspeed.boards import board_names
from topspeed.host.bake.cards import GROUNDS
from topspeed.host.bake.lettering import Glyph
from topspeed.host.bake.sources import colour
from topspeed.rules.cards import CARDS, COLOURS, WHITE, colour_of, owner_of, symbol_of
from topspeed.rules.round import TOP


@cache
def every_card(board, has_patterns):
    """How each looks in the hand and in a row, by card."""
    hands, places = {}, {}
    with Table(board, referee="book", loop_ms=2) as table:
        table.set_up("device patterns", has_patterns)
        table.start()
        for place in range(CARDS):
            player, row = place // 21, place // 7
            hands[table.top_card(player)] = table.look_as_white(table.layout.hands[player])
            places[table.top_card(player)] = row, place % 7
            table.act(player, row, then=20)
        table.pause()
        table.resume()  # which takes the rings away
        laid = {card: table.slot(*place) for card, place in places.items()}
    assert all(hands[card].hand_card() == card == laid[card].cards()[0] for card in range(CARDS))
    return hands, laid


def apart(one, other):
    """The share of the pixels that differ plainly in greyscale."""
    difference = ImageChops.difference(one.convert("L"), other.convert("L"))
    return sum(difference.histogram()[100:]) / (one.width * one.height)


@pytest.mark.parametrize("blindness", [None, "protan", "deutan", "tritan"])
def test_the_six_colours_stay_15_apart(blindness):
    hands, _ = every_card("tabletop", False)
    faces = (hands[7 * index].image.getpixel((8, 20)) for index in range(6))
    colours = [Color("srgb", [part / 255 for part in pixel]) for pixel in faces]
    seen = [each.filter(blindness).clip() if blindness else each for each in colours]
    assert min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2)) >= 15


@pytest.mark.parametrize("has_patterns", [False, True])
def test_both_ends_of_a_card_show_its_owner(board, has_patterns):
    for looks in every_card(board, has_patterns):
        for card, sight in looks.items():
            middle = sight.image.height // 2
            for x in (0, sight.image.width - 1):
                shade = sight.image.convert("L").getpixel((x, middle))
                assert shade < 40 if owner_of(card) else shade > 215
            own, other = (sight.area_of(GROUNDS[owner_of(card) ^ turn]) for turn in (0, 1))
            assert own > 2 * other


def test_a_cards_colour_is_the_largest_thing_on_it(board):
    """Larger than its symbol, and than the ground around it. A smooth edge goes to the nearer."""
    for looks in every_card(board, False):
        for card, sight in looks.items():
            face, ground = COLOURS[colour_of(card)], GROUNDS[owner_of(card)]
            palette = Image.new("P", (1, 1))
            names = face, ground, GROUNDS[1 - owner_of(card)], "lane"
            palette.putpalette([part for name in names for part in ImageColor.getrgb(colour(name))])
            plain = sight.image.quantize(palette=palette, dither=Image.Dither.NONE)
            x, y, width, height = box_of(sight, face)
            area, own = plain.histogram()[:2]
            symbol = plain.crop((x, y, x + width, y + height)).histogram()[1]
            assert area > max(symbol, own - symbol), card


def box_of(sight, name):
    width, height = sight.image.size
    xs = [x for x in range(width) if sight.part(x, 0, 1, height).area_of(name)]
    ys = [y for y in range(height) if sight.part(0, y, width, 1).area_of(name)]
    return xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1


@pytest.mark.parametrize(("where", "family"), [(0, "hand_tabs"), (1, "row_tabs")])
def test_every_card_bears_its_colours_pattern_and_those_differ_in_black_and_white(
    board, where, family
):
    patterns = getattr(eyes.art_of(board), family)
    for card, sight in every_card(board, True)[where].items():
        assert sight.which(patterns) == 2 * colour_of(card) + owner_of(card)
    tabs = [eyes.image_of(pattern) for pattern in patterns]
    for owner, ground in enumerate(("white", "black")):
        plain = Image.new("RGB", tabs[0].size, ground)
        assert all(apart(*pair) > 0.07 for pair in combinations([plain, *tabs[owner::2]], 2))


def test_a_card_that_lies_crosswise_shows_its_pattern_too(board, player):
    with Table(board, referee="book", loop_ms=5) as table:
        table.set_up("device patterns")
        table.start()
        for row in (0, 7):
            table.act(player, row)
            table.find_card(player, table.laid(row)[0])
            table.act(player, row)
            table.act(player, row)
        table.act(WHITE, TOP, then=20)
        unseen = {row: table.laid(row)[1] for row in (0, 7)}
        while unseen:
            assert table.scene == "scoring"
            table.run(400)
            for row, card in list(unseen.items()):
                sight = table.slot(row, 1, reach=12).transposed()
                # On the smallest screen, the ring lies over one end.
                tab = sight.which(eyes.art_of(board).row_tabs, 0, 1, 0, 1)
                if tab == 2 * colour_of(card) + owner_of(card):
                    del unseen[row]


def test_a_symbol_in_a_row_is_at_least_16_pixels():
    _, laid = every_card("tabletop", False)
    for card in range(7):  # the red ones
        face = laid[card].part(*box_of(laid[card], "red"))
        plain = Image.new("RGB", face.image.size, face.image.getpixel((1, 9)))
        inked = ImageChops.difference(face.image, plain).crop((2, 0, plain.width - 2, plain.height))
        left, top, right, bottom = inked.getbbox()
        assert max(right - left, bottom - top) >= 16


def test_no_symbol_looks_like_another_from_either_side(board):
    _, laid = every_card(board, False)
    whites = {symbol_of(card): laid[card] for card in range(14) if owner_of(card) == WHITE}
    assert len(whites) == 7
    faces = [
        sight.part(*box_of(sight, COLOURS[sight.cards()[0] // 7])) for sight in whites.values()
    ]
    inks = [face.image.convert("L").point(lambda shade: 255 * (shade > 245)) for face in faces]
    for one, other in combinations(inks, 2):
        assert min(apart(one, other), apart(one, other.rotate(180))) >= 0.07


@pytest.mark.parametrize("family", ["digits", "chips"], ids=["a count", "an arrow"])
def test_6_and_9_cannot_be_taken_for_each_other_upside_down(board, family):
    digits = [eyes.image_of(digit) for digit in getattr(eyes.art_of(board), family)]
    six, nine = (digits[6], digits[9]) if family == "digits" else (digits[15], digits[24])
    turned = nine.rotate(180)
    assert min(apart(six, ImageChops.offset(turned, 0, dy)) for dy in range(-3, 4)) > 0.08


def test_capitals_and_digits_are_at_least_9_pixels_on_240x320():
    art = eyes.art_of("tabletop")
    letters = [eyes.lettering_of("tabletop").picture(Glyph(style, "H")) for style in eyes.STYLES]
    for picture in map(eyes.image_of, [*letters, art.digits[8], art.chips[23]]):
        plain = Image.new("RGB", picture.size, picture.getpixel((0, picture.height - 1)))
        ink = ImageChops.difference(picture, plain).convert("L").point(lambda off: off > 80)
        _, top, _, bottom = ink.getbbox()
        assert bottom - top >= 9


@pytest.mark.parametrize("name", board_names())
def test_the_word_in_an_empty_hand_is_no_wider_than_what_later_covers_it(name):
    art = eyes.art_of(name)
    assert art.call.width <= art.hand_cards[0].width
