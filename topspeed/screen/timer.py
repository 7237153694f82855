"""The one timer: work that waits for its time, and for the keys. Running it allocates nothing."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from topspeed.screen.player import Screen

    # It does one short piece of work, for which a key may have to wait. It is given the number of
    # that frame, and returns the ms until the next one, or DONE.
    Work = Callable[[int], int]

DONE = const(-1)
_NEVER = const(0x3FFFFFFF)
_AT_ONCE = const(-0x3FFFFFFF)


class Timer:
    """`time` is in the scene's own ms. Of jobs that are due at once, the first made goes first."""

    def __init__(self) -> None:
        self.jobs: list[Job] = []
        self.dues: list[int] = []
        self.due = _NEVER
        self.time = 0

    def run_one(self) -> None:
        """Call it once the time is `due`."""
        self.due = due = min(self.dues)
        if due <= self.time:
            job = self.jobs[self.dues.index(due)]
            frame = job.frame
            job.frame = frame + 1
            wait = job.work(frame)
            if job.frame:  # or its work has started it again
                due = self.time + wait if wait else _AT_ONCE
                self.dues[job.number] = _NEVER if wait == DONE else due


class Job:
    def __init__(self, timer: Timer, work: Work) -> None:
        self._timer, self.work = timer, work
        self.number, self.frame = len(timer.jobs), 0
        timer.jobs.append(self)
        timer.dues.append(_NEVER)

    def start(self, at: int = _AT_ONCE) -> None:
        """From its first frame, even if it is under way."""
        self.frame = 0
        self._timer.due = _AT_ONCE
        self._timer.dues[self.number] = at

    def stop(self) -> None:
        self._timer.dues[self.number] = _NEVER

    def is_waiting(self) -> bool:
        return self._timer.dues[self.number] != _NEVER


class Clip(Job):
    """A page with times, played an op at a time. It has no slots."""

    def __init__(self, timer: Timer, screen: Screen) -> None:
        super().__init__(timer, self._step)
        self._screen = screen
        self._state = [0] * 4  # what `play` was given; from the first frame the next op and where

    def play(self, page: int, index: int, places: int, number: int) -> None:
        """It takes the place of what this was playing."""
        state = self._state
        state[0], state[1] = page, index
        state[2], state[3] = places, number
        self.start()

    def _step(self, frame: int) -> int:
        screen, state = self._screen, self._state
        screen.wait = 0
        if frame:
            state[0] = screen.play(state[0], state[1], state[2], state[3], (), True)
        else:
            page, index, places, number = state
            state[0] = screen.find(screen.baked.places[page], index)
            state[1], state[2], state[3] = screen.locate(places, number)
        return screen.wait if state[0] else DONE
