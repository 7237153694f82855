"""What is wrong in settings.toml. The game goes on without those settings."""

from __future__ import annotations

from micropython import const

from topspeed.scenes.scene import Scene
from topspeed.screen import pages
from topspeed.screen.timer import DONE, Job

_SHOWN_MS = const(15_000)  # not for ever: the keys may be what is wrong


class Problems(Scene):
    def open(self, seat: int, argument: tuple[list[str], str]) -> None:
        """The problems, and the exit that follows. Those with no room are left to the console."""
        problems, self._following = argument
        room, width = self.screen.baked.numbers(pages.PROBLEM_ROOM)
        lines: list[str] = []
        is_cut = False
        for problem in problems:
            more = self._wrap(problem, width)
            if is_cut := len(lines) + len(more) > room:
                break
            lines += more
        self.screen.show(pages.PROBLEMS, is_cut)
        for number, line in enumerate(lines):
            self.screen.show_at(pages.AT_PROBLEM, number, pages.PROBLEM, 0, line)
        Job(self.timer, self._give_up).start(_SHOWN_MS)

    def press(self, key: int, at: int) -> None:
        self.leave(self._following)

    def _give_up(self, frame: int) -> int:
        self.leave(self._following)
        return DONE

    def _wrap(self, text: str, width: int) -> list[str]:
        lines = [""]
        for word in "".join(letter if " " <= letter <= "~" else "?" for letter in text).split():
            longer = (lines[-1] + " " + word).strip()
            if lines[-1] and self.screen.baked.width_of(longer.encode()) > width:
                lines.append(word)
            else:
                lines[-1] = longer
        return lines


SCENE = Problems
