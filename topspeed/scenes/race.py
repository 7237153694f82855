"""The race: from keys to the referee, and on to the screen. From GO it allocates nothing."""

from __future__ import annotations

from micropython import const

from topspeed.device import roles
from topspeed.device.clock import TICKS_MASK, elapsed, later
from topspeed.device.modules import load
from topspeed.rules.cards import BLACK, MASKS, NO_CARD, NOBODY
from topspeed.rules.help import FACE_DOWN
from topspeed.rules.referee import CALLED, judge
from topspeed.rules.round import BACK, NO_ACTION, NO_ROW
from topspeed.rules.table import ROWS
from topspeed.scenes.controls import Controls
from topspeed.scenes.countdown import COUNTDOWN_MS, count_down, draw_empty_table
from topspeed.scenes.scene import Scene
from topspeed.screen import pages, tunes
from topspeed.screen.race_view import RaceView
from topspeed.screen.table import is_inner
from topspeed.screen.timer import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.bots import Bot
    from topspeed.rules.cards import Player
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action

_LONGEST_MS = const(0x10000000)  # a time beyond this is one from before GO
_DRAWN_MS = const(120)  # by when the first beat has been heard


class Race(Scene):
    """It is opened again after each pause. Its timer counts the ms of play."""

    is_urgent = True

    def open(self, seat: int, since: int | None) -> None:
        """GO comes three beats after `since`, however long the loading and the drawing take."""
        session, keys = self.session, self.keys
        self.play = play = session.play or session.begin()
        self.zero = later(keys.now if since is None else since, COUNTDOWN_MS - play.time)
        self.is_on = False
        self._bot: Bot | None = None
        keys.use(session.seating.is_alone, with_holds=True)
        draw_empty_table(self, play)
        self._start = self.run(self._prepare())

    def press(self, key: int, at: int) -> None:
        if not (self.is_on or self._has_gone(at)):
            self.keys.forget_holds()
            return
        play, role = self.play, key & roles.ROLE_BITS
        time = (at - self.zero) & TICKS_MASK
        if play.time < time < _LONGEST_MS:
            play.time = time
        player = self._players[key]
        if role < roles.PASS_KEY and player != NOBODY and self._is_plain:  # the shortest way
            self.act(player, self._key_rows[key])
        elif role == roles.MENU_KEY:
            self._pause(key >> roles.SEAT_SHIFT)
        elif role == roles.BOT_KEY:
            if self._bot and play.bot_action != NO_ACTION:
                action, play.bot_action = play.bot_action, NO_ACTION
                self._bot.hear(self.act(BLACK, action), play.time)
        elif player != NOBODY:
            action = self._controls.action(player, key)
            # A finger that rests on `next` is not fishing, and a hold is too slow for that.
            is_held = action == BACK and self._holds_to_take_back[key >> roles.SEAT_SHIFT]
            if action != NO_ACTION and not (is_held and not self._last_card_clashes(player)):
                self._try(player, action)

    def pick(self, choice: int, seat: int, at: int) -> None:
        if self.is_on and (player := self._players[seat << roles.SEAT_SHIFT]) != NOBODY:
            self.play.time = max(self.play.time, elapsed(at, self.zero))
            self._try(player, choice)

    def act(self, player: Player, action: Action) -> Outcome:
        """Put an action to the referee at the play's time, show the outcome, and return it."""
        play = self.play
        round_, time = play.round, play.time
        face_up_at = play.help.face_up_at[player]
        outcome = judge(round_, time, player, action)
        play.help.hear(round_, time, player, outcome)
        self._view.show(player, action, outcome, time)
        self._record.add(time, player, action, outcome)
        play.paces[player].add(outcome, time, face_up_at)
        if outcome == CALLED:
            self.screen.show_at(pages.AT_SEAT, player, pages.SIGN, pages.CALLED_SIGN)
            self.leave("end")
        return outcome

    def update(self, now: int) -> None:
        timer, bot, play = self.timer, self._bot, self.play
        timer.time = time = elapsed(now, self.zero)
        if bot and self.is_on and time >= bot.due and play.bot_action == NO_ACTION:
            play.bot_action = bot.act(time)
            if play.bot_action != NO_ACTION:
                self._press_for_bot(now)
        elif time >= timer.due:
            timer.run_one()

    def sleep(self, now: int) -> None:
        self.play.time = max(self.play.time, elapsed(now, self.zero))
        self.play.was_paused = True
        self.leave("pause", self.session.seating.white_seat)

    def _prepare(self) -> Iterator[int]:
        yield _DRAWN_MS
        session, keys, play, parts = self.session, self.keys, self.play, self.parts
        seating, every_key = session.seating, range(2 * roles.BLACKS)
        if session.match.opponent and not (session.bot or play.is_trial):  # one outlasts a pause
            load("topspeed.scenes.computer").seat_bot(session)
        self._record, self._bot = session.record, session.bot
        self._shares_menu_key = session.has_fixed_seats and keys.number_of(roles.MENU_KEY) >= 0
        self._holds_to_take_back = [
            keys.number_of(seat | roles.BACK_KEY) < 0 for seat in (0, roles.BLACKS)
        ]
        self._has_help = any(play.help.handicaps + play.help.gentle)
        self._is_plain = not (self._has_help or parts.has_cursors)
        self._key_rows = bytes(seating.row_of(key) & 15 for key in every_key)
        owners = [seating.player_of(key) for key in every_key]
        self._players = bytes(each if each in seating.people else NOBODY for each in owners)
        self._controls = Controls(parts, play.cursors, play.round.table.lengths)
        shown = self.timer, self.screen, self.table, self.sound, self.light
        self._view = RaceView(*shown, play.round, play.help, seating.people, not play.is_trial)
        for player in seating.people:
            self._controls.draw(player)
        for ms_left in count_down(self, play):
            yield max(0, play.time - ms_left - self.timer.time)
        self._go()
        yield DONE

    def _has_gone(self, at: int) -> bool:
        """A press at GO itself may come before the timer does."""
        while not self.is_on and elapsed(at, self.zero) >= self.play.time:
            self._start.work(0)
        return self.is_on

    def _go(self) -> None:
        play, self.is_on = self.play, True
        self._start.stop()
        self._view.go(self.keys.presses.toss(), play.time)
        for row in range(0 if play.has_begun else ROWS):
            if is_inner(row):
                self.table.draw_arrow(row, play.round.table.values[row])
        play.has_begun = True
        for player in self.session.seating.people:
            self._controls.draw(player)
        if play.bot_action != NO_ACTION:  # a pause came between its choice and its key
            self._press_for_bot(self.keys.now)

    def _try(self, player: Player, action: Action) -> None:
        play = self.play
        objection = self._has_help and play.help.objection(play.round, play.time, player, action)
        if not objection:
            self.act(player, action)
        elif objection != FACE_DOWN:
            self._view.explain(player, action, objection, play.time)

    def _last_card_clashes(self, player: Player) -> bool:
        table, row = self.play.round.table, self.play.round.last_row[player]
        card = NO_CARD if row == NO_ROW else table.last_card(row)
        return card != NO_CARD and table.mask_before(row, table.lengths[row] - 1) & MASKS[card] > 0

    def _press_for_bot(self, now: int) -> None:
        # In the next ms, where a person's key could still tie with it.
        seat = 1 - self.session.seating.white_seat
        self.keys.presses.add(seat << roles.SEAT_SHIFT | roles.BOT_KEY, later(now, 1))

    def _pause(self, seat: int) -> None:
        left = self.play.pauses_left
        if not self.session.seating.is_alone:
            # Players who share one menu key spend their pauses in turn.
            spender = 1 if self._shares_menu_key and not left[0] else seat
            if not left[spender]:
                self.sound.play(tunes.BOUNCE)
                return
            left[spender] -= 1
        self.play.was_paused = True
        self.leave("pause", seat)


SCENE = Race
