"""How to play: the learner makes each move before the real referee, and then meets `rookie`."""

from __future__ import annotations

from micropython import const

from topspeed.device import roles
from topspeed.rules.cards import BLACK, MASKS, WHITE, colour_of
from topspeed.rules.referee import BUMP_MS, BUMPED, CALLED, PASSED, TAKEN_BACK, judge
from topspeed.rules.round import BACK, NO_ACTION, NO_ROW, PASS, TOP
from topspeed.rules.table import ROW_LENGTH
from topspeed.scenes.controls import Controls
from topspeed.scenes.lessons import LESSONS, REPLIES, lay_out
from topspeed.scenes.scene import Scene
from topspeed.screen import pages, tunes
from topspeed.screen.note import Note
from topspeed.screen.timer import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.cards import Player
    from topspeed.rules.round import Action

_FRAME_MS = const(350)
_GLANCE = const(3)  # frames in which no key counts, so that hammering skips nothing
_STUDY = const(8)
_TRIES = const(2)  # before the answer is shown
_TUNES = {PASSED: tunes.PASS, TAKEN_BACK: tunes.TAKE_BACK, CALLED: tunes.TOP, BUMPED: tunes.BUMP}


class Tutorial(Scene):
    def open(self, seat: int, argument: None) -> None:
        keys, self._lessons = self.keys, LESSONS.split("\n")
        self.parts.seat_players(seat)
        self.table.faces = self.session.who[WHITE], pages.PEOPLE
        keys.use(is_alone=False)
        is_shared = (
            keys.number_of(roles.BLACKS | roles.PLAY_KEY) >= 0 > keys.number_of(roles.BACK_KEY)
        )
        keys.use(is_alone=True, with_holds=True)
        self._order = [
            number
            for number, line in enumerate(self._lessons)
            if (is_shared and self.parts.has_buttons) or not line.startswith("two.")
        ]
        self._note = Note(self.screen, WHITE, len(self._order))
        self._cursors = bytearray(2)
        self._is_asking, self._tries = False, 0
        self._script = self.run(self._teach())

    def press(self, key: int, at: int) -> None:
        if key & roles.ROLE_BITS == roles.MENU_KEY:
            self.leave("done")
        elif self._is_asking and self.session.seating.player_of(key) == WHITE:
            is_watching = NO_ACTION in self._right
            action = NO_ACTION if is_watching else self._controls.action(WHITE, key)
            if is_watching or action != NO_ACTION:
                self.pick(action, 0, at)
            else:
                self._draw_note()  # the cursor may have cut through it

    def pick(self, choice: Action, seat: int, at: int) -> None:
        if not self._is_asking:
            return
        round_, goal = self._round, self._right[0]
        # A card that is laid on the wrong row teaches something too.
        is_laid = choice < PASS and goal not in (BACK, NO_ACTION) and round_.decks[WHITE].count
        if choice in self._right or (is_laid and round_.table.masks[choice] >= 0):
            self._action, self._is_asking = choice, False
            self._script.start()
        elif choice != PASS or goal != TOP:  # a key that is held for TOP passes first
            self._tries += 1
            self._show_mood(tunes.BOUNCE)

    def _teach(self) -> Iterator[int]:
        session, note = self.session, self._note
        while note.step < note.steps:
            yield from self._give(self._order[note.step])
        session.end_tutorial()
        if session.is_in_match():
            self.leave("done")
        else:
            session.choose_opponent(1)
            session.take_seat(session.seating.white_seat)
            self.parts.seat_players()
            session.save()  # now, as a race saves nothing
            self.leave("start")
        yield DONE

    def _give(self, number: int) -> Iterator[int]:
        """One lesson. After a wrong move it has to be given again."""
        name, help_, right, sign, move, *cards = self._lessons[number].split()
        self._right = [int(digit, 16) for digit in right]
        goal, first_move = self._right[0], int(move, 16)
        if help_ == "point":
            self._tries = _TRIES
        if cards:
            self._lay_out(cards)
        row = NO_ROW
        if first_move != NO_ACTION:
            self._draw_cards(name)
            self.table.draw_half(1 - self._half)
            yield _FRAME_MS
            row, table = first_move & 15, self._round.table
            self._act(first_move >> 4, row)
            for each in range(5, row + 1) if goal == NO_ACTION else ():
                self.table.draw_chip(each, table.values[each], WHITE)  # as Black's mistakes score
            yield _FRAME_MS
        elif cards:
            self._draw_cards(name)
        self._word(len(REPLIES) + number, int(sign, 16), row, name)
        yield from self._tell(_GLANCE * (goal == NO_ACTION))
        self._is_asking = True
        while self._is_asking:
            yield from self._wait(1)
        yield from self._answer(name, self._action)

    def _answer(self, name: str, action: Action) -> Iterator[int]:
        slips = self._round.slips[WHITE]
        if name == "go" and action in self._right:
            self._act(BLACK, action)
        if action != NO_ACTION:
            self._act(WHITE, action)
            yield _FRAME_MS
        has_slipped = self._round.slips[WHITE] > slips
        if has_slipped or action not in self._right:
            self._tries += 1
            self._show_mood(tunes.MISTAKE if has_slipped else tunes.BOUNCE)
            sign = pages.BOUNCED_SIGN if has_slipped else pages.ASKING_SIGN
            self._word(REPLIES.index("better"), sign, action if has_slipped else NO_ROW)
            yield from self._tell(_STUDY)
            return
        if action != NO_ACTION and name not in ("go", "cards"):  # which lead straight on
            self._word(REPLIES.index("good"), pages.STAR_SIGN, NO_ROW)
            yield from self._tell(_GLANCE)
        self._tries = 0
        self._note.step += 1

    def _lay_out(self, cards: list[str]) -> None:
        self._half = int(self._right[0] >= 4)
        self._round = round_ = lay_out(4 * self._half, cards)
        self._cursors[WHITE] = 4 * self._half
        self._controls = Controls(self.parts, self._cursors, round_.table.lengths)
        self.table.draw(round_.table.values, [deck.count for deck in round_.decks])
        self.screen.show(pages.SCENE, pages.TEACHING)
        self.screen.show_at(pages.AT_CORNER, WHITE, pages.CORNER, True)

    def _draw_cards(self, lesson: str = "") -> None:
        """As they lie now, with a ring around each player's newest."""
        screen, table, round_ = self.screen, self.table, self._round
        table.draw_half(self._half, round_.table)
        if lesson == "opening":
            screen.show_at(pages.AT_HAND, WHITE, pages.HAND_BACK, WHITE)
        else:
            table.draw_hand(WHITE, round_.decks[WHITE].top)
        self._controls.draw(WHITE)
        for player, row in enumerate(round_.last_row):
            table.draw_count(player, round_.decks[player].count)
            if row != NO_ROW:
                spot = row * ROW_LENGTH + round_.table.lengths[row] - 1
                screen.show_at(pages.AT_PLACE, spot, pages.RING, pages.AMBER_RING)

    def _word(self, page: int, sign: int, row: int, lesson: str = "") -> None:
        """`row` has just had a mistake. A reply to one says what the two cards share."""
        table, self._lesson = self._round.table, lesson
        card = self._round.decks[WHITE].top if row == NO_ROW else table.last_card(row)
        rows = range(8 * (sign == pages.BOUNCED_SIGN)) if row == NO_ROW else (row,)
        spots = [each * ROW_LENGTH + place for each in rows for place in range(table.lengths[each])]
        self._clashes = [spot for spot in spots if MASKS[table.cards[spot]] & MASKS[card]]
        cards = []
        if sign == pages.BOUNCED_SIGN and not (lesson and PASS in self._right):
            cards = [table.cards[self._clashes[0]], card]
            if not lesson:
                is_colour = colour_of(cards[0]) == colour_of(card)
                page = REPLIES.index("colour.no" if is_colour else "symbol.no")
        self._told = page, sign, cards

    def _tell(self, frames: int) -> Iterator[int]:
        self._draw_note()
        yield from self._wait(frames)

    def _draw_note(self) -> None:
        page, sign, cards = self._told
        self._note.open(4 * self._half, sign, cards)
        self._note.show(pages.LESSON, page)
        self._draw_hint(0)

    def _wait(self, frames: int) -> Iterator[int]:
        for _ in range(frames):
            frame = self.timer.time // _FRAME_MS & self.screen.has_motion
            for spot in self._clashes:
                self.screen.show_at(pages.AT_PLACE, spot, pages.RING, pages.ALARM_RING + frame)
            if self._tries >= _TRIES and self._right[0] != NO_ACTION:
                self._draw_hint(frame)
            yield _FRAME_MS

    def _draw_hint(self, frame: int) -> None:
        """What to press next, and where the card goes."""
        note, goal, lesson = self._note, self._right[0], self._lesson
        if lesson.startswith("two."):
            note.show(pages.SHARED_HINT, lesson == "two.top")
        elif lesson and (goal == NO_ACTION or self._tries < _TRIES):
            note.show(pages.FOOT, pages.ANY_KEY_FOOT if goal == NO_ACTION else pages.YOUR_MOVE_FOOT)
        elif lesson:
            if goal < PASS:
                spot = goal * ROW_LENGTH + self._round.table.lengths[goal]
                self.screen.show_at(pages.AT_PLACE, spot, pages.POINTER, frame)
            if self.parts.has_cursors:
                if goal < PASS:
                    goal = roles.PLAY_KEY if goal == self._cursors[WHITE] else roles.NEXT_KEY
                frame = self.keys.number_of(goal) < 0
            note.show(pages.KEY_HINT, 2 * goal + frame)

    def _show_mood(self, tune: int) -> None:
        self.sound.play(tune)
        self.screen.show_at(pages.AT_SEAT, WHITE, pages.MOOD, 2 * self.table.faces[WHITE] + 1)

    def _act(self, player: Player, action: Action) -> None:
        # The cards that a lesson starts with were laid at 0, too long ago for a bump.
        time, screen = self.timer.time + BUMP_MS, self.screen
        outcome = judge(self._round, time, player, action)
        self._draw_cards()
        sign = {BUMPED: pages.BUMPED_SIGN, CALLED: pages.CALLED_SIGN}.get(outcome)
        tune = _TUNES.get(outcome, tunes.WHITE_CARD + player)
        if self._round.frozen_until[player] > time:
            sign, tune = pages.FROZEN_SIGN, tunes.FREEZE
            screen.show_at(pages.AT_SEAT, player, pages.THAW, pages.THAW_STEPS)
        if sign:
            screen.show_at(pages.AT_SEAT, player, pages.SIGN, sign)
        self.sound.play(tune)


SCENE = Tutorial
