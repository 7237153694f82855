"""A trial's time, with its penalties, and where it stands among the best."""

from __future__ import annotations

from micropython import const

from topspeed.device.roles import MENU_KEY, PREV_KEY, ROLE_BITS
from topspeed.game.records import Records
from topspeed.game.results import settle_trial
from topspeed.rules.cards import WHITE
from topspeed.rules.trial import PENALTY_TENTHS
from topspeed.scenes.scene import Scene, seconds
from topspeed.screen import pages, tunes
from topspeed.screen.race_light import GOLD, PALE

_PATIENCE_MS = const(2500)


class TrialResult(Scene):
    def open(self, seat: int, argument: None) -> None:
        session, screen = self.session, self.screen
        score, place = settle_trial(session)
        tenths = (
            score.clock,
            PENALTY_TENTHS * score.slips,
            PENALTY_TENTHS * score.cards,
            score.total,
        )
        values = [score.slips, score.cards] + [seconds(100 * each) for each in tenths]
        screen.show(pages.TRIAL_RESULT, 2 if place < 0 else place == 0, *values)
        for rank, best in enumerate(Records(session.saved, session.who[WHITE]).best_times()):
            time = seconds(100 * best)
            screen.show_at(
                pages.AT_TRIAL_RANK, rank, pages.TRIAL_RANK, rank == place, rank + 1, time
            )
        self.sound.play(tunes.TOP if place else tunes.MATCH)
        self.light.lights.fill(PALE if place else GOLD)
        self.light.lights.show()

    def press(self, key: int, at: int) -> None:
        if self.is_meant(key, at, _PATIENCE_MS):
            exit = "done" if key & ROLE_BITS in (MENU_KEY, PREV_KEY) else "again"
            self.leave(exit, self.session.seating.white_seat)


SCENE = TrialResult
