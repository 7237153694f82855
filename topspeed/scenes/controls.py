"""What a key means at the table: which action, or a move of the cursor. Nothing here allocates."""

from __future__ import annotations

from topspeed.device.roles import JUMP_KEY, MENU_KEY, NEXT_KEY, PASS_KEY, PLAY_KEY, ROLE_BITS
from topspeed.rules.round import NO_ACTION
from topspeed.rules.table import ROWS
from topspeed.screen import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Player
    from topspeed.rules.round import Action
    from topspeed.scenes.parts import Parts


class Controls:
    """`cursors` has each player's row, on a device with no key for each. `lengths`: the rows'."""

    def __init__(self, parts: Parts, cursors: bytearray, lengths: bytearray) -> None:
        self._screen, self._seating = parts.screen, parts.session.seating
        self._has_cursors = parts.has_cursors
        self._prev_rows = parts.prev_rows[self._seating.is_alone]
        self._cursors, self._lengths = cursors, lengths

    def action(self, player: Player, key: int) -> Action:
        """NO_ACTION for a key that only moves the cursor."""
        role = key & ROLE_BITS
        if PASS_KEY <= role < MENU_KEY:
            return role  # pass, back and top have the same numbers as keys and as actions
        if not self._has_cursors:
            return self._seating.row_of(key)
        if role == PLAY_KEY:
            return self._cursors[player]
        step = 1 if role == NEXT_KEY else ROWS // 2 if role == JUMP_KEY else -self._prev_rows
        self.draw(player, False)
        self._cursors[player] = (self._cursors[player] + step) % ROWS
        self.draw(player)
        return NO_ACTION

    def draw(self, player: Player, is_there: bool = True) -> None:
        if self._has_cursors:
            row = self._cursors[player]
            index = (2 * player + is_there) * 8 + self._lengths[row]
            self._screen.show_at(pages.AT_ROW, row, pages.CURSOR, index)
