"""The benchmark's code.py: the game, with its heap read out. Runs on the board.

After each race it prints `@race FREE ALLOCATED`: the bytes free at GO, and those taken from then
until the race was left. The step of GO counts, and so does that of TOP.
"""

from __future__ import annotations

import gc
import sys

from topspeed.main import Guard, run_guarded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

sys.path.insert(0, "/topspeed/lib")
heap: Any = gc


class Watched(Guard):
    is_watching = is_racing = False
    used = 0

    def step(self) -> int:
        app: Any = self.app
        if app and not self.is_watching:
            self.is_watching, self.go_to = True, app.go_to
            app.go_to = self.leave
        if app and not self.is_racing and hasattr(app.scene, "is_on"):
            # A reading takes some ms, so there is none in the race itself.
            self.is_racing = app.scene.is_on
            if not self.is_racing:
                self.used = heap.mem_alloc()
        return Guard.step(self)

    def leave(self, name: str, seat: int, argument: Any) -> None:
        if self.is_racing:
            self.is_racing = False
            allocated = heap.mem_alloc() - self.used  # a collection would show too
            print("@race", heap.mem_free() + allocated, abs(allocated))
        self.go_to(name, seat, argument)


if __name__ == "__main__":
    run_guarded(Watched())
