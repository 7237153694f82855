"""Where a board's table has its parts, as the baker lays them out."""

from __future__ import annotations

from topspeed.boards import board_named
from topspeed.host.bake.art import art_for
from topspeed.host.bake.box import Box
from topspeed.host.bake.layout import Layout, Sideways, Upright
from topspeed.host.bake.lettering import PLAIN, TITLE, Lettering


def layout_of(name: str, is_alone: bool) -> Layout:
    board = board_named(name)
    sizes = art_for(board.width, board.height).sizes
    lettering = Lettering(sizes)
    screen = Box(0, 0, board.width, board.height)
    parts = screen, sizes, lettering.height(PLAIN), lettering.height(TITLE)
    if board.height > board.width:
        return Upright(*parts, is_opposite=not is_alone, finger=0)
    return Sideways(*parts)
