"""The time trial: one person, one deck, and a clock where the opponent would sit."""

from __future__ import annotations

from micropython import const

from topspeed.game.cells import BEST_TIMES
from topspeed.game.save import start_of
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.referee import MISPLAYED
from topspeed.rules.round import TOP
from topspeed.scenes.race import Race
from topspeed.scenes.scene import seconds
from topspeed.screen import pages
from topspeed.screen.timer import Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Player
    from topspeed.rules.referee import Outcome
    from topspeed.rules.round import Action

_MOST_SECONDS = const(999)
_LEADING_ZERO = const(10)


class Trial(Race):
    def open(self, seat: int, since: int | None) -> None:
        """With no time to count from, it is a new one."""
        session, screen = self.session, self.screen
        if since is None:
            self.parts.seat_players(seat)
            session.begin(is_trial=True)
        super().open(seat, since)
        screen.show_at(pages.AT_SEAT, BLACK, pages.STOPWATCH)
        best = session.saved.get(start_of(session.who[WHITE]) + BEST_TIMES)
        times = (seconds(100 * best), best // 10) if best else ("-", "-")
        screen.show_at(pages.AT_HAND, BLACK, pages.TO_BEAT, 0, *times)
        self._digits = bytearray(b"\xff" * 3)
        Job(self.timer, self._tick).start()

    def act(self, player: Player, action: Action) -> Outcome:
        outcome = Race.act(self, player, action)
        if outcome <= MISPLAYED and not self.play.round.decks[WHITE].count:
            Race.act(self, player, TOP)
            self.leave("end")  # the last card stops the clock, even if it brought a freeze
        return outcome

    def _tick(self, frame: int) -> int:
        """One digit at a time."""
        time = max(self.timer.time, self.play.time)
        left = min(time // 1000, _MOST_SECONDS)
        for place in range(3):
            digit = left % 10 if left or not place else _LEADING_ZERO
            left //= 10
            if digit != self._digits[place]:
                self._digits[place] = digit
                self.screen.show_at(pages.AT_CLOCK, place, pages.DIGIT, digit)
                return 0
        return 1000 - time % 1000 + time - self.timer.time


SCENE = Trial
