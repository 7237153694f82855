"""A player's own strip: the score, a face or a sign, the count, the pile and the hand."""

from __future__ import annotations

from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.cards import GROUNDS
from topspeed.host.bake.edition import FACES, Edition, Numbers, makes
from topspeed.host.bake.lettering import ACCENT, TITLE
from topspeed.host.bake.page import Page
from topspeed.host.bake.words import Phrase
from topspeed.rules.cards import DECK_SIZE
from topspeed.screen import pages

# In the order of screen/pages.py: each sign's drawing, and its word under a face.
SIGNS = (
    ("ready", "ready"),
    ("go", "go"),
    ("bumped", "bumped"),
    ("bounced", "bounced"),
    ("early", "early"),
    ("fishing", "fishing"),
    ("frozen", "frozen"),
    ("called", "called"),
    ("look", "colour"),
    ("look", "symbol"),
    ("question", ""),
    ("cup", ""),
    ("star", ""),
    ("clock", ""),
    ("question", "where"),
    ("go", "pass.short"),
    ("look", "early"),
)
_SHAKES, _SHAKE_MS = 4, 45
_MOOD_MS = 700
_SLIDE_MS = 12


@makes(pages.DIGITS)
def digit_pictures(edition: Edition) -> Numbers:
    return Numbers([edition.art.digits, *edition.art.digits[0][:2]])


