"""A page as it is being laid out: the ops that screen/player.py will play."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple, Protocol

from topspeed.host.bake.art import Art
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.lettering import ACCENT, PLAIN, TITLE, Glyph, Lettering, Style
from topspeed.host.bake.picture import Picture, colour_number
from topspeed.host.bake.words import Phrase, Words
from topspeed.screen import format

LEFT, CENTRE, RIGHT = range(3)
FIGURES = "0123456789+-=.k "
_VALUE = "\0"


class Materials(Protocol):
    """What a page needs of its edition."""

    art: Art
    lettering: Lettering
    words: Words
    screen: Box
    room: int
    seating_name: str
    has_marks: bool


class Op(NamedTuple):
    kind: int
    box: Box
    reference: int | bytes | Picture | Glyph | Page | Choice
    slot: int | None
    is_motion: bool


class Choice(NamedTuple):
    """Pages that a slot's value counts into."""

    pages: Sequence[Page]


class Page:
    """Slots count from 0, in the order of the values that a scene gives. Methods can be chained."""

    def __init__(self, edition: Materials) -> None:
        self._edition, self._lettering = edition, edition.lettering
        self._is_motion = False
        self.ops: list[Op] = []

    def fill(self, colour: str, box: Box) -> Page:
        if box.width > 0 < box.height:
            self._add(format.FILL, box, colour_number(colour))
        return self

    def outline(self, colour: str, box: Box, thickness: int = 1) -> Page:
        sides = box.inset(0, thickness)
        for side in (box.cut_top, box.cut_bottom, sides.cut_left, sides.cut_right):
            self.fill(colour, side(thickness)[0])
        return self

    def plate(self, box: Box, colour: str = "night", ground: str = "felt") -> Page:
        """A rectangle with round corners, over the `ground`."""
        self.fill(colour, box)
        for which, corner in enumerate(self._edition.art.corners(colour, ground)):
            x, y = (
                (box.width - corner.width) * (which & 1),
                (box.height - corner.height) * (which >> 1),
            )
            self.picture(corner, box.part(x, y, corner.width, corner.height))
        return self

    def picture(self, picture: Picture, box: Box) -> Page:
        """In the middle of the box, and in strips that the board's buffer holds."""
        box, most = box.centred(picture.width, picture.height), self._edition.room // picture.height
        for left in range(0, picture.width, most):
            strip = picture.columns(left, min(left + most, picture.width))
            self._add(format.COPY, box.part(left, 0, strip.width, strip.height), strip)
        return self

    def text(
        self,
        phrase: Phrase,
        box: Box,
        style: Style = PLAIN,
        align: int = CENTRE,
        slot: int | None = None,
        longest: str = "",
        letters: str = FIGURES,
    ) -> Page:
        """Wrapped, midway down the box. A value of those `letters` takes the place of its {}."""
        lettering, height = self._lettering, self._lettering.height(style)
        lines = self._lines(phrase, box, style, longest)
        top = box.y + (box.height - len(lines) * height) // 2
        for number, line in enumerate(lines):
            x, y, room = box.x, top + number * height, box.width
            if _VALUE in line:
                lettering.spell(letters, style)
            else:
                x, room = x + (room - lettering.width(line, style)) * align // 2, 0
            spelt = lettering.spell(line, style)
            form = len(spelt) << 8 | lettering.number(style) << 2 | align * (room > 0)
            self._add(format.TEXT, Box(x, y, room, form), spelt, slot if room else None)
        said = Box(box.x, top, box.width, len(lines) * height)
        slot = slot if "{}" in phrase.text else None
        return self._mark("words", said, phrase, slot=slot) if lines else self

    def title(self, phrase: Phrase, box: Box) -> Page:
        """In large capitals, if they have room."""
        capitals = Phrase(phrase.text.upper(), phrase.names)
        is_large = self._lettering.width(capitals.text, TITLE) <= box.width
        return self.text(capitals, box, TITLE) if is_large else self.text(phrase, box, ACCENT)

    def figure(self, slot: int, box: Box, style: Style = PLAIN, align: int = CENTRE) -> Page:
        return self.text(Phrase("{}"), box, style, align, slot)

    def word(self, phrase: Phrase, box: Box, style: Style = PLAIN) -> Page:
        """One line, a letter to each op, for a page that is played in a race."""
        for line in self._lines(phrase, box, style, "")[:1]:
            at = box.centred(self._lettering.width(line, style), self._lettering.height(style))
            self._lettering.spell(line, style)
            for letter in line:
                glyph, at = at.cut_left(self._lettering.width(letter, style))
                if letter != " ":
                    self._add(format.COPY, glyph, Glyph(style, letter))
        return self._mark("words", box, phrase)

    def show(self, page: Page, place: Place | None = None) -> Page:
        """Another page, with the same values. One that faces otherwise is for a whole screen."""
        box, facing = place or Place(Box(0, 0, 0, 0))
        # Its own calls become this page's, as a board's stack has room for only two pages.
        for is_call, ops in groupby(page.ops, lambda op: op.kind == format.PAGE):
            if is_call:
                for op in ops:
                    at = Box(box.x + op.box.x, box.y + op.box.y, facing ^ op.box.width, 0)
                    self._add(format.PAGE, at, op.reference, op.slot)
            else:
                part = Page(self._edition)
                part.ops = list(ops)
                self._add(format.PAGE, Box(box.x, box.y, facing, 0), part)
        return self

    def choose(self, slot: int, pages: Sequence[Page], box: Box) -> Page:
        self._add(format.PAGE, Box(box.x, box.y, 0, 0), Choice(pages), slot)
        return self

    def card(self, slot: int, box: Box) -> Page:
        self._add(format.CARD, box, 0, slot)
        return self._mark("card", box, Phrase("{}"), slot=slot)

    def bar(self, slot: int, colour: str, box: Box) -> Page:
        self._add(format.BAR, box, colour_number(colour), slot)
        return self

    def wait(self, ms: int) -> Page:
        self._add(format.WAIT, Box(0, 0, 0, 0), ms)
        return self

    @contextmanager
    def motion(self) -> Iterator[None]:
        """What is added meanwhile is left out while animation is off."""
        self._is_motion = True
        yield
        self._is_motion = False

    def scene(self, name: str) -> Page:
        """Tells a host that this screen has opened, which ends all earlier targets."""
        edition = self._edition
        about = Phrase(f"{edition.words.code} {edition.seating_name}", (name,))
        return self._mark("scene", edition.screen, about)

    def target(self, box: Box, action: str | int, phrase: Phrase, seat: int | None = None) -> Page:
        """The `action` is a key's role, or a number for the scene to pick. Unless a `seat` is
        given, it is that of whoever the target faces."""
        action = action if isinstance(action, str) else f"pick {action}"
        return self._mark("target", box, phrase, action, "" if seat is None else str(seat))

    def button(self, box: Box, action: str, phrase: Phrase, seat: int | None = None) -> Page:
        """A target that ends when its middle is drawn over."""
        return self._mark("button", box, phrase, action, "" if seat is None else str(seat))

    def focus(self, box: Box) -> Page:
        return self._mark("focus", box, Phrase(""))

    def _lines(self, phrase: Phrase, box: Box, style: Style, longest: str) -> list[str]:
        lettering, report = self._lettering, self._edition.words.report
        if lacking := lettering.lacking(phrase.text.replace("{}", "").replace("|", "")):
            report(phrase, f"has {lacking}, which the font lacks")
            return []
        lines = lettering.wrap(phrase.text.replace("{}", _VALUE), style, box.width, longest)
        widths = [lettering.width(line.replace(_VALUE, longest), style) for line in lines]
        if max(widths, default=0) > box.width or len(lines) * lettering.height(style) > box.height:
            report(phrase, "does not fit")
            return []
        return lines

    def _mark(
        self,
        kind: str,
        box: Box,
        phrase: Phrase,
        action: str = "",
        seat: str = "",
        slot: int | None = None,
    ) -> Page:
        if self._edition.has_marks:
            words = " ".join(phrase.text.replace("|", " ").replace("{}", _VALUE).split())
            fields = kind, phrase.names[-1] if phrase.names else "", action, seat, words
            told = "\t".join(fields).encode()[:255].decode(errors="ignore").encode()
            self._add(format.MARK, box, bytes([len(told)]) + told, slot)
        return self

    def _add(
        self,
        kind: int,
        box: Box,
        reference: int | bytes | Picture | Glyph | Page | Choice,
        slot: int | None = None,
    ) -> None:
        self.ops.append(Op(kind, box, reference, slot, self._is_motion))
