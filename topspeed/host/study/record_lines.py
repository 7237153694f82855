"""What each kind of line in a record means. Words come in lower case."""

from __future__ import annotations

import re
from collections.abc import Sequence

from topspeed.rules.cards import CARDS, DECK_SIZE, PLAYERS, card_name, owner_of
from topspeed.rules.record import ACTION_WORDS
from topspeed.rules.round import LEVELS, PASS
from topspeed.rules.table import ROWS

_CARDS = {card_name(card): card for card in range(CARDS)}
_COLOURS, _SYMBOLS = (
    "|".join(sorted({name.split("-")[half] for name in _CARDS})) for half in (0, 1)
)
# Editors make long dashes, and of those any bytes or none may be left.
CARD = re.compile(f"({_COLOURS}|gray)[^a-z]{{0,3}}({_SYMBOLS})")
_VALUES = tuple("123456789")
_ACTIONS: dict[tuple[str, ...], int] = {("play", str(row + 1)): row for row in range(ROWS)}
_ACTIONS |= {(word,): PASS + index for index, word in enumerate(ACTION_WORDS)}
_TIME_DIGITS = 12
_QUOTED_LENGTH = 40


class LineError(Exception):
    """Its text is the cause, without the file and the line."""


def quoted(words: Sequence[str]) -> str:
    """Someone else's text, made short and safe to print."""
    text = " ".join(words)
    return ascii(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "...")


def levels_from(words: Sequence[str]) -> bytes:
    for word in words:
        if word not in LEVELS:
            raise LineError(f"{quoted([word])} is no referee level ({', '.join(LEVELS)})")
    if len(words) != len(PLAYERS):
        raise LineError(f"referee needs 2 levels, White's and Black's, not {len(words)}")
    return bytes(map(LEVELS.index, words))


def values_from(words: Sequence[str]) -> bytes:
    for word in words:
        if word not in _VALUES:
            raise LineError(f"a row's value is 1 to 9, not {quoted([word])}")
    if len(words) != ROWS:
        raise LineError(f"arrows needs {ROWS} values, not {len(words)}")
    return bytes(map(int, words))


def deck_from(player: int, words: Sequence[str]) -> bytes:
    deck = bytearray()
    for word in CARD.sub(r"\1-\2", " ".join(words)).split():
        card = _CARDS.get(word.replace("gray-", "grey-"))
        if card is None:
            raise LineError(f"{quoted([word])} is no card (write it like red-circle)")
        if owner_of(card) != player:
            raise LineError(f"{word} belongs in the {PLAYERS[1 - player]} deck")
        if card in deck:
            raise LineError(f"{word} is in the deck twice")
        deck.append(card)
    for card in range(player, CARDS, 2):
        if card not in deck:
            raise LineError(
                f"the {PLAYERS[player]} deck has {len(deck)} cards, not {DECK_SIZE}: "
                f"it lacks {card_name(card)}"
            )
    return bytes(deck)


def action_from(words: Sequence[str]) -> tuple[int, int, int]:
    """The time, the player and the action."""
    time = words[0]
    if not (time.isascii() and time.isdigit() and len(time) <= _TIME_DIGITS):
        raise LineError(f"{quoted(words)} is no action: one starts with its time in whole ms")
    if len(words) < 2 or words[1] not in PLAYERS:
        raise LineError(f"expected white or black after the time, not {quoted(words[1:2])}")
    action = _ACTIONS.get(tuple(words[2:]))
    if action is None:
        raise LineError(f"expected play 1 to {ROWS}, pass, back or top, not {quoted(words[2:])}")
    return int(time), PLAYERS.index(words[1]), action
