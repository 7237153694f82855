"""What the arrows, Enter and Esc do on the screen that is published, and who works it."""

from __future__ import annotations

from topspeed.boards.board import Board
from topspeed.device.roles import NO_KEY, SEAT_SHIFT
from topspeed.host.machine.machine import Switch
from topspeed.host.machine.published import Mark, Published

_ENTER = ("return", "kp_enter")
# A list answers to these roles, whatever keys the device has.
_IN_A_LIST = {
    "up": "prev",
    "down": "next",
    **dict.fromkeys((*_ENTER, "right"), "play"),
    **dict.fromkeys(("escape", "left"), "back"),
}
_GOING_ON = ("play", "middle-1")


def target_for(key: str, published: Published, seat: int) -> Mark | None:
    """It is that seat's, since a menu may act for whoever pressed."""
    if published.focus:
        role = _IN_A_LIST.get(key)
        return published.focus._replace(action=role, seat=seat) if role else None
    way_out = _uppermost(published, ("menu",))
    way_on = way_out if published.scene == "ready" else _uppermost(published, _GOING_ON)
    target = None
    if key in _ENTER:
        target = way_on
    elif key == "escape" and published.scene not in ("ready", "race"):
        target = way_out or way_on
    return target._replace(seat=seat) if target else None


def keys_of(wiring: Board, published: Published) -> dict[Switch, int]:
    """What each switch now means. Built-in buttons mean more to one who is alone."""
    if not wiring.buttons:
        return {key: key for key, _, _ in wiring.switches()}
    keys = zip(wiring.button_names(), wiring.key_map(published.seating == "alone"), strict=True)
    return {button: key for button, key in keys if key != NO_KEY}


def switch_for(target: Mark, keys: dict[Switch, int]) -> Switch | None:
    """Only a real switch can be held."""
    seat, role = target.tap
    return next((switch for switch, key in keys.items() if key == seat << SEAT_SHIFT | role), None)


def _uppermost(published: Published, actions: tuple[str, ...]) -> Mark | None:
    return next((each for each in reversed(published.targets) if each.action in actions), None)
