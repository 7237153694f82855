"""A round as it goes on. A move is four copies, sent at once; the rest follows on the timer.

Nothing here tells a mistake from a play, and nothing allocates after the constructor.
"""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import BLACK, MASKS, NO_CARD, NOBODY, WHITE, colour_of
from topspeed.rules.help import EXPLAINING, STILL_FITS
from topspeed.rules.referee import BOUNCED, BUMPED, MISPLAYED, PASSED, TAKEN_BACK
from topspeed.rules.round import BACK, GUIDED, TOP
from topspeed.rules.table import ROW_LENGTH, ROWS
from topspeed.screen import pages, tunes
from topspeed.screen.race_light import BLUE, GOLD, GREEN, ICY, PALE, RED
from topspeed.screen.row_effects import NOWHERE, RowEffects
from topspeed.screen.seat_effects import SeatEffects
from topspeed.screen.table import last_owner
from topspeed.screen.timer import DONE, Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from topspeed.device.sound import Sound
    from topspeed.rules.cards import Player
    from topspeed.rules.help import Help
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action, Round
    from topspeed.rules.table import Row
    from topspeed.screen.player import Screen
    from topspeed.screen.race_light import RaceLight
    from topspeed.screen.table import TableView
    from topspeed.screen.timer import Timer

_GO_MS = const(500)
_GLOW_MS = const(120)


