"""What page/board.js calls. The firmware is imported late, once the stand-ins are in place."""

import json
import sys

import page

from .outputs import Page
from .stand_ins import NVM_SIZE, Clock, Scanner, install

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_outside = Page()
_guard: Any = None
# What works the game in the visitor's place. Until it ends, their keys do nothing.
_script: Iterator[None] | None = None


def power_on(board_id: str, shared_round: str) -> None:
    """Also a restart, which only the nvm outlasts."""
    global _guard, _script
    for name in list(sys.modules):
        if name.startswith("topspeed"):
            del sys.modules[name]
    with open("/nvm", "rb") as file:
        nvm = file.read()
    install(board_id, _outside, nvm, _urandom)
    from topspeed.recovery import Guard

    _guard = Guard()
    _script = _replay(shared_round) if shared_round else _start(is_new=not nvm)


def is_finished(shared_round: str) -> bool:
    from topspeed.rules.referee import CALLED, judge
    from topspeed.rules.round import Round

    deal, levels, _, actions = _parts_of(shared_round)
    round_ = Round(deal, levels)
    return [judge(round_, *action) for action in actions][-1:] == [CALLED]


def take_save(path: str) -> bool:
    """Whether the firmware finds a save in that file, which is then left as an image of the nvm."""
    from topspeed.device.crashes import MARKS_SIZE

    with open(path, "rb") as file:
        image = file.read()
    if len(image) != NVM_SIZE or _recalled_from(image) == _recalled_from(b"\xff" * NVM_SIZE):
        return False
    with open(path, "wb") as copy:
        # Another machine's failures must not stop this one.
        copy.write(image[:-MARKS_SIZE] + b"\xff" * MARKS_SIZE)
    return True


def step(ms_later: int) -> int:
    global _script
    Clock.advance(ms_later)
    if _script:
        try:
            next(_script)
        except StopIteration:
            _script = None
    return int(_guard.step())


def switch(number: int, is_down: bool, ms_ago: int) -> None:
    if _is_listening():
        Scanner.only.change(number, is_down, ms_ago)


def keys_for_tap(x: int, y: int) -> str:
    if not _is_listening():
        return "[]"
    from . import taps

    return json.dumps(taps.keys_for_tap(_guard.app.switch, x, y))


def pause() -> None:
    """As when nobody is there, which costs no player their pause."""
    if not _is_listening():
        return
    from topspeed.scenes.scene import TO_PAUSE

    switch = _guard.app.switch
    if type(switch.scene).__name__ == "Countdown":
        switch.scene.leave(TO_PAUSE, switch.session.seating.white_seat)
    else:
        switch.scene.doze(Clock.now)


def swap_opponent() -> None:
    """Between a person and the computer, as the pass key does while the table is free."""
    from topspeed.scenes.scene import TO_READY

    _guard.app.switch.session.swap_opponent(0)
    _guard.app.switch.open(TO_READY)


def state() -> str:
    """Words for what the game is doing.

    They are the scene, the seating, White's seat, the number of the table's ends, the language,
    whether a match has just been conceded, and whether the table is free.
    """
    if not _guard.app:
        return ""
    session = _guard.app.switch.session
    scene = type(_guard.app.switch.scene).__name__.lower()
    seats = session.seating
    seating = "alone" if seats.is_alone else "opposite" if seats.is_opposite else "side"
    is_free = scene == "ready" and not session.match.is_under_way() and not _script
    table = "free" if is_free else "taken"
    ends = 1 + seats.has_two_ends
    ending = "conceded" if session.verdict and session.verdict.is_conceded else "played"
    return f"{scene} {seating} {seats.white_seat} {ends} {session.saved.language} {ending} {table}"


def _is_listening() -> bool:
    return bool(_guard.app) and not _script


def _urandom(count: int) -> bytes:
    return bytes(page.randomByte() for _ in range(count))


def _start(is_new: bool) -> Iterator[None]:
    """A new visitor's first save keeps the language that their browser asked for."""
    while not _guard.app:
        yield
    if is_new:
        saved = _guard.app.switch.session.saved
        saved.choose_language(saved.language)
        saved.changed.clear()


def _recalled_from(image: bytes) -> Any:
    """What the game would remember with that nvm. Only the firmware knows a save's insides."""
    from topspeed.game.loading import open_save

    chip: Any = sys.modules["microcontroller"]
    own, chip.nvm = chip.nvm, bytearray(image)
    try:
        return open_save({}).cells
    finally:
        chip.nvm = own


def _parts_of(shared_round: str) -> tuple[Any, Any, list[int], list[list[int]]]:
    """The deal, the levels, the handicaps and the actions."""
    from topspeed.rules.deal import Deal

    cards, levels, handicaps, actions = json.loads(shared_round)
    return Deal(*map(bytes, cards)), levels, handicaps, actions


def _replay(shared_round: str) -> Iterator[None]:
    from replay_code import show

    return show(_guard, *_parts_of(shared_round))  # type: ignore[no-any-return]
