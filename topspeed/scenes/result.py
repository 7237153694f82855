"""Who won, how the match stands, and how each player did."""

from __future__ import annotations

from micropython import const

from topspeed.device.roles import BACK_KEY, NEXT_KEY, PASS_KEY, ROLE_BITS, SEAT_SHIFT
from topspeed.game import cells
from topspeed.game.records import Records
from topspeed.rules import score
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.scenes.scene import Scene, seconds
from topspeed.screen import pages, tunes
from topspeed.screen.race_light import BLUE, GOLD, GREEN, PALE
from topspeed.screen.timer import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.game.play import Play

_PATIENCE_MS = const(1500)  # after this even a hammering hand has seen it
_FRAME_MS = const(70)
# For each prize: the tune, the lights, and for how many frames they run.
_CHEERS = ((tunes.MATCH, GOLD, 40),) * 4 + (
    (tunes.WIN, GREEN, 14),
    (tunes.LOSS, BLUE, 14),
    (tunes.DRAW, PALE, 8),
)


def _hundredths(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 10:02}" if ms else "-"


class Result(Scene):
    def open(self, seat: int, argument: None) -> None:
        session, screen = self.session, self.screen
        assert session.verdict
        self._verdict = verdict = session.verdict
        match, winner = session.match, verdict.winner
        self._play = play = None if verdict.is_conceded else verdict.play
        self._offers_next = verdict.medal > 0 and match.opponent < len(OPPONENTS)
        points = score.points(play.round) if play else (1 - winner, winner)
        is_match = match.is_over and match.wins_needed > 1
        prize = verdict.medal or (pages.MATCH_PRIZE if is_match else pages.ROUND_PRIZE)
        if winner not in session.seating.people:
            prize = pages.DRAW_PRIZE if winner == NOBODY else pages.LOSS_PRIZE
        moods = [0 if winner == NOBODY else 1 + (player != winner) for player in range(2)]
        screen.show(pages.RESULT, 0, *[3 * face + mood for face, mood in zip(session.who, moods)])
        self._show(pages.CARDS_PART, pages.PRIZE, 3 * prize + 1)
        self._draw_headline(points, is_match)
        self._draw_standing()
        if play:
            self._draw_measures(play, points)
        onward = 2 if self._offers_next else match.is_over
        self._show(pages.ONWARD_PART, pages.ONWARD, onward + 3 * (play is not None))
        if not verdict.is_shown:
            self.sound.play(_CHEERS[prize][0])
        self.run(self._cheer(prize, points))

    def press(self, key: int, at: int) -> None:
        role = key & ROLE_BITS
        if not self.is_meant(key, at, _PATIENCE_MS):
            return
        self._verdict.is_shown = True
        if role in (BACK_KEY, NEXT_KEY) and self._play:
            self.leave("coach", key >> SEAT_SHIFT)
            return
        if role == PASS_KEY and self._offers_next:
            self.session.choose_opponent(self.session.match.opponent + 1)
        self.leave("done")

    def _show(self, part: int, page: int, index: int, *values: object) -> None:
        self.screen.show_at(pages.AT_RESULT, part, page, index, *values)

    def _draw_headline(self, points: tuple[int, int], is_match: bool) -> None:
        session, winner = self.session, self._verdict.winner
        match, waits = session.match, session.handicaps
        is_level, first = points[WHITE] == points[BLACK], winner % NOBODY
        is_shown = self._play and match.wins_needed > 1
        standing = f" {match.wins[first]}-{match.wins[1 - first]}" if is_shown else ""
        if winner == NOBODY:
            self._draw_line(pages.DRAWN, WHITE, standing)
            return
        won = pages.WON_MATCH if is_match or not self._play else pages.WON_ROUND
        self._draw_line(won + pages.WON_ON_CARDS * is_level, winner, standing)
        if not self._play:
            self._draw_line(pages.GAVE_UP, 1 - winner, "")
        elif session.is_auto and max(waits) and not is_level:  # which needs both lines
            self._draw_line(pages.WAITS, waits.index(max(waits)), seconds(max(waits)))

    def _draw_line(self, line: int, player: int, value: str) -> None:
        self._show(
            pages.WORDS_PART, pages.HEADLINE, line * pages.FACES + self.session.who[player], value
        )

    def _draw_standing(self) -> None:
        """The next medal against the computer, or else the two players' tally."""
        session, opponent = self.session, self.session.match.opponent
        medal = (
            Records(session.saved, session.who[WHITE]).medal(opponent) if opponent else cells.GOLD
        )
        if medal < cells.GOLD:
            self._show(pages.WORDS_PART, pages.GOAL, 4 + medal + 1)
        else:
            white, black = session.tally()
            self._show(pages.WORDS_PART, pages.TALLY, 1, *(session.who + (f"{white}-{black}",)))

    def _draw_measures(self, play: Play, points: tuple[int, int]) -> None:
        for player in range(2):
            index = 2 * player + (player == play.round.top_taker)
            self._show(pages.CARDS_PART, pages.POINTS, index, points[player])
        measures = (
            [deck.count for deck in play.round.decks],
            [pace.mistakes for pace in play.paces],
            [pace.per_card() for pace in play.paces],
            [pace.fastest for pace in play.paces],
        )
        for index, (white, black) in enumerate(measures):
            form = str if index < 2 else _hundredths
            whole, share = white + black > 0, pages.BAR * white // max(1, white + black)
            self._show(
                pages.MEASURES_PART,
                pages.MEASURES,
                index,
                form(white),
                form(black),
                whole * pages.BAR,
                share,
            )

    def _cheer(self, prize: int, points: tuple[int, int]) -> Iterator[int]:
        screen, lights = self.screen, self.light.lights
        _, rgb, frames = _CHEERS[prize]
        for frame in range(frames * screen.has_motion):
            yield _FRAME_MS
            self._show(pages.CARDS_PART, pages.PRIZE, 3 * prize + frame % 2 * 2)
            if prize < pages.LOSS_PRIZE:
                self._show(pages.CONFETTI_PART, pages.CONFETTI, frame % pages.CONFETTI_FRAMES)
            for index in range(lights.count):
                lights.set(index, 0 if (index + frame) % 3 else rgb)
            lights.show()
        yield _FRAME_MS
        self._show(pages.CARDS_PART, pages.PRIZE, 3 * prize + 1)
        self._show(pages.CONFETTI_PART, pages.CONFETTI, pages.CONFETTI_FRAMES)
        self.light.tug_of_war(*points)
        lights.show()
        yield DONE


SCENE = Result
