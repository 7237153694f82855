"""The time trial: one person, one deck and the clock."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import elapsed
from topspeed.game.cells import BEST_TIMES
from topspeed.game.save import start_of
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.referee import MISPLAYED
from topspeed.rules.round import TOP
from topspeed.scenes.race import Race
from topspeed.scenes.scene import TO_END
from topspeed.views.stopwatch import Stopwatch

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

_MOST_SECONDS = const(999)


class Trial(Race):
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
        super().__init__(table, sound, light, words, keys, session, play)
        to_beat = session.saved.get(start_of(session.who[WHITE]) + BEST_TIMES)
        self._stopwatch = Stopwatch(table, BLACK, words, to_beat)
        self._stopwatch.show(min(play.time // 1000, _MOST_SECONDS))

    def act(self, player: Player, action: Action) -> Outcome:
        outcome = super().act(player, action)
        if outcome <= MISPLAYED and not self.play.round.decks[WHITE].count:
            super().act(player, TOP)
            self.leave(TO_END)  # the last card stops the clock, even if it brought a freeze
        return outcome

    def update(self, now: int) -> None:
        if not self._stopwatch.show(min(elapsed(now, self._zero) // 1000, _MOST_SECONDS)):
            super().update(now)
