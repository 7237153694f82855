"""A player's records as pictures: stairs with an opponent on each step, friends, and two charts."""

from __future__ import annotations

from typing import NamedTuple

from topspeed.game.cells import PEOPLE
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.edition import Edition, makes
from topspeed.host.bake.lettering import ACCENT, PLAIN
from topspeed.host.bake.page import LEFT, RIGHT, Page
from topspeed.host.bake.screens.ready import MEDALS
from topspeed.host.bake.screens.touch import back_button, button
from topspeed.host.bake.words import Phrase
from topspeed.rules.opponents import OPPONENTS
from topspeed.screen import pages

_PAGES = ("ladder", "friends", "best", "pace", "erase")
_STEP_COLOURS = ("slate", "grey", "green", "felt", "blue", "purple", "red", "yellow")
_BEST_TIMES, _PACES = 5, 8


class _Parts(NamedTuple):
    faces: list[Box]
    heading: Box  # the player's name and the page's
    help: Box
    body: Box
    foot: Box


def _parts(edition: Edition) -> _Parts:
    screen, line, gap = edition.screen, edition.line, edition.screen.height // 32 - 3
    faces, rest = screen.cut_top(edition.sign + 2 * gap + 1)
    foot, rest = rest.inset(gap).cut_bottom(
        edition.finger + gap if edition.is_touch else line + 2 * gap - 1
    )
    heading, rest = rest.cut_top(edition.title + line + gap if edition.is_tall else line)
    help_, rest = rest.cut_top(2 * line * (screen.height > 13 * line))
    return _Parts(faces.columns(len(PEOPLE)), heading, help_, rest.inset(0, gap - 1), foot)


def _keys(edition: Edition, page: Page, is_erasing: bool) -> None:
    """Three words, beside pictures of the keys. Keys that have no pictures get a line."""
    keys, words, foot = edition.keys, edition.words, _parts(edition).foot
    if edition.is_touch:
        back, on = foot.centred(foot.width, edition.finger).columns(2)
        page.show(back_button(edition, back))
        page.show(button(edition, on, keys.accept, words["page/touch.button.page"], "amber"))
        return
    roles, phrase = (keys.down, keys.accept, keys.back), words["players/keys"]
    pictures, texts = [keys.picture(role) for role in roles], phrase.text.split("|")
    if len(texts) != len(roles):
        words.report(phrase, "needs three words with | between")
    for role, picture, text, box in zip(
        roles, pictures, texts, _key_boxes(edition, texts), strict=False
    ):
        if picture:
            left, right = box.cut_left(picture.width + 1)
            page.picture(picture, left).text(Phrase(text, phrase.names), right, PLAIN, LEFT)
        page.target(box, role, Phrase(text, (f"players/keys.{role}",)))
    if not all(pictures):
        page.text(words["players/hint"], foot)
    if not is_erasing:
        page.target(
            _parts(edition).body, keys.accept, Phrase(texts[1 % len(texts)], ("players/page",))
        )


def _key_boxes(edition: Edition, texts: list[str]) -> list[Box]:
    """Each as wide as its words need, and a share of the rest."""
    rest, boxes = _parts(edition).foot, []
    widths = [edition.lettering.width(text, PLAIN) for text in texts]
    share = (rest.width - sum(widths)) // len(texts)
    for width in widths:
        box, rest = rest.cut_left(width + share)
        boxes.append(box)
    return boxes


