"""The table, and all that is drawn on its rows."""

from __future__ import annotations

from collections.abc import Sequence

from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.cards import GROUNDS
from topspeed.host.bake.edition import Edition, Numbers, makes
from topspeed.host.bake.layout import Sideways
from topspeed.host.bake.page import Page
from topspeed.host.bake.picture import Picture, colour_number
from topspeed.host.bake.screens.touch import seat_buttons
from topspeed.host.bake.words import Phrase
from topspeed.rules.cards import COLOURS
from topspeed.rules.table import ROW_LENGTH, ROWS
from topspeed.screen import format, pages

_TURN_FRAMES = 8
_TURN_FRAME_MS = 25
_FLASH_MS = 70


def _card_numbers(
    cards: Sequence[Picture], tabs: Sequence[Picture], symbol: int, end: int
) -> Numbers:
    """As CardPicture reads them. Between its `symbol` and its `end`s a card is its plain colour."""
    width, height, _ = cards[0]
    left = (width - symbol) // 2
    numbers: list[int | Sequence[Picture]] = [width, height, *map(colour_number, COLOURS)]
    for pictures, first, last in (
        (cards, left, width - left),
        (cards[:2], 0, end),
        (cards[:2], width - end, width),
    ):
        numbers += [[each.columns(first, last) for each in pictures if last > first], first, last]
    return Numbers([*numbers, tabs, 0, tabs[0].width])


@makes(pages.ROW_CARD)
def row_card(edition: Edition) -> Numbers:
    art, sizes = edition.art, edition.art.sizes
    ends, border = sizes.pair("card.frame")
    symbol = sizes.pair("card")[0] if border else sizes.whole("card.symbol") + 1
    return _card_numbers(art.row_cards, art.row_tabs, symbol, 0 if border else ends)


@makes(pages.HAND_CARD)
def hand_card(edition: Edition) -> Numbers:
    art = edition.art
    return _card_numbers(art.hand_cards, art.hand_tabs, art.sizes.whole("hand.symbol") + 1, 0)


@makes(pages.CHIPS)
def chips(edition: Edition) -> Numbers:
    return Numbers([edition.art.chips, *edition.art.chips[0][:2]])


@makes(pages.CARD_SPOTS)
def card_spots(edition: Edition) -> Numbers:
    """Players compare symbols, so all cards lie the same way up."""
    layout = edition.layout
    return Numbers([number for spot in layout.spots() for number in layout.absolute(spot)[:2]])


@makes(pages.CHIP_SPOTS)
def chip_spots(edition: Edition) -> list[Place]:
    return edition.layout.chips


@makes(pages.FLIGHTS)
def flights(edition: Edition) -> Numbers:
    """To the edge of the player's strip."""
    layout, ways = edition.layout, []
    for chip in layout.chips:
        box = layout.absolute(chip)
        white = layout.side - box.x
        black = white if layout.is_upright else layout.halves[0].right - box.right
        ways += [-way if chip.facing == format.FAR else way for way in (white, black)]
    return Numbers(ways)


@makes(pages.AT_ROW)
def at_row(edition: Edition) -> list[Place]:
    return edition.layout.rows


@makes(pages.AT_PLACE)
def at_place(edition: Edition) -> list[Place]:
    return edition.layout.spots()


