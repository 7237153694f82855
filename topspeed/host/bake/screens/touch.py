"""What the edition for fingers has in place of the names of keys: buttons."""

from __future__ import annotations

from topspeed.host.bake.box import Box
from topspeed.host.bake.edition import Edition
from topspeed.host.bake.lettering import Style
from topspeed.host.bake.page import Page
from topspeed.host.bake.words import Phrase

_MARGIN = 4  # it belongs to the target, so that no finger falls between two
_INKS = {"amber": "night", "slate": "snow", "night": "snow"}


def button(
    edition: Edition,
    box: Box,
    action: str,
    phrase: Phrase,
    colour: str = "slate",
    ground: str = "night",
    seat: int | None = None,
) -> Page:
    face, style = box.inset(_MARGIN, _MARGIN), Style("body", _INKS[colour], colour)
    page = edition.page().plate(face, colour, ground).text(phrase, face.inset(2), style)
    return page.target(box, action, phrase, seat)


def back_button(edition: Edition, box: Box) -> Page:
    return button(edition, box, edition.keys.back, edition.words["page/touch.button.back"])


def seat_buttons(edition: Edition, player: int, can_pause: bool) -> Page:
    """Take back next to the hand, and beyond a hurried finger's reach TOP and the pause."""
    words, seat = edition.words, edition.seat_of(player)
    first, second = edition.layout.buttons[player].box.local.rows(2)
    if edition.seat_of(player):  # side by side, Black's hand lies below these
        first, second = second, first
    top, pause = second.columns(2) if can_pause else (second, None)
    page = edition.page()
    page.show(button(edition, first, "back", words["table/back.short"], "night", "felt", seat))
    page.show(button(edition, top, "top", words["table/top.short"], "amber", "felt", seat))
    if pause:
        page.plate(pause.inset(_MARGIN, _MARGIN))
        for bar in pause.centred(pause.width // 2, pause.height // 3).columns(2):
            page.fill("snow", bar.centred(bar.width // 2, bar.height))
        page.target(pause, "menu", words["page/touch.button.pause"], seat)
    return page


def waiting_buttons(edition: Edition, box: Box) -> tuple[Page, Page]:
    """Those that are always there, and those that a match takes away."""
    words, finger, lay = edition.words, edition.finger, edition.keys.lay
    small, rest = box.cut_bottom(2 * finger)
    start, how = rest.cut_bottom(min(2 * finger, rest.height - 2 * edition.line - finger // 6))
    face, kind, swap, menu = (each for row in small.rows(2) for each in row.columns(2))
    always = edition.page().text(words["page/touch.how" + ".alone" * edition.is_alone], how)
    if edition.seat_of(0) is None:
        always.show(button(edition, start, lay, words["table/start"], "amber"))
    else:
        for seat, half in enumerate(start.columns(2)):
            phrase = edition.name(("white", "black")[seat]) + "|" + words["table/start"]
            always.show(button(edition, half, lay, phrase, "amber", seat=seat))
    always.show(button(edition, kind, "back", words["table/kind.short"]))
    always.show(button(edition, menu, "menu", words["table/more.short"]))
    other = words["table/two.short" if edition.is_alone else "table/alone.short"]
    between = edition.page().show(button(edition, face, "top", words["table/face.short"]))
    return always, between.show(button(edition, swap, "pass", other))
