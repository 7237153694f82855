"""Where the table's parts lie. The screen's shape picks a layout, and the art's sizes fill it in.

A pair holds White's, then Black's.
"""

from __future__ import annotations

from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.sources import Sizes
from topspeed.rules.cards import DECK_SIZE
from topspeed.rules.table import ROW_LENGTH, ROWS
from topspeed.screen.format import FAR, NEAR

_WORDS_FROM = 40  # a narrower plate has only pictures


class Layout:
    is_upright: bool
    halves: list[Box]  # the lanes of rows 0 to 3, and of 4 to 7
    felt: list[Box]  # all the rest
    rows: list[Place]  # each one's arrow, seen so that its cards follow down or to the right
    chips: list[Place]
    plates: list[Place]
    hands: list[Place]
    piles: list[Place]
    pips: list[Place]
    buttons: list[Place]  # only for touch

    def __init__(self, screen: Box, sizes: Sizes, line: int, title: int) -> None:
        """`line` and `title` are the heights of the two fonts."""
        self.screen, self.gap, self.side = screen, sizes.whole("gap"), sizes.whole("side")
        self.card, self.hand = Box(0, 0, *sizes.pair("card")), Box(0, 0, *sizes.pair("hand"))
        self.hand_face = self.hand.centred(*sizes.pair("hand.face"))
        self.edge = Box(0, 0, *sizes.pair("edge"))
        self.has_words = self.side >= _WORDS_FROM
        self.has_large_score = self.side > 2 * title
        # A plate, from its top: the score, a face or a sign, its word, a wait's bar, the count.
        margin, sign = self.side // 32, sizes.whole("sign")
        plate = Box(0, 0, self.side - 2 * margin * (screen.height > screen.width), screen.height)
        self.score, rest = plate.moved(0, margin).cut_top(title if self.has_large_score else line)
        face, rest = rest.cut_top(sign)
        self.face = face.centred(sign, sign)
        self.word, rest = rest.cut_top(line * self.has_words)
        thaw, rest = rest.cut_top(max(2, self.side // 20))
        self.thaw = thaw.inset(3)
        self.count = rest.cut_top(sizes.pair("digit")[1])[0]
        self.plate = plate._replace(height=self.count.bottom + margin)

    def seen_from(self, facing: int, box: Box) -> Place:
        """`box` is as White sees it. The same sum takes Black's view back to White's."""
        if facing != FAR:
            return Place(box, facing)
        x, y = self.screen.width - box.right, self.screen.height - box.bottom
        return Place(Box(x, y, box.width, box.height), FAR)

    def absolute(self, place: Place) -> Box:
        return self.seen_from(place.facing, place.box).box

    def spot(self, row: int, place: int) -> Place:
        """A card's, seen as its row is."""
        (arrow, facing), card, gap = self.rows[row], self.card, self.gap
        if self.is_upright:
            top = arrow.bottom + gap + place * (card.height + gap)
            return Place(card.moved(arrow.x, top), facing)
        return Place(card.moved(arrow.right + gap + place * (card.width + gap), arrow.y), facing)

    def spots(self) -> list[Place]:
        return [self.spot(row, place) for row in range(ROWS) for place in range(ROW_LENGTH)]

    def lane(self, row: int) -> Box:
        """A whole row with its arrow, as White sees it."""
        (arrow, facing), last = self.rows[row], self.spot(row, ROW_LENGTH - 1).box
        whole = Box(arrow.x, arrow.y, last.right - arrow.x, last.bottom - arrow.y)
        return self.absolute(Place(whole, facing))


class Upright(Layout):
    """Flat on the table: four lanes run to each end, beside one strip for both seats."""

    is_upright = True

    def __init__(
        self, screen: Box, sizes: Sizes, line: int, title: int, is_opposite: bool, finger: int
    ) -> None:
        super().__init__(screen, sizes, line, title)
        half, card, gap = screen.height // 2, self.card, self.gap
        strip, lanes = screen.cut_left(self.side)
        arrow = half - gap - ROW_LENGTH * (card.height + gap)
        self.halves = [lanes.cut_top(half - arrow)[0], lanes.cut_bottom(half - arrow)[0]]
        self.felt = [strip, lanes.centred(lanes.width, 2 * arrow)]
        black = FAR if is_opposite else NEAR
        self.rows, self.chips = [], []
        for row in range(ROWS):
            column = lanes.columns(4)[row % 4].centred(card.width, 0)
            box = Box(column.x, half - arrow * (row < 4), card.width, arrow)
            self.rows.append(self.seen_from(FAR if row < 4 else NEAR, box))
            chip = box.centred(*sizes.pair("chip"))
            self.chips.append(self.seen_from(black if row < 4 else NEAR, chip))

        pile = Box(0, 0, DECK_SIZE * self.edge.width, self.edge.height)
        parts, top = (self.plate, pile, self.hand), half
        space = (half - 2 * finger - sum(part.height for part in parts)) / 7
        stacked = []
        for part, before in zip(parts, (1, 2, 2), strict=True):
            top += round(before * space)
            stacked.append(part.moved((self.side - part.width + 1) // 2, top))
            top += part.height
        stacked.append(strip.cut_bottom(2 * finger)[0])
        self.plates, self.piles, self.hands, self.buttons = (
            [Place(box), self.seen_from(black, box._replace(y=screen.height - box.bottom))]
            for box in stacked
        )
        beside = Box(self.face.right + 2, self.face.y, self.face.x - 4, self.face.height)
        self.pips = [Place(beside.moved(box.x, box.y), facing) for box, facing in self.plates]


class Sideways(Layout):
    """Held side by side: eight rows from left to right, between a strip for each seat."""

    is_upright = False

    def __init__(self, screen: Box, sizes: Sizes, line: int, title: int) -> None:
        super().__init__(screen, sizes, line, title)
        card, arrow, side = self.card, sizes.whole("arrow"), self.side
        length = arrow + ROW_LENGTH * (card.width + self.gap) + self.gap
        left = (screen.width - length) // 2
        self.rail = min(left - side, 6)
        before, rest = screen.cut_left(left + arrow)
        after, lanes = rest.cut_right(side)
        self.halves, self.felt = lanes.rows(2), [before, after]
        boxes = [row.centred(arrow, card.height)._replace(x=left) for row in screen.rows(ROWS)]
        self.rows = [Place(box) for box in boxes]
        chip = sizes.pair("chip")
        self.chips = [Place(box.centred(*chip)._replace(x=left + (arrow > 15))) for box in boxes]

        self.plates, self.piles, self.hands, self.pips = [], [], [], []
        for strip in (screen.cut_left(side)[0], after):
            hand, rest = strip.cut_bottom(self.hand.height + 2)
            plate, rest = rest.cut_bottom(self.plate.height)
            pile, pips = rest.cut_bottom(DECK_SIZE * self.edge.height + 2)
            self.hands.append(Place(hand.centred(self.hand.width, self.hand.height)))
            self.plates.append(Place(plate))
            self.piles.append(Place(pile.centred(self.edge.width, pile.height - 2)))
            self.pips.append(Place(pips))
