"""How one player has done in a round, apart from the points."""

from __future__ import annotations

from topspeed.rules.referee import BOUNCED, MISPLAYED, TAKEN_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.referee import Outcome


class Pace:
    """Times are in ms, and 0 until a card has landed. They leave out the handicap."""

    def __init__(self) -> None:
        self.fastest = self.mistakes = 0
        self._laid = self._looked = self._looked_until_laid = 0

    def add(self, outcome: Outcome, time: int, face_up_at: int) -> None:
        """`face_up_at` is when the card in hand turned face up, as it stood before this action."""
        ms = max(0, time - face_up_at)
        if outcome <= TAKEN_BACK:
            self._looked += ms
        if outcome <= MISPLAYED:
            if ms < self.fastest or not self._looked_until_laid:
                self.fastest = ms
            self._laid += 1
            self._looked_until_laid = self._looked
        elif outcome == TAKEN_BACK:
            self._laid -= 1
        if outcome == MISPLAYED or outcome == BOUNCED:  # noqa: SIM109 (a tuple would allocate)
            self.mistakes += 1

    def per_card(self) -> int:
        return self._looked_until_laid // self._laid if self._laid else 0
