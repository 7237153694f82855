"""Each player's ladder, friends, best times and pace."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import elapsed
from topspeed.game.records import ERASE_HOLD_MS, Records
from topspeed.rules.cards import WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.scenes.browsing import Browsing
from topspeed.scenes.scene import seconds
from topspeed.screen import pages, tunes
from topspeed.screen.timer import DONE, Job

_FRAME_MS = const(50)
_TAP_MS = const(400)  # a shorter press turns the page


def _counts(tally: list[int]) -> list[str]:
    """Rounds won, lost and drawn, each in the width of a face."""
    texts = [
        f"{count // 1000}k" if count > 999 else sign * (count < 100) + str(count)
        for sign, count in zip("+-=", tally)
    ]
    return [text * any(tally[index // 2 * 2 :]) for index, text in enumerate(texts)]


class RecordsScene(Browsing):
    def open(self, seat: int, argument: None) -> None:
        session = self.session
        self._who = session.who[WHITE if session.seating.is_alone else seat]
        self._page, self._held = pages.LADDER, -1
        self._erasing = Job(self.timer, self._erase_if_held)
        self.face(seat)
        self.draw()

    def pick(self, choice: int, seat: int, at: int) -> None:
        self.step(choice - self._who)

    def step(self, by: int) -> None:
        self._who = (self._who + by) % pages.PEOPLE
        self._page %= pages.ERASE
        self.draw()

    def accept(self, key: int, at: int) -> None:
        if self._page == pages.ERASE:
            self._held, self._held_at = self.keys.number_of(key), elapsed(at, self.zero)
            self._erasing.start()
        else:
            self._page = (self._page + 1) % (pages.ERASE + (not self._records.is_empty()))
            self.draw()

    def back(self, at: int) -> None:
        self.leave("back", self.seat)

    def close(self, at: int) -> None:
        self.leave("done")

    def draw(self) -> None:
        self._erasing.stop()
        self._records = records = Records(self.session.saved, self._who)
        self.screen.show(pages.RECORDS, self._page, self._who)
        if self._page == pages.LADDER:
            self._draw_ladder()
        elif self._page == pages.FRIENDS:
            self._draw_friends()
        elif self._page == pages.BEST_TIMES:
            self._draw_bars(records.best_times())
        elif self._page == pages.PACES:
            self._draw_bars(records.paces())

    def _draw_ladder(self) -> None:
        records = self._records
        for rung in range(len(OPPONENTS)):
            medal, counts = records.medal(rung + 1), _counts(records.tally(rung + 1))
            self.screen.show(pages.RUNG, rung, medal > 0, medal, *counts)
        if goal := records.next_goal():
            self.screen.show(pages.NEXT_MEDAL, 3 * (goal[0] - 1) + goal[1] - 1)

    def _draw_friends(self) -> None:
        screen, records = self.screen, self._records
        for place, other in enumerate(each for each in range(pages.PEOPLE) if each != self._who):
            losses = Records(self.session.saved, other).wins_over(self._who)
            counts = _counts([records.wins_over(other), losses, 0])
            screen.show_at(pages.AT_PERSON, place, pages.FRIEND, False, other, *counts)
        counts = _counts(records.tally(0))
        screen.show_at(pages.AT_PERSON, pages.PEOPLE - 1, pages.FRIEND, True, 0, *counts)

    def _draw_bars(self, numbers: list[int]) -> None:
        screen = self.screen
        if not numbers:
            screen.show(pages.NO_RECORDS, self._page)
        for place, number in enumerate(numbers):
            length = max(2, pages.BAR * number // max(numbers))
            if self._page == pages.PACES:
                is_latest, time = place + 1 == len(numbers), seconds(number)
                time = time if number < 10_000 else time[:-2]
                screen.show_at(pages.AT_PACE, place, pages.PACE, is_latest, -length, time)
            else:
                values = length, seconds(100 * number), place + 1
                screen.show_at(pages.AT_RANK, place, pages.BEST_TIME, place == 0, *values)

    def _erase_if_held(self, frame: int) -> int:
        """No run of presses or taps can do it."""
        ms = max(0, self.timer.time - self._held_at)
        is_held = self._held >= 0 and self.keys.down[self._held]
        if is_held and ms < ERASE_HOLD_MS:
            self.screen.show(pages.ERASING, 0, pages.BAR * ms // ERASE_HOLD_MS)
            return _FRAME_MS
        if is_held:
            self._records.erase()
            self.sound.play(tunes.TAKE_BACK)
        if is_held or ms < _TAP_MS:
            self._page = pages.LADDER
        self.draw()
        return DONE


SCENE = RecordsScene
