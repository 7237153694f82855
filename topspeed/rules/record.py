"""The record of a round: four bytes an action while it is played, and text afterwards."""

from __future__ import annotations

from array import array

from micropython import const

from topspeed.rules.cards import PLAYERS, card_name
from topspeed.rules.deal import Deal
from topspeed.rules.referee import BUMPED, FROZEN, PLAYED
from topspeed.rules.round import GUIDED, LEVELS, PASS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.cards import Player
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action, Level

CAPACITY = const(1024)
_LATEST_MS = const(0x1FFFFFF)  # nine hours: with five bits for the action, it stays below 2**30

FIRST_LINE = "topspeed 1"
LAST_LINE = "end of round"
CUT_SHORT = "# cut short"
HANDICAP_COMMENT = "# handicap"
ACTION_WORDS = ("pass", "back", "top")


class Record:
    """One buffer for round after round: `start` empties it.

    Moves fill it from the front, and idle presses, which changed nothing, from the back. Once they
    meet, each move takes the place of the latest idle press, and nothing has to be shifted.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._entries = array("I", range(capacity))

    def start(
        self,
        deal: Deal,
        levels: tuple[Level, Level],
        handicaps: tuple[int, int] = (0, 0),
        gentle: tuple[bool, bool] = (False, False),
    ) -> None:
        self.deal = deal
        self.levels = levels
        self.handicaps = handicaps
        self.gentle = gentle
        self._moves = self._idle = self._moves_left_out = self._idle_left_out = 0
        self._idle_bits = bytearray(len(self._entries) // 8 + 1)  # in the order of the actions

    def add(self, time: int, player: Player, action: Action, outcome: Outcome = PLAYED) -> None:
        entries = self._entries
        count = self._moves + self._idle
        if outcome >= FROZEN or outcome == BUMPED:
            if count == len(entries) or time > _LATEST_MS:
                self._idle_left_out += 1
                return
            self._idle_bits[count >> 3] |= 1 << (count & 7)
            self._idle += 1
            place = -self._idle
        else:
            if self._moves == len(entries) or time > _LATEST_MS:
                self._moves_left_out += 1
                return
            if count == len(entries):
                self._idle -= 1
                self._idle_left_out += 1
            place = self._moves
            self._moves += 1
        entries[place] = time << 5 | player << 4 | action

    def actions(self) -> Iterator[tuple[int, Player, Action]]:
        """The time, the player and the action, as `add` got them."""
        idle = 0
        for index in range(self._moves + self._idle):
            if idle < self._idle and self._idle_bits[index >> 3] & 1 << (index & 7):
                idle += 1
                entry = self._entries[-idle]
            else:
                entry = self._entries[index - idle]
            yield entry >> 5, entry >> 4 & 1, entry & 15

    def lines(self) -> Iterator[str]:
        yield FIRST_LINE
        yield "referee " + " ".join(LEVELS[level] for level in self.levels)
        if any(self.handicaps):
            yield f"{HANDICAP_COMMENT} {self.handicaps[0]} {self.handicaps[1]}"
        for player, name in enumerate(PLAYERS):
            if self.gentle[player] and self.levels[player] == GUIDED:
                yield "# gentle " + name
        yield "arrows " + " ".join(str(value) for value in self.deal.values)
        for player, deck in enumerate(self.deal.decks):
            yield PLAYERS[player] + " " + " ".join(card_name(card) for card in deck)
        for time, player, action in self.actions():
            words = f"play {action + 1}" if action < PASS else ACTION_WORDS[action - PASS]
            yield f"{time} {PLAYERS[player]} {words}"
        if self._idle_left_out:
            yield f"# left out: {self._idle_left_out} presses that changed nothing"
        if self._moves_left_out:
            yield f"{CUT_SHORT}: {self._moves_left_out} more actions did not fit"
        yield LAST_LINE
