"""Who sits where, and so whose a key is. It holds for a whole round."""

from __future__ import annotations

from topspeed.device.roles import ROLE_BITS, SEAT_SHIFT
from topspeed.game.cells import WHO
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.table import ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.save import Save
    from topspeed.rules.cards import Player
    from topspeed.rules.table import Row


def who_sits_at(saved: Save, seat: int) -> int:
    chosen = saved.get(WHO + seat)
    return chosen + 1 if chosen else seat


class Seating:
    """`white_seat` is 1 while one person plays alone from Black's end: they are still White."""

    def __init__(self, has_two_ends: bool, is_alone: bool, seat: int = 0) -> None:
        self.has_two_ends = has_two_ends
        self.is_alone = is_alone
        self.is_opposite = has_two_ends and not is_alone
        self.white_seat = seat if is_alone and has_two_ends else 0
        self.people = (WHITE,) if is_alone else (WHITE, BLACK)

    def player_of(self, key: int) -> Player:
        """Side by side, a person who is alone may use either set of keys."""
        if self.is_alone and not self.has_two_ends:
            return WHITE
        return key >> SEAT_SHIFT ^ self.white_seat

    def row_of(self, key: int) -> Row:
        """The keys of a grid lie as the rows do from that seat."""
        role = key & ROLE_BITS
        return ROWS - 1 - role if key >> SEAT_SHIFT and self.is_opposite else role
