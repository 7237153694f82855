"""Who won, how the match stands, and how each player did."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import elapsed
from topspeed.device.roles import BACK_KEY, NEXT_KEY, PASS_KEY, ROLE_BITS, SEAT_SHIFT
from topspeed.draw.font import ACCENT, PLAIN
from topspeed.draw.page import Page
from topspeed.rules import score
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.scenes.calm import Calm
from topspeed.scenes.scene import TO_READY, TO_REVIEW, Scene
from topspeed.views import tunes
from topspeed.views.pictures import CLOUD_SIGN, CUP_SIGN, EQUAL_SIGN, MEDAL_SIGN, STAR_SIGN
from topspeed.views.race_light import BLUE, GOLD, GREEN, PALE
from topspeed.views.result import ResultView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.keys import Keys
    from topspeed.device.sound import Sound
    from topspeed.game.play import Play
    from topspeed.game.results import Verdict
    from topspeed.game.session import Session
    from topspeed.languages.words import Words
    from topspeed.views.race_light import RaceLight
    from topspeed.views.table import TableView

_PATIENCE_MS = const(1500)  # after this even a hammering hand has seen it
_FRAME_MS = const(70)
# The prize, the tune, the lights, and for how many frames they run.
_WIN = (STAR_SIGN, tunes.WIN, GREEN, 14)
_MATCH = (CUP_SIGN, tunes.MATCH, GOLD, 40)
_MEDAL = (MEDAL_SIGN, tunes.MATCH, GOLD, 40)
_LOSS = (CLOUD_SIGN, tunes.LOSS, BLUE, 14)
_DRAW = (EQUAL_SIGN, tunes.DRAW, PALE, 8)


def _seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 10:02}" if ms else "-"


class Result(Scene):
    def __init__(
        self,
        table: TableView,
        sound: Sound,
        light: RaceLight,
        words: Words,
        keys: Keys,
        session: Session,
        verdict: Verdict,
    ) -> None:
        super().__init__()
        self._light, self._session, self._verdict = light, session, verdict
        match, winner = session.match, verdict.winner
        self._play = play = None if verdict.is_conceded else verdict.play
        self._points = score.points(play.round) if play else ()
        self._offers_next = verdict.medal > 0 and match.opponent < len(OPPONENTS)
        self._calm = Calm(keys.now, _PATIENCE_MS)
        self._since, self._frame = keys.now, 0
        is_match = match.is_over and match.wins_needed > 1
        self._mood = mood = (
            _DRAW if winner == NOBODY
            else _LOSS if winner not in session.seating.people
            else _MEDAL if verdict.medal
            else _MATCH if is_match
            else _WIN
        )  # fmt: skip
        self._frames = mood[3] if table.has_motion else 0

        self._view = view = ResultView(table)
        view.draw_score(self._points, winner, play.round.top_taker if play else NOBODY)
        view.draw_prize(mood[0])
        standing = f" {match.wins[0]}-{match.wins[1]}" if play and match.wins_needed > 1 else ""
        page = view.page
        head = Page(page.canvas, page.box.part(0, 0, page.box.width, 2 * page.line + page.y), 4)
        headline = self._headline(table, words, is_match) + standing
        head.middle(headline + self._handicap(table, words), ACCENT)
        page.y = head.box.height
        if play:
            self._draw_measures(words, play)
        page.footer(self._hint(words), PLAIN)
        if not verdict.is_shown:
            sound.play(mood[1])

    def press(self, key: int, at: int) -> None:
        role = key & ROLE_BITS
        if not self._calm.is_meant(key, at):
            return
        self._verdict.is_shown = True
        if role in (BACK_KEY, NEXT_KEY) and self._play:
            self.leave(TO_REVIEW, key >> SEAT_SHIFT)
            return
        if role == PASS_KEY and self._offers_next:
            self._session.choose_opponent(self._session.match.opponent + 1)
        self.leave(TO_READY)

    def update(self, now: int) -> None:
        frame, light = self._frame, self._light
        if frame > self._frames or elapsed(now, self._since) < frame * _FRAME_MS:
            return
        self._frame += 1
        if frame == self._frames:
            self._view.draw_prize(self._mood[0])
            light.tug_of_war(*(self._points or (1 - self._verdict.winner, self._verdict.winner)))
        else:
            self._view.draw_prize(self._mood[0], frame % 2 * 2 - 1)
            if self._mood is not _LOSS and self._mood is not _DRAW:
                self._view.draw_confetti(frame)
            for index in range(light.lights.count):
                light.lights.set(index, 0 if (index + frame) % 3 else self._mood[2])
        light.lights.show()

    def _headline(self, table: TableView, words: Words, is_match: bool) -> str:
        winner = self._verdict.winner
        if winner == NOBODY:
            return words["draw"] + ": " + words["drawn"]
        text = table.seats[winner].name + " "
        if not self._points:
            return (
                text + words["match"] + "|" + words.filled("gave_up", table.seats[1 - winner].name)
            )
        if self._points[WHITE] == self._points[BLACK]:
            return text + words["match.cards" if is_match else "cards"]
        return text + words["match" if is_match else "round"]

    def _draw_measures(self, words: Words, play: Play) -> None:
        for name, numbers, form in (
            ("left", [deck.count for deck in play.round.decks], str),
            ("mistakes", [pace.mistakes for pace in play.paces], str),
            ("pace", [pace.per_card() for pace in play.paces], _seconds),
            ("fastest", [pace.fastest for pace in play.paces], _seconds),
        ):
            self._view.draw_measure(words[name], numbers, [form(number) for number in numbers])

    def _handicap(self, table: TableView, words: Words) -> str:
        """What `auto` has set. Equal points need both lines, and the next table shows it too."""
        handicaps = self._session.handicaps
        ms = max(handicaps)
        if not (self._session.is_auto and ms and len(set(self._points)) == 2):
            return ""
        name = table.seats[handicaps.index(ms)].name
        return "|" + words.filled("waits", name) + f" {ms // 1000}.{ms // 100 % 10} s"

    def _hint(self, words: Words) -> str:
        onward = "rematch" if self._session.match.is_over else "next"
        review = "|" + words["review"] if self._play else ""
        return words["ladder" if self._offers_next else onward] + review
