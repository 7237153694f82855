"""The firmware as a host sees it: a board's loop, the PC's viewer and the browser all step it."""

from __future__ import annotations

import gc
import time

import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from topspeed.app import App
    from topspeed.device.panel import Panel

_WATCHDOG_S = const(8)


class Guard:
    """Power-on, the game, and what follows an error. `app` is the game while it runs."""

    def __init__(self) -> None:
        self.app: App | None = None
        self._panels: list[Panel] = []
        self._step: Callable[[], int] = self._power_on

    def step(self) -> int:
        """One piece of work, with no waiting in it. Returns the ms that the host may rest."""
        try:
            return self._step()
        except Exception as error:
            return self._fail(error)

    def _fail(self, error: Exception) -> int:
        if self.app:
            self.app.silence()  # or a note would drone on under the error
        self.app, self._step = None, int
        gc.collect()
        from topspeed.setback import recover

        self._follow(recover(self._panels, error))
        return 0

    def _power_on(self) -> int:
        from topspeed.startup import power_on

        self._follow(power_on(self._panels.append, self._run))
        return 0

    def _follow(self, steps: Iterator[int]) -> None:
        self._step = lambda: next(steps)

    def _run(self, app: App) -> None:
        self.app, self._step = app, app.step

    def restore_panel(self) -> None:
        for panel in self._panels:
            panel.restore()


def run_guarded(guard: Guard | None = None) -> None:
    """A board's own loop. Only Ctrl-C or a reload ends it."""
    supervisor.runtime.autoreload = False  # a PC that touches the drive must not end a race
    guard = guard or Guard()
    try:
        while not guard.app:  # a board that compiles its source can take longer than the watchdog
            time.sleep(guard.step() / 1000)
        feed = _start_watchdog()
        while True:
            rest = guard.step()
            feed()
            if rest:
                time.sleep(rest / 1000)
    finally:
        guard.restore_panel()  # or the console would be drawn turned


def _start_watchdog() -> Callable[[], object]:
    """Returns what feeds it."""
    from watchdog import WatchDogMode

    from topspeed.device.crashes import keeps_restarting

    if keeps_restarting():
        print("The board keeps restarting, so the game now runs without its watchdog.")
        return int
    watchdog = microcontroller.watchdog
    assert watchdog is not None
    watchdog.timeout = _WATCHDOG_S
    watchdog.mode = WatchDogMode.RESET
    return watchdog.feed
