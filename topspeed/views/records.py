"""A player's records as pictures: stairs with an opponent on each step, and two charts."""

from __future__ import annotations

from topspeed.device.roles import BACK_KEY, NEXT_KEY, PASS_KEY, PLAY_KEY, SEAT_SHIFT
from topspeed.draw.colours import ALARM, AMBER, CARD_COLOURS, ICE, NIGHT, SLATE
from topspeed.draw.font import ACCENT, PLAIN
from topspeed.draw.page import LEFT, RIGHT, Page
from topspeed.game.cells import BEST_PLACES, PACE_PLACES, PEOPLE
from topspeed.game.records import Records
from topspeed.views.legend import picture_of
from topspeed.views.pictures import (
    CLOCK_SIGN,
    CUP_SIGN,
    FACE,
    KEY,
    MEDAL_SIGN,
    MOUTH,
    MOUTH_PLACE,
    ROBOT_FACES,
    SIGN,
)
from topspeed.views.plate import draw_plate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.keys import Keys
    from topspeed.draw.canvas import Box
    from topspeed.game.save import Save
    from topspeed.languages.words import Words
    from topspeed.views.table import TableView

_STEP_COLOURS = b"\5\2\3\1\4\0"  # of the cards', from the lowest


class RecordsView:
    """`is_yes` is the answer that is marked, on a page that asks. `names` are the faces'."""

    def __init__(
        self, table: TableView, keys: Keys, words: Words, names: list[str], saved: Save
    ) -> None:
        self._table, self._canvas, self._keys = table, table.canvas, keys
        self._words, self._names, self._saved = words, names, saved
        self._side = table.canvas.size_of(SIGN)[0]
        self.is_yes = False

    def draw(self, seat: int, facing: int, who: int, title: str) -> None:
        canvas, words, side = self._canvas, self._words, self._side
        records = Records(self._saved, who)
        whole = canvas.whole(facing)
        canvas.cover(whole, NIGHT)
        gap, pitch = whole.height // 32 - 3, whole.width // len(PEOPLE)
        for face in range(len(PEOPLE)):
            x = (whole.width - len(PEOPLE) * pitch) // 2 + face * pitch
            canvas.draw(FACE, face, x + (pitch - side) // 2, gap)
            is_chosen = face == who
            thick = 1 + (gap // 3 + 1) * is_chosen
            canvas.fill(AMBER if is_chosen else SLATE, x, side + gap + gap // 2, pitch, thick)
        page = Page(canvas, whole, gap + 1)
        page.y = side + 3 * gap + 1
        is_tall = whole.height > 20 * page.line
        is_question = title in ("erase", "sure")
        if is_tall:
            page.title(self._names[who])
            page.paragraph(words[title + ".title"], ACCENT)
            beaten = [records.medal(opponent + 1) > 0 for opponent in range(6)]
            rival = self._names[ROBOT_FACES + (beaten[:-1] + [False]).index(False)]
            page.paragraph(words[title + ".help"].replace("{}", rival))
        else:
            page.put(self._names[who], ACCENT, LEFT)
            if title != "ladder":  # whose top step needs the room
                page.put(words[title + ".title"], PLAIN, RIGHT)
                page.y += page.line
        foot = whole.height - page.line - gap
        self._draw_keys(whole.part(0, foot, whole.width, page.line), seat, is_question)
        self._box = box = whole.part(page.margin, page.y + gap, page.width, foot - page.y - 3 * gap)
        if is_question:
            Page(canvas, box.part(0, 0, box.width, box.height // 2)).middle(words[title])
            self.draw_answers(False)
        elif title == "ladder":
            self._draw_ladder(box, who)
        elif title == "best":
            self._draw_times(box, records.best_times())
        else:
            self._draw_paces(box, records.paces())

    def draw_answers(self, is_yes: bool) -> None:
        self.is_yes = is_yes
        canvas, box = self._canvas, self._box
        height = min(box.height // 4, self._side)
        for index, name in enumerate(("no", "yes")):
            line = box.part(
                box.width // 8, box.height // 2 + index * height, box.width * 3 // 4, height - 1
            )
            draw_plate(canvas, line, (AMBER, ALARM)[index] if index == is_yes else NIGHT, NIGHT)
            line = line.part(3, 1, line.width - 6, line.height - 2)
            canvas.cover(line, NIGHT)
            Page(canvas, line).middle(self._words[name])

    def _draw_keys(self, box: Box, seat: int, is_question: bool) -> None:
        table, canvas, words = self._table, self._canvas, self._words
        roles = (0, PASS_KEY, BACK_KEY)
        if table.layout.has_cursors:
            roles = (NEXT_KEY, PLAY_KEY, PASS_KEY)
        pictures = [picture_of(table, self._keys, seat << SEAT_SHIFT | role) for role in roles]
        page = Page(canvas, box)
        if min(pictures) < 0:
            page.put(words["browse" if is_question else "hint"], PLAIN)
            return
        width, height = canvas.size_of(KEY)
        texts = words["keys.ask" if is_question else "keys"].split("|")
        font = canvas.fonts[PLAIN]
        gap = (box.width - font.width_of(font.spell("".join(texts)))) // 3 - width - 2
        gap = max(0, gap)
        x = gap // 2
        for picture, text in zip(pictures, texts):
            if x + width + 2 >= box.width:  # a text that was too long has been named
                return
            canvas.draw(KEY, picture, x, box.y + (box.height - height) // 2)
            x += width + 2
            x += page.put(text, PLAIN, LEFT, x, box.width - x) + gap

    def _draw_ladder(self, box: Box, who: int) -> None:
        """A person stands on the floor. Whoever has been beaten for a medal looks it."""
        canvas, side, pitch = self._canvas, self._side, box.width // 7
        records = Records(self._saved, who)
        tallies = [records.tally(opponent) for opponent in range(7)]
        page = Page(canvas, box, (box.width - 7 * pitch) // 2)
        lines = 2 + any(counts[2] for counts in tallies)
        floor = box.height - lines * page.line
        rise = (floor - 2 * side - 3) // 6
        mouth_x, mouth_y = canvas.size_of(MOUTH_PLACE)
        for opponent, counts in enumerate(tallies):
            x, height = box.x + page.margin + opponent * pitch, opponent * rise + 2
            colour = CARD_COLOURS + _STEP_COLOURS[opponent - 1] if opponent else SLATE
            canvas.fill(colour, x + 1, box.y + floor - height, pitch - 2, height)
            x, y = x + (pitch - side) // 2, box.y + floor - height - side - 1
            face = ROBOT_FACES + opponent - 1 if opponent else not who
            canvas.draw(FACE, face, x, y)
            if records.medal(opponent):
                canvas.draw(MOUTH, 2 * face + 1, x + mouth_x, y + mouth_y)
                canvas.draw(SIGN, MEDAL_SIGN, x, y - side)
            for line in range(lines * any(counts)):
                page.y = floor + line * page.line
                count = counts[line]
                text = (
                    f"{count // 1000}k" if count > 999 else "+-="[line] * (count < 100) + str(count)
                )
                page.put(text, PLAIN if line else ACCENT, x=opponent * pitch, room=pitch)

    def _draw_times(self, box: Box, times: list[int]) -> None:
        if not times:
            self._draw_none(box, self._words["best.none"])
        canvas, side = self._canvas, self._side
        pitch = min(box.height // BEST_PLACES, side + 4)
        page = Page(canvas, box)
        room = box.width * 3 // 4 - side - 4
        for place, tenths in enumerate(times):
            middle = place * pitch + pitch // 2
            page.y = middle - page.line // 2
            if place:
                page.put(f"{place + 1}.", PLAIN, room=side)
            else:
                canvas.draw(SIGN, CUP_SIGN, box.x, box.y + middle - side // 2)
            page.put(f"{tenths // 10}.{tenths % 10} s", PLAIN if place else ACCENT, RIGHT)
            length, y = room * tenths // times[-1], box.y + middle - pitch // 4
            canvas.fill(ICE if place else AMBER, box.x + side + 3, y, length, pitch // 2)

    def _draw_paces(self, box: Box, times: list[int]) -> None:
        """The newest is on the right."""
        if not times:
            self._draw_none(box, self._words["pace.none"])
            return
        canvas, pitch = self._canvas, box.width // PACE_PLACES
        page = Page(canvas, box, (box.width - len(times) * pitch) // 2)
        canvas.fill(SLATE, box.x, box.y + box.height - 1, box.width, 1)
        for place, ms in enumerate(times):
            height = (box.height - page.line - 2) * ms // max(times) + 1
            is_last = place + 1 == len(times)
            x, y = box.x + page.margin + place * pitch + pitch // 6, box.y + box.height - 1 - height
            canvas.fill(AMBER if is_last else ICE, x, y, pitch - pitch // 6 * 2, height)
            page.y = y - box.y - page.line
            text = f"{ms // 1000}.{ms // 100 % 10}" if ms < 10_000 else str(ms // 1000)
            page.put(text, ACCENT if is_last else PLAIN, x=place * pitch, room=pitch)

    def _draw_none(self, box: Box, text: str) -> None:
        page = Page(self._canvas, box)
        y = box.y + box.height // 2 - self._side - page.line
        self._canvas.draw(SIGN, CLOCK_SIGN, box.x + (box.width - self._side) // 2, y)
        page.middle(text)
