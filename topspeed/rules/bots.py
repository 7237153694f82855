"""The computer opponents. They look, make up their minds and reach for a key, as people do."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import CARDS, COLOUR_BITS, MASKS, NO_CARD, SYMBOL_BITS
from topspeed.rules.counting import counted_choices
from topspeed.rules.dice import Dice
from topspeed.rules.referee import BOUNCED, BUMPED, MISPLAYED, PASSED
from topspeed.rules.round import BACK, NO_ACTION, PASS, TOP, Round
from topspeed.rules.table import ROWS
from topspeed.rules.tactics import best_empty_row, best_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Card, Mask, Player
    from topspeed.rules.help import Help
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action

# A line for each of OPPONENTS. Chances are in 256ths.
# ms to think on an empty table, ms of a reflex, chance of a careless look, chance to notice
_HABITS = (
    (2230, 0, 44, 64),
    (1430, 0, 36, 80),
    (990, 0, 26, 112),
    (960, 0, 17, 128),
    (805, 260, 16, 144),
    (600, 190, 12, 168),
    (440, 130, 8, 192),
    (440, 130, 8, 192),
)
_FIRST_TACTICIAN = const(3)
_CHAMPION = const(7)

# From the choice to the key. Whatever lands in between comes too late to be seen.
_REACH_MS = const(220)
# The thinking time doubles with this many cards on the table.
_HESITATION = const(32)


class Bot:
    """Call `act` once the time is `due`, give its action to the referee, and let it `hear`.

    It reads the table, its own top card once that is face up, the size of both decks and its own
    freeze, and nothing else. After `start` it allocates nothing.
    """

    def __init__(self, opponent: int, dice: Dice) -> None:
        self._think_ms, self._reflex_ms, self._carelessness, self._alertness = _HABITS[opponent]
        self.is_tactical = opponent >= _FIRST_TACTICIAN
        self._counts_cards = opponent == _CHAMPION
        self._dice = dice

    def start(self, round_: Round, player: Player, help_: Help) -> None:
        """The round's Help must hear of each move before the bot does."""
        self._round = round_
        self._help = help_
        self._table = round_.table
        self._deck = round_.decks[player]
        self._other_deck = round_.decks[1 - player]
        self._player = player
        self._first_passed = NO_CARD
        self._pressed = self._intent = NO_ACTION
        # A new attribute can allocate, so none may wait for the race.
        self._will_notice = self._is_reflex = False
        self._seen = self._card = 0
        self._choices = counted_choices(round_.table, player) if self._counts_cards else None
        if self._choices:
            next(self._choices)
        self._think(0)

    def act(self, time: int) -> Action:
        """The key that it presses now, or NO_ACTION with a later `due`."""
        if self._intent != NO_ACTION:
            self._pressed = self._intent
            self._intent = NO_ACTION
            return self._pressed
        self._will_notice = False
        self.due = time + _REACH_MS
        if self._is_waiting:
            self._think(time)
        elif self._card == NO_CARD:
            self._intent = TOP
        elif not self._is_reflex:
            self._intent = self._choose(self._card)
            if self._intent == NO_ACTION:  # a person's key may not wait for a long thought
                self.due = time + 1
        elif 0 in self._table.masks:
            self._intent = best_empty_row(self._table)
        else:
            self._think(time)
        return NO_ACTION

    def hear(self, outcome: Outcome, time: int) -> None:
        if outcome <= MISPLAYED:  # both look alike until the scoring
            if self._card == self._first_passed:
                self._first_passed = NO_CARD
            # A freeze tells anyone that the card was a mistake.
            if self._will_notice or self._round.frozen_until[self._player] > time:
                self._intent = BACK
                self.due = time + _REACH_MS + self._think_ms // 2
                return
        elif outcome == PASSED:
            if self._first_passed == NO_CARD:
                self._first_passed = self._card
        elif outcome == BOUNCED and self._pressed == TOP:
            self._first_passed = NO_CARD
        self._think(time, outcome == BUMPED)

    def _think(self, time: int, is_familiar: bool = False) -> None:
        """Set `due` to the moment of the next choice. A familiar card takes half as long."""
        self.due = self._help.face_up_at[self._player]
        self._is_waiting = self.due > time
        if self._is_waiting:
            return
        self._is_reflex = self._reflex_ms > 0 and 0 in self._table.masks
        deck = self._deck
        self._card = deck.top
        if self._is_reflex:
            usual = self._reflex_ms
        elif not deck.count:
            usual = self._think_ms // 2
        else:
            self._seen = self._glance(MASKS[deck.top])
            laid = CARDS - deck.count - self._other_deck.count
            usual = self._think_ms * (_HESITATION + laid) // _HESITATION
            if is_familiar or deck.top == self._first_passed:
                usual //= 2
        player = self._player
        free_at = max(time, self._round.frozen_until[player], self._help.explained_until[player])
        self.due = free_at + usual // 2 + self._dice.below(usual)

    def _glance(self, mask: Mask) -> Mask:
        """The card's mask as the bot takes it in, which now and then is wrong."""
        roll = self._dice.below(1024)
        if roll >> 2 >= self._carelessness:
            return mask
        # It sees a clash where there is none, or minds only the symbol, or only the colour.
        if roll & 3 == 3:
            return mask | 1 << self._dice.below(7)
        return mask & (SYMBOL_BITS if roll & 3 else COLOUR_BITS)

    def _choose(self, card: Card) -> Action:
        mask = self._seen
        table = self._table
        if self._choices:
            row = self._choices.send(mask)
            if row >= PASS:
                return row
        elif self.is_tactical:
            row = best_row(table, mask, self._player)
        else:
            row = self._any_row(mask)
        if row == PASS:
            # When the first card that it passed comes round again, it has seen them all.
            return TOP if card == self._first_passed or self._deck.count == 1 else PASS
        if table.masks[row] & MASKS[card]:
            self._will_notice = self._dice.below(256) < self._alertness
        return row

    def _any_row(self, mask: Mask) -> Action:
        """One of the rows that fit, each as likely, or PASS."""
        masks = self._table.masks
        fitting = 0
        for closed in masks:
            if not closed & mask:
                fitting += 1
        if fitting:
            skip = self._dice.below(fitting)
            for row in range(ROWS):
                if not masks[row] & mask:
                    if not skip:
                        return row
                    skip -= 1
        return PASS
