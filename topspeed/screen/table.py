"""The table on the screen. What a move draws here allocates nothing."""

from __future__ import annotations

from displayio import Bitmap

from topspeed.rules.cards import NO_CARD, NOBODY
from topspeed.rules.table import ROW_LENGTH, ROWS
from topspeed.screen import pages
from topspeed.screen.pictures import CardPicture, Pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from topspeed.rules.cards import Card, Player
    from topspeed.rules.table import Row, Table
    from topspeed.screen.player import Screen


def last_owner(table: Table, row: Row) -> Player:
    return table.last_card(row) & 1 if table.lengths[row] else NOBODY


def is_inner(row: Row) -> bool:
    return 0 < row % 4 < 3


class TableView:
    """`cards` hold each player's next picture. `faces` say who sits there."""

    def __init__(self, screen: Screen) -> None:
        self._screen, baked = screen, screen.baked
        self._chips, self._digits = (
            Pictures(screen, baked, pages.CHIPS),
            Pictures(screen, baked, pages.DIGITS),
        )
        width, height = baked.numbers(pages.ROW_CARD)[:2]
        bitmaps = [Bitmap(width * height + 1 & ~1, 1, 65535) for _ in range(2)]
        self.cards = [CardPicture(screen, baked, pages.ROW_CARD, bitmap) for bitmap in bitmaps]
        self._hand = CardPicture(screen, baked, pages.HAND_CARD, screen.bitmap)
        self._tens = bytearray(2)
        self.faces: Sequence[int] = (0, 1)

    def arrange(self) -> None:
        """After a change of the seating."""
        numbers = self._screen.baked.numbers
        self._card_spots, self._chip_spots = numbers(pages.CARD_SPOTS), numbers(pages.CHIP_SPOTS)
        self._seat_spots = numbers(pages.SEAT_SPOTS)

    def draw(self, values: bytes, counts: Sequence[int], hides_inner: bool = False) -> None:
        """The arrows and the seats. The lanes are left to `draw_half`, or to what covers them."""
        screen = self._screen
        screen.show(pages.TABLE, hides_inner)
        for picture in self.cards:  # the patterns may have changed
            picture.composed = NO_CARD
        for row in range(ROWS):
            if not (hides_inner and is_inner(row)):
                self.draw_chip(row, values[row], NOBODY)
        for player, count in enumerate(counts):
            screen.show_at(pages.AT_SEAT, player, pages.PORTRAIT, self.faces[player])
            self._tens[player] = 255
            self.draw_count(player, count)

    def draw_half(self, half: int, table: Table | None = None) -> None:
        """Rows 0 to 3, or 4 to 7."""
        self._screen.show(pages.LANES, half)
        for row in range(4 * half, 4 * half + 4) if table else ():
            self.draw_row(table, row)  # type: ignore[arg-type]

    def draw_row(self, table: Table, row: Row) -> None:
        """Its cards, and on its arrow who laid the last."""
        for place in range(table.lengths[row]):
            self.draw_card(row, place, table.cards[row * ROW_LENGTH + place])
        if table.lengths[row]:
            self.draw_chip(row, table.values[row], last_owner(table, row))

    def draw_arrow(self, row: Row, value: int, owner: Player = NOBODY) -> None:
        self._screen.show_at(pages.AT_ROW, row, pages.ARROW)
        self.draw_chip(row, value, owner)

    def draw_card(self, row: Row, place: int, card: Card) -> None:
        picture, at = self.cards[card & 1], 2 * (row * ROW_LENGTH + place)
        if card != picture.composed:  # that one is kept for its move
            picture = self._screen.card
        picture.draw(card, self._card_spots[at], self._card_spots[at + 1], self._screen.turn)

    def draw_chip(self, row: Row, value: int, owner: Player, shift: int = 0) -> None:
        """The arrow's value, in the colour of whoever holds the row."""
        spots, at = self._chip_spots, 3 * row
        facing = spots[at + 2] ^ self._screen.turn
        self._chips.draw(3 * value - 3 + owner, spots[at] + shift, spots[at + 1], facing)

    def draw_hand(self, player: Player, card: Card) -> None:
        """An empty hand says TOP."""
        if card == NO_CARD:
            self._screen.show_at(pages.AT_HAND, player, pages.HAND_EMPTY)
        else:
            spots, at = self._seat_spots, 5 * player
            self._hand.draw(card, spots[at], spots[at + 1], self._screen.turn)

    def draw_count(self, player: Player, count: int) -> None:
        spots, at, digits = self._seat_spots, 5 * player, self._digits
        x, y, facing = spots[at + 2], spots[at + 3], spots[at + 4] ^ self._screen.turn
        digits.draw(count % 10, x, y, facing)
        if count // 10 != self._tens[player]:
            self._tens[player] = count // 10
            digits.draw(count // 10 or 10, x - digits.width, y, facing)

    def draw_number(self, player: Player, number: int) -> None:
        """In the hand: the countdown, or the points."""
        digits = number % 10, number // 10
        self._screen.show_at(pages.AT_HAND, player, pages.HAND_NUMBER, number > 9, *digits)

    def draw_score(self, player: Player, points: int) -> None:
        for index in (pages.SCORE_STAR, points):
            self._screen.show_at(pages.AT_SEAT, player, pages.SCORE, index)

    def draw_pips(self, wins: Sequence[int], needed: int) -> None:
        for player in range(2 if needed > 1 else 0):
            self._screen.show(pages.PIPS, (2 * player + needed - 2) * 4 + wins[player])
