"""The race: from keys to the referee, and from the referee to the screen. It allocates nothing."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import TICKS_MASK, elapsed, later
from topspeed.device.roles import (
    BACK_KEY,
    BLACKS,
    BOT_KEY,
    MENU_KEY,
    PASS_KEY,
    PLAY_KEY,
    ROLE_BITS,
    SEAT_SHIFT,
)
from topspeed.rules.cards import BLACK, MASKS, NO_CARD, NOBODY
from topspeed.rules.help import FACE_DOWN
from topspeed.rules.referee import CALLED, judge
from topspeed.rules.round import BACK, NO_ACTION, NO_ROW
from topspeed.rules.table import ROWS
from topspeed.scenes.controls import Controls
from topspeed.scenes.scene import TO_END, TO_PAUSE, Scene
from topspeed.views import tunes
from topspeed.views.race import RaceView
from topspeed.views.rows import is_inner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.keys import Keys
    from topspeed.device.sound import Sound
    from topspeed.game.play import Play
    from topspeed.game.session import Session
    from topspeed.languages.words import Words
    from topspeed.rules.cards import Player
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action
    from topspeed.views.race_light import RaceLight
    from topspeed.views.table import TableView

_LONGEST_MS = const(0x10000000)  # a time beyond this is one from before GO


class Race(Scene):
    """It is made during the countdown, and again after each pause."""

    is_urgent = True

    def __init__(
        self,
        table: TableView,
        sound: Sound,
        light: RaceLight,
        words: Words,
        keys: Keys,
        session: Session,
        play: Play,
    ) -> None:
        super().__init__()
        self._rows, self._sound, self._presses = table.rows, sound, keys.presses
        self._seating = seating = session.seating
        self._record, self._bot = session.record, session.bot
        self._shares_menu_key = session.has_fixed_seats and keys.number_of(MENU_KEY) >= 0
        self._holds_to_take_back = [
            keys.number_of(seat << SEAT_SHIFT | BACK_KEY) < 0 for seat in (0, 1)
        ]
        self.play = play
        self._has_help = any(play.help.handicaps + play.help.gentle)
        self._is_plain = not (self._has_help or table.layout.has_cursors)
        self._zero = 0
        self._key_rows = bytes(seating.row_of(key) & 15 for key in range(2 * BLACKS))
        owners = [seating.player_of(key) for key in range(2 * BLACKS)]
        self._players = bytes(each if each in seating.people else NOBODY for each in owners)
        self._controls = Controls(table, seating, play.cursors, play.round.table.lengths)
        self._view = RaceView(
            table, sound, light, words, play.round, seating.people, play.help.face_up_at
        )
        self._chores = self._view.chores

    def go(self, at: int) -> None:
        play = self.play
        self._view.reveal(self._presses.toss(), play.time)
        if not play.has_begun:
            play.has_begun = True
            for row in range(ROWS):
                if is_inner(row):
                    self._rows.draw_arrow(row, play.round.table.values[row])
        if self._controls.cursors:
            self._controls.cursors.draw()
        self._zero = later(at, -play.time)
        self._view.show_go(play.time)
        if play.bot_action != NO_ACTION:  # a pause came between its choice and its key
            self._press_for_bot(at)

    def press(self, key: int, at: int) -> None:
        play, role = self.play, key & ROLE_BITS
        time = (at - self._zero) & TICKS_MASK
        if play.time < time < _LONGEST_MS:
            play.time = time
        player = self._players[key]
        if role < PASS_KEY and player != NOBODY and self._is_plain:  # the shortest way
            self.act(player, self._key_rows[key])
        elif role == PLAY_KEY and player != NOBODY and not self._has_help:
            self.act(player, play.cursors[player])
        elif role == MENU_KEY:
            self._pause(key >> SEAT_SHIFT)
        elif role == BOT_KEY:
            if self._bot and play.bot_action != NO_ACTION:
                action, play.bot_action = play.bot_action, NO_ACTION
                self._bot.hear(self.act(BLACK, action), play.time)
        elif player != NOBODY:
            action = self._controls.action(player, key)
            if action == BACK and self._holds_to_take_back[key >> SEAT_SHIFT]:
                # A finger that rests on `next` is not fishing, and a hold is too slow for that.
                if self._last_card_clashes(player):
                    self.act(player, action)
            elif action != NO_ACTION and not (
                self._has_help and self._is_held_back(player, action)
            ):
                self.act(player, action)

    def act(self, player: Player, action: Action) -> Outcome:
        """Put an action to the referee at the play's time, show the outcome, and return it."""
        play = self.play
        round_, time = play.round, play.time
        shown_at = round_.shown_at[player]
        outcome = judge(round_, time, player, action)
        if self._has_help:
            shown_at = max(shown_at, play.help.face_up_at[player])
            play.help.hear(round_, time, player, outcome)
        self._view.show(player, action, outcome, time)
        self._record.add(time, player, action, outcome)
        play.paces[player].add(outcome, time, time - shown_at)
        if outcome == CALLED:
            self._view.show_call(player)
            self.leave(TO_END)
        return outcome

    def update(self, now: int) -> None:
        time, bot, play = elapsed(now, self._zero), self._bot, self.play
        if bot and time >= bot.due and play.bot_action == NO_ACTION:
            play.bot_action = bot.act(time)
            if play.bot_action != NO_ACTION:
                self._press_for_bot(now)
        elif time >= self._chores.due:
            self._chores.do_one(time)

    def doze(self, now: int) -> None:
        self.play.time = max(self.play.time, elapsed(now, self._zero))
        self.play.was_paused = True
        self.leave(TO_PAUSE, self._seating.white_seat)

    def _is_held_back(self, player: Player, action: Action) -> bool:
        play = self.play
        objection = play.help.objection(play.round, play.time, player, action)
        if objection > FACE_DOWN:
            self._view.show_refusal(player, action, play.time)
        return objection > 0

    def _last_card_clashes(self, player: Player) -> bool:
        table, row = self.play.round.table, self.play.round.last_row[player]
        card = NO_CARD if row == NO_ROW else table.last_card(row)
        return card != NO_CARD and table.mask_before(row, table.lengths[row] - 1) & MASKS[card] > 0

    def _press_for_bot(self, now: int) -> None:
        # In the next ms, where a person's key could still tie with it.
        self._presses.add((1 - self._seating.white_seat) << SEAT_SHIFT | BOT_KEY, later(now, 1))

    def _pause(self, seat: int) -> None:
        left = self.play.pauses_left
        if not self._seating.is_alone:
            # Players who share one menu key spend their pauses in turn.
            spender = 1 if self._shares_menu_key and not left[0] else seat
            if not left[spender]:
                self._sound.play(tunes.BOUNCE)
                return
            left[spender] -= 1
        self.play.was_paused = True
        self.leave(TO_PAUSE, seat)
