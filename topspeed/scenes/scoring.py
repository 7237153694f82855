"""The rows go to their winners one by one, each with its reason, and then the TOP SPEED card."""

from __future__ import annotations

from micropython import const

from topspeed.game.results import settle
from topspeed.rules.awards import REASONS, call_award, row_award
from topspeed.rules.cards import NOBODY
from topspeed.rules.round import NO_ROW
from topspeed.rules.score import row_winner
from topspeed.rules.table import ROW_LENGTH, ROWS
from topspeed.scenes.scene import Scene
from topspeed.screen import pages, tunes
from topspeed.screen.race_light import GOLD
from topspeed.screen.scored_row import draw_scored_row
from topspeed.screen.timer import DONE, Clip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.awards import Award
    from topspeed.rules.table import Row

_STAYS = (400, 700, 1700, 1700, 1700, 1700)  # ms, for each of REASONS
_FLIGHT = const(7)  # frames
_FRAME_MS = const(30)


class Scoring(Scene):
    def open(self, seat: int, argument: None) -> None:
        assert self.session.play
        self._round, self._cursors = self.session.play.round, self.session.play.cursors
        self._points, self._scored, self._covered = [0, 0], 0, -1
        self.screen.show(pages.SCENE, pages.SCORING)
        settle(self.session)
        self.sound.play(tunes.TOP)
        self.run(self._score_all())

    def press(self, key: int, at: int) -> None:
        if self.is_meant(key, at):
            self.leave("done")

    def _score_all(self) -> Iterator[int]:
        screen, round_, lights = self.screen, self._round, self.light.lights
        shaking = Clip(self.timer, screen)
        for frame in range(3):
            shaking.play(pages.SIGN, pages.CALLED_SIGN, pages.AT_SEAT, round_.caller)
            if screen.has_motion:
                lights.fill(0 if frame & 1 else GOLD)
                lights.show()
            yield 200
        yield 500
        for player, row in enumerate(self._cursors if self.parts.has_cursors else ()):
            screen.show_at(pages.AT_ROW, row, pages.CURSOR, 16 * player + ROW_LENGTH)
        self._draw_half(0)
        for player, face in enumerate(self.table.faces):
            screen.show_at(pages.AT_SEAT, player, pages.PORTRAIT, face)
            screen.show_at(pages.AT_SEAT, player, pages.THAW, 0)
            self._add(player, 0)
        for row in range(ROWS):
            yield from self._score(row_award(round_.table, row), row)
        yield from self._score(call_award(round_), NO_ROW)
        self.leave("done")
        yield DONE

    def _score(self, award: Award, row: Row) -> Iterator[int]:
        """`row` is the one that is won, which the TOP SPEED card's has not."""
        screen, winner, reason = self.screen, award.winner, REASONS.index(award.reason)
        self._explain(award, reason)
        if row != NO_ROW:
            self._scored = row + 1
            draw_scored_row(screen, self.table, self._round.table, row)
        if winner != NOBODY:
            if row != NO_ROW and screen.has_motion:
                yield from self._fly(row, award)
            self._add(winner, award.points)
            for player, face in enumerate(self.table.faces):
                screen.show_at(pages.AT_SEAT, player, pages.MOOD, 2 * face + (player != winner))
            is_earned = award.reason in ("last", "true")
            self.sound.play(tunes.WHITE_TAKEOVER + winner if is_earned else tunes.MISTAKE)
        yield _STAYS[reason]
        if award.row != NO_ROW:
            screen.show_at(pages.AT_ROW, award.row, pages.RAILS, False)

    def _explain(self, award: Award, reason: int) -> None:
        screen, faces, half = self.screen, self.table.faces, int(award.row < 4)
        if self._covered == 1 - half:
            self._draw_half(self._covered)
        self._covered = half
        for reader in range(1 + self.session.seating.is_opposite):
            place, loser = reader + 2 * half, faces[award.winner == 0]
            screen.show_at(pages.AT_AWARD, place, pages.AWARD, reason, loser, *award.cards)
            if award.winner != NOBODY:
                winner = faces[award.winner]
                screen.show_at(pages.AT_AWARD, place, pages.VERDICT, winner, award.points)
        if award.row != NO_ROW:
            screen.show_at(pages.AT_ROW, award.row, pages.RAILS, True)

    def _fly(self, row: Row, award: Award) -> Iterator[int]:
        """The row's points fly to their winner's side, and vanish there."""
        way = self.screen.baked.numbers(pages.FLIGHTS)[2 * row + award.winner]
        for frame in range(1, _FLIGHT):
            self.table.draw_chip(row, award.points, award.winner, way * frame // _FLIGHT)
            yield _FRAME_MS
            self.screen.show(pages.TRACK, row)
            self._draw_arrows(row // 4)
            draw_scored_row(self.screen, self.table, self._round.table, row)
            self.screen.show_at(pages.AT_ROW, row, pages.RAILS, True)

    def _draw_half(self, half: int) -> None:
        table = self._round.table
        self.table.draw_half(half)
        for row in range(4 * half, 4 * half + 4):
            if row < self._scored:
                draw_scored_row(self.screen, self.table, table, row)
            else:
                self.table.draw_row(table, row)
        self._draw_arrows(0)
        self._draw_arrows(1)

    def _draw_arrows(self, half: int) -> None:
        table = self._round.table
        for row in range(4 * half, 4 * half + 4):
            owner = row_winner(table, row) if row < self._scored else NOBODY
            self.table.draw_arrow(row, table.values[row], owner)

    def _add(self, player: int, points: int) -> None:
        self._points[player] += points
        self.table.draw_number(player, self._points[player])
        self.screen.show_at(pages.AT_SEAT, player, pages.SCORE, self._points[player])
        self.light.tug_of_war(*self._points)
        self.light.lights.show()


SCENE = Scoring