@makes(pages.AT_CROSSWISE)
def at_crosswise(edition: Edition) -> list[Place]:
    """Within its own half of the table."""
    layout, places = edition.layout, []
    for number, spot in enumerate(layout.spots()):
        half = layout.halves[number // ROW_LENGTH // 4]
        box = layout.absolute(spot).centred(layout.card.height, layout.card.width)
        x = min(max(box.x, half.x), half.right - box.width)
        y = min(max(box.y, half.y), half.bottom - box.height)
        places.append(Place(Box(y, x, 0, 0), format.CROSSWISE))
    return places


@makes(pages.TABLE)
def table(edition: Edition) -> list[Page]:
    layout, start = edition.layout, edition.page()
    plates = [layout.absolute(plate) for plate in layout.plates]
    if layout.is_upright:  # where the two are one band across the strip
        plates = [Box(0, plates[1].y, layout.side, plates[0].bottom - plates[1].y)]
    for box in layout.felt:
        for plate in plates:
            if box.x <= plate.x and plate.right <= box.right:
                above, rest = box.cut_top(plate.y)
                beside, box = rest.cut_top(plate.height)
                start.fill("felt", above).fill("night", plate).fill(
                    "felt", beside.cut_left(plate.width)[1]
                )
        start.fill("felt", box)
    for hand, ground in zip(layout.hands, GROUNDS, strict=True):
        start.plate(layout.absolute(hand), ground)
    made = []
    for hides_inner in (False, True):
        made.append(page := edition.page().show(start))
        for row, place in enumerate(layout.rows):
            colour = "slate" if hides_inner and 0 < row % 4 < 3 else "amber"
            arrow = edition.art.arrow(place.box[2:], layout.is_upright, colour)
            page.picture(arrow.turned() if place.facing else arrow, layout.absolute(place))
    return made


@makes(pages.AT_SCREEN)
def at_screen(edition: Edition) -> list[Place]:
    return [Place(edition.screen)]


@makes(pages.SCENE)
def scenes(edition: Edition) -> list[Page]:
    words, keys = edition.words, edition.keys
    racing, scoring, teaching, coaching, trying = made = [
        edition.page().scene(name) for name in ("race", "scoring", "tutorial", "coach", "try")
    ]
    scoring.target(edition.screen, keys.lay, words["coach/on"])
    for place in edition.layout.buttons if edition.is_touch else ():
        scoring.fill("felt", edition.layout.absolute(place))
    coaching.target(edition.screen, keys.lay, words["coach/on"])
    for page in (racing, teaching, trying):
        _table_targets(edition, page, has_pause=page is racing, has_buttons=page is not trying)
    return made


def _table_targets(edition: Edition, page: Page, has_pause: bool, has_buttons: bool) -> None:
    layout, words = edition.layout, edition.words
    for row in range(ROWS):
        name = words["table/row"].filled(Phrase(str(row + 1)))
        page.target(layout.lane(row).inset(-layout.gap * layout.is_upright), row, name)
    for player in range(1 if edition.is_alone else 2):
        seat = edition.seat_of(player)
        own = [(layout.hands, "pass"), (layout.piles, "back"), (layout.plates, "top")]
        if edition.is_touch:
            own = own[:1]
            if has_buttons:
                page.show(seat_buttons(edition, player, has_pause), layout.buttons[player])
        for places, role in own:
            target = edition.page().target(
                places[player].box.local, role, words[f"table/{role}.short"], seat
            )
            page.show(target, places[player])
    if has_pause and edition.is_alone and not edition.is_touch:
        page.target(layout.plates[1].box, "menu", words["menu/paused.title"])


@makes(pages.LANES)
def lanes(edition: Edition) -> list[Page]:
    layout, made = edition.layout, []
    for half in layout.halves:
        page, left = edition.page().fill("lane", half), half.x
        for row in range(4 * layout.is_upright):
            lane = layout.lane(row)
            page.fill("felt", Box(left, half.y, lane.x - left, half.height))
            left = lane.right
        made.append(page.fill("felt", half.cut_right((half.right - left) * layout.is_upright)[0]))
    return made


@makes(pages.ARROW)
def arrows(edition: Edition) -> list[Page]:
    box, is_upright = edition.layout.rows[0].box.local, edition.layout.is_upright
    return [edition.page().picture(edition.art.arrow(box[2:], is_upright, "amber"), box)]


@makes(pages.CARD)
def card(edition: Edition) -> list[Page]:
    """The card."""
    return [edition.page().card(0, edition.layout.card)]


@makes(pages.CARD_BACK)
def card_backs(edition: Edition) -> list[Page]:
    box = edition.layout.card
    return [
        edition.page().fill(ground, box).picture(back, box)
        for ground, back in zip(GROUNDS, edition.art.row_backs, strict=True)
    ]


@makes(pages.GAP)
def gap(edition: Edition) -> list[Page]:
    return [edition.page().fill("lane", edition.layout.card)]


@makes(pages.MISTAKE)
def mistake(edition: Edition) -> list[Page]:
    """A card that is nearly square hides what lies under it, and so gets a ring."""
    card, gap, over = edition.layout.card, edition.layout.gap, edition.page()
    if not edition.layout.is_upright:
        over.outline("alarm", card.inset(-gap, -gap), gap * (1 + (card.width > 16)))
    return [edition.page().fill("alarm", card), over]


def _rod(edition: Edition) -> int:
    card = edition.layout.card
    return max(1, card.width // 16 if edition.layout.is_upright else card.height // 10)


@makes(pages.MARKS)
def marks(edition: Edition) -> list[Page]:
    """The cursors' rods pass between the two."""
    card, rod = edition.layout.card, _rod(edition)
    if edition.layout.is_upright:
        boxes, side = card.columns(2), card.height * 3 // 5
    else:
        side = card.height // 2 - rod - 1
        boxes = [card.cut_top(side + 1)[0], card.cut_bottom(side + 1)[0]]
    made = []
    for bits in range(4):
        page = edition.page()
        for player, box in enumerate(boxes):
            page.picture(
                edition.art.dot(side, GROUNDS[player] if bits >> player & 1 else "lane"), box
            )
        made.append(page)
    return made


@makes(pages.RING)
def rings(edition: Edition) -> list[Page]:
    layout, gap = edition.layout, edition.layout.gap
    ring = layout.card.inset(-gap, -gap)
    none, between = edition.page(), ring.inset(gap)
    for edge, _ in (between.cut_top(gap), between.cut_bottom(gap)):
        none.fill("lane", edge)
    for edge, _ in (ring.cut_left(gap), ring.cut_right(gap)):
        none.fill("felt" if layout.is_upright else "lane", edge)
    new = edition.page()
    with new.motion():
        new.outline("ice", ring, gap).wait(_FLASH_MS)
    amber = edition.page().outline("amber", ring, gap)
    bold = gap + max(1, min(layout.card[2:]) // 10)
    bold_ones = [edition.page().outline(colour, ring, bold) for colour in ("alarm", "ice")]
    return [none, new.outline("amber", ring, gap), amber, *bold_ones]


@makes(pages.CURSOR)
def cursors(edition: Edition) -> list[Page]:
    """A block at the row's end, and a rod through its empty places."""
    layout, rod, made = edition.layout, _rod(edition), []
    arrow = layout.rows[-1].box
    for player in range(2 * edition.has_cursors):
        for is_there in (False, True):
            if isinstance(layout, Sideways):
                x = layout.lane(0).width + layout.gap if player else -layout.rail
                block, ground = Box(x, 1, layout.rail, arrow.height - 2), ("felt", "lane")[player]
            else:
                side = arrow.height // 2
                block, ground = Box((arrow.width - side - 4) * player + 2, 0, side, side), "amber"
            for length in range(ROW_LENGTH + 1):
                page = edition.page()
                first, last = (layout.spot(7, p).box.moved(-arrow.x, -arrow.y) for p in (length, 6))
                empty = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
                if layout.is_upright:
                    bar = empty.centred(2 * rod, empty.height).columns(2)[player]
                else:
                    bar = empty.centred(empty.width, 2 * rod).rows(2)[player]
                page.fill(GROUNDS[player] if is_there else "lane", bar)
                made.append(page.fill(GROUNDS[player] if is_there else ground, block))
    return made or [edition.page()]


@makes(pages.RAILS)
def rails(edition: Edition) -> list[Page]:
    layout, made = edition.layout, []
    arrow, gap = layout.rows[-1].box.local, layout.gap
    whole = layout.lane(7).local.inset(-gap, -gap)
    for colour in ("felt" if layout.is_upright else "lane", "amber"):
        if layout.is_upright:
            cards = whole.cut_top(arrow.height + gap)[1]
            sides = cards.cut_left(gap)[0], cards.cut_right(gap)[0]
        else:
            cards = whole.cut_left(arrow.width + gap)[1]
            sides = cards.cut_top(gap)[0], cards.cut_bottom(gap)[0]
        made.append(edition.page().fill(colour, sides[0]).fill(colour, sides[1]))
    return made


@makes(pages.POINTER)
def pointers(edition: Edition) -> list[Page]:
    """It nods, in a ring that blinks."""
    layout, card = edition.layout, edition.layout.card
    nod = max(1, min(card[2:]) // 10)
    arrow, made = edition.art.pointer(min(card[2:]) - 4 * nod, layout.is_upright), []
    for way, colour in ((-1, "amber"), (1, "snow")):
        box = card.moved(0, way * nod) if layout.is_upright else card.moved(way * nod, 0)
        page = edition.page().fill("lane", card).picture(arrow, box)
        made.append(page.outline(colour, card.inset(-layout.gap, -layout.gap), layout.gap + nod))
    return made


@makes(pages.LAMPS)
def lamps(edition: Edition) -> list[Page]:
    layout, made = edition.layout, []
    lamp = edition.art.dot(min(layout.card[2:]), "red", "night")
    for lit in range(4):
        page = edition.page()
        for row in (1, 2, 5, 6) if layout.is_upright else (3, 4):
            boxes = [layout.absolute(layout.spot(row, 2 * number + 1)) for number in range(3)]
            for box in [] if lit else boxes:
                page.fill("lane", box)
            if lit:
                page.picture(lamp, boxes[lit - 1])
        made.append(page)
    return made


@makes(pages.TURN)
def turn(edition: Edition) -> list[Page]:
    """The inner arrows grow narrow, and are seen edge on at GO."""
    layout, page = edition.layout, edition.page()
    boxes = [layout.absolute(layout.rows[row]) for row in (1, 2, 5, 6)]
    if layout.is_upright:
        boxes = [box._replace(height=2 * box.height) for box in boxes[:2]]
    for frame in range(1, _TURN_FRAMES + 1):
        for box in boxes:
            cut = (box.width // 2 - 1) * frame // _TURN_FRAMES
            page.fill("felt", box.cut_left(cut)[0]).fill("felt", box.cut_right(cut)[0])
        page.wait(_TURN_FRAME_MS - len(boxes))
    return [page]


@makes(pages.TRACK)
def tracks(edition: Edition) -> list[Page]:
    layout, made = edition.layout, []
    for row, arrow in enumerate(map(layout.absolute, layout.rows)):
        half = layout.halves[row // 4]
        over_lanes = Box(half.x, arrow.y, half.width, arrow.height)
        page = edition.page().fill("felt" if layout.is_upright else "lane", over_lanes)
        made.append(
            page.fill("felt", Box(layout.side, arrow.y, half.x - layout.side, arrow.height))
        )
    return made
