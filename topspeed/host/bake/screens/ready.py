"""The waiting table's panels: what each key does here, and how the players stand."""

from __future__ import annotations

from typing import NamedTuple

from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.edition import FACES, Edition, makes
from topspeed.host.bake.lettering import ACCENT, PLAIN
from topspeed.host.bake.page import CENTRE, LEFT, RIGHT, Page
from topspeed.host.bake.screens.result import standing_line
from topspeed.host.bake.screens.touch import waiting_buttons
from topspeed.host.bake.words import Phrase
from topspeed.screen import format, pages

KINDS = ("child", "normal", "strict", "custom")
_IS_IN_MATCH, _IS_NEW, _IS_HELD = range(3)
MEDALS = ("bronze", "silver", "gold")


class _Hint(NamedTuple):
    role: str
    name: str  # of its words in [table]
    is_target: bool = True


class _Panels(NamedTuple):
    """Boxes are within the panel that has them."""

    hints: Place
    lines: Box
    standing: Place  # the same panel, or the far one
    logo: Box | None
    tally: Box
    kinds: list[Box] | None = None
    goal: Box | None = None


def _panels(edition: Edition) -> _Panels:
    layout, line, logo = edition.layout, edition.line, edition.art.logo.height
    far, near = layout.halves
    if not layout.is_upright:
        panel = Place(far._replace(height=edition.screen.height))
        rest, logo_box = panel.box.local.inset(2, 1), None
        if rest.height > 12 * line + logo:
            logo_box, rest = rest.cut_top(logo + 2)
        tally, rest = rest.cut_bottom(line)
        if edition.is_alone and not logo_box:  # one has more buttons, and needs the line
            return _Panels(panel, rest, panel, None, tally.columns(2)[1], tally.columns(2))
        kinds, rest = rest.cut_bottom(line)
        return _Panels(panel, rest, panel, logo_box, tally, kinds.columns(2))
    inside = near.local.inset(near.width // 32, 3)
    if edition.is_opposite:
        panel = Place(near, format.BOTH + format.SHIFT * layout.side)
        logo_box, rest = inside.cut_top(logo + 2)
        tally, rest = rest.cut_bottom(line + 2)
        return _Panels(panel, rest, panel, logo_box, tally)
    logo_box, rest = inside.cut_top(inside.height // (2 + edition.is_alone) + logo // 4)
    tally, goal = rest.cut_top(2 * line)
    return _Panels(Place(near), inside.inset(0, line // 2), Place(far), logo_box, tally, None, goal)


def _hints(edition: Edition) -> list[tuple[int, list[_Hint | None]]]:
    """For each line its slot, and what it says without that value and with it."""
    start, kind = _Hint(edition.keys.lay, "start"), _Hint("back", "kind")
    swap = _Hint("pass", "two" if edition.is_alone else "alone")
    return [
        (_IS_IN_MATCH, [start, start]),
        (_IS_IN_MATCH, [_Hint("next" if edition.has_cursors else "top", "face"), None]),
        (_IS_HELD, [kind, kind]),
        (_IS_IN_MATCH, [None if edition.board.is_for_one() else swap, None]),
        (_IS_NEW, [_Hint("menu", "more"), _Hint("menu", "new")]),
    ]


def _wired_line(edition: Edition, hint: _Hint, box: Box, is_held: bool) -> Page:
    """The key's picture, what it does, and what is printed on it."""
    page, words, rest = edition.page(), edition.words, box
    if picture := edition.keys.picture(hint.role):
        left, rest = rest.cut_left(picture.width + picture.width // 5)
        page.picture(picture, left._replace(width=picture.width))
    is_held = is_held and edition.has_cursors and hint.role == "back"
    cap = words["keys.caps/" + ("back.held" if is_held else hint.role.replace("middle-1", "row"))]
    right, rest = rest.cut_right(edition.lettering.width(cap.text, ACCENT))
    phrase = Phrase("", cap.names) + words["table/" + hint.name]  # they share the line
    page.text(phrase, rest, ACCENT if hint.name in ("start", "new") else PLAIN, LEFT)
    return page.text(cap, right, PLAIN).target(box, hint.role, phrase)


def _button_line(edition: Edition, hint: _Hint, box: Box) -> Page:
    """White's button is on the left, and Black's on the right."""
    keys, page, width = edition.keys, edition.page(), edition.art.sizes.pair("key")[0]
    is_held = not keys.has(hint.role) and hint.role != "menu"
    other = keys.picture("prev") if hint.name == "rows" else keys.picture(hint.role, 1)
    for picture, cut in ((keys.picture(hint.role), box.cut_left), (other, box.cut_right)):
        if picture:
            page.picture(picture, cut(width)[0])
    phrase = edition.words[f"table/{hint.name}{'.held' * is_held}.short"]
    page.text(phrase, box.inset(width), ACCENT if hint.name in ("start", "new") else PLAIN, CENTRE)
    return page.target(box, hint.role, phrase) if hint.is_target else page


def _race_hints(edition: Edition, most: int) -> list[_Hint]:
    """What built-in buttons do in the race, as nothing is printed on them."""
    has_jump = edition.keys.has("middle-4")  # the role that `jump` shares
    hints = [_Hint("next", "rows" if has_jump else "next", False)]
    if has_jump or (edition.board.prev_rows[0] and most > 4):
        hints.append(_Hint("middle-4", "jump", False) if has_jump else _Hint("prev", "prev", False))
    return hints + [_Hint(role, role, False) for role in ("pass", "back", "top")]


@makes(pages.READY)
def ready(edition: Edition) -> list[Page]:
    """Whether a match is under way, the tutorial is offered, and there is no key for `back`."""
    panels, keys = _panels(edition), edition.keys
    in_race = _race_hints(edition, panels.lines.height // edition.line - 5) * keys.has_buttons
    boxes = panels.lines.rows(len(in_race) + 5)

    def line(hint: _Hint | None, is_held: bool) -> Page:
        box = boxes[0].local
        if hint is None:
            return edition.page()
        return (
            _button_line(edition, hint, box)
            if keys.has_buttons
            else _wired_line(edition, hint, box, is_held)
        )

    start = edition.page().scene("ready")
    for place in dict.fromkeys((panels.hints, panels.standing)):
        panel = edition.page().fill("night", place.box.local)
        if panels.logo and place == panels.standing:
            panel.picture(edition.art.logo, panels.logo)
        if place == panels.hints:
            for hint, box in zip(in_race, boxes[1:], strict=False):
                panel.show(line(hint, False), Place(box))
        start.show(panel, place)
    _seat_targets(edition, start)

    own = edition.page()
    if edition.is_touch:
        always, between = waiting_buttons(edition, panels.lines)
        own.show(always).choose(_IS_IN_MATCH, [between, edition.page()], edition.screen)
        return [start.show(own, panels.hints)]
    for (slot, choice), box in zip(_hints(edition), boxes[:1] + boxes[-4:], strict=True):
        lines = [line(each, slot == _IS_HELD and number > 0) for number, each in enumerate(choice)]
        own.choose(slot, lines, box)
    if in_race and boxes[0].height > edition.line:
        own.fill("slate", boxes[-4].cut_top(1)[0])
    return [start.show(own, panels.hints)]


def _seat_targets(edition: Edition, page: Page) -> None:
    layout, words = edition.layout, edition.words
    face_key = "next" if edition.has_cursors else "top"
    for player in range(2 - edition.is_alone):
        seat = edition.seat_of(player)
        plate = edition.page().target(layout.plate, face_key, words["table/face"], seat)
        page.show(
            plate.target(layout.score, "back", words["table/kind"], seat), layout.plates[player]
        )
        hand = edition.page().target(layout.hand, edition.keys.lay, words["table/start"], seat)
        page.show(hand, layout.hands[player])


@makes(pages.KIND)
def kinds(edition: Edition) -> list[Page]:
    """Over the player's face where there is room, and otherwise on the panel."""
    panels, layout, made = _panels(edition), edition.layout, []
    for player in range(2):
        box, place = layout.score.inset(2), layout.plates[player]
        if panels.kinds:
            box, place = panels.kinds[player], panels.standing
        for kind in KINDS:
            page = (
                edition.page()
                .fill("night", box)
                .text(edition.words["menu/kind." + kind], box, ACCENT)
            )
            made.append(edition.page().show(page, place))
    return made


@makes(pages.TALLY)
def tallies(edition: Edition) -> list[Page]:
    """White's face, Black's, and their rounds won."""
    panels, made = _panels(edition), []
    for place, box in ((panels.standing, panels.tally), (None, standing_line(edition))):
        middle = box.centred(
            min(box.width, edition.lettering.width("888-888", ACCENT)), edition.line
        )
        room = Box(0, 0, (panels.tally.width - middle.width) // 2, edition.line)
        page = edition.page().fill("night", box).figure(2, middle, ACCENT)
        for slot, (align, x) in enumerate(((RIGHT, -room.width), (LEFT, middle.width))):
            # The smallest screen has no room for names. White is on the left there, as everywhere.
            if edition.screen.height > 13 * edition.line:
                names = [edition.page().text(edition.name(f), room, PLAIN, align) for f in FACES]
                page.choose(slot, names, middle.moved(x, 0))
        made.append(edition.page().show(page, place) if place else page)
    return made


@makes(pages.GOAL)
def goals(edition: Edition) -> list[Page]:
    """What the next medal against this opponent takes."""
    panels, line = _panels(edition), standing_line(edition)
    waiting, result = [edition.page()], [edition.page()]
    for medal in MEDALS:
        phrase, page = edition.words["result/goal." + medal], edition.page()
        if panels.goal and edition.is_alone:
            left, right = panels.goal.cut_left(edition.sign + 4)
            page.fill("night", panels.goal).picture(edition.art.sign(medal), left)
            page.text(edition.words["result/goal"] + Phrase("|") + phrase, right, PLAIN, LEFT)
        waiting.append(edition.page().show(page, panels.standing))
        if edition.screen.height > 13 * edition.line:
            phrase = edition.words["result/goal"] + " - " + phrase
        result.append(edition.page().text(phrase, line))
    return waiting + result
