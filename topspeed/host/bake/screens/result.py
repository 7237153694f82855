"""A round's result: two score cards with a prize between them, and how the players compare."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.cards import GROUNDS
from topspeed.host.bake.edition import FACES, Edition, makes
from topspeed.host.bake.lettering import ACCENT, PLAIN, TITLE
from topspeed.host.bake.page import LEFT, RIGHT, Page
from topspeed.host.bake.screens.touch import button
from topspeed.host.bake.words import Phrase
from topspeed.rules.cards import COLOURS
from topspeed.screen import format, pages

_PRIZES = ("cup", "bronze", "silver", "gold", "star", "cloud", "equal")
_PIECES = 6  # of confetti in a frame


class _Parts(NamedTuple):
    """Boxes are within the `place`, which all who sit at the table can read."""

    place: Place
    cards: list[Box]
    prize: Box
    headline: Box
    standing: Box
    measures: list[Box]
    foot: Box
    margins: list[Box]


def _parts(edition: Edition) -> _Parts:
    screen, line, side = edition.screen, edition.line, edition.sign
    frame = side // 10
    cards_height = max(side, line + (edition.title if frame > 1 else line)) + 2 * frame
    if edition.layout.is_upright:
        near = screen.rows(2)[1]
        place = (
            Place(near, format.BOTH) if edition.is_opposite else Place(screen.centred(*near[2:]))
        )
    else:
        place = Place(screen.centred(screen.width, min(screen.height, cards_height + 13 * line)))
    margin, foot = 2 * frame, edition.finger + frame * 2 if edition.is_touch else 2 * line
    rest, needed = place.box.local.inset(margin), cards_height + 7 * line + foot
    gap = (rest.height - needed) // 5
    top, rest = rest.cut_top(gap)[1].cut_top(cards_height)
    headline, rest = rest.cut_top(gap)[1].cut_top(2 * line)
    standing, rest = rest.cut_top(line)
    measures, rest = rest.cut_top(gap)[1].cut_top(4 * line)
    width = (top.width - side) // 2 - 2 * frame
    whole = place.box.local
    return _Parts(
        place,
        [top.cut_left(width)[0], top.cut_right(width)[0]],
        top.centred(side, side),
        headline,
        standing,
        [box for row in measures.rows(2) for box in row.columns(2)],
        rest.cut_top(gap)[1].cut_top(foot)[0],
        [whole.cut_left(margin)[0], whole.cut_right(margin)[0]],
    )


@makes(pages.AT_RESULT)
def at_result(edition: Edition) -> list[Place]:
    """A whole screen for one reader has the pages of a half, further apart."""
    box, facing = _parts(edition).place
    is_spread = edition.layout.is_upright and not (edition.is_opposite or edition.is_touch)
    step = box.y // 4 * is_spread
    return [Place(box.moved(0, shift * step), facing) for shift in (-3, -1, 1, 3, 0)]


def standing_line(edition: Edition) -> Box:
    return _parts(edition).standing


def _face_and_points(edition: Edition, player: int) -> tuple[Box, Box]:
    inside = _parts(edition).cards[player].inset(edition.sign // 10, edition.sign // 10)
    return (inside.cut_right if player else inside.cut_left)(edition.sign + 2)


@makes(pages.RESULT)
def result(edition: Edition) -> list[Page]:
    """White's face * 3 + its mood, and Black's."""
    parts, page, frame = _parts(edition), edition.page(), edition.sign // 10
    faces = edition.faces(FACES, ("calm", "glad", "sad"))
    for player, card in enumerate(parts.cards):
        page.fill(("snow", "slate")[player], card).fill("night", card.inset(frame, frame))
        page.choose(
            player, faces, _face_and_points(edition, player)[0].centred(edition.sign, edition.sign)
        )
    whole = edition.page().scene("result").fill("night", edition.screen)
    if not edition.is_touch:
        whole.target(edition.screen, edition.keys.lay, edition.words["coach/on"])
    return [whole.show(page, at_result(edition)[pages.CARDS_PART])]


@makes(pages.POINTS)
def points(edition: Edition) -> list[Page]:
    """The points."""
    made = []
    for player in range(2):
        box = _face_and_points(edition, player)[1]
        below, above = box.cut_bottom(edition.line)
        style = TITLE if above.height >= edition.title else ACCENT
        made.append(edition.page().figure(0, box, TITLE))
        made.append(edition.page().figure(0, above, style).text(Phrase("TOP +3"), below))
    return made


@makes(pages.PRIZE)
def prizes(edition: Edition) -> list[Page]:
    box = _parts(edition).prize
    shaken = [
        (edition.art.sign(name), box.moved(shift, 0)) for name in _PRIZES for shift in (-1, 0, 1)
    ]
    return [edition.page().picture(*each) for each in shaken]


@makes(pages.HEADLINE)
def headlines(edition: Edition) -> list[Page]:
    """How the match stands, with a space before it; or the seconds of a wait."""
    both, words = _parts(edition).headline, edition.words
    first, second = both.rows(2)
    made = []
    for name, box in (("round", first), ("match", first), ("cards", both), ("match.cards", both)):
        for face in FACES:
            phrase = edition.name(face) + " " + words["result/" + name] + "{}"
            made.append(edition.page().text(phrase, box, ACCENT, slot=0, longest=" 2-1"))
    drawn = words["result/draw"] + ": " + words["result/drawn"] + "{}"
    made += [edition.page().text(drawn, both, ACCENT, slot=0, longest=" 2-1")] * len(FACES)
    for name, ending in (("gave_up", ""), ("waits", " {} s")):
        for face in FACES:
            phrase = words["result/" + name].filled(edition.name(face)) + ending
            made.append(edition.page().text(phrase, second, PLAIN, slot=0, longest="2.5"))
    return made


@makes(pages.MEASURES)
def measures(edition: Edition) -> list[Page]:
    """White's figure, Black's, the bar's length, and White's share of it."""
    made, line = [], edition.line
    for name, box in zip(
        ("left", "mistakes", "pace", "fastest"), _parts(edition).measures, strict=True
    ):
        above, below = box.rows(2)
        below = below.inset(box.width // (12 if edition.layout.has_words else 16))
        width = edition.lettering.width("88.88" if name in ("pace", "fastest") else "88 ", ACCENT)
        page = edition.page().text(edition.words["result/" + name], above)
        page.figure(0, below.cut_left(width)[0], ACCENT, LEFT)
        page.figure(1, below.cut_right(width)[0], ACCENT, RIGHT)
        bar = below.centred(below.width - 2 * width - 2, line // 2)
        page.fill("felt", bar)
        for slot, ground in zip((2, 3), GROUNDS[::-1], strict=True):
            page.bar(slot, ground, bar.inset(1, 1))
        made.append(page)
    return made


def _onward_buttons(edition: Edition, name: str, has_coach: bool) -> Page:
    """At the table's end, the corner is left to the page's own tools."""
    foot, words, keys = _parts(edition).foot, edition.words, edition.keys
    if edition.is_opposite:
        foot = foot.cut_left(edition.finger)[1]
    offers = [(keys.coach, "review")] * has_coach
    offers += [(keys.lay, "rematch"), ("pass", name)] if name == "ladder" else [(keys.lay, name)]
    page = edition.page()
    for (role, word), box in zip(offers, foot.columns(len(offers)), strict=True):
        colour = "amber" if word == name else "slate"
        page.show(button(edition, box, role, words["result/" + word], colour))
    return page


@makes(pages.ONWARD)
def onwards(edition: Edition) -> list[Page]:
    parts, words, keys, made = _parts(edition), edition.words, edition.keys, []
    first, second = parts.foot.rows(2)
    for has_coach in (False, True):
        for name, role in (("next", keys.lay), ("rematch", keys.lay), ("ladder", "pass")):
            if edition.is_touch:
                made.append(_onward_buttons(edition, name, has_coach))
                continue
            phrase = words["result/" + name]
            page = edition.page().text(phrase, first)
            page.target(first, role, phrase)
            if has_coach:
                page.text(words["result/review"], second).target(
                    second, keys.coach, words["result/review"]
                )
            made.append(page)
    return made


@makes(pages.CONFETTI)
def confetti(edition: Edition) -> list[Page]:
    """It falls down both margins. Each frame first sweeps them, so that none is left behind."""
    margins, luck = _parts(edition).margins, Random(0)
    sweep = edition.page().fill("night", margins[0]).fill("night", margins[1])
    side, height = margins[0].width - 1, margins[0].height
    pieces = [(luck.randrange(height), luck.choice(COLOURS[:4])) for _ in range(2 * _PIECES)]
    made = []
    for frame in range(pages.CONFETTI_FRAMES):
        page = edition.page().show(sweep)
        for number, (top, colour) in enumerate(pieces):
            y = (top + frame * height // pages.CONFETTI_FRAMES) % (height - side)
            page.fill(colour, margins[number % 2].part((frame + number // 2) % 2, y, side, side))
        made.append(page)
    return [*made, sweep]
