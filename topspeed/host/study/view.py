"""What a bot on the PC may see: the same as a person in its seat. Users' bots depend on it."""

from __future__ import annotations

from topspeed.rules.cards import CARDS, NO_CARD, PLAYERS, card_name, owner_of
from topspeed.rules.help import Help
from topspeed.rules.round import Round
from topspeed.rules.table import ROW_LENGTH, ROWS

_CARD_NAMES = tuple(map(card_name, range(CARDS)))


class Row:
    """`number` is 1 to 8, as in a record."""

    def __init__(self, round_: Round, player: int, row: int) -> None:
        self.number = row + 1
        self.value = round_.table.values[row]
        self._table = round_.table
        self._deck = round_.decks[player]
        self._player = player
        self._row = row

    @property
    def length(self) -> int:
        return self._table.lengths[self._row]

    @property
    def is_full(self) -> bool:
        return self._table.lengths[self._row] == ROW_LENGTH

    @property
    def cards(self) -> list[str]:
        """Names such as "red-circle", first card first."""
        return [_CARD_NAMES[card] for card in self._laid()]

    @property
    def owners(self) -> list[str]:
        """Who laid each of `cards`: "white" or "black"."""
        return [PLAYERS[owner_of(card)] for card in self._laid()]

    @property
    def is_mine(self) -> bool:
        """Whether this player laid the last card."""
        card = self._table.last_card(self._row)
        return card != NO_CARD and owner_of(card) == self._player

    @property
    def fits(self) -> bool:
        """Whether this player's top card fits."""
        return self._deck.count > 0 and self._table.fits(self._deck.top, self._row)

    def _laid(self) -> bytearray:
        first = self._row * ROW_LENGTH
        return self._table.cards[first : first + self._table.lengths[self._row]]


class View:
    """`time` is in ms since GO. `outcome` is that of the last key, or None after a wait."""

    def __init__(self, round_: Round, player: int, help_: Help) -> None:
        self.rows = [Row(round_, player, row) for row in range(ROWS)]
        self.colour = PLAYERS[player]
        self.time = 0
        self.outcome: str | None = None
        self._round = round_
        self._help = help_
        self._player = player

    @property
    def card(self) -> str | None:
        deck = self._round.decks[self._player]
        return _CARD_NAMES[deck.top] if deck.count else None

    @property
    def cards_left(self) -> int:
        return self._round.decks[self._player].count

    @property
    def opponent_cards_left(self) -> int:
        return self._round.decks[1 - self._player].count

    @property
    def slips(self) -> int:
        """As the referee counts them. No secret, since every card that clashed was in sight."""
        return self._round.slips[self._player]

    @property
    def frozen_ms(self) -> int:
        """How much longer this player's freeze, or the wait of gentle help, lasts."""
        thawed = self._round.frozen_until[self._player]
        return max(self.time, thawed, self._help.explained_until[self._player]) - self.time
