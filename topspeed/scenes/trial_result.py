"""A trial's time, with its penalties, and where it stands among the best."""

from __future__ import annotations

from micropython import const

from topspeed.device.roles import MENU_KEY, ROLE_BITS
from topspeed.draw.font import ACCENT, PLAIN
from topspeed.draw.page import LEFT, RIGHT, Page
from topspeed.game.records import Records
from topspeed.rules.cards import WHITE
from topspeed.rules.trial import PENALTY_TENTHS
from topspeed.scenes.calm import Calm
from topspeed.scenes.scene import TO_READY, TO_TRIAL, Scene
from topspeed.views import tunes
from topspeed.views.pictures import CLOCK_SIGN, CUP_SIGN
from topspeed.views.race_light import GOLD, PALE
from topspeed.views.sheet import draw_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.sound import Sound
    from topspeed.game.session import Session
    from topspeed.languages.words import Words
    from topspeed.rules.trial import TrialScore
    from topspeed.views.race_light import RaceLight
    from topspeed.views.table import TableView

_PATIENCE_MS = const(2500)


def _seconds(tenths: int) -> str:
    return f"{tenths // 10}.{tenths % 10} s"


def _draw_line(page: Page, name: str, value: str, style: int) -> None:
    page.put(name, style, LEFT)
    page.put(value, style, RIGHT)
    page.y += page.line + page.box.height // 100 * 2 - 2


class TrialResult(Scene):
    def __init__(
        self,
        table: TableView,
        sound: Sound,
        light: RaceLight,
        words: Words,
        session: Session,
        score: TrialScore,
        place: int,
        now: int,
    ) -> None:
        super().__init__()
        self._seat = session.seating.white_seat
        self._calm = Calm(now, _PATIENCE_MS)
        title, sign = ("result", CLOCK_SIGN) if place else ("new", CUP_SIGN)
        page = draw_sheet(table.canvas, self._seat, words[title], sign)
        _draw_line(page, words["clock"], _seconds(score.clock), PLAIN)
        for name, count in (("slips", score.slips), ("cards", score.cards)):
            _draw_line(
                page, words.filled(name, count), "+" + _seconds(PENALTY_TENTHS * count), PLAIN
            )
        _draw_line(page, words["total"], _seconds(score.total), ACCENT)
        page.y += page.box.height // 16 - 6
        page.paragraph(words["unranked" if place < 0 else "best"])
        top = page.y
        page.box.height -= page.margin // 2 - 4
        foot, page.y = page.footer(words["again"]), top
        for rank, tenths in enumerate(Records(session.saved, session.who[WHITE]).best_times()):
            if page.y + page.line <= foot:
                _draw_line(
                    page, f"{rank + 1}.", _seconds(tenths), ACCENT if rank == place else PLAIN
                )
        sound.play(tunes.TOP if place else tunes.MATCH)
        light.lights.fill(PALE if place else GOLD)
        light.lights.show()

    def press(self, key: int, at: int) -> None:
        if self._calm.is_meant(key, at):
            self.leave(TO_READY if key & ROLE_BITS == MENU_KEY else TO_TRIAL, self._seat)
