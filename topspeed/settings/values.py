"""What each setting accepts. A reader takes the words of a value, or raises ValueError."""

from __future__ import annotations

from topspeed.rules.auto_handicap import AUTO
from topspeed.rules.help import MOST_HANDICAP_MS
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    Reader = Callable[[list[str]], Any]

_PLAYERS = ("human",) + OPPONENTS
_LED_ORDERS = ("GRB", "RGB", "BRG", "BGR", "GBR", "RBG", "GRBW", "RGBW")


def _refuse(wanted: str, words: list[str]) -> ValueError:
    found = " ".join(words)[:30]
    return ValueError(f'must be {wanted}, not "{found}"')


def _index(words: list[str], options: Sequence[str]) -> int:
    found = " ".join(words).lower()
    for index, option in enumerate(options):
        if option.lower() == found:
            return index
    raise _refuse(", ".join(options[:-1]) + " or " * (len(options) > 1) + options[-1], words)


def one_of(*options: str) -> Reader:
    return lambda words: options[_index(words, options)]


def _number(most: int, least: int = 0) -> Reader:
    def read(words: list[str]) -> int:
        text = " ".join(words).lower().replace("_", "")
        try:
            number = int(text, 16 if text.startswith("0x") else 10)
        except ValueError:
            number = -1
        if not least <= number <= most:
            raise _refuse(f"a whole number from {least} to {most}", words)
        return number

    return read


def _yes_or_no(words: list[str]) -> bool:
    spellings = ("false", "true", "no", "yes", "off", "on", "0", "1")
    return _index(words, spellings) % 2 == 1


def _pins_or_none(words: list[str]) -> tuple[str | None, ...]:
    names = [word.upper().replace("BOARD.", "").replace("GPIO", "GP") for word in words]
    return tuple(None if name == "NONE" else "GP" * name.isdigit() + name for name in names)


def _pins(words: list[str]) -> tuple[str | None, ...]:
    pins = _pins_or_none(words)
    if None in pins:
        raise _refuse("connected", words)
    return pins


def _single(read: Reader) -> Reader:
    def read_one(words: list[str]) -> Any:
        if len(words) > 1:
            raise _refuse("one pin", words)
        return read(words)[0]

    return read_one


def _for_both(read: Reader, noun: str = "value") -> Reader:
    def read_both(words: list[str]) -> tuple[Any, Any]:
        if len(words) > 2:
            raise _refuse(f"one {noun}, or White's and Black's", words)
        return read(words[:1]), read(words[-1:])

    return read_both


def _handicap(words: list[str]) -> int:
    return AUTO if words[0].lower() == "auto" else _number(MOST_HANDICAP_MS)(words)


def _arrows(words: list[str]) -> tuple[tuple[int, int], ...]:
    pairs = " ".join(words).replace(" /", "/").replace("/ ", "/").split()
    for pair in pairs:
        is_pair = len(pair) == 3 and pair[1] == "/" and (pair[0] + pair[2]).isdigit()
        if not is_pair or "0" in pair or len(pairs) != 4:
            raise _refuse("four pairs from 1 to 9, like 5/1 4/2 4/2 3/3", words)
    return tuple((int(pair[0]), int(pair[2])) for pair in pairs)


GAME: dict[str, Reader] = {
    "seed": _number((1 << 58) - 1),
    "referee": _for_both(lambda words: _index(words, LEVELS), "level"),
    "opponent": lambda words: _index(words, _PLAYERS),
    "language": one_of(),  # of those that were baked
    "arrows": _arrows,
    "handicap": _for_both(_handicap),
    "gentle": _for_both(_yes_or_no),
    "self_test": _yes_or_no,
    "seating": one_of("opposite", "side"),
}
PINS: dict[str, Reader] = {
    "display_sck": _single(_pins),
    "display_mosi": _single(_pins),
    "display_dc": _single(_pins),
    "display_cs": _single(_pins_or_none),
    "display_reset": _single(_pins_or_none),
    "display_backlight": _single(_pins_or_none),
    "white_lines": _pins,
    "white_columns": _pins,
    "black_lines": _pins,
    "black_columns": _pins,
    "white_keys": _pins_or_none,
    "black_keys": _pins_or_none,
    "led_pin": _single(_pins_or_none),
    "piezo_pin": _single(_pins_or_none),
}
WIRING: dict[str, Reader] = {
    "display": " ".join,  # the board says which it may be
    "display_rotation": lambda words: 90 * _index(words, ("0", "90", "180", "270")),
    "display_invert": _yes_or_no,
    "display_order": one_of("RGB", "BGR"),
    "display_x_offset": _number(160),
    "display_y_offset": _number(160),
    "display_speed": _number(100_000_000, 1_000_000),
    "controls": one_of("grid", "cursor"),
    "keys": one_of("matrix", "direct"),
    "diodes": _yes_or_no,
    "led_count": _number(60),
    "led_order": one_of(*_LED_ORDERS),
}
WIRING.update(PINS)