class RaceView:
    """`people` have their top card shown. `has_score`: two are racing, and not one the clock."""

    def __init__(
        self,
        timer: Timer,
        screen: Screen,
        table: TableView,
        sound: Sound,
        light: RaceLight,
        round_: Round,
        help_: Help,
        people: Sequence[Player],
        has_score: bool,
    ) -> None:
        self._timer, self._screen, self._table = timer, screen, table
        self._sound, self._light, self._round, self._help = sound, light, round_, help_
        self._people, self._has_score = people, has_score
        self._last_rows = bytearray(round_.last_row)
        self._owners = bytearray([NOBODY] * ROWS)
        self._marks = bytearray(ROWS)
        self._points = [0, 0, 0]  # of the last cards as they lie, which gives no mistake away
        self._fitting, self._explained = [0, 0], [0, 0]
        self._glows, self._glow_ends, self._latest = [0, 0], [0, 0], WHITE
        self._is_guided = any(round_.levels[player] == GUIDED for player in people)
        self._turns = [
            Job(timer, lambda _, player=player: self._turn_over(player))  # type: ignore[misc]
            for player in (WHITE, BLACK)
        ]
        self._marking = Job(timer, self._draw_marks)
        self._seats = [
            SeatEffects(timer, screen, table, round_.decks[player], player)
            for player in (WHITE, BLACK)
        ]
        self._lights = Job(timer, self._light_up)
        self._rows = white, black = [RowEffects(timer, screen, table, round_.table) for _ in "wb"]
        white.other, black.other = black, white

    def go(self, first: Player, time: int) -> None:
        """Put the cards on an empty table. `first` is whose top card is sent first."""
        round_ = self._round
        for row in range(ROWS):
            self._table.draw_row(round_.table, row)
            self._hand_over(row, last_owner(round_.table, row))
        self._draw_hand(first, time)
        self._draw_hand(1 - first, time)
        self._sound.play(tunes.GO)
        for player in range(2):
            self._glow(player, GREEN * (player in self._people), time + _GO_MS // 2)
            if round_.frozen_until[player] > time:
                self._freeze(player, time)
            elif self._help.explained_until[player] > time:
                self._explained[player] = pages.NOT_YET_SIGN
                self.explain(player, TOP, EXPLAINING, time)
            elif player in self._people:
                self._seats[player].show_sign(pages.GO_SIGN, time, _GO_MS)
        self._mark()

    def show(self, player: Player, action: Action, outcome: Outcome, time: int) -> None:
        if outcome <= MISPLAYED:
            self._show_laid(player, action, time)
        elif outcome == PASSED:
            self._draw_hand(player, time)
            self._seats[player].show_pile(pages.PILE_PASS)
            self._cue(player, tunes.PASS, BLUE, time)
        elif outcome == TAKEN_BACK:
            self._show_lifted(player, self._last_rows[player], time)
        elif outcome == BUMPED:
            self._seats[player].show_sign(pages.BUMPED_SIGN, time)
            self._cue(player, tunes.BUMP, GOLD, time)
        elif outcome == BOUNCED:
            sign = pages.FISHING_SIGN if action == BACK else pages.BOUNCED_SIGN
            self._seats[player].show_sign(pages.EARLY_SIGN if action == TOP else sign, time)
            self._cue(player, tunes.BOUNCE, RED, time)
        else:
            return
        self._mark()
        if self._round.frozen_until[player] > time:
            if outcome == TAKEN_BACK:  # which a frozen player may do, and which thaws nothing
                self._glow(player, ICY, self._round.frozen_until[player])
            else:
                self._freeze(player, time)
                self._sound.play(tunes.FREEZE)

    def explain(self, player: Player, action: Action, objection: int, time: int) -> None:
        """Why gentle help held a key back: the card in the way, and what the two share."""
        spot, until = NOWHERE, self._help.explained_until[player]
        if objection == STILL_FITS:
            self._explained[player] = pages.NOT_YET_SIGN
        elif objection != EXPLAINING:
            cards, card = self._round.table.cards, self._round.decks[player].top
            spot = action * ROW_LENGTH
            while not MASKS[cards[spot]] & MASKS[card]:
                spot += 1
            is_colour = colour_of(cards[spot]) == colour_of(card)
            self._explained[player] = pages.COLOUR_SIGN if is_colour else pages.SYMBOL_SIGN
        self._rows[player].show_culprit(spot, until)
        self._seats[player].show_wait(self._explained[player], time, until)
        if objection != EXPLAINING:
            self._cue(player, tunes.LOOK, GOLD, time)

    def _show_laid(self, player: Player, row: Row, time: int) -> None:
        table, view, owner = self._round.table, self._table, self._owners[row]
        place = table.lengths[row] - 1
        spot = row * ROW_LENGTH + place
        view.draw_card(row, place, table.cards[spot])
        self._draw_hand(player, time)
        if owner != player:
            view.draw_chip(row, table.values[row], player)
        view.draw_count(player, self._round.decks[player].count)
        self._hand_over(row, player)
        self._last_rows[player] = row
        self._marks[row] = 0
        self._rows[player].follow_card(spot)
        self._seats[player].show_pile()
        if owner == 1 - player:
            self._rows[player].follow_takeover(row)
            self._seats[player].react(False, time)
            self._seats[owner].react(True, time)
            self._cue(player, tunes.WHITE_TAKEOVER + player, GOLD, time)
        else:
            self._cue(player, tunes.WHITE_CARD + player, PALE, time)

    def _show_lifted(self, player: Player, row: Row, time: int) -> None:
        table, view = self._round.table, self._table
        spot, owner = row * ROW_LENGTH + table.lengths[row], last_owner(table, row)
        self._screen.show_at(pages.AT_PLACE, spot, pages.GAP)
        self._draw_hand(player, time)
        view.draw_chip(row, table.values[row], owner)
        view.draw_count(player, self._round.decks[player].count)
        self._hand_over(row, owner)
        if self._marks[row]:
            self._screen.show_at(pages.AT_PLACE, spot + 1, pages.MARKS, 0)
            self._marks[row] = 0
        self._rows[player].follow_card(NOWHERE)
        self._seats[player].show_pile(pages.PILE)
        self._cue(player, tunes.TAKE_BACK, BLUE, time)

    def _draw_hand(self, player: Player, time: int) -> None:
        if player in self._people:
            if time >= self._help.face_up_at[player]:
                self._table.draw_hand(player, self._round.decks[player].top)
            else:
                self._screen.show_at(pages.AT_HAND, player, pages.HAND_BACK, player)
                self._turns[player].start(self._help.face_up_at[player])

    def _hand_over(self, row: Row, owner: Player) -> None:
        before, self._owners[row] = self._owners[row], owner
        if before != owner and self._has_score:
            points, value = self._points, self._round.table.values[row]
            points[before] -= value
            points[owner] += value
            if before != NOBODY:
                self._seats[before].show_score(points[before])
            if owner != NOBODY:
                self._seats[owner].show_score(points[owner])

    def _cue(self, player: Player, tune: int, rgb: int, time: int) -> None:
        self._sound.play(tune)
        self._glow(player, rgb, time + _GLOW_MS)

    def _freeze(self, player: Player, time: int) -> None:
        until = self._round.frozen_until[player]
        self._seats[player].show_wait(pages.FROZEN_SIGN, time, until)
        self._glow(player, ICY, until)

    def _glow(self, player: Player, rgb: int, until: int) -> None:
        """After every move. The colour is for the unlit LEDs of this player's half."""
        self._glows[player], self._glow_ends[player] = rgb * self._screen.has_motion, until
        self._latest = player
        self._lights.start()
        self._seats[player].read_ahead.start()

    def _mark(self) -> None:
        if self._is_guided:
            self._marking.start()

    def _turn_over(self, player: Player) -> int:
        self._table.draw_hand(player, self._round.decks[player].top)
        self._seats[player].read_ahead.start()
        self._mark()
        return DONE

    def _light_up(self, frame: int) -> int:
        """One half, the other half, and then the strip; and so again when a glow ends."""
        glows, ends, time = self._glows, self._glow_ends, self._timer.time
        if frame % 3 < 2:
            player, decks = self._latest ^ (frame % 3 == 0), self._round.decks
            glows[player] *= time < ends[player]
            self._light.race(decks[WHITE].count, decks[BLACK].count, player, glows[player])
            return 0
        self._light.lights.show()
        if not (glows[WHITE] or glows[BLACK]):
            return DONE
        player = BLACK if not glows[WHITE] or glows[BLACK] and ends[BLACK] < ends[WHITE] else WHITE
        return max(0, ends[player] - time)

    def _draw_marks(self, frame: int) -> int:
        """A frame finds each player's rows, and then one draws each mark that has changed."""
        round_ = self._round
        if frame < 2:
            card, is_up = round_.decks[frame].top, self._timer.time >= self._help.face_up_at[frame]
            is_shown = frame in self._people and card != NO_CARD and is_up
            is_marked = is_shown and round_.levels[frame] == GUIDED
            self._fitting[frame] = round_.table.fitting_rows(card) if is_marked else 0
            return 0
        white, black = self._fitting
        for row in range(ROWS):
            marks = white >> row & 1 | (black >> row & 1) << 1
            if marks != self._marks[row]:
                self._marks[row] = marks
                spot = row * ROW_LENGTH + round_.table.lengths[row]
                self._screen.show_at(pages.AT_PLACE, spot, pages.MARKS, marks)
                return 0
        return DONE
