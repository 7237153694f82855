"""Pictures that a move copies straight to the panel, past the player. Drawing allocates nothing."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import NO_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from topspeed.screen.baked import Baked
    from topspeed.screen.window import Window

_COLOURS = const(2)  # where these begin among a card's numbers
_PIECES = const(8)


class Pictures:
    """Of one size. Their numbers are where they start, the bytes of each, its width and height."""

    def __init__(self, window: Window, baked: Baked, name: int) -> None:
        self._window, self._seek, self._read = window, baked.seek, baked.read_into
        start, self._length, self.width, self._height = baked.numbers(name)
        self._start = baked.pixels + start
        self._pixels = window.buffer[: self.width * self._height]

    def draw(self, index: int, x: int, y: int, facing: int) -> None:
        self._seek(self._start + index * self._length)
        self._read(self._pixels)
        self._window.send(self._pixels, x, y, self.width, self._height, facing)


class CardPicture:
    """A card, composed of its colour, its symbol, its owner's ends and perhaps its pattern.

    Its numbers are the width and height, the six colours, and for each of those four pieces where
    they start, the bytes of each, and its first and last column. In a `bitmap` that is not the
    screen's own, the next card can be composed ahead of its move.
    """

    def __init__(self, window: Window, baked: Baked, name: int, bitmap: Bitmap) -> None:
        self._window, self._baked, self._bitmap = window, baked, bitmap
        numbers = baked.numbers(name)
        self._width, self._height = width, height = numbers[:_COLOURS]
        self._colours = numbers[_COLOURS:_PIECES]
        self._pixels = pixels = memoryview(bitmap)[: width * height]  # type: ignore[arg-type]
        pieces = []
        for at in range(_PIECES, len(numbers), 4):
            start, length, first, last = numbers[at : at + 4]
            if length:
                view = pixels[first * height : last * height]
                pieces.append((baked.pixels + start, length, view))
        self._symbol, *self._ends, self._pattern = pieces
        self.composed = NO_CARD

    def draw(self, card: int, x: int, y: int, facing: int) -> None:
        if card != self.composed:
            self.compose(card)
        self._window.send(self._pixels, x, y, self._width, self._height, facing)

    def compose(self, card: int) -> None:
        seek, read = self._baked.seek, self._baked.read_into
        if self._bitmap is not self._window.bitmap:
            self.composed = card
        self._bitmap.fill(self._colours[card // 7])
        start, length, view = self._symbol
        seek(start + card * length)
        read(view)
        for start, length, view in self._ends:
            seek(start + (card & 1) * length)
            read(view)
        if self._baked.has_patterns:
            start, length, view = self._pattern
            seek(start + (card // 7 * 2 + (card & 1)) * length)
            read(view)
