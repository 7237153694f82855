"""What follows a move on a player's own side, while no key waits. Running it allocates nothing."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import DECK_SIZE
from topspeed.screen import pages
from topspeed.screen.timer import DONE, Clip, Job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.rules.cards import Player
    from topspeed.rules.deck import Deck
    from topspeed.screen.player import Screen
    from topspeed.screen.table import TableView
    from topspeed.screen.timer import Timer

_SIGN_MS = const(900)


class SeatEffects:
    """Times are ms of play."""

    def __init__(
        self, timer: Timer, screen: Screen, table: TableView, deck: Deck, player: Player
    ) -> None:
        self._timer, self._screen, self._table = timer, screen, table
        self._deck, self._player = deck, player
        self._sign_until = self._wait_until = self._wait_ms = self._bar = 0
        self.read_ahead = Job(timer, self._compose)
        self._portrait = Clip(timer, screen)
        self._sign_end = Job(timer, self._end_sign)
        self._thaw = Job(timer, self._draw_thaw)
        self._score = Clip(timer, screen)
        self._pile_top = Clip(timer, screen)
        self._pile = Clip(timer, screen)

    def show_sign(self, sign: int, time: int, ms: int = _SIGN_MS) -> None:
        """In place of the face. None hides a wait."""
        if time >= self._wait_until:
            self._sign_until = time + ms
            self._portrait.play(pages.SIGN, sign, pages.AT_SEAT, self._player)
            self._sign_end.start(time + ms)

    def show_wait(self, sign: int, time: int, until: int) -> None:
        """A freeze or a gentle explanation, with a bar that runs out."""
        self._wait_until = 0
        self.show_sign(sign, time, until - time)
        self._wait_until, self._wait_ms = until, until - time
        self._bar = 0 if sign == pages.FROZEN_SIGN else pages.THAW_STEPS + 1
        self._thaw.start()

    def react(self, is_sad: bool, time: int) -> None:
        if time > self._sign_until + _SIGN_MS // 8:  # by when the name is back too
            face = self._table.faces[self._player]
            self._portrait.play(pages.REACTION, 2 * face + is_sad, pages.AT_SEAT, self._player)

    def show_score(self, points: int) -> None:
        self._score.play(pages.SCORE, points, pages.AT_SEAT, self._player)

    def show_pile(self, page: int = 0) -> None:
        """With no page a card has gone, which may cut a passed one's slide short."""
        player = self._player
        index = (DECK_SIZE + 1) * player + self._deck.count
        self._pile_top.play(pages.PILE_TOP, index, pages.AT_PILE, player)
        if page or self._pile.is_waiting():
            self._pile.play(page or pages.PILE, index, pages.AT_PILE, player)

    def _compose(self, frame: int) -> int:
        if self._deck.count:
            self._table.cards[self._player].compose(self._deck.top)
        return DONE

    def _end_sign(self, frame: int) -> int:
        player = self._player
        self._portrait.play(pages.CALM, self._table.faces[player], pages.AT_SEAT, player)
        return DONE

    def _draw_thaw(self, frame: int) -> int:
        left, step = self._wait_until - self._timer.time, self._wait_ms // pages.THAW_STEPS + 1
        steps = min(pages.THAW_STEPS, left // step + 1) if left > 0 else 0
        self._screen.show_at(pages.AT_SEAT, self._player, pages.THAW, self._bar + steps)
        return min(left, step) if steps else DONE
