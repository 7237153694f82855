"""Sums over many rounds. They are whole numbers, and take no more room as rounds are added."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, fields

from topspeed.host.study.duel import OutcomeCounts
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.round import Round
from topspeed.rules.score import points, winner

ENDINGS = ("deck_empty", "nothing_fits", "false_call", "unfinished")


@dataclass
class Tally:
    """Each counter is by player, unless it says otherwise. NOBODY's wins are the draws."""

    wins: Counter[int] = field(default_factory=Counter)
    points: Counter[int] = field(default_factory=Counter)
    slips: Counter[int] = field(default_factory=Counter)
    cards_left: Counter[int] = field(default_factory=Counter)
    busy_ms: Counter[int] = field(default_factory=Counter)  # from GO to the player's last card
    outcomes: Counter[tuple[int, int]] = field(default_factory=Counter)  # by player and outcome
    endings: Counter[str] = field(default_factory=Counter)  # by ENDINGS
    leads: Counter[int] = field(default_factory=Counter)  # by White's points less Black's
    lengths: Counter[int] = field(default_factory=Counter)  # by tenths of a second
    # Under the automatic handicap, by the round of the sitting and the player:
    sitting_wins: Counter[tuple[int, int]] = field(default_factory=Counter)
    sitting_handicaps: Counter[tuple[int, int]] = field(default_factory=Counter)

    @property
    def rounds(self) -> int:
        return self.wins.total()

    def add_round(self, round_: Round, length_ms: int, outcomes: OutcomeCounts) -> None:
        score = points(round_)
        self.wins[winner_of(round_)] += 1
        self.endings[ending_of(round_)] += 1
        self.leads[score[WHITE] - score[BLACK]] += 1
        self.lengths[(length_ms + 50) // 100] += 1
        for player in (WHITE, BLACK):
            self.points[player] += score[player]
            self.slips[player] += round_.slips[player]
            self.cards_left[player] += round_.decks[player].count
            self.busy_ms[player] += round_.shown_at[player]
            for outcome, count in enumerate(outcomes[player]):
                if count:
                    self.outcomes[player, outcome] += count

    def add_to_sitting(self, place: int, round_: Round, handicaps: tuple[int, int]) -> None:
        self.sitting_wins[place, winner_of(round_)] += 1
        for player, ms in enumerate(handicaps):
            self.sitting_handicaps[place, player] += ms

    def add(self, other: Tally) -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))


def winner_of(round_: Round) -> int:
    """An unfinished round is a draw."""
    return NOBODY if round_.caller == NOBODY else winner(round_)


def ending_of(round_: Round) -> str:
    if round_.caller == NOBODY:
        return "unfinished"
    if round_.top_taker != round_.caller:
        return "false_call"
    return "nothing_fits" if round_.decks[round_.caller].count else "deck_empty"
