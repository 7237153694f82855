"""Virtual time, in whole milliseconds. It passes only when the firmware spends it."""

from __future__ import annotations

import math
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Protocol


class Interruption(BaseException):
    """Unwinds the firmware from outside. Like a real reset, `except Exception` cannot stop it."""


class Reset(Interruption):
    def __init__(self, reason: str, safe_mode: str = "NONE") -> None:
        self.reason = reason
        self.safe_mode = safe_mode


class PowerCut(Interruption):
    """The board stays off until it is reset."""


class Shutdown(Interruption):
    """The simulation is over."""


class Scanner(Protocol):
    def tick(self) -> bool:
        """Called every millisecond, until it returns False: nothing is about to change."""


class Clock:
    """The firmware has a thread of its own, but it and the host take turns: one always waits."""

    def __init__(self) -> None:
        self.now = 0
        self.deadline = 0
        self.watchdog_due = math.inf
        self.scanners: list[Scanner] = []
        self.interruption: Interruption | None = None
        self.waiting_in: FrameType | None = None  # the firmware, while it is the host's turn
        self._interrupts_on = True
        self._microseconds = 0  # beyond `now`
        self._firmware_turn, self._host_turn = threading.Lock(), threading.Lock()
        self._firmware_turn.acquire()
        self._host_turn.acquire()
        self._is_running = False
        self._has_ended = False
        self._failure: BaseException | None = None

    # The host's side.

    def start(self, firmware: Callable[[], None]) -> None:
        def live() -> None:
            self._firmware_turn.acquire()
            try:
                firmware()
            except Shutdown:
                pass
            except BaseException as failure:
                self._failure = failure
            self._has_ended = True
            self._host_turn.release()

        threading.Thread(target=live, name="firmware", daemon=True).start()

    def run_to(self, deadline: int) -> None:
        """Let the firmware run until it wants to go past `deadline`."""
        if self._has_ended:
            raise RuntimeError("the machine has been closed")
        self.deadline = deadline
        self._is_running = True
        self._firmware_turn.release()
        self._host_turn.acquire()
        self._is_running = False
        if self._failure:
            raise self._failure

    def stop(self) -> None:
        self.interruption = Shutdown()
        # After Ctrl-C the firmware may be in mid-turn, or hung: it is not waited for.
        if not self._is_running and not self._has_ended:
            self.run_to(self.now)

    def move_to(self, time: int) -> None:
        """Move time on, with only the key scanners running."""
        is_scanning = self._interrupts_on
        while is_scanning and self.now < time:
            self.now += 1
            is_scanning = False
            for scanner in self.scanners:
                is_scanning |= scanner.tick()
        if self.now < time:
            self.now = time

    # The firmware's side.

    def spend(self, ms: float, interrupts_on: bool = True) -> None:
        whole, self._microseconds = divmod(self._microseconds + round(1000 * ms), 1000)
        end = self.now + whole
        self._interrupts_on = interrupts_on
        try:
            while True:
                if self.now >= self.watchdog_due and not self.interruption:
                    self.interruption = Reset("WATCHDOG")
                if self.interruption:
                    raise self.interruption
                if self.now >= end:
                    return
                if self.now < self.deadline:
                    self.move_to(int(min(end, self.deadline, self.watchdog_due)))
                else:
                    self.waiting_in = sys._getframe()
                    self._host_turn.release()
                    self._firmware_turn.acquire()
        finally:
            self._interrupts_on = True

    def interrupt(self, interruption: Interruption) -> None:
        """Raise now, and again at every wait, so that nothing that catches it can carry on."""
        self.interruption = self.interruption or interruption
        raise self.interruption
