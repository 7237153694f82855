"""Someone at a simulated device, who works its switches and reads what its screen publishes."""

from __future__ import annotations

from collections.abc import Callable

from tools.tour.recording import Recording, Stop, Touch
from topspeed.device.roles import HELD_FOR, ROLE_NAMES, SEAT_SHIFT
from topspeed.host.machine import Machine
from topspeed.rules.round import PASS
from topspeed.rules.table import ROWS

HOLD_MS = 500
STEP = "step"  # the name of a stop after a step in a list
# The simulated board draws in no time. These waits let a real one keep up with a replay.
SCREEN_MS = 450
STEP_MS = 90
CALM_MS = 800  # after a race, a key counts only once the hands have rested
_TAP_MS = 30
_ANSWER_MS = 15  # by when a key's own drawing is over, and no animation has begun
_PATIENCE_MS = 20_000


class Lost(Exception):
    """The device did not show what the walk expected."""


class Visitor:
    def __init__(self, machine: Machine, recording: Recording) -> None:
        self.machine, self.published, self.recording = machine, machine.published, recording
        self.has_cursors = machine.wiring.controls == "cursor"
        self.ok = "play" if self.has_cursors else "pass"
        self.back = "pass" if self.has_cursors else "back"
        self._answer = 0, 0
        self._zero = 0
        self.wait_for("the first screen", lambda: bool(self.published.scene))
        self._zero = machine.now

    @property
    def now(self) -> int:
        return self.machine.now - self._zero

    @property
    def is_alone(self) -> bool:
        return self.published.seating == "alone"

    def shows(self, words: str) -> bool:
        """By their key, such as "coach/answer.right"."""
        return any(mark.name == words for mark in self.published.shown)

    def offers(self, target: str) -> bool:
        return any(mark.name == target for mark in self.published.targets)

    def has_key(self, role: str, seat: int = 0) -> bool:
        return self._number_of(ROLE_NAMES.index(role), seat) >= 0

    def wait(self, ms: int) -> None:
        self.machine.run(ms)
        if any(line.startswith("Traceback") for line in self.machine.console):
            raise self.lost("the game crashed")

    def wait_for(self, what: str, is_there: Callable[[], bool]) -> None:
        until = self.now + _PATIENCE_MS
        while not is_there():
            if self.now > until:
                raise self.lost("waited in vain for " + what)
            self.wait(20)

    def lost(self, reason: str) -> Lost:
        last = [stop.name for stop in self.recording.stops[-3:]]
        ending = "\n".join(self.machine.console[-20:])
        return Lost(f"{reason}, on `{self.published.scene}` after {last}. The console:\n{ending}")

    def press(self, role: str, seat: int = 0) -> None:
        """A seat that lacks the key holds the one that stands in for it."""
        key, hold = ROLE_NAMES.index(role), 0
        if not self.has_key(role, seat):
            key, hold = HELD_FOR[key], HOLD_MS
        number, panel = self._number_of(key, seat), self.machine.panel
        self.recording.touches.append(Touch(self.now, number, hold + _TAP_MS))
        self._set_switch(number, True)
        self.wait(hold)
        asked_at, sent = self.now, panel.pixels_sent
        self.wait(_ANSWER_MS)
        self._answer = asked_at, panel.pixels_sent - sent
        self.wait(_TAP_MS - _ANSWER_MS)
        self._set_switch(number, False)
        self.wait(_TAP_MS)

    def look(self, name: str, scene: str | None = None, after: int = SCREEN_MS) -> None:
        """Make a stop. `scene` is what the screen has to call itself."""
        self.wait(after)
        if scene not in (None, self.published.scene):
            raise self.lost(f"expected `{scene}`")
        picture, published = self.machine.panel.image(), self.published
        stop = Stop(name, published.scene, self.now, picture, *self._answer, published.shown)
        self.recording.stops.append(stop)
        self._answer = 0, 0

    def glance(self, name: str, scene: str | None = None, after: int = SCREEN_MS) -> None:
        """At a screen that time has brought, and not the last key."""
        self._answer = 0, 0
        self.look(name, scene, after)

    def open(self, role: str, name: str, scene: str | None = None, seat: int = 0) -> None:
        self.press(role, seat)
        self.look(name, scene)

    def choose(self, line: str, name: str, scene: str | None = None) -> None:
        """Step to a line of a list by the shorter way, and take it."""
        seat = self.published.reader
        lines = list(dict.fromkeys(target.name for target in self.published.targets))
        if "menu/" + line not in lines:
            raise self.lost(f"no {line} among {lines}")
        up, down = ("prev", "next") if self.has_cursors else ("far-1", "middle-1")
        for _ in lines:
            focus = self.published.focus
            marked = focus and self.published.target_at(*focus.middle)
            if not marked:
                raise self.lost("no line is marked")
            ahead = (lines.index("menu/" + line) - lines.index(marked.name)) % len(lines)
            if not ahead:
                return self.open(self.ok, name, scene, seat)
            self.press(down if 2 * ahead <= len(lines) else up, seat)
            self.look(STEP, after=STEP_MS)
        raise self.lost(f"the mark never came to {line}")

    def act(self, action: int, seat: int = 0, cursor: int = 0) -> None:
        """A move at the table. `cursor` is the row that this seat's is on."""
        if action >= PASS:
            self.press(ROLE_NAMES[action], seat)
        elif self.has_cursors:
            for _ in range((action - cursor) % ROWS):
                self.press("next", seat)
            self.press("play", seat)
        else:
            is_mirrored = seat and self.published.seating == "opposite"
            self.press(ROLE_NAMES[ROWS - 1 - action if is_mirrored else action], seat)

    def _number_of(self, role: int, seat: int) -> int:
        return self.machine.wiring.key_map(self.is_alone).find(seat << SEAT_SHIFT | role)

    def _set_switch(self, number: int, is_down: bool) -> None:
        wiring = self.machine.wiring
        switches = wiring.button_names() or wiring.key_map()
        self.machine.set_switch(switches[number], is_down)
