"""The table as it was scored, and then the moments of the player who asked, to try again."""

from __future__ import annotations

from micropython import const

from topspeed.device.modules import load
from topspeed.device.roles import MENU_KEY, ROLE_BITS
from topspeed.rules.cards import NO_CARD, WHITE
from topspeed.rules.moments import (
    ANSWERS,
    BOUNCED_TOP,
    CLASH,
    COULD_CLOSE,
    COULD_TAKE,
    FALSE_TOP,
    FREEZES,
    LATE_TOP,
    MENDED,
    MISTAKE,
    OPENING,
    PASSED_FIT,
    RIGHT,
    WON_ROW,
    round_before,
)
from topspeed.rules.round import NO_ACTION, NO_ROW, PASS
from topspeed.rules.score import points
from topspeed.rules.table import ROW_LENGTH, ROWS
from topspeed.scenes.controls import Controls
from topspeed.scenes.scene import Scene, seconds
from topspeed.screen import pages, tunes
from topspeed.screen.note import Note
from topspeed.screen.scored_row import draw_scored_row
from topspeed.screen.timer import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.moments import Moment
    from topspeed.rules.round import Action, Round

_FRAME_MS = const(350)
_TRIES = const(2)  # before the hint
_KINDS = pages.REMARKS + len(ANSWERS)  # where their pages begin
_CLASHING = (MISTAKE, MENDED)
_BETTER = (COULD_TAKE, COULD_CLOSE)
# Any other fault has the clock, and praise a star.
_SIGNS = {
    COULD_TAKE: pages.CUP_SIGN,
    COULD_CLOSE: pages.CUP_SIGN,
    PASSED_FIT: pages.READY_SIGN,
    FALSE_TOP: pages.EARLY_SIGN,
    BOUNCED_TOP: pages.EARLY_SIGN,
    LATE_TOP: pages.CALLED_SIGN,
    FREEZES: pages.FROZEN_SIGN,
    OPENING: pages.GO_SIGN,
}


