"""A recorded round, played again on a machine by the firmware's own scenes."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from topspeed.host.machine.machine import Machine
from topspeed.host.study.records import RecordedRound
from topspeed.rules.referee import FREEZE_MS, OVER, STRICT_FREEZE_MS
from topspeed.rules.round import STRICT

_CODE = Path(__file__).with_name("replay_code.py")
_SETTINGS = 'TOPSPEED_SEATING = "side"'


class Move(NamedTuple):
    shown_at: int  # in the playback's time
    time: int  # in the record's
    player: int
    action: int
    outcome: int


class Playback:
    """Its `time` is in ms from GO, and starts below zero, with the table and the countdown.

    A record says neither `who` played nor whether it `is_trial`.
    """

    def __init__(
        self,
        recorded: RecordedRound,
        board: str,
        who: tuple[int, int] = (0, 1),
        is_trial: bool = False,
    ) -> None:
        self.moves: list[Move] = []
        shown_at = before = 0
        # No rule looks further back than the longest freeze, so a longer lull can be cut to that.
        longest_lull = (STRICT_FREEZE_MS if STRICT in recorded.levels else FREEZE_MS)[-1]
        _, outcomes = recorded.replay()
        for (time, player, action), outcome in zip(recorded.actions, outcomes, strict=True):
            if outcome != OVER:
                shown_at += time - before if is_trial else min(time - before, longest_lull)
                before = time
                self.moves.append(Move(shown_at, time, player, action, outcome))
        actions = [(move.shown_at, move.player, move.action) for move in self.moves]
        deal = [list(part) for part in (recorded.deal.values, *recorded.deal.decks)]
        round_ = json.dumps([*deal, recorded.levels, (0, 0), actions, who, is_trial])
        self._files = {"code.py": _CODE.read_text("utf-8"), "round.json": round_}
        self._board = board
        self._start()
        self.machine.run_until("go")
        self._go_at = self.machine.now
        self.close()
        self._start()
        self.start_time = self.time

    @property
    def time(self) -> int:
        return self.machine.now - self._go_at

    @property
    def is_over(self) -> bool:
        """The result is on the screen, or an unfinished round has no more moves."""
        return self.machine.console[-1] == "shown"

    def go_to(self, time: int) -> None:
        if time < self.time:
            self.close()
            self._start()
        self.machine.run(max(0, time - self.time))
        if self.machine.errors:
            raise self.machine.errors[0]

    def close(self) -> None:
        self.machine.close()

    def _start(self) -> None:
        self.machine = Machine(self._board, settings=_SETTINGS, files=self._files)
        self.machine.run_until("table")
