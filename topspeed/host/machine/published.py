"""What the screen has published: its name, its targets and its words. A host knows nothing else.

Pages that are baked for a host send marks along with their pixels, in the panel's "no operation".
A mark has the window that was set for it, and five fields with tabs between them: its kind, its
name, its action, its seat and its words.
"""

from __future__ import annotations

from typing import NamedTuple

from topspeed.device.roles import ROLE_NAMES

_PICK = 16  # as in loop/app.py


class Mark(NamedTuple):
    """The rectangle is as White sees it. `seat` is the one that it faces, or else whose it is."""

    kind: str  # scene, target, button, focus, words or card
    name: str
    action: str  # a key's role, "hold" and a role, or "pick" and a number
    seat: int
    words: str
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def tap(self) -> tuple[int, int]:
        """What the game's `taps` take. Only a real switch can be held."""
        verb, _, what = self.action.rpartition(" ")
        return self.seat, _PICK + int(what) if verb == "pick" else ROLE_NAMES.index(what)

    def has(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


class Published:
    """Targets last until the next scene, words and buttons until their middle is drawn over."""

    def __init__(self) -> None:
        self.scene, self.language, self.seating = "", "en", "opposite"
        self.reader = 0  # the seat that the whole screen faces
        self.targets: list[Mark] = []  # the uppermost last
        self.focus: Mark | None = None
        self._shown: dict[tuple[int, int], Mark] = {}

    @property
    def shown(self) -> list[Mark]:
        """Words and cards, in the order in which they were drawn."""
        return list(self._shown.values())

    def target_at(self, x: int, y: int) -> Mark | None:
        return next((target for target in reversed(self.targets) if target.has(x, y)), None)

    def hear(self, told: bytes, facing: int, x: int, y: int, width: int, height: int) -> None:
        kind, name, action, seat, words = told.decode(errors="replace").split("\t", 4)
        mark = Mark(kind, name, action, int(seat or facing), words, x, y, width, height)
        if kind == "scene":
            self.scene, self.reader, self.targets, self.focus = name, int(facing), [], None
            self.language, self.seating = words.split()
        elif kind in ("target", "button"):
            others = [each for each in self.targets if (each.kind, each[5:]) != (kind, mark[5:])]
            self.targets = [*others, mark]
        elif kind == "focus":
            self.focus = mark
        elif words:
            self._shown[mark.middle] = mark

    def cover(self, x: int, y: int, width: int, height: int) -> None:
        for at in [at for at in self._shown if 0 <= at[0] - x < width and 0 <= at[1] - y < height]:
            del self._shown[at]
        for mark in [each for each in self.targets if each.kind == "button"]:
            if 0 <= mark.middle[0] - x < width and 0 <= mark.middle[1] - y < height:
                self.targets.remove(mark)