@makes(pages.SEAT_SPOTS)
def seat_spots(edition: Edition) -> Numbers:
    layout, numbers = edition.layout, []
    for hand, (plate, facing) in zip(layout.hands, layout.plates, strict=True):
        face = layout.absolute(hand).centred(*layout.hand_face[2:])
        numbers += [face.x, face.y, plate.x + plate.width // 2, plate.y + layout.count.y, facing]
    return Numbers(numbers)


@makes(pages.AT_SEAT)
def at_seat(edition: Edition) -> list[Place]:
    return edition.layout.plates


@makes(pages.AT_HAND)
def at_hand(edition: Edition) -> list[Place]:
    return edition.layout.hands


@makes(pages.AT_PILE)
def at_pile(edition: Edition) -> list[Place]:
    return edition.layout.piles


@makes(pages.AT_CORNER)
def at_corner(edition: Edition) -> list[Place]:
    """The other player's hand."""
    layout = edition.layout
    return [
        layout.seen_from(own.facing, layout.absolute(other))
        for own, other in zip(layout.hands, layout.hands[::-1], strict=True)
    ]


@makes(pages.AT_CLOCK)
def at_clock(edition: Edition) -> list[Place]:
    (plate, facing), width = edition.layout.plates[1], edition.art.digits[0].width
    count = edition.layout.count.moved(plate.x, plate.y).centred(
        3 * width, edition.layout.count.height
    )
    return [Place(box, facing) for box in count.columns(3)[::-1]]


def _captioned(edition: Edition, page: Page, word: Phrase) -> Page:
    layout = edition.layout
    return page.fill("night", layout.word).word(word, layout.word) if layout.has_words else page


@makes(pages.PORTRAIT)
def portraits(edition: Edition) -> list[Page]:
    layout, made = edition.layout, []
    for face in FACES:
        made.append(page := edition.page().picture(edition.art.face(face), layout.face))
        if layout.has_words:
            page.fill("night", layout.word).text(edition.name(face), layout.word)
    return made


@makes(pages.CALM)
def calm_portraits(edition: Edition) -> list[Page]:
    box = edition.layout.face
    return [
        _captioned(edition, edition.page().picture(edition.art.face(face), box), edition.name(face))
        for face in FACES
    ]


@makes(pages.MOOD)
def moods(edition: Edition) -> list[Page]:
    art, box = edition.art, edition.art.mouth_box.moved(*edition.layout.face[:2])
    return [
        edition.page().picture(art.mouth(face, mood), box)
        for face in FACES
        for mood in ("glad", "sad")
    ]


@makes(pages.REACTION)
def reactions(edition: Edition) -> list[Page]:
    made = []
    for number, mood in enumerate(moods(edition)):
        page = edition.page()
        with page.motion():
            page.show(mood).wait(_MOOD_MS).picture(
                edition.art.face(FACES[number // 2]), edition.layout.face
            )
        made.append(page)
    return made


@makes(pages.SIGN)
def signs(edition: Edition) -> list[Page]:
    """A shake of one pixel leaves no trace, as every sign has that margin."""
    made, box = [], edition.layout.face
    for drawing, word in SIGNS:
        page, sign = edition.page(), edition.art.sign(drawing)
        if word:
            _captioned(edition, page.picture(sign, box), edition.words["table/" + word])
            with page.motion():
                for shake in range(1, _SHAKES + 1):
                    shift = 0 if shake == _SHAKES else shake % 2 * 2 - 1
                    page.wait(_SHAKE_MS).picture(sign, box.moved(shift, 0))
        made.append(page)
    return made


@makes(pages.THAW)
def thaws(edition: Edition) -> list[Page]:
    made, bar = [], edition.layout.thaw
    for colour in ("ice", "amber"):
        for steps in range(pages.THAW_STEPS + 1):
            left, gone = bar.cut_left(-(-bar.width * steps // pages.THAW_STEPS))
            made.append(edition.page().fill(colour, left).fill("night", gone))
    return made


@makes(pages.SCORE)
def scores(edition: Edition) -> list[Page]:
    """Beside a star, so that it is not taken for the count."""
    layout = edition.layout
    style = TITLE if layout.has_large_score else ACCENT
    star, width = layout.score.height * 3 // 4, edition.lettering.width("88", style)
    star_box, box = layout.score.centred(
        star + width + 2 * layout.has_words, layout.score.height
    ).cut_left(star)
    made = [
        edition.page().fill("night", box).word(Phrase(str(points)), box, style)
        for points in range(pages.SCORE_STAR)
    ]
    return [*made, edition.page().picture(edition.art.sign("star", star), star_box)]


@makes(pages.PIPS)
def pips(edition: Edition) -> list[Page]:
    """One for each round that it takes to win the match."""
    made, is_upright = [], edition.layout.is_upright
    for place in edition.layout.pips:
        box = place.box.local
        side = (
            min(box.width, box.height // 4) if is_upright else min(box.width // 4, box.height - 1)
        )
        for needed in (2, 3):
            length = needed * (side + 2)
            cells = (
                box.centred(side, length).rows(needed)
                if is_upright
                else box.centred(length, side).columns(needed)
            )
            for wins in range(4):
                page = edition.page()
                for pip, cell in enumerate(cells):
                    page.fill("amber" if pip < wins else "slate", cell.centred(side, side))
                made.append(edition.page().show(page, place))
    return made


def _edges(edition: Edition) -> list[Box]:
    """Each card of a pile, from its bottom. The last pixel of each is the line between two."""
    edge, pile = edition.layout.edge, edition.layout.piles[0].box.local
    if edition.layout.is_upright:
        return [box._replace(width=edge.width - 1) for box in pile.columns(DECK_SIZE)]
    return [box._replace(height=edge.height - 1) for box in pile.rows(DECK_SIZE)[::-1]]


def _counts() -> list[tuple[str, int]]:
    return [(ground, count) for ground in GROUNDS for count in range(DECK_SIZE + 1)]


@makes(pages.PILE)
def piles(edition: Edition) -> list[Page]:
    made, edges = [], _edges(edition)
    for ground, count in _counts():
        made.append(page := edition.page())
        for edge in edges[:count][::-1]:
            page.fill(ground, edge)
    return made


@makes(pages.PILE_TOP)
def pile_tops(edition: Edition) -> list[Page]:
    """Clears the two cards above the count, as two may have gone before it is played."""
    layout, made = edition.layout, []
    pile = layout.piles[0].box.local
    for _, count in _counts():
        if layout.is_upright:
            above = pile.cut_left(count * layout.edge.width)[1]
            above = above.cut_left(min(above.width, 2 * layout.edge.width))[0]
        else:
            above = pile.cut_bottom(count * layout.edge.height)[1]
            above = above.cut_bottom(min(above.height, 2 * layout.edge.height))[0]
        made.append(edition.page().fill("felt", above))
    return made


@makes(pages.PILE_CARD)
def pile_cards(edition: Edition) -> list[Page]:
    edges = _edges(edition)
    return [edition.page().fill(ground, edges[count - 1]) for ground, count in _counts()]


@makes(pages.PILE_PASS)
def pile_passes(edition: Edition) -> list[Page]:
    """A passed card slides from the top to the bottom."""
    made, edges = [], _edges(edition)
    for ground, count in _counts():
        made.append(page := edition.page())
        for edge in edges[:count][::-1]:
            with page.motion():
                page.fill("amber", edge).wait(_SLIDE_MS)
            page.fill(ground, edge)
    return made


@makes(pages.HAND_BACK)
def hand_backs(edition: Edition) -> list[Page]:
    face = edition.layout.hand_face
    return [
        edition.page().fill(ground, face).picture(back, face)
        for ground, back in zip(GROUNDS, edition.art.hand_backs, strict=True)
    ]


@makes(pages.HAND_EMPTY)
def hand_empty(edition: Edition) -> list[Page]:
    face = edition.layout.hand_face
    page = edition.page().fill("amber", face).picture(edition.art.call, face)
    return [page.button(edition.layout.hand, "top", edition.words["table/top.short"])]


@makes(pages.DIGIT)
def digits(edition: Edition) -> list[Page]:
    return [edition.page().picture(digit, Box(0, 0, *digit[:2])) for digit in edition.art.digits]


@makes(pages.HAND_NUMBER)
def hand_numbers(edition: Edition) -> list[Page]:
    """The ones and the tens."""
    face, (width, height, _), made = edition.layout.hand_face, edition.art.digits[0], []
    for count in (1, 2):
        page = edition.page().fill("night", face)
        for slot, box in enumerate(face.centred(count * width, height).columns(count)[::-1]):
            page.choose(slot, digits(edition), box)
        made.append(page)
    return made


def _labelled(edition: Edition, box: Box, sign: str, slot: int, figure: str) -> Page:
    """A figure under a small sign."""
    below, above = box.cut_bottom(edition.line)
    page = edition.page().picture(edition.art.sign(sign, min(above[2:])), above)
    return page.text(Phrase(figure), below, ACCENT, slot=slot)


@makes(pages.HAND_WAIT)
def hand_wait(edition: Edition) -> list[Page]:
    """The seconds."""
    face, figure = edition.layout.hand_face, "{} s" if edition.layout.has_words else "{}"
    return [edition.page().fill("night", face).show(_labelled(edition, face, "clock", 0, figure))]


@makes(pages.STOPWATCH)
def stopwatch(edition: Edition) -> list[Page]:
    page = edition.page().picture(edition.art.sign("clock"), edition.layout.face)
    return [_captioned(edition, page, edition.words["table/time"])]


@makes(pages.TO_BEAT)
def to_beat(edition: Edition) -> list[Page]:
    """The seconds, and for a narrow strip the whole ones."""
    hand, page = edition.layout.hand, edition.page().plate(edition.layout.hand)
    if not edition.layout.has_words:
        return [page.show(_labelled(edition, hand.inset(1, 2), "cup", 1, "{}"))]
    above, below = hand.centred(hand.width, 2 * edition.line).rows(2)
    return [page.text(edition.words["table/to_beat"], above).figure(0, below, ACCENT)]


@makes(pages.CORNER)
def corners(edition: Edition) -> list[Page]:
    """A key's picture over one word."""
    hand, made = edition.layout.hand, []
    for role, name in ((edition.keys.coach, "coach/on"), ("menu", "lessons/quit")):
        word, page = edition.words[name], edition.page().plate(hand)
        below, above = hand.inset(0, 2).cut_bottom(edition.line)
        if picture := None if edition.is_touch else edition.keys.picture(role):
            page.picture(picture, above)
        sign = Phrase("<<" if role == "menu" else ">>")
        page.text(word if edition.layout.has_words else sign, below if picture else hand, ACCENT)
        made.append(page.target(hand, role, word))
    return made
