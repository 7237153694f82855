"""A row as the scoring leaves it."""

from __future__ import annotations

from topspeed.rules.score import first_mistake
from topspeed.rules.table import ROW_LENGTH
from topspeed.screen import pages
from topspeed.screen.table import last_owner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.table import Row, Table
    from topspeed.screen.player import Screen
    from topspeed.screen.table import TableView


def draw_scored_row(screen: Screen, view: TableView, table: Table, row: Row) -> None:
    """Its first mistake lies crosswise. The later cards lie face down, as they do not matter."""
    mistake, first = first_mistake(table, row), row * ROW_LENGTH
    for place in range(table.lengths[row]):
        card = table.cards[first + place]
        if mistake is None or place < mistake:
            view.draw_card(row, place, card)
        elif place > mistake:
            screen.show_at(pages.AT_PLACE, first + place, pages.CARD_BACK, card & 1)
    if mistake is not None:
        spot = first + mistake
        screen.show_at(pages.AT_PLACE, spot, pages.MISTAKE)
        screen.show_at(pages.AT_CROSSWISE, spot, pages.CARD, 0, table.cards[spot])
        screen.show_at(pages.AT_PLACE, spot, pages.MISTAKE, 1)
    winner = last_owner(table, row) if mistake is None else 1 - (table.cards[first + mistake] & 1)
    view.draw_chip(row, table.values[row], winner)
