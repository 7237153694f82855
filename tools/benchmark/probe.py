"""The benchmark's code.py: the game, with its heap read out around each step. Runs on the board.

It prints `@ready FREE` when the table waits, and `@race FREE ALLOCATED` after each race, in bytes.
"""

from __future__ import annotations

import gc
import sys

from topspeed.recovery import Guard, run_guarded

sys.path.insert(0, "/topspeed/lib")
mem_free = gc.mem_free  # type: ignore[attr-defined]


class Watched(Guard):
    is_reported = False
    allocated = 0

    def scene(self) -> str:
        """It goes by names, since an import would keep a scene in memory."""
        return type(self.app.switch.scene).__name__ if self.app else ""

    def step(self) -> int:
        was = self.scene()
        if was != "Ready":
            self.is_reported = False
        elif not self.is_reported:
            self.is_reported = True
            gc.collect()
            print("@ready", mem_free())
        if was not in ("Countdown", "Race", "Trial"):
            return Guard.step(self)
        before = mem_free()
        rest = Guard.step(self)
        if self.scene() in ("Race", "Trial"):  # the step of GO counts, and that of TOP does not
            self.allocated += abs(before - mem_free())  # a collection would show too
        elif was != "Countdown":
            print("@race", before, self.allocated)
            self.allocated = 0
        return rest


if __name__ == "__main__":
    run_guarded(Watched())
