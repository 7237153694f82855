"""The way in: a board's loop, the PC's viewer and the browser all step it."""

from __future__ import annotations

import gc
import time

import microcontroller
import supervisor
from micropython import const

from topspeed.device.crashes import keeps_restarting
from topspeed.device.modules import keep, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from topspeed.device.panel import Panel
    from topspeed.loop.app import App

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
            self.app.parts.sound.stop()  # or a note would drone on under the error
        self.app, self._step = None, int
        steps = load("topspeed.loop.crash").recover(self._panels, error)
        self._step = lambda: next(steps)
        return 0

    def _power_on(self) -> int:
        load("topspeed.loop.core")
        keep()
        self.app = app = load("topspeed.loop.power_on").power_on(self._panels.append)
        self._step = app.step
        return 0

    def restore_panel(self) -> None:
        for panel in self._panels:
            panel.restore()


def run_guarded(guard: Guard | None = None) -> None:
    """A board's own loop. Only Ctrl-C or a reload ends it."""
    supervisor.runtime.autoreload = False  # a PC that touches the drive must not end a race
    guard = guard or Guard()
    try:
        # A board that compiles its source can take longer than the watchdog.
        while not (guard.app and guard.app.scene):
            time.sleep(guard.step() / 1000)
            gc.collect()
        feed = _start_watchdog()
        while True:
            rest = guard.step()
            feed()
            if rest:
                time.sleep(rest / 1000)
            elif guard.app and not guard.app.scene:
                gc.collect()  # any deeper, and stale words on the stack could keep the last scene
    finally:
        guard.restore_panel()  # or the console would be drawn turned


def _start_watchdog() -> Callable[[], object]:
    """Returns what feeds it."""
    from watchdog import WatchDogMode  # which only a board has

    if keeps_restarting():
        print("The board keeps restarting, so the game now runs without its watchdog.")
        return int
    watchdog = microcontroller.watchdog
    assert watchdog is not None
    watchdog.timeout = _WATCHDOG_S
    watchdog.mode = WatchDogMode.RESET
    return watchdog.feed
