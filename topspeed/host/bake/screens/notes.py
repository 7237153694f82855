"""Notes that cover half of the table: the scoring's, the tutorial's and the coach's."""

from __future__ import annotations

from typing import NamedTuple

from topspeed.device.roles import PASS_KEY, ROLE_NAMES, TOP_KEY
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.edition import FACES, Edition, makes
from topspeed.host.bake.keys import KeyLegend
from topspeed.host.bake.lettering import ACCENT
from topspeed.host.bake.page import Page
from topspeed.host.bake.screens.seats import SIGNS
from topspeed.host.bake.words import Phrase
from topspeed.rules import moments
from topspeed.rules.awards import REASONS
from topspeed.scenes.lessons import LESSONS, REPLIES
from topspeed.screen import format, pages

_REMARKS = ("none", "ask.better", "ask.wrong", "ask.passed", "blocked")
_MOST_CARDS = 3


class _Parts(NamedTuple):
    whole: Box
    progress: Box
    pictures: Box
    text: Box
    foot: Box
    is_tall: bool  # the pictures stand over the text, and not beside it


def _parts(edition: Edition) -> _Parts:
    whole, line = edition.layout.halves[0].local, edition.line
    thick = whole.height // 30
    progress, rest = whole.inset(3, thick // 2 + 1).cut_top(thick)
    if whole.height < 8 * line:
        foot, rest = rest.cut_bottom(line)
        pictures, text = rest.cut_left(edition.sign + 1)
        return _Parts(whole, progress, pictures, text, foot, False)
    foot, rest = rest.cut_bottom(line + 3 if edition.has_cursors else line * 5 // 2)
    pictures, text = rest.cut_top(max(edition.sign, edition.layout.card.height) + thick + 2)
    return _Parts(whole, progress, pictures, text, foot, True)


def _readers(edition: Edition) -> tuple[int, int]:
    return format.NEAR, format.FAR if edition.is_opposite else format.NEAR


@makes(pages.AT_NOTE)
def at_note(edition: Edition) -> list[Place]:
    layout = edition.layout
    return [
        layout.seen_from(facing, half) for half in layout.halves for facing in _readers(edition)
    ]


@makes(pages.NOTE)
def notes(edition: Edition) -> list[Page]:
    """The progress, the sign, and the cards."""
    parts, card, side = _parts(edition), edition.layout.card, edition.sign
    signs = edition.signs([drawing for drawing, _ in SIGNS])
    start = (
        edition.page()
        .fill("night", parts.whole)
        .fill("slate", parts.progress)
        .bar(0, "amber", parts.progress)
    )
    made = []
    for count in range(_MOST_CARDS + 1):
        page = edition.page().show(start)
        if parts.is_tall:
            rest = parts.pictures.centred(count * (card.width + 2) + side, parts.pictures.height)
            for slot in [2, 1, 3, 4][: count + 1] if count else [1]:
                box, rest = rest.cut_left(side if slot == 1 else card.width + 2)
                if slot == 1:
                    page.choose(slot, signs, box.centred(side, side))
                else:
                    page.card(slot, box.centred(*card[2:]))
        elif count:
            stack = parts.pictures.centred(card.width, count * (card.height + 1)).rows(count)
            for slot, box in enumerate(stack, 2):
                page.card(slot, box.centred(*card[2:]))
        else:
            page.choose(1, signs, parts.pictures.centred(side, side))
        made.append(page)
    return made


@makes(pages.LESSON)
def lessons(edition: Edition) -> list[Page]:
    names = [*REPLIES, *(line.split()[0] for line in LESSONS.splitlines())]
    return [
        edition.page().text(edition.words["lessons/" + name], _parts(edition).text)
        for name in names
    ]


@makes(pages.MOMENT)
def remarks(edition: Edition) -> list[Page]:
    """A number, for the words that have one."""
    names = [*_REMARKS, *("answer." + name for name in moments.ANSWERS), *moments.KINDS]
    box = _parts(edition).text
    return [
        edition.page().text(edition.words["coach/" + n], box, slot=0, longest="88") for n in names
    ]


@makes(pages.FOOT)
def feet(edition: Edition) -> list[Page]:
    """A number, for the words that have one."""
    parts, made = _parts(edition), []
    for name in ("lessons/any", "lessons/choose", "coach/point", "coach/points", "coach/time"):
        phrase, page = edition.words[name], edition.page().fill("night", parts.foot)
        made.append(page.text(phrase, parts.foot, ACCENT, slot=0, longest="88.8"))
        if name == "lessons/any":
            page.button(parts.whole, edition.keys.lay, edition.words["coach/on"])
    return made


def _button_hint(edition: Edition, keys: KeyLegend, role: str, is_held: bool) -> Page:
    foot, width = _parts(edition).foot, edition.art.sizes.pair("key")[0]
    page = edition.page().fill("night", foot)
    for seat, cut in enumerate((foot.cut_left, foot.cut_right)):
        if picture := keys.picture(role, seat):
            page.picture(picture, cut(width)[0])
    return page.text(
        edition.words["lessons/" + ("hold" if is_held else role + ".short")],
        foot.inset(width),
        ACCENT,
    )


def _grid_hints(edition: Edition) -> list[Page]:
    """The whole grid, in which one key blinks."""
    foot, made = _parts(edition).foot, []
    pitch = foot.height // 3
    keys = [Box(role % 4 * pitch, role // 4 * pitch, pitch - 2, pitch - 2) for role in range(12)]
    grid = edition.page()
    for key in keys:
        grid.fill("slate", key)
    for role in range(TOP_KEY + 1):
        box, rest = foot.inset(2).cut_left(4 * pitch)
        page = edition.page()
        if role < PASS_KEY:
            box = foot.centred(4 * pitch, foot.height)
            page.fill("night", foot.centred(foot.width, edition.line))
        else:
            page.fill("night", rest)
            page.text(edition.words[f"lessons/{ROLE_NAMES[role]}.key"], rest, ACCENT)
        made += [
            edition.page().show(page).show(grid, Place(box)).fill(c, keys[role].moved(box.x, box.y))
            for c in ("amber", "snow")
        ]
    return made


def _touch_hints(edition: Edition) -> list[Page]:
    """A row needs no words, as an arrow nods at it."""
    foot, made = _parts(edition).foot, []
    for role in range(TOP_KEY + 1):
        page = edition.page().fill("night", foot)
        if role >= PASS_KEY:
            page.text(edition.words[f"lessons/{ROLE_NAMES[role]}.key"], foot, ACCENT)
        made += [page, page]
    return made


@makes(pages.KEY_HINT)
def key_hints(edition: Edition) -> list[Page]:
    if edition.is_touch:
        return _touch_hints(edition)
    if not edition.has_cursors:
        return _grid_hints(edition)
    made, foot = [], _parts(edition).foot
    for role in ROLE_NAMES:
        for is_held in (False, True):
            page = edition.page()
            if role in ("pass", "back", "top", "next", "play"):
                is_held &= role in ("back", "top")
                if edition.keys.has_buttons:
                    page = _button_hint(edition, edition.keys, role, is_held)
                else:
                    phrase = edition.words[f"lessons/{role}.{'hold' if is_held else 'key'}"]
                    page.fill("night", foot).text(phrase, foot, ACCENT)
            made.append(page)
    return made


@makes(pages.SHARED_HINT)
def shared_hints(edition: Edition) -> list[Page]:
    """The buttons as they are for two, though the learner is alone."""
    if not edition.keys.has_buttons:
        return [edition.page()]
    keys, on = (
        KeyLegend(edition.board, edition.art, True, is_alone=False),
        edition.words["coach/on"],
    )
    made = [_button_hint(edition, keys, role, True) for role in ("back", "top")]
    return [page.button(_parts(edition).whole, "play", on) for page in made]


@makes(pages.AT_AWARD)
def at_award(edition: Edition) -> list[Place]:
    """Two who sit opposite have half of the note each."""
    if not edition.is_opposite:
        return at_note(edition)
    seen_from = edition.layout.seen_from
    return [
        seen_from(f, half.rows(2)[1 - f])
        for half in edition.layout.halves
        for f in _readers(edition)
    ]


def _award_parts(edition: Edition) -> tuple[Box, Box, Box, Box]:
    """The whole, the cards, the reason and the verdict."""
    whole, line = at_award(edition)[0].box.local, edition.line
    inside = whole.centred(whole.width - 6, min(whole.height - 4, 6 * line))
    cards, rest = inside.cut_left(edition.layout.card.width + 4)
    verdict, reason = rest.cut_bottom(line + 1)
    return whole, cards, reason, verdict


@makes(pages.AWARD)
def awards(edition: Edition) -> list[Page]:
    """Who lost, and the cards that show the reason."""
    (whole, column, reason, _), card, made = _award_parts(edition), edition.layout.card, []
    plate = edition.page().fill("night", whole).fill("slate", whole.cut_top(1)[0].inset(4))
    for name in REASONS:
        count = {"last": 1, "false": 1, "colour": 2, "symbol": 2}.get(name, 0)
        start, phrase = edition.page().show(plate), edition.words["scoring/" + name]
        stack = column.centred(card.width, count * (card.height + 1))
        for slot in range(count):
            start.card(slot + 1, card.moved(stack.x, stack.y + slot * (card.height + 1)))
        if count < 2:
            box = reason if count else reason._replace(x=column.x, width=reason.right - column.x)
            made.append(start.text(phrase, box))
            continue
        who, why = reason.centred(reason.width, 3 * edition.line).cut_top(edition.line)
        names = [edition.page().text(edition.name(face) + ":", who.local) for face in FACES]
        phrase = Phrase(phrase.text.replace("! ", "!|", 1), phrase.names)
        made.append(start.choose(0, names, who).text(phrase, why))
    return made


@makes(pages.VERDICT)
def verdicts(edition: Edition) -> list[Page]:
    """The points."""
    box = _award_parts(edition)[3]
    return [
        edition.page().text(edition.name(face) + " +{}", box, ACCENT, slot=0, longest="9")
        for face in FACES
    ]
