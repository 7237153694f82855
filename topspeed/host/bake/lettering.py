"""Type in any colour: how wide it is, where it wraps, and which letters have been used."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from PIL import Image

from topspeed.host.bake.folder import cache_for_art
from topspeed.host.bake.pen import paper
from topspeed.host.bake.picture import Picture
from topspeed.host.bake.sources import Sizes, colour
from topspeed.host.bake.type import Type, can_draw
from topspeed.host.errors import BadInput

FIRST_CODE = 32
_ASCII_END = 127


class Style(NamedTuple):
    font: str  # of sizes.ini
    ink: str
    ground: str = "night"


class Glyph(NamedTuple):
    style: Style
    letter: str


PLAIN, ACCENT, TITLE = Style("body", "snow"), Style("body", "amber"), Style("title", "amber")


@cache_for_art
def _type(numbers: tuple[float, ...], has_tails: bool) -> Type:
    capitals, stretch, weight = numbers
    return Type(capitals, stretch, weight, has_tails)


@cache
def _mask(type_: Type, letter: str) -> Image.Image:
    return type_.mask(letter)


class Lettering:
    """A letter's code is its own in ASCII, and otherwise the next that is free."""

    def __init__(self, sizes: Sizes) -> None:
        self._types = {
            font: _type(tuple(sizes.numbers(font + ".font")), font == "body")
            for font in ("body", "title")
        }
        self.used: dict[Style, set[str]] = defaultdict(set, {PLAIN: {" "}})
        self.alphabet = [chr(code) for code in range(FIRST_CODE, _ASCII_END)]

    def height(self, style: Style) -> int:
        return self._types[style.font].height

    def width(self, text: str, style: Style) -> int:
        type_ = self._types[style.font]
        return sum(_mask(type_, letter).width for letter in text if can_draw(letter))

    def lacking(self, text: str) -> str:
        return " ".join(sorted({letter for letter in text if not can_draw(letter)}))

    def wrap(self, text: str, style: Style, width: int, longest: str = "") -> list[str]:
        """A | starts a new line. A NUL is as wide as the `longest` value."""
        lines = []
        for part in text.split("|"):
            best = self._filled(part, style, width, longest)
            # As even as they can be, so that no word is left alone on the last line.
            while len(best) > 1:
                widest = max(self.width(line.replace("\0", longest), style) for line in best)
                narrower = self._filled(part, style, widest - 1, longest)
                if len(narrower) > len(best) or narrower == best:
                    break
                best = narrower
            lines += best
        return lines

    def _filled(self, text: str, style: Style, width: int, longest: str) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}".replace("\0", longest), style) <= width:
                lines[-1] += " " + word
            else:
                lines.append(word)
        return lines

    def number(self, style: Style) -> int:
        return list(self.used).index(style)

    def spell(self, text: str, style: Style) -> bytes:
        letters = set(filter(can_draw, text))
        self.used[style] |= letters
        self.alphabet += sorted(letters - set(self.alphabet))
        if FIRST_CODE + len(self.alphabet) > 256:
            raise BadInput(
                f"the languages together have over {256 - _ASCII_END} letters beyond ASCII"
            )
        return bytes(
            FIRST_CODE + self.alphabet.index(each) if each in letters else 0 for each in text
        )

    def picture(self, glyph: Glyph) -> Picture:
        return Picture.of(self.image(glyph))

    def image(self, glyph: Glyph) -> Image.Image:
        style = glyph.style
        mask = _mask(self._types[style.font], glyph.letter)
        ink, ground = (paper(mask.size, colour(name)) for name in (style.ink, style.ground))
        return Image.composite(ink, ground, mask)