def _erasing_bar(edition: Edition) -> Box:
    body = _parts(edition).body.rows(4)[3]
    return body.centred(body.width * 3 // 4, edition.finger or edition.line)


@makes(pages.RECORDS)
def records(edition: Edition) -> list[Page]:
    """Whose they are."""
    parts, words, made = _parts(edition), edition.words, []
    start = edition.page().scene("records").fill("night", edition.screen)
    for number, (name, box) in enumerate(zip(PEOPLE, parts.faces, strict=True)):
        start.picture(edition.art.face(name), box).target(box, number, edition.name(name))
    start.fill("slate", Box(0, parts.faces[0].bottom - 1, edition.screen.width, 1))
    name_box, title_box = (
        parts.heading.cut_bottom(edition.line)[::-1]
        if edition.is_tall
        else parts.heading.cut_left(parts.heading.width * 3 // 8)
    )
    for name in _PAGES:
        own = edition.page().show(start)
        # On the smallest screen the ladder's heading gives way to the next medal.
        has_heading = name != "ladder" or parts.help.height > 0
        if has_heading:
            style, align = (ACCENT, 1) if edition.is_tall else (PLAIN, RIGHT)
            own.text(words[f"players/{name}.title"], title_box, style, align)
        if parts.help.height:
            box = parts.help.rows(2)[0] if name == "ladder" else parts.help
            own.text(
                words["players/" + ("ladder.signs" if name == "ladder" else name + ".help")], box
            )
        _keys(edition, own, name == "erase")
        if name == "erase":
            question, how, _ = parts.body.rows(3)
            own.text(words["players/erase"], question).text(
                words["players/erase.hold"], how, ACCENT
            )
            own.fill("slate", _erasing_bar(edition))
            own.target(
                _erasing_bar(edition).inset(0, -edition.line // 2),
                "hold " + edition.keys.accept,
                words["players/erase.hold"],
            )
        chosen = []
        for face, box in zip(PEOPLE, parts.faces, strict=True):
            chosen.append(
                edition.page().fill("amber", box.cut_bottom(1 + box.height // 16)[0]).focus(box)
            )
            if edition.is_tall:
                chosen[-1].title(edition.name(face), name_box)
            elif has_heading:
                chosen[-1].text(edition.name(face), name_box, ACCENT, LEFT)
        made.append(own.choose(0, chosen, edition.screen))
    return made


@makes(pages.NEXT_MEDAL)
def next_medals(edition: Edition) -> list[Page]:
    parts = _parts(edition)
    box = parts.help.rows(2)[1] if parts.help.height else parts.heading
    return [
        edition.page().text(
            edition.name(face) + " - " + edition.words["result/goal." + medal], box, ACCENT
        )
        for face in OPPONENTS
        for medal in MEDALS
    ]


def _counts(edition: Edition, page: Page, box: Box, first_slot: int) -> Page:
    for number, line in enumerate(box.rows(3)):
        page.figure(first_slot + number, line, PLAIN if number else ACCENT)
    return page


@makes(pages.RUNG)
def rungs(edition: Edition) -> list[Page]:
    """Whether it has been beaten, the medal, and the rounds won, lost and drawn."""
    side, made = edition.sign, []
    whole = _parts(edition).body._replace(x=0, width=edition.screen.width)
    for rung, (face, column) in enumerate(
        zip(OPPONENTS, whole.columns(len(OPPONENTS)), strict=True)
    ):
        counts, stairs = column.cut_bottom(3 * edition.line)
        step, above = stairs.cut_bottom(
            2 + rung * (stairs.height - 2 * side - 3) // (len(OPPONENTS) - 1)
        )
        medal, portrait = above.cut_bottom(2 * side + 1)[0].centred(side, 2 * side).rows(2)
        page = edition.page().fill(_STEP_COLOURS[rung], step.inset(1))
        page.choose(0, edition.faces([face], ("calm", "sad")), portrait)
        made.append(
            _counts(edition, page.choose(1, edition.signs(["", *MEDALS]), medal), counts, 2)
        )
    return made


def _friend_boxes(edition: Edition) -> list[Box]:
    body = _parts(edition).body
    return body.centred(body.width, edition.sign + 3 * edition.line + 3).columns(len(PEOPLE))


@makes(pages.AT_PERSON)
def at_person(edition: Edition) -> list[Place]:
    return [Place(box) for box in _friend_boxes(edition)]


@makes(pages.FRIEND)
def friends(edition: Edition) -> list[Page]:
    """The face, and the rounds won, lost and drawn."""
    counts, above = _friend_boxes(edition)[0].local.cut_bottom(3 * edition.line)
    one = edition.page().choose(0, edition.faces(PEOPLE), above.centred(edition.sign, edition.sign))
    everyone = edition.page().text(edition.words["players/all"], above)
    return [_counts(edition, page, counts, 1) for page in (one, everyone)]


def _rank_boxes(edition: Edition) -> list[Box]:
    body = _parts(edition).body
    return body.cut_top(min(body.height, _BEST_TIMES * (edition.sign + 4)))[0].rows(_BEST_TIMES)


@makes(pages.AT_RANK)
def at_rank(edition: Edition) -> list[Place]:
    return [Place(box) for box in _rank_boxes(edition)]


@makes(pages.BEST_TIME)
def best_times(edition: Edition) -> list[Page]:
    """The bar's length, the seconds and the rank."""
    rank, rest = _rank_boxes(edition)[0].local.cut_left(edition.sign + 3)
    time, bar = rest.cut_right(rest.width // 3)
    bar, made = bar.centred(bar.width, bar.height // 2), []
    for colour, style in (("ice", PLAIN), ("amber", ACCENT)):
        made.append(edition.page().bar(0, colour, bar).text(Phrase("{} s"), time, style, RIGHT, 1))
    made[0].text(Phrase("{}."), rank, slot=2)
    made[1].picture(edition.art.sign("cup", min(edition.sign, rank.height)), rank)
    return made


@makes(pages.AT_PACE)
def at_pace(edition: Edition) -> list[Place]:
    return [Place(box) for box in _parts(edition).body.columns(_PACES)]


@makes(pages.PACE)
def paces(edition: Edition) -> list[Page]:
    """The bar's height, below zero, and the seconds."""
    time, bar = at_pace(edition)[0].box.local.cut_bottom(edition.line + 1)
    return [
        edition.page().bar(0, colour, bar.inset(bar.width // 6)).figure(1, time, style)
        for colour, style in (("ice", PLAIN), ("amber", ACCENT))
    ]


@makes(pages.NO_RECORDS)
def no_records(edition: Edition) -> list[Page]:
    above, below = (
        _parts(edition).body.centred(_parts(edition).body.width, 2 * edition.sign + 8).rows(2)
    )
    made = [edition.page() for _ in _PAGES]
    for number in (pages.BEST_TIMES, pages.PACES):
        made[number].picture(edition.art.sign("clock"), above)
        made[number].text(edition.words[f"players/{_PAGES[number]}.none"], below)
    return made


@makes(pages.ERASING)
def erasing(edition: Edition) -> list[Page]:
    """How long the key has been held."""
    return [edition.page().bar(0, "alarm", _erasing_bar(edition))]
