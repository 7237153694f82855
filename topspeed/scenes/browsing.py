"""The one way to move in a list. A screen of lists faces whoever last pressed a key."""

from __future__ import annotations

from topspeed.device import roles
from topspeed.scenes.scene import Scene


class Browsing(Scene):
    """`seat` is its reader's. While it `faces_both`, the other seat's key counts at once."""

    faces_both = False

    def draw(self) -> None:
        """All of it."""

    def step(self, by: int) -> None:
        """Up is -1."""

    def accept(self, key: int, at: int) -> None:
        """The line that is marked."""

    def back(self, at: int) -> None:
        """One level."""

    def close(self, at: int) -> None:
        """All levels."""

    def face(self, seat: int) -> None:
        self.seat = seat
        self.screen.turn = seat if self.session.seating.has_two_ends else 0

    def press(self, key: int, at: int) -> None:
        seat, role = key >> roles.SEAT_SHIFT, key & roles.ROLE_BITS
        has_cursors = self.parts.has_cursors
        if role == roles.BOT_KEY or (has_cursors and role == roles.JUMP_KEY):
            return
        is_turned = seat != self.seat and self.session.seating.has_two_ends
        self.face(seat)
        if role == roles.MENU_KEY:
            self.close(at)
        elif is_turned and not self.faces_both:
            self.draw()
        elif role == roles.BACK_KEY or (has_cursors and role == roles.PASS_KEY):
            self.back(at)
        elif role < roles.PASS_KEY or role in (roles.PREV_KEY, roles.NEXT_KEY):
            self.step(-1 if role < 4 or role == roles.PREV_KEY else 1)
        else:
            self.accept(key, at)
