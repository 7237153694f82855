"""A View as numbers, for a program that learns. Made from the View alone, it holds no secret."""

from __future__ import annotations

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from topspeed.host.study.view import View
from topspeed.rules.cards import CARDS, COLOURS, DECK_SIZE, SYMBOLS, card_name
from topspeed.rules.referee import STRICT_FREEZE_MS
from topspeed.rules.table import ROW_LENGTH, ROWS

Numbers = NDArray[np.int8]

_TRAITS = len(COLOURS) + len(SYMBOLS)
_MOST_SLIPS = 4  # from then on, every freeze is as long
# For each part: how many numbers it has, and the highest of them.
_SHAPES = {
    "values": (ROWS, 5),
    "lengths": (ROWS, ROW_LENGTH),
    "is_mine": (ROWS, 1),
    "fits": (ROWS, 1),
    "row_traits": (ROWS * _TRAITS, 1),
    "row_cards": (ROWS * ROW_LENGTH, CARDS),
    "card_traits": (_TRAITS, 1),
    "cards_left": (2, DECK_SIZE),
    "slips": (1, _MOST_SLIPS),
    "frozen_seconds": (1, max(STRICT_FREEZE_MS) // 1000),
    "is_black": (1, 1),
}
_ENDS = accumulate(size for size, _ in _SHAPES.values())

PARTS = {name: slice(end - _SHAPES[name][0], end) for name, end in zip(_SHAPES, _ENDS, strict=True)}
HIGHEST = np.array([most for size, most in _SHAPES.values() for _ in range(size)], np.int8)

_NUMBER_OF = {card_name(card): card + 1 for card in range(CARDS)}
# A byte for each colour and then each symbol, kept as one integer so that a row's is an OR.
_TRAITS_OF: dict[str | None, int] = {None: 0} | {
    name: sum(1 << 8 * (COLOURS + SYMBOLS).index(word) for word in name.split("-"))
    for name in _NUMBER_OF
}


def observation_of(view: View) -> Numbers:
    rows = view.rows
    numbers = bytearray([row.value for row in rows])
    numbers.extend([row.length for row in rows])
    numbers.extend([row.is_mine for row in rows])
    numbers.extend([row.fits for row in rows])
    cards = bytearray(ROWS * ROW_LENGTH)
    for index, row in enumerate(rows):
        traits = 0
        for place, name in enumerate(row.cards, index * ROW_LENGTH):
            cards[place] = _NUMBER_OF[name]
            traits |= _TRAITS_OF[name]
        numbers += traits.to_bytes(_TRAITS, "little")
    numbers += cards
    numbers += _TRAITS_OF[view.card].to_bytes(_TRAITS, "little")
    numbers.extend((view.cards_left, view.opponent_cards_left, min(view.slips, _MOST_SLIPS)))
    numbers.extend((-(-view.frozen_ms // 1000), view.colour == "black"))
    return np.frombuffer(numbers, np.int8)
