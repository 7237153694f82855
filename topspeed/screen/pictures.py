"""Pictures that a move copies straight to the panel, past the player. Drawing allocates nothing."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from topspeed.screen.player import Screen

_COLOURS = const(2)  # where these begin among a card's numbers
_PIECES = const(8)


class Pictures:
    """Of one size. Their numbers are where they start, the bytes of each, its width and height."""

    def __init__(self, screen: Screen, name: int) -> None:
        self._screen, self._seek, self._read = screen, screen.baked.seek, screen.baked.read_into
        start, self._length, self.width, self._height = screen.baked.numbers(name)
        self._start = screen.baked.pixels + start
        self._pixels = screen.buffer[: self.width * self._height]

    def draw(self, index: int, x: int, y: int, facing: int) -> None:
        self._seek(self._start + index * self._length)
        self._read(self._pixels)
        self._screen.send(self._pixels, x, y, self.width, self._height, facing)


class CardPicture:
    """A card, composed of its colour, its symbol, its owner's ends and perhaps its pattern.

    Its numbers are the width and height, the six colours, and for each of those four pieces where
    they start, the bytes of each, and its first and last column. In a `bitmap` that is not the
    screen's own, the next card can be composed ahead of its move.
    """

    def __init__(self, screen: Screen, name: int, bitmap: Bitmap) -> None:
        self._screen, self._bitmap = screen, bitmap
        self._numbers = numbers = screen.baked.numbers(name)
        self._width, self._height = width, height = numbers[:_COLOURS]
        self._pixels = pixels = memoryview(bitmap)[: width * height]  # type: ignore[arg-type]
        self._views = [
            pixels[numbers[at + 2] * height : numbers[at + 3] * height]
            for at in range(_PIECES, len(numbers), 4)
        ]
        self._keeps = bitmap is not screen.bitmap
        self.composed = NO_CARD

    def draw(self, card: int, x: int, y: int, facing: int) -> None:
        if card != self.composed:
            self.compose(card)
        self._screen.send(self._pixels, x, y, self._width, self._height, facing)

    def compose(self, card: int) -> None:
        numbers, baked = self._numbers, self._screen.baked
        if self._keeps:
            self.composed = card
        self._bitmap.fill(numbers[_COLOURS + card // 7])
        for piece in range(3 + self._screen.has_patterns):
            at = _PIECES + 4 * piece
            if length := numbers[at + 1]:
                index = card & 1 | card // 7 << 1 if piece == 3 else card & 1 if piece else card
                baked.seek(baked.pixels + numbers[at] + index * length)
                baked.read_into(self._views[piece])
