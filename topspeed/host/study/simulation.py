"""A run of many rounds, cut into batches that any process can play in any order."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from topspeed.host.errors import BadInput
from topspeed.host.study.duel import LONGEST_ROUND_MS, no_outcomes, play_round
from topspeed.host.study.records import MOST_ACTIONS
from topspeed.host.study.roster import BOTS
from topspeed.host.study.spreadsheet import Spreadsheet
from topspeed.host.study.tally import Tally
from topspeed.host.study.turns import Paced
from topspeed.host.study.user_bot import UserBot
from topspeed.rules.auto_handicap import AUTO, auto_waits, first_auto, handicaps, next_auto
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.record import Record
from topspeed.rules.round import CLASSIC, Round

_BATCH_ROUNDS = 100
_MOST_HELD_LINES = 10_000
SITTING_ROUNDS = 10  # the automatic handicap then starts afresh; a batch is whole sittings


@dataclass(frozen=True)
class Plan:
    """Pairs are White's, then Black's. A bot is one of BOTS, or a user's `file.py:Name`."""

    bots: tuple[str, str]
    rounds: int
    seed: int = 0
    levels: tuple[int, int] = (CLASSIC, CLASSIC)
    keeps_records: bool = False
    handicaps: tuple[int, int] | None = (0, 0)  # None is automatic
    gentle: tuple[bool, bool] = (False, False)
    pace: int | None = None  # ms a key for both; None leaves it to each bot
    keeps_rows: bool = False

    @property
    def batches(self) -> int:
        return -(-self.rounds // _BATCH_ROUNDS)

    @property
    def waits(self) -> tuple[int, int]:
        """As on the device, where gentle help marks a Child, and only their opponent waits."""
        if self.handicaps:
            return self.handicaps
        waits = auto_waits((0, 0), self.gentle)
        return waits if AUTO in waits else (AUTO, AUTO)

    @property
    def first_auto(self) -> int:
        """A bot that the device does not have stands for a person."""
        grown_up = self.bots[self.gentle[WHITE]]
        return first_auto(self.gentle, OPPONENTS.index(grown_up) if grown_up in OPPONENTS else None)


@dataclass(frozen=True)
class Batch:
    tally: Tally
    records: str
    rows: str
    is_part: bool = False  # more of the same batch follows


class Simulation:
    """`watch(player, is_busy)` hears of each call into a user's bot."""

    def __init__(self, plan: Plan, watch: Callable[[int, bool], None]) -> None:
        self._plan = plan
        self._makers = [
            BOTS.get(name) or UserBot(name, partial(watch, player))
            for player, name in enumerate(plan.bots)
        ]
        self._users = {player: name for player, name in enumerate(plan.bots) if name not in BOTS}
        self._record = Record(MOST_ACTIONS) if plan.keeps_records else None
        self._spreadsheet = Spreadsheet(plan.seed, plan.bots) if plan.keeps_rows else None

    def play_batch(self, batch: int, hand_on: Callable[[Batch], None] | None = None) -> Batch:
        """Where records are long, `hand_on` gets parts of the batch, and the rest is returned."""
        tally, whole = Tally(), Tally()
        lines: list[str] = []
        rows: list[str] = []
        waits = self._plan.waits
        for index in range(self._plan.rounds)[batch * _BATCH_ROUNDS :][:_BATCH_ROUNDS]:
            if not index % SITTING_ROUNDS:
                auto = self._plan.first_auto
            in_force = handicaps(auto, waits)
            try:
                round_ = self._play(index, tally, rows, in_force)
            except BadInput as error:
                raise BadInput(f"{error} (in round {index + 1})") from None
            if self._plan.handicaps is None:
                tally.add_to_sitting(index % SITTING_ROUNDS, round_, in_force)
                auto = next_auto(auto, waits, round_)
            if self._record:
                lines += self._record.lines()
            if hand_on and len(lines) > _MOST_HELD_LINES:
                hand_on(Batch(tally, "\n".join(lines) + "\n", "".join(rows), is_part=True))
                whole.add(tally)
                tally, lines, rows = Tally(), [], []
        if not batch:
            whole.add(tally)
            self._check_that_users_act(whole)
        return Batch(tally, "".join(line + "\n" for line in lines), "".join(rows))

    def _play(self, index: int, tally: Tally, rows: list[str], in_force: tuple[int, int]) -> Round:
        # All of a round's luck comes from the seed and its own number.
        dice = Dice(self._plan.seed, index)
        deal = shuffled_deal(dice)
        round_ = Round(deal, self._plan.levels)
        gentle = self._plan.gentle
        help_ = Help(in_force, gentle)
        if self._record:
            self._record.start(deal, self._plan.levels, in_force, gentle)
        white, black = self._makers
        outcomes = no_outcomes()
        players = white(dice), black(dice)
        if pace := self._plan.pace:
            players = Paced(players[WHITE], pace), Paced(players[BLACK], pace)
        length_ms = play_round(round_, players, dice, outcomes, self._record, help_)
        if round_.caller == NOBODY and self._users:
            raise BadInput(
                f"{' and '.join(self._users.values())} did not end the round with 'top' "
                f"in {LONGEST_ROUND_MS // 60_000} minutes of play"
            )
        tally.add_round(round_, length_ms, outcomes)
        if self._spreadsheet:
            rows.append(self._spreadsheet.row(index + 1, round_, length_ms, outcomes, in_force))
        return round_

    def _check_that_users_act(self, tally: Tally) -> None:
        active = {player for player, _ in tally.outcomes}
        for player, name in self._users.items():
            if player not in active:
                raise BadInput(f"{name} never acts: it pressed no key up to round {tally.rounds}")
