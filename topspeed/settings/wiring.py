"""Faults in the wiring as a whole, which no single setting shows."""

from __future__ import annotations

from topspeed.device.roles import SEAT_NAMES
from topspeed.settings.lines import PREFIX

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from topspeed.boards.board import Board

    # The settings that are involved, and what is wrong.
    Fault = tuple[tuple[str, ...], str]

_DISPLAY_PINS = ("sck", "mosi", "dc", "cs", "reset", "backlight")
_KEY_COUNTS = {"grid": (11, 12), "cursor": (3, 7)}  # the menu key and those after it are optional


def wiring_faults(profile: Board, board_id: str, has_pin: Callable[[str], bool]) -> Iterator[Fault]:
    users = dict.fromkeys(profile.button_pins, "")
    for name in _pin_settings(profile):
        value = getattr(profile, name)
        for pin in value if isinstance(value, tuple) else (value,):
            if pin in users:
                both = f"{_full(users[pin]) if users[pin] else 'a button'} and {_full(name)}"
                yield (users[pin], name), f"{pin} is used twice: by {both}"
            elif pin and not has_pin(pin):
                yield (name,), f"{_full(name)} must be set, as this board has no {pin}"
                break
            elif pin:
                users[pin] = name
    if not profile.buttons:
        yield from _key_faults(profile)
    if board_id in profile.ids and _gpio(type(profile).display_sck) >= 0:  # pins named as a Pico's
        yield from _pico_faults(profile)


def _full(name: str) -> str:
    return PREFIX + name.upper()


def _pin_settings(profile: Board) -> list[str]:
    """Those that are in use."""
    names = ["display_" + pin for pin in _DISPLAY_PINS if profile.display != "built-in"]
    for seat in () if profile.buttons else SEAT_NAMES:
        if profile.keys == "matrix":
            names += [seat + "_lines", seat + "_columns"]
        elif profile.keys == "direct":
            names.append(seat + "_keys")
    return names + (["led_pin"] if profile.led_count else []) + ["piezo_pin"]


def _key_faults(profile: Board) -> Iterator[Fault]:
    least, most = _KEY_COUNTS[profile.controls]
    for seat in SEAT_NAMES:
        keys, lines, columns = seat + "_keys", seat + "_lines", seat + "_columns"
        pins = getattr(profile, keys)
        if profile.keys == "direct":
            if not least <= len(pins) <= most:
                wanted = f"{least} to {most} pins for {profile.controls} controls"
                yield (keys, "keys"), f"{_full(keys)} must list {wanted}, not {len(pins)}"
        elif pins:
            yield (keys,), f'{_full(keys)} needs {PREFIX}KEYS = "direct"'
        elif len(getattr(profile, lines)) * len(getattr(profile, columns)) < least:
            both = f"{_full(lines)} and {_full(columns)}"
            yield (lines, columns), f"{both} make fewer than {least} keys"


def _pico_faults(profile: Board) -> Iterator[Fault]:
    sck, mosi = _gpio(profile.display_sck), _gpio(profile.display_mosi)
    if sck % 4 != 2:
        yield ("display_sck",), f"{PREFIX}DISPLAY_SCK must be GP2, 6, 10, 14, 18, 22 or 26"
    elif mosi % 4 != 3 or (sck ^ mosi) & 8:
        choice = "GP11, 15 or 27" if sck & 8 else "GP3, 7 or 19"
        text = f"{PREFIX}DISPLAY_MOSI must be {choice} with GP{sck}"
        yield ("display_sck", "display_mosi"), text
    piezo, backlight = _gpio(profile.piezo_pin), _gpio(profile.display_backlight)
    if min(piezo, backlight) >= 0 and piezo != backlight and _slice(piezo) == _slice(backlight):
        text = f"{PREFIX}PIEZO_PIN shares a PWM slice with the backlight on GP{backlight}"
        yield ("piezo_pin", "display_backlight"), text


def _slice(gpio: int) -> int:
    """An RP2350B has four more, for its pins from 32 on."""
    return gpio // 2 % 8 if gpio < 32 else 8 + gpio // 2 % 4


def _gpio(pin: str | None) -> int:
    return int(pin[2:]) if pin and pin[:2] == "GP" and pin[2:].isdigit() else -1
