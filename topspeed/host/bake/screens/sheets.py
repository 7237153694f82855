"""Whole screens for one reader: the head that they share, a trial's result, and the maker's two."""

from __future__ import annotations

import string

from topspeed.device.roles import ROLE_BITS, ROLE_NAMES, ROLES, SEAT_NAMES, SEAT_SHIFT
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.edition import Edition, Numbers, makes
from topspeed.host.bake.lettering import ACCENT, PLAIN
from topspeed.host.bake.page import LEFT, RIGHT, Page
from topspeed.host.bake.screens.touch import button
from topspeed.host.bake.words import Phrase
from topspeed.rules.cards import COLOURS
from topspeed.screen import pages

# In the order of scenes/self_test.py.
_MESSAGES = ("ask", "good", "swapped", "open", "shorted", "unclear", "stuck", "console")
_ANY_LETTER = string.ascii_letters + string.digits + string.punctuation + " "
_RANKS = 5


def sheet_parts(edition: Edition, box: Box) -> tuple[Box, Box, Box]:
    """The title, the stripe under it, and the rest."""
    gap = max(0, box.height // 32 - 4)
    is_tall = box.height > 20 * edition.line
    title, rest = box.cut_top((edition.sign if is_tall else edition.title) + 2 * gap)
    stripe, rest = rest.cut_top(gap // 2 + 1)
    return title, stripe, rest.cut_top(gap + 1)[1]


def sheet(edition: Edition, box: Box, title: Phrase, sign: str = "") -> Page:
    """A `sign` flanks the title where there is room."""
    head, stripe, _ = sheet_parts(edition, box)
    start = edition.page().fill("night", box)
    for number, colour in enumerate(COLOURS):
        start.fill(
            colour,
            stripe.cut_left(stripe.width * number // len(COLOURS))[1].cut_left(
                -(-stripe.width // 6)
            )[0],
        )
    page = edition.page().show(start)
    if sign and head.height >= edition.sign:
        room = edition.sign + head.width // 20
        for cut in (head.cut_left, head.cut_right):
            page.picture(edition.art.sign(sign), cut(room)[0])
        head = head.inset(room)
    return page.title(title, head)


def _trial_parts(edition: Edition) -> tuple[list[Box], Box, list[Box], Box]:
    """The four sums, the heading of the ranks, the ranks and the foot."""
    rest = sheet_parts(edition, edition.screen)[2].inset(edition.screen.width // 20)
    foot, rest = rest.cut_bottom(2 * edition.finger or edition.line * (2 + edition.is_tall))
    across = 1 if rest.height > 11 * edition.line else 3
    lines = rest.rows(5 + -(-_RANKS // across))
    ranks = [row.columns(across)[column] for column in range(across) for row in lines[5:]]
    return lines[:4], lines[4], [box.inset(across > 1) for box in ranks[:_RANKS]], foot


@makes(pages.TRIAL_RESULT)
def trial_results(edition: Edition) -> list[Page]:
    """The slips, the cards left, and the seconds of the clock, of those two and in all."""
    (sums, heading, _, foot), words, body = _trial_parts(edition), edition.words, edition.page()
    for number, name in enumerate(("clock", "slips", "cards", "total")):
        style = ACCENT if name == "total" else PLAIN
        right, left = sums[number].cut_right(edition.lettering.width("+888.8 s", style))
        body.text(
            words["records/" + name],
            left,
            style,
            LEFT,
            slot=number - 1 if 0 < number < 3 else None,
            longest="88",
        )
        body.text(Phrase("+" * (0 < number < 3) + "{} s"), right, style, RIGHT, slot=2 + number)
    lay, again, leave = edition.keys.lay, words["coach/again"], words["lessons/quit"]
    if edition.is_touch:
        left, right = foot.centred(foot.width, foot.height * 2 // 3).columns(2)
        body.show(button(edition, left, "menu", leave))
        body.show(button(edition, right, lay, again, "amber"))
    else:
        body.text(words["records/again"], foot.inset(-edition.screen.width // 20), ACCENT)
        body.target(edition.screen, lay, again).target(foot, "menu", leave)
    return [
        edition.page()
        .scene("trial_result")
        .show(sheet(edition, edition.screen, words["records/" + title], sign))
        .text(words["records/" + under], heading)
        .show(body)
        for title, sign, under in (
            ("result", "clock", "best"),
            ("new", "cup", "best"),
            ("result", "clock", "unranked"),
        )
    ]


@makes(pages.AT_TRIAL_RANK)
def at_trial_rank(edition: Edition) -> list[Place]:
    return [Place(box) for box in _trial_parts(edition)[2]]


@makes(pages.TRIAL_RANK)
def trial_ranks(edition: Edition) -> list[Page]:
    """The rank and the seconds."""
    left, right = _trial_parts(edition)[2][0].local.cut_left(edition.line * 3 // 4)
    return [
        edition.page()
        .text(Phrase("{}."), left, style, LEFT, 0)
        .text(Phrase("{} s"), right, style, RIGHT, 1)
        for style in (PLAIN, ACCENT)
    ]


def _test_parts(edition: Edition) -> tuple[Box, Box, Box, Box, Box, Box]:
    """The title, the colours, the keys, the messages, the versions and the foot."""
    line, unit = edition.line, edition.screen.height // 16
    title, rest = edition.screen.inset(3, 1).cut_top(edition.title + unit - 8)
    colours, rest = rest.cut_top(2 * (line + unit - 2))
    keys, rest = rest.cut_top(unit * (1 if edition.has_cursors else 3) + unit // 4)
    messages, rest = rest.cut_top(3 * line)
    foot, versions = rest.cut_bottom(line)
    return title, colours, keys.cut_top(unit // 4)[1], messages, versions, foot


@makes(pages.SELF_TEST)
def self_test(edition: Edition) -> list[Page]:
    """The versions and the free kB. The border shows a wrong offset, and names a wrong colour."""
    (title, colours, _, _, versions, foot), words = _test_parts(edition), edition.words
    page = (
        edition.page()
        .scene("self_test")
        .fill("night", edition.screen)
        .outline("snow", edition.screen)
    )
    page.title(words["self_test/title"], title)
    boxes = [box for row in colours.rows(2) for box in row.columns(3)]
    for colour, box in zip(COLOURS, boxes, strict=True):
        name, patch = box.cut_bottom(edition.line)
        page.fill(colour, patch.inset(1)).text(words["self_test/" + colour], name)
    if versions.height >= 2 * edition.line:
        above, below = versions.centred(versions.width, 2 * edition.line).rows(2)
        page.text(Phrase("{}"), above, slot=0, letters=_ANY_LETTER)
        page.text(words["self_test/free"], below, slot=1, longest="888")
    return [page.text(words["self_test/exit"], foot)]


def _key_boxes(edition: Edition) -> list[Box]:
    """Built-in buttons stand in one line. Wired keys stand as each player's do."""
    box = _test_parts(edition)[2].inset(2)
    if edition.keys.has_buttons:
        return box.columns(len(edition.board.buttons))
    roles = list(ROLES["cursor" if edition.has_cursors else "grid"])
    across, boxes = len(roles) if edition.has_cursors else 4, []
    for key in range(2 << SEAT_SHIFT):
        line, column = divmod(
            roles.index(key & ROLE_BITS) if key & ROLE_BITS in roles else 0, across
        )
        seat = box.columns(2)[key >> SEAT_SHIFT].inset(2)
        boxes.append(seat.rows(len(roles) // across)[line].columns(across)[column])
    return boxes


@makes(pages.AT_KEY)
def at_key(edition: Edition) -> list[Place]:
    return [Place(box) for box in _key_boxes(edition)]


@makes(pages.KEY_LAMP)
def key_lamps(edition: Edition) -> list[Page]:
    box = _key_boxes(edition)[0].local.inset(1, 1)
    return [
        edition.page().fill(colour, box) for colour in ("slate", "amber", "snow", "felt", "alarm")
    ]


@makes(pages.AT_MESSAGE)
def at_message(edition: Edition) -> list[Place]:
    return [Place(box) for box in _test_parts(edition)[3].rows(3)]


@makes(pages.MESSAGE)
def messages(edition: Edition) -> list[Page]:
    """The names of pins. The last page is an empty line."""
    box = _test_parts(edition)[3].rows(3)[0].local
    phrases = [edition.words["self_test/" + name] for name in _MESSAGES] + [Phrase("")]
    return [
        edition.page()
        .fill("night", box)
        .text(phrase, box, slot=0, longest="GP10, GP11", letters=_ANY_LETTER)
        for phrase in phrases
    ]


@makes(pages.KEY_NAME)
def key_names(edition: Edition) -> list[Page]:
    """The seat, and the role or the number of a built-in button."""
    words, (_, upper, lower) = edition.words, _test_parts(edition)[3].rows(3)

    def lines(phrases: list[Phrase]) -> list[Page]:
        return [edition.page().text(phrase, upper.local, ACCENT) for phrase in phrases]

    if edition.keys.has_buttons:
        names = [edition.keys.button_name(words, name) for name in edition.board.button_names()]
        return [edition.page().choose(1, lines([Phrase(name) for name in names]), upper)]
    roles = [
        words["self_test/" + line].filled(Phrase(column)) if column else words["keys.caps/" + line]
        for line, _, column in (role.partition("-") for role in ROLE_NAMES)
    ]
    seats = lines([words["table/" + seat] for seat in SEAT_NAMES])
    return [edition.page().choose(0, seats, upper).choose(1, lines(roles), lower)]


def _problem_parts(edition: Edition) -> tuple[list[Box], Box, Box]:
    """The lines, where it says that there are more, and the foot."""
    rest = sheet_parts(edition, edition.screen)[2].inset(edition.screen.width // 40)
    foot, rest = rest.cut_bottom(edition.line + 2)
    more, rest = rest.cut_bottom(edition.line)
    return rest.rows(rest.height // edition.line), more, foot


@makes(pages.PROBLEMS)
def problems(edition: Edition) -> list[Page]:
    """The problems themselves are in English, as the console has them."""
    (_, more, foot), words = _problem_parts(edition), edition.words
    page = (
        edition.page()
        .scene("problems")
        .show(sheet(edition, edition.screen, words["problems/title"]))
    )
    page.text(words["problems/any"], foot, ACCENT).target(
        edition.screen, edition.keys.lay, words["problems/any"]
    )
    return [page, edition.page().show(page).text(words["self_test/console"], more, PLAIN, LEFT)]


@makes(pages.AT_PROBLEM)
def at_problem(edition: Edition) -> list[Place]:
    return [Place(box) for box in _problem_parts(edition)[0]]


@makes(pages.PROBLEM_ROOM)
def problem_room(edition: Edition) -> Numbers:
    lines = _problem_parts(edition)[0]
    return Numbers([len(lines), lines[0].width])


@makes(pages.PROBLEM)
def problem(edition: Edition) -> list[Page]:
    """A line."""
    box = _problem_parts(edition)[0][0].local
    return [edition.page().text(Phrase("{}"), box, PLAIN, LEFT, 0, letters=_ANY_LETTER)]
