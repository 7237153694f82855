"""The menu's lists. A step redraws only the mark on its line, and the help."""

from __future__ import annotations

from typing import NamedTuple

from topspeed.game import options
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.edition import Edition, makes
from topspeed.host.bake.lettering import ACCENT, PLAIN
from topspeed.host.bake.page import LEFT, RIGHT, Page
from topspeed.host.bake.screens.sheets import sheet, sheet_parts
from topspeed.host.bake.screens.touch import back_button
from topspeed.host.bake.words import Phrase
from topspeed.scenes.lists import FIRST_OPTION, LINES, LISTS, TITLES
from topspeed.screen import format, pages

_PAUSE_LINES = 4


class _Parts(NamedTuple):
    """Boxes are within the `place`."""

    place: Place
    lines: list[Box]
    help: Box
    keys: Box


def _parts(edition: Edition, is_pause: bool) -> _Parts:
    """Two who sit opposite can both read the pause."""
    place, count, line = Place(edition.screen), pages.LIST_LINES, edition.line
    if is_pause and edition.is_opposite:
        place, count = Place(edition.screen.rows(2)[1], format.BOTH), _PAUSE_LINES
    rest = sheet_parts(edition, place.box.local)[2]
    if edition.is_touch:
        keys, rest = rest.cut_bottom(0 if place.facing else edition.finger + line // 2)
        help_, rest = rest.cut_bottom(2 * line + line // 2)
        lines = [row.centred(*_line(edition)[2:]) for row in rest.rows(count)]
        return _Parts(place, lines, help_.centred(help_.width - line, 2 * line), keys)
    spare = rest.height - (count + 3) * line
    keys, rest = rest.cut_bottom(line + spare // 8 if spare >= 0 else 0)
    help_, rest = rest.cut_bottom(2 * line + max(0, spare) // 8)
    lines = [row.centred(*_line(edition)[2:]) for row in rest.rows(count)]
    return _Parts(
        place, lines, help_.centred(help_.width - 4, 2 * line), keys if spare >= 0 else lines[-1]
    )


def _line(edition: Edition) -> Box:
    width, line = edition.screen.width, edition.line
    if edition.is_touch:
        return Box(0, 0, width - width // 20, edition.finger + line // 4)
    return Box(0, 0, width - width // 20, line + line // 3 * (edition.screen.height > 13 * line))


def _bar(edition: Edition) -> int:
    return edition.screen.width // 64 + 1


def _places(parts: _Parts, boxes: list[Box]) -> list[Place]:
    return [Place(box.moved(*parts.place.box[:2]), parts.place.facing) for box in boxes]


@makes(pages.AT_LINE)
def at_line(edition: Edition) -> list[Place]:
    return [
        place
        for each in (False, True)
        for place in _places(_parts(edition, each), _parts(edition, each).lines)
    ]


@makes(pages.AT_HELP)
def at_help(edition: Edition) -> list[Place]:
    return [
        place
        for each in (False, True)
        for place in _places(_parts(edition, each), [_parts(edition, each).help])
    ]


@makes(pages.LIST)
def lists(edition: Edition) -> list[Page]:
    words, made = edition.words, []
    for title, names in zip(TITLES, LISTS, strict=True):
        parts = _parts(edition, title == "paused")
        page = sheet(edition, parts.place.box.local, words[f"menu/{title}.title"], "called")
        has_room = parts.keys != parts.lines[-1] or len(names.split()) - 2 < len(parts.lines)
        if edition.is_touch:
            if parts.keys.height:
                page.show(back_button(edition, parts.keys.centred(*_line(edition)[2:])))
        elif has_room:
            page.text(
                words["menu/browse"],
                Box(0, parts.keys.y, edition.screen.width, parts.keys.height),
                ACCENT,
            )
        made.append(
            edition.page().scene("pause" if title == "paused" else "menu").show(page, parts.place)
        )
    return made


def _said(edition: Edition, name: str) -> list[tuple[Phrase, Phrase, Phrase]]:
    """For each value of a line: its name, that value, and its help."""
    words, (seat, _, option) = edition.words, name.rpartition(".")
    label = words["menu/" + (seat if option == "level" else name)]
    if LINES.split().index(name) < LINES.split().index(FIRST_OPTION):
        shown = words["table/language"] if name == "language" else Phrase("")
        return [(label, shown, words[f"menu/{name}.help"])]
    values = options.values(option) + ["custom"] * (option == "kind")
    said = []
    for value in values[:3] if option == "wait" else values:
        shown = (
            Phrase("{} s")
            if value.isdigit() and option == "wait"
            else words[f"menu/{option}.{value}"]
        )
        about = f"{option}.{value}" if option in ("level", "kind") else option
        said.append((label, shown, words[f"menu/{about}.help"]))
    return said


def _for_each_value(edition: Edition) -> list[tuple[int, tuple[Phrase, Phrase, Phrase] | None]]:
    return [
        (number, said[value] if value < len(said) else None)
        for number, said in enumerate(_said(edition, name) for name in LINES.split())
        for value in range(pages.MOST_VALUES)
    ]


@makes(pages.LINE)
def lines(edition: Edition) -> list[Page]:
    """The seconds of a wait."""
    whole, made = _line(edition), []
    box = whole.cut_left(_bar(edition))[1].inset(_bar(edition) + whole.width // 70)
    for number, said in _for_each_value(edition):
        made.append(page := edition.page())
        if said:
            label, value, _ = said
            value = Phrase("", label.names) + value  # a long label can be why it does not fit
            if edition.is_touch:
                page.fill("slate", whole.cut_bottom(1)[0])
            left, right = box.cut_left(
                min(box.width, edition.lettering.width(label.text, PLAIN) + 2)
            )
            page.text(value, right, ACCENT, RIGHT, slot=0, longest="6.0").text(
                label, left, PLAIN, LEFT
            )
            name = "menu/" + LINES.split()[number]
            page.target(
                whole, number, Phrase(label.text + (": " + value.text) * bool(value.text), (name,))
            )
    return made


def _help(edition: Edition, phrase: Phrase) -> Page:
    box = _parts(edition, False).help.local
    return edition.page().fill("night", box).text(phrase, box)


@makes(pages.HELP)
def helps(edition: Edition) -> list[Page]:
    return [
        _help(edition, said[2]) if said else edition.page() for _, said in _for_each_value(edition)
    ]


@makes(pages.LATER)
def laters(edition: Edition) -> list[Page]:
    return [_help(edition, edition.words["menu/" + name]) for name in ("next_round", "next_match")]


@makes(pages.FOCUS)
def focus(edition: Edition) -> list[Page]:
    """A pointer before the line, and a bar after it."""
    box, bar = _line(edition), _bar(edition)
    inside = box.centred(box.width, edition.line) if edition.is_touch else box
    left, right = inside.cut_left(2 * bar)[0], inside.cut_right(bar)[0]
    made = [
        edition.page().fill("night", left).fill("night", right),
        edition.page().picture(edition.art.marker(left[2:]), left).fill("amber", right),
    ]
    made[1].focus(box)
    return made


@makes(pages.LINE_GAP)
def line_gap(edition: Edition) -> list[Page]:
    return [edition.page().fill("night", _line(edition))]
