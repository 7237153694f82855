"""What page/board.js calls. The firmware is imported late, once the stand-ins are in place."""

import sys

import page

from .outputs import Page
from .stand_ins import NVM_SIZE, Clock, Scanner, install

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_BOARD_ID = "raspberry_pi_pico"
_FRAME_MS = 16
_IN_A_TUNE_MS = 2
_outside = Page()
_guard: Any = None
# What works the game in the visitor's place. Until it ends, their keys and taps do nothing.
_script: Iterator[None] | None = None
install(_BOARD_ID, _outside, urandom=bytes)  # for what is asked before the first power-on
_lasting = list(sys.modules)


def power_on(led_count: int, is_still: bool, errand: str, argument: str) -> None:
    """Also a restart, which only the nvm outlasts. Only the keypads have LEDs beside them.

    An `errand` is a module of this package, whose `script(guard, argument)` works the game.
    """
    global _guard, _script
    for name in list(sys.modules):
        if name not in _lasting:
            del sys.modules[name]
    with open("/nvm", "rb") as file:
        nvm = file.read()
    install(_BOARD_ID, _outside, nvm, _urandom)
    from topspeed.boards._phone import Phone
    from topspeed.main import Guard

    Phone.led_count, Phone.has_touch = led_count, not led_count
    _guard = Guard()
    _script = _start(not nvm, is_still, errand, argument)


def ask(errand: str, function: str, argument: Any) -> Any:
    __import__("web." + errand)
    return getattr(sys.modules["web." + errand], function)(argument)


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
    return int(_guard.step()) or _rest_in_a_race()


def switch(number: int, is_down: bool, ms_ago: int) -> None:
    if _is_listening():
        Scanner.only.change(number, is_down, ms_ago)


def tap(seat: int, action: int) -> None:
    """Between two scenes, its target has gone."""
    if _is_listening() and _guard.app.scene:
        _guard.app.taps.append((seat, action))


def pause() -> None:
    """As when nobody is there, which costs no player their pause."""
    if _is_listening() and _guard.app.scene:
        _guard.app.scene.sleep(_guard.app.parts.keys.now)


def begin(wish: str) -> None:
    """At a free table: "tutorial", "alone" or "together"."""
    app = _guard.app
    session = app.parts.session
    if wish != "tutorial" and (wish == "alone") != session.next_seating().is_alone:
        session.swap_opponent(0)
    app.wake()
    app.go_to("tutorial" if wish == "tutorial" else "ready")


def state() -> str:
    """What no screen publishes, as those of three words that are true.

    They are "free" of any match or trial, "conceded", and "ends" if people would sit opposite.
    """
    if not (_is_listening() and _guard.app.scene):
        return ""
    session = _guard.app.parts.session
    verdict = session.verdict
    is_free = not session.is_in_match() and not (session.play and not verdict)
    is_conceded = bool(verdict and verdict.is_conceded)
    has_two_ends = bool(session.seating.has_two_ends)
    return "free " * is_free + "conceded " * is_conceded + "ends" * has_two_ends


def _is_listening() -> bool:
    return bool(_guard.app) and not _script


def _rest_in_a_race() -> int:
    """A board spins through a race. A phone needs that time for drawing, until something is due."""
    app = _guard.app
    race = _is_listening() and app.scene
    if not (race and race.is_urgent) or app.taps or race.keys.presses.waiting:
        return 0
    from topspeed.device.clock import elapsed

    timer, bot = race.timer, race.session.bot
    due = min(timer.due, bot.due) if bot else timer.due
    race_time = elapsed(race.keys.now, race.zero)
    return int(max(0, min(due - race_time, _IN_A_TUNE_MS if race.sound.is_playing else _FRAME_MS)))


def _urandom(count: int) -> bytes:
    return bytes(page.randomByte() for _ in range(count))


def _start(is_new: bool, is_still: bool, errand: str, argument: str) -> Iterator[None]:
    from topspeed.game.cells import MOTION

    while not _guard.app:
        yield
    ask("rounds", "watch", _guard.app.parts.session)
    saved = _guard.app.parts.session.saved
    if is_new:  # their first save keeps the language that their browser asked for
        saved.choose_language(saved.language)
        saved.changed.clear()
    if is_still:
        saved.overrides[MOTION] = 0
    if errand:
        __import__("web." + errand)
        yield from sys.modules["web." + errand].script(_guard, argument)


def _recalled_from(image: bytes) -> Any:
    """What the game would remember with that nvm. Only the firmware knows a save's insides."""
    from topspeed.game.loading import open_save

    chip: Any = sys.modules["microcontroller"]
    own, chip.nvm = chip.nvm, bytearray(image)
    try:
        return open_save({}).cells
    finally:
        chip.nvm = own