class Coach(Scene):
    def open(self, seat: int, argument: None) -> None:
        session, screen, table = self.session, self.screen, self.table
        assert session.play
        self._player = WHITE if session.seating.is_alone else seat
        self.keys.use(session.seating.is_alone, with_holds=True)
        self._controls: Controls | None = None  # while a moment is being tried again
        self._action, self._is_waiting = NO_ACTION, True
        round_ = session.play.round
        self._draw_table(round_, pages.COACHING)
        table.draw_half(0)
        table.draw_half(1)
        for row in range(ROWS):
            draw_scored_row(screen, table, round_.table, row)
        totals = points(round_)
        for player, number in enumerate(totals):
            table.draw_score(player, number)
        table.draw_number(self._player, totals[self._player])
        screen.show_at(pages.AT_SEAT, round_.top_taker, pages.SIGN, pages.CALLED_SIGN)
        self._script = self.run(self._review())

    def press(self, key: int, at: int) -> None:
        if key & ROLE_BITS == MENU_KEY:
            self.leave("done")
        elif not self._controls:
            self._go_on()
        elif self.session.seating.player_of(key) == self._player:
            self.pick(self._controls.action(self._player, key), 0, at)

    def pick(self, choice: Action, seat: int, at: int) -> None:
        if self._controls and choice != NO_ACTION:
            self._action = choice
            self._go_on()

    def _go_on(self) -> None:
        self._is_waiting = False
        self._script.start()

    def _review(self) -> Iterator[int]:
        yield _FRAME_MS // 4
        record, found = self.session.record, []
        review = load("topspeed.rules.coach").review  # only now, so that the table shows at once
        for moment in review(
            record.deal, record.levels, record.actions, self._player, record.handicaps
        ):
            found += [moment] * (moment is not None)
            yield 0
        self._note = note = Note(self.screen, self._player, max(1, len(found)))
        yield from self._wait()
        if not found:
            self._tell(NO_ROW, pages.NO_REMARK, pages.ASKING_SIGN, [])
            yield from self._wait()
        for note.step, moment in enumerate(found):
            self._round = round_before(record.deal, record.levels, record.actions(), moment.index)
            if moment.answers:
                yield from self._try_again(moment)
            yield from self._explain(moment)
        self.leave("done")
        yield DONE

    def _try_again(self, moment: Moment) -> Iterator[int]:
        """TOP or take back gives up, and goes on to the answer."""
        kind, card, lengths = moment.kind, moment.card, self._round.table.lengths
        question = pages.WRONG_QUESTION if kind in _CLASHING else pages.PASSED_QUESTION
        question = pages.BETTER_QUESTION if kind in _BETTER else question
        self._draw_moment(NO_ROW)
        self._tell(NO_ROW, question, pages.ASKING_SIGN, [card])
        yield from self._wait()
        cursors, tries, answer = bytearray(2), 0, -1
        while answer != RIGHT:
            self._draw_moment(None)
            self._controls = Controls(self.parts, cursors, lengths)
            self._controls.draw(self._player)
            hint = moment.hint() if tries >= _TRIES else None
            if hint == PASS:
                self.screen.show_at(pages.AT_SEAT, self._player, pages.SIGN, pages.PASS_SIGN)
            yield from self._wait(NO_ROW if hint is None else hint)
            self._controls, action = None, self._action
            if action > PASS:
                return
            tries, answer, culprit = tries + 1, moment.answers[action], moment.culprits[action]
            is_right = answer == RIGHT
            self.sound.play(tunes.WHITE_TAKEOVER if is_right else tunes.BOUNCE)
            self._draw_corner(pages.COACHING)
            face = self.table.faces[self._player]
            self.screen.show_at(pages.AT_SEAT, self._player, pages.PORTRAIT, face)
            if is_right and action < PASS:
                self.table.draw_card(action, lengths[action], card)
            sign = pages.ASKING_SIGN if answer != CLASH else pages.BOUNCED_SIGN
            cards = [card] + [culprit] * (culprit != NO_CARD)
            self._tell(action, pages.REMARKS + answer, pages.STAR_SIGN if is_right else sign, cards)
            yield from self._wait()

    def _explain(self, moment: Moment) -> Iterator[int]:
        kind, amount, note = moment.kind, moment.amount, self._note
        page, cards = (
            _KINDS + kind,
            [moment.card] * (moment.card != NO_CARD and moment.row != NO_ROW),
        )
        sign = _SIGNS.get(kind, pages.STAR_SIGN if kind >= WON_ROW else pages.CLOCK_SIGN)
        if kind in _CLASHING:
            sign, cards = pages.BOUNCED_SIGN, cards + [moment.other]
        elif moment.blocked:
            page, sign, cards = (
                pages.BLOCKED_REMARK,
                pages.BOUNCED_SIGN,
                cards + list(moment.blocked[:2]),
            )
        self._draw_moment(moment.row)
        self._tell(moment.row, page, sign, cards, amount if kind >= WON_ROW else moment.other)
        if amount and LATE_TOP <= kind < WON_ROW:
            note.show(pages.FOOT, pages.SECONDS_FOOT, seconds(amount))
        elif amount and moment.row != NO_ROW:
            is_lost = kind in (MISTAKE, FALSE_TOP)
            foot = pages.POINTS_FOOT if amount > 1 else pages.POINT_FOOT
            note.show(pages.FOOT, foot, "+-"[is_lost] + str(amount))
        yield from self._wait(moment.row)

    def _tell(self, row: int, page: int, sign: int, cards: list[int], number: int = 0) -> None:
        self._note.open(row, sign, cards)
        self._note.show(pages.MOMENT, page, number)
        self._note.show(pages.FOOT, pages.ANY_KEY_FOOT)

    def _wait(self, row: int = NO_ROW) -> Iterator[int]:
        """For a key. Meanwhile an arrow nods at the `row`."""
        while self._is_waiting:
            if row != NO_ROW:
                spot = row * ROW_LENGTH + min(self._round.table.lengths[row], ROW_LENGTH - 1)
                frame = self.timer.time // _FRAME_MS & self.screen.has_motion
                self.screen.show_at(pages.AT_PLACE, spot, pages.POINTER, frame)
            yield _FRAME_MS
        self._is_waiting = True

    def _draw_moment(self, row: int | None) -> None:
        """The half that has this row, or with None both."""
        round_, player = self._round, self._player
        self._draw_table(round_, pages.COACHING if row is not None else pages.TRYING)
        for half in range(2):
            if row is None or half == (row >= 4):
                self.table.draw_half(half, round_.table)
        self.table.draw_hand(player, round_.decks[player].top)
        if row is None:
            self.screen.show_at(pages.AT_SEAT, player, pages.SIGN, pages.WHERE_SIGN)

    def _draw_table(self, round_: Round, scene: int) -> None:
        self.table.draw(round_.table.values, [deck.count for deck in round_.decks])
        self._draw_corner(scene)

    def _draw_corner(self, scene: int) -> None:
        self.screen.show(pages.SCENE, scene)
        self.screen.show_at(pages.AT_CORNER, self._player, pages.CORNER, scene == pages.TRYING)


SCENE = Coach
