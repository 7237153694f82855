"""Tells a maker which of their sizes the table has no room for."""

from __future__ import annotations

from itertools import combinations

from topspeed.boards.board import Board
from topspeed.host.bake.box import Box
from topspeed.host.bake.edition import Edition
from topspeed.host.bake.entries import read_entries
from topspeed.host.bake.folder import layers, refuse


def check_layout(edition: Edition) -> None:
    """The table's parts lie on the screen, and none on another."""
    if not (slips := resized(edition.board, "the table's parts do not fit")):
        return
    layout, screen = edition.layout, edition.screen
    places = [*layout.spots(), *layout.chips, *layout.plates, *layout.hands, *layout.piles]
    boxes = [layout.absolute(place) for place in places]
    is_outside = any(
        min(box) < 0 or box.right > screen.width or box.bottom > screen.height for box in boxes
    )
    if is_outside or any(_overlap(one, other) for one, other in combinations(boxes, 2)):
        refuse(slips)


def _overlap(one: Box, other: Box) -> bool:
    is_across = one.x < other.right and other.x < one.right
    return is_across and one.y < other.bottom and other.y < one.bottom


def resized(board: Board, fault: str) -> list[str]:
    """For each size of this screen that a maker has changed."""
    ours, *theirs = (read_entries(file) for file in layers("sizes.ini"))
    unchanged = {(entry.key, entry.text) for entry in ours}
    return [
        entry.slip(f"with {entry.name} = {entry.text}, {fault}")
        for entries in theirs
        for entry in entries
        if entry.section == f"{board.width}x{board.height}"
        and (entry.key, entry.text) not in unchanged
    ]
