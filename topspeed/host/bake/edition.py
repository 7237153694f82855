"""One board's pages in one language, for one seating and one kind of controls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from topspeed.boards.board import Board
from topspeed.game.cells import PEOPLE
from topspeed.host.bake.art import art_for
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.keys import KeyLegend
from topspeed.host.bake.languages import Language
from topspeed.host.bake.layout import Layout, Sideways, Upright
from topspeed.host.bake.lettering import PLAIN, TITLE, Lettering
from topspeed.host.bake.page import Page
from topspeed.host.bake.picture import Picture
from topspeed.host.bake.words import Phrase, Words
from topspeed.rules.opponents import OPPONENTS
from topspeed.screen import format

FACES = (*PEOPLE, *OPPONENTS)
_SEATINGS = ("opposite", "side", "alone")


class Numbers(NamedTuple):
    """A table of them. A list of pictures stands for where those start, and the bytes of each."""

    numbers: Sequence[int | Sequence[Picture]]


Baked = Sequence[Page] | Sequence[Place] | Numbers
Maker = TypeVar("Maker", bound=Callable[["Edition"], Baked])
MAKERS: dict[int, Callable[[Edition], Baked]] = {}


def makes(name: int) -> Callable[[Maker], Maker]:
    """For the function that makes what has this name in screen/pages.py."""

    def register(maker: Maker) -> Maker:
        MAKERS[name] = maker
        return maker

    return register


def buffer_room(board: Board) -> int:
    """In pixels. A short buffer is quick to wipe."""
    width, height = art_for(board.width, board.height).sizes.pair("hand.face")
    pixels = max(board.width * board.height // 50, width * height, 640)
    return -(-pixels // format.FILL_STEP) * format.FILL_STEP


class Edition:
    """With `has_marks`, pages also tell a host their targets and their words.

    `finger` is the side of a button, and 0 unless this is the edition for touch.
    """

    def __init__(
        self,
        board: Board,
        lettering: Lettering,
        languages: tuple[Language, Language],
        faults: dict[str, str],
        seating: int,
        has_cursors: bool,
        has_marks: bool,
    ) -> None:
        self.board, self.lettering = board, lettering
        self.is_touch = has_cursors and board.has_touch
        has_cursors &= not self.is_touch
        self.has_cursors, self.has_marks = has_cursors, has_marks
        self.screen, self.room = Box(0, 0, board.width, board.height), buffer_room(board)
        self.art = art_for(board.width, board.height)
        self.is_opposite, self.is_alone = seating == format.OPPOSITE, seating == format.ALONE
        self.seating_name = _SEATINGS[seating]
        self.keys = KeyLegend(board, self.art, has_cursors, self.is_alone)
        self.words = Words(*languages, self.keys.name, faults, self.is_touch)
        self.line, self.title = lettering.height(PLAIN), lettering.height(TITLE)
        self.sign = self.art.sizes.whole("sign")
        self.finger = self.art.sizes.whole("finger") if self.is_touch else 0
        self.is_tall = board.height > 20 * self.line
        parts = self.screen, self.art.sizes, self.line, self.title
        self.layout: Layout = (
            Upright(*parts, self.is_opposite, self.finger)
            if board.height > board.width
            else Sideways(*parts)
        )

    def page(self) -> Page:
        return Page(self)

    def name(self, face: str) -> Phrase:
        return self.words["table/" + face]

    def seat_of(self, player: int) -> int | None:
        """For a player's own target. Only side by side does it not face them alone."""
        return None if self.is_opposite or self.is_alone else player

    def signs(self, names: Sequence[str]) -> list[Page]:
        """For a slot. A name may be empty."""
        box = Box(0, 0, self.sign, self.sign)
        return [self.page().picture(self.art.sign(n), box) if n else self.page() for n in names]

    def faces(self, names: Sequence[str], moods: Sequence[str] = ("calm",)) -> list[Page]:
        """For a slot: each face in each mood."""
        pages = []
        for name in names:
            for mood in moods:
                page = self.page().picture(self.art.face(name), Box(0, 0, self.sign, self.sign))
                if mood != "calm":
                    page.picture(self.art.mouth(name, mood), self.art.mouth_box)
                pages.append(page)
        return pages
