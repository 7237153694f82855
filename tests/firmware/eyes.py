"""Reads a picture as a player does: cards, signs and words, from the pixels alone."""

from functools import cache, cached_property
from typing import NamedTuple

from PIL import Image, ImageColor

from topspeed.boards import board_named
from topspeed.host.bake.art import art_for
from topspeed.host.bake.edition import FACES
from topspeed.host.bake.lettering import ACCENT, PLAIN, TITLE, Glyph, Lettering
from topspeed.host.bake.picture import Picture
from topspeed.host.bake.sources import colour
from topspeed.host.machine.blinka import blinka_module
from topspeed.rules.cards import CARDS, COLOURS, colour_of

SIGNS = (
    "ready", "go", "bumped", "bounced", "early", "fishing", "frozen", "called", "look", "question",
    "clock", "cup", "bronze", "silver", "gold", "star", "cloud", "equal",
)  # fmt: skip
STYLES = (PLAIN, ACCENT, TITLE)
_PIXEL = 3  # bytes


class Spot(NamedTuple):
    x: int
    y: int


@cache
def art_of(board):
    wiring = board_named(board)
    return art_for(wiring.width, wiring.height)


@cache
def lettering_of(board):
    return Lettering(art_of(board).sizes)


def image_of(picture):
    """Back from what a panel takes."""
    size = picture.height, picture.width
    words = Image.frombytes("I;16", size, picture.pixels, "raw", "I;16B").tobytes()
    return Image.frombytes("RGB", size, words, "raw", "BGR;16").transpose(Image.Transpose.TRANSPOSE)


def _by_columns(image):
    return image.transpose(Image.Transpose.TRANSPOSE).tobytes()


@cache
def _columns(picture, left=0, top=0, right=0, bottom=0):
    """Without so many pixels at each edge, and the most telling first."""
    pixels, length = _by_columns(image_of(picture)), picture.height * _PIXEL
    columns = [
        (x, pixels[x * length + top * _PIXEL : (x + 1) * length - bottom * _PIXEL])
        for x in range(left, picture.width - right)
    ]
    return sorted(columns, key=lambda column: -len(set(column[1])))


@cache
def _letter(board, style, letter):
    return lettering_of(board).picture(Glyph(style, letter))


@cache
def _writing(board, style, text):
    text = text.upper() if style == TITLE else text
    if lettering_of(board).lacking(text):
        return None
    letters = [_letter(board, style, letter) for letter in text]
    pixels = b"".join(letter.pixels for letter in letters)
    return Picture(sum(letter.width for letter in letters), letters[0].height, pixels)


def _rgb565(red, green, blue):
    return red >> 3, green >> 2, blue >> 3


@cache
def _shade(name):
    return _rgb565(*ImageColor.getrgb(colour(name)))


def _number(digits):
    """Each comes with its place."""
    return int("".join(str(digit) for _, digit in sorted(digits))) if digits else None


