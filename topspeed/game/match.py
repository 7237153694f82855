"""Rounds until one player has won most of them. A drawn round is played again."""

from __future__ import annotations

from topspeed.game.cells import GOLD
from topspeed.rules.cards import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Player


class Match:
    """`who` plays it to its end. `opponent` is 0 for a person, or counts into OPPONENTS from 1.

    `medal` is the best that it can still earn.
    """

    def __init__(self, wins_needed: int, opponent: int, who: tuple[int, int]) -> None:
        self.wins_needed = wins_needed
        self.opponent = opponent
        self.who = who
        self.wins = [0, 0]
        self.is_over = False
        self.medal = GOLD if opponent else 0

    def count(self, winner: Player) -> None:
        if winner != NOBODY:
            self.wins[winner] += 1
            self.is_over = self.wins[winner] == self.wins_needed

    def is_under_way(self) -> bool:
        return max(self.wins) > 0 and not self.is_over
