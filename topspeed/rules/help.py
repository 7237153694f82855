"""Help for unequal players. It stands before the referee, who knows nothing of it."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import NO_CARD, NOBODY
from topspeed.rules.referee import LOOK_MS, TAKEN_BACK, is_bump
from topspeed.rules.round import BACK, GUIDED, PASS, TOP, Round
from topspeed.rules.table import ROW_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Player
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action

    Objection = int  # why a key does not reach the referee, or 0

FACE_DOWN = const(1)
CLASHES = const(2)  # score.clashing_card says with what
STILL_FITS = const(3)  # a false TOP: Round.fitting_card names the card
EXPLAINING = const(4)  # the last of those two is still being shown

MOST_HANDICAP_MS = const(6000)
GENTLE_WAIT_MS = const(3000)
# A wrong key that comes sooner than GUESS_MS is a guess. Were every wait alike, one who guessed
# and sat the waits out would win more than a child who looks. So each guess waits longer.
GUESS_MS = const(3000)
_LONGEST_WAIT_MS = const(12000)


class Help:
    """For one round. Ask for an `objection` to each key, and let it `hear` what the referee said.

    `face_up_at` is when each player's top card turns, or turned, face up. `explained_until` is
    when gentle help has shown why it held a key back, and takes rows and TOP again.
    """

    def __init__(
        self, handicaps: tuple[int, int] = (0, 0), gentle: tuple[bool, bool] = (False, False)
    ) -> None:
        self.handicaps = handicaps
        self.gentle = gentle
        self.face_up_at = list(handicaps)
        self.explained_until = [0, 0]
        self._guess_waits = [GENTLE_WAIT_MS] * 2

    def objection(self, round_: Round, time: int, player: Player, action: Action) -> Objection:
        if action <= PASS and time < self.face_up_at[player]:
            return FACE_DOWN
        if not self.gentle[player] or round_.levels[player] != GUIDED or round_.caller != NOBODY:
            return 0
        if PASS <= action <= BACK:
            return 0
        until = self.explained_until[player]
        objection = EXPLAINING if time < until else _slip(round_, time, player, action)
        if objection:
            wait = GENTLE_WAIT_MS
            if until <= time < max(until, self.face_up_at[player]) + GUESS_MS:
                wait = self._guess_waits[player]
                self._guess_waits[player] = min(wait + GENTLE_WAIT_MS, _LONGEST_WAIT_MS)
            self.explained_until[player] = max(until, time + wait)
        return objection

    def hear(self, round_: Round, time: int, player: Player, outcome: Outcome) -> None:
        if outcome <= TAKEN_BACK:
            # A card that comes back has been waited for already.
            is_new = outcome != TAKEN_BACK and round_.decks[player].count
            self.face_up_at[player] = time + self.handicaps[player] if is_new else time


def _slip(round_: Round, time: int, player: Player, action: Action) -> Objection:
    """Why the referee would bounce a guided player's row or TOP."""
    if action == TOP:
        return 0 if round_.fitting_card(player) == NO_CARD else STILL_FITS
    card = round_.decks[player].top
    is_free = (
        card == NO_CARD
        or round_.table.fits(card, action)
        or time - round_.shown_at[player] < LOOK_MS
        or round_.table.lengths[action] == ROW_LENGTH
        or is_bump(round_, time, player, action)
    )
    return 0 if is_free else CLASHES