class Sight:
    """A picture, or a part of one. Only what stands upright in it is read."""

    def __init__(self, image, board="tabletop"):
        self.image = image
        self._board = board

    def __eq__(self, other):
        return self.image.tobytes() == other.image.tobytes()

    def part(self, x, y, width, height):
        return Sight(self.image.crop((x, y, x + width, y + height)), self._board)

    def turned(self):
        return Sight(self.image.transpose(Image.Transpose.ROTATE_180), self._board)

    def transposed(self):
        return Sight(self.image.transpose(Image.Transpose.TRANSPOSE), self._board)

    def area_of(self, name):
        """The pixels of a colour of art/palette.ini."""
        return self._areas.get(_shade(name), 0)

    def find(self, picture, *margins):
        """Where it is. Its `margins` (left, top, right, bottom) may have anything in them."""
        columns = _columns(picture, *margins)
        pixels, length = self._pixels, self.image.height * _PIXEL
        first_x, first = columns[0]
        spots, at = [], -1
        while (at := pixels.find(first, at + 1)) >= 0:
            corner = at - first_x * length
            if all(pixels.startswith(column, corner + x * length) for x, column in columns):
                spots.append(Spot(corner // length, corner % length // _PIXEL))
        return spots

    def which(self, pictures, *margins):
        """The index of the first that is in sight, or None."""
        return next((at for at, each in enumerate(pictures) if self.find(each, *margins)), None)

    def cards(self):
        """Those that lie here as in a row, whatever ring or pattern they have."""
        ring = max(2, min(self._art.sizes.pair("card")) // 10)
        return self._cards(self._art.row_cards, self._art.row_tabs[0].width, ring, ring, ring)

    def hand_card(self):
        return next(iter(self._cards(self._art.hand_cards, self._art.hand_tabs[0].width)), None)

    def sign(self):
        """Its name, however it shakes."""
        return next((name for name in SIGNS if self.find(self._art.sign(name), 1, 0, 1)), None)

    def face(self):
        """Its name, whatever its mood."""
        mouth = self._art.sizes.whole("sign") - self._art.mouth_box.y
        faces = (name for name in FACES if self.find(self._art.face(name), 0, 0, 0, mouth))
        return next(faces, None)

    def mood(self):
        face = self.face()
        moods = (mood for mood in ("glad", "sad") if self.find(self._art.mouth(face, mood)))
        return face and next(moods, None)

    def number(self):
        """In the large digits of a count, or None."""
        return _number([(at, n) for n in range(10) for at in self.find(self._art.digits[n])])

    def figure(self):
        """A whole number in amber type, or None."""
        digits = [(n, _writing(self._board, s, str(n))) for s in STYLES[1:] for n in range(10)]
        return _number([(at, n) for n, digit in digits for at in self.find(digit)])

    def places(self, text, styles=STYLES):
        """Where these whole words stand on one line."""
        writings = filter(None, (_writing(self._board, style, text) for style in styles))
        return [at for each in writings for at in self.find(each) if self._is_alone(each, at)]

    def shows(self, text):
        """However it is broken into lines."""
        return any(self._flows(text.replace("|", " ").split(), style) for style in STYLES)

    def shows_line(self, *cells):
        """Words on one line, from left to right."""
        ends = self.places(str(cells[0]))
        for cell in cells[1:]:
            places = self.places(str(cell))
            ends = [at for at in places if any(at.y == end.y and at.x > end.x for end in ends)]
        return bool(ends)

    def tells(self, text):
        """In CircuitPython's own font, in which trouble is told, wherever each word stands."""
        lit = Sight(self.image.convert("L").point(lambda shade: 255 * (shade > 0)).convert("RGB"))
        return all(lit.find(_in_the_boards_font(word)) for word in text.split())

    def _cards(self, pictures, *margins):
        seen = [card for card in range(CARDS) if self.area_of(COLOURS[colour_of(card)])]
        return [card for card in seen if self.find(pictures[card], *margins)]

    def _flows(self, words, style, y=None):
        pitch = lettering_of(self._board).height(style)
        for count in range(1, len(words) + 1):
            line = _writing(self._board, style, " ".join(words[:count]))
            spots = [at for at in (self.find(line) if line else ()) if y in (None, at.y)]
            if not spots:
                return False
            for top in {at.y for at in spots if self._is_alone(line, at)}:
                if count == len(words) or self._flows(words[count:], style, top + pitch):
                    return True
        return False

    def _is_alone(self, writing, at):
        """No other letter touches it."""
        beside = [x for x in (at.x - 2, at.x + writing.width) if 0 <= x < self.image.width]
        strips = (self.image.crop((x, at.y + 2, x + 1, at.y + writing.height - 2)) for x in beside)
        return all(len(strip.getcolors()) == 1 for strip in strips)

    @cached_property
    def _areas(self):
        return {_rgb565(*pixel): count for count, pixel in self.image.getcolors(1 << 16)}

    @cached_property
    def _pixels(self):
        return _by_columns(self.image)

    @property
    def _art(self):
        return art_of(self._board)


@cache
def _in_the_boards_font(word):
    font = blinka_module("terminalio").FONT
    glyphs = [font.get_glyph(ord(letter)) for letter in word]
    line = Image.new("1", (sum(glyph.width for glyph in glyphs), glyphs[0].height))
    line.putdata(
        [g.bitmap[x, y] for y in range(line.height) for g in glyphs for x in range(g.width)]
    )
    return Picture.of(line.crop(line.getbbox()).point(lambda on: 255 * bool(on)).convert("RGB"))


def shows(image, text):
    return Sight(image).shows(text)
