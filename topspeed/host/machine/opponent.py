"""A user's bot in Black's seat. It runs on the PC, and the firmware knows nothing of it."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, redirect_stdout
from queue import SimpleQueue
from typing import Any, TypeVar

from topspeed.game import cells
from topspeed.host.errors import BadInput
from topspeed.host.machine.machine import Machine
from topspeed.host.study.user_bot import UserBot
from topspeed.host.study.workers import PATIENCE_S
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.round import Round
from topspeed.rules.score import winner

T = TypeVar("T")


class BotFailed(BaseException):
    """It has to pass through the firmware, which would take an Exception for its own."""


class Opponent:
    """To the race it is a `Bot`. The file is loaded at once, so its faults come before a window."""

    def __init__(self, name: str) -> None:
        if ":" not in name:
            raise BadInput(f"--opponent takes FILE.py:Class, and {name!r} names no class")
        self._name = name
        self._rounds: list[Round] = []
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        # A daemon, unlike a pool's thread, lets the program end while a bot hangs in it.
        threading.Thread(target=self._serve, name="opponent", daemon=True).start()
        with failures_named():
            self._make_player = self._call(lambda: UserBot(name, lambda is_busy: None))

    def sit_down(self, machine: Machine) -> None:
        """In the place of the second person, so the built-in opponents stay on the menu."""
        app = machine.app
        session = app.parts.session
        begin, next_seating, tally = session.begin, session.next_seating, session.tally

        def begin_with_bot(is_trial: bool = False) -> Any:
            play = begin(is_trial)
            if not (is_trial or session.match.opponent):
                self._player = self._call(lambda: self._make_player(session.bot_dice))
                self._call(lambda: self._player.start(play.round, BLACK, play.help))
                self._rounds.append(play.round)
                session.bot = self
            return play

        session.begin = begin_with_bot
        session.next_seating = lambda solo_seat=0: next_seating(max(0, solo_seat))
        session.tally = lambda: tally() if session.match.opponent else self._tally()
        session.is_for_one = False
        session.saved.overrides[cells.OPPONENT] = 0
        app.go_to("ready")
        machine.run_until("ready")

    @property
    def due(self) -> int:
        return self._player.due

    def act(self, time: int) -> int:
        return self._call(lambda: self._player.act(time))

    def hear(self, outcome: int, time: int) -> None:
        self._call(lambda: self._player.hear(outcome, time))

    def _tally(self) -> tuple[int, int]:
        winners = [winner(round_) for round_ in self._rounds if round_.caller != NOBODY]
        return winners.count(WHITE), winners.count(BLACK)

    def _call(self, function: Callable[[], T]) -> T:
        """The game's clock stands still meanwhile."""
        answer: Future[T] = Future()
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil a record
            self._calls.put((function, answer))
            if not wait([answer], PATIENCE_S).done:
                raise BotFailed(f"{self._name} hangs: no answer in {PATIENCE_S:g} s")
        if error := answer.exception():
            raise BotFailed(str(error))
        return answer.result()

    def _serve(self) -> None:
        while True:
            function, answer = self._calls.get()
            try:
                answer.set_result(function())
            except Exception as error:
                answer.set_exception(error)


@contextmanager
def failures_named() -> Iterator[None]:
    try:
        yield
    except BotFailed as failure:
        raise BadInput(str(failure)) from None
