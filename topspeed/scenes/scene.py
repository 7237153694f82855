"""What every scene answers to."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import TICKS_MASK, elapsed
from topspeed.device.roles import SEAT_SHIFT
from topspeed.screen.timer import Job, Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from topspeed.scenes.parts import Parts

_STILL_MS = const(700)


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms // 100 % 10}"


class Scene:
    """Keys come at times of `Keys.now`. The timer counts from `zero`, which is one of those."""

    is_urgent = False  # the loop must not rest, nor a save stop the key scanner

    def __init__(self, parts: Parts) -> None:
        self.parts, self.session, self.keys = parts, parts.session, parts.keys
        self.screen, self.table = parts.screen, parts.table
        self.sound, self.light = parts.sound, parts.light
        self.timer = Timer()
        self.zero = parts.keys.now
        self._last_presses = [self.zero, self.zero]
        self.exit = ""
        self.seat = 0
        self.argument: Any = None

    def open(self, seat: int, argument: Any) -> None:
        """Draw it. These are what the last scene left with."""

    def press(self, key: int, at: int) -> None:
        """A key went down `at` that time, which may be a few ms ago."""

    def pick(self, choice: int, seat: int, at: int) -> None:
        """A target that is no key was tapped: a row, a line of a list or a face."""

    def sleep(self, now: int) -> None:
        """Nobody has pressed a key for a long time, or can see the screen."""

    def update(self, now: int) -> None:
        """Called again and again while no key waits. It must return soon."""
        timer = self.timer
        timer.time = time = elapsed(now, self.zero)
        if time >= timer.due:
            timer.run_one()

    def leave(self, exit: str, seat: int = 0, argument: Any = None) -> None:
        """By an exit of `flow.FLOW`. The next scene opens in the next step."""
        self.exit, self.seat, self.argument = exit, seat, argument

    def run(self, script: Iterator[int]) -> Job:
        """Each step yields how long it stays. After DONE, the job's `start` takes it further."""
        job = Job(self.timer, lambda _: next(script))
        job.start()
        return job

    def is_meant(self, key: int, at: int, patience: int = TICKS_MASK) -> bool:
        """Not from a hand that is still hammering, unless `patience` ms have passed."""
        seat, since = key >> SEAT_SHIFT, elapsed(at, self.zero)
        if -10 * _STILL_MS < since < 0:  # pressed before the scene opened
            return False
        still = (at - self._last_presses[seat]) & TICKS_MASK
        self._last_presses[seat] = at
        return still >= _STILL_MS or since >= patience
