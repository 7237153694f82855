"""What a run showed, as plain data for `--json` and as a table for people."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from statistics import NormalDist
from typing import Any

from topspeed.host.study.result import WINNERS
from topspeed.host.study.simulation import SITTING_ROUNDS, Plan
from topspeed.host.study.tally import ENDINGS, Tally
from topspeed.rules.cards import PLAYERS
from topspeed.rules.referee import MISPLAYED, PASSED, PLAYED, TAKEN_BACK
from topspeed.rules.round import LEVELS

Summary = dict[str, Any]

_Z_95 = NormalDist().inv_cdf(0.975)
_MEAN_LABELS = {
    "points": "points",
    "cards_left": "cards left",
    "mistakes": "mistakes laid",
    "taken_back": "taken back",
    "slips": "slips",
    "seconds_per_card": "seconds a card",
}
_ENDING_LABELS = {
    "deck_empty": "TOP with no card left",
    "nothing_fits": "TOP with no card that fits",
    "false_call": "false TOP",
    "unfinished": "never ended (a draw)",
}


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95 % interval of a share. Unlike the usual formula, it holds near 0 and 1 too."""
    square = _Z_95**2
    middle = successes + square / 2
    reach = _Z_95 * math.sqrt(successes * (trials - successes) / trials + square / 4)
    return max(0.0, middle - reach) / (trials + square), (middle + reach) / (trials + square)


def summarise(plan: Plan, tally: Tally) -> Summary:
    rounds = tally.rounds
    wins = {name: tally.wins[index] for index, name in enumerate(WINNERS)}

    def mean(total: Callable[[int], int]) -> dict[str, float]:
        return {name: round(total(player) / rounds, 3) for player, name in enumerate(PLAYERS)}

    tenths = sum(length * count for length, count in tally.lengths.items())
    return {
        "rounds": rounds,
        "seed": plan.seed,
        "bots": dict(zip(PLAYERS, plan.bots, strict=True)),
        "referee": {name: LEVELS[level] for name, level in zip(PLAYERS, plan.levels, strict=True)},
        "handicap": dict(zip(PLAYERS, plan.handicaps, strict=True)) if plan.handicaps else "auto",
        "gentle": dict(zip(PLAYERS, plan.gentle, strict=True)),
        "pace": plan.pace,
        "wins": wins,
        "win_intervals": {
            name: [round(end, 5) for end in wilson_interval(count, rounds)]
            for name, count in wins.items()
        },
        "points": mean(lambda player: tally.points[player]),
        "cards_left": mean(lambda player: tally.cards_left[player]),
        "mistakes": mean(lambda player: tally.outcomes[player, MISPLAYED]),
        "taken_back": mean(lambda player: tally.outcomes[player, TAKEN_BACK]),
        "slips": mean(lambda player: tally.slips[player]),
        "seconds_per_card": {name: _pace(tally, player) for player, name in enumerate(PLAYERS)},
        "round_seconds": {
            "mean": round(tenths / rounds / 10, 1),
            "shortest": min(tally.lengths) / 10,
            "longest": max(tally.lengths) / 10,
        },
        "endings": {ending: tally.endings[ending] for ending in ENDINGS},
        "sitting": list(_sitting(tally)),
    }


def _sitting(tally: Tally) -> Iterator[Summary]:
    for place in range(SITTING_ROUNDS):
        wins = {name: tally.sitting_wins[place, index] for index, name in enumerate(WINNERS)}
        if rounds := sum(wins.values()):
            handicap = {
                name: round(tally.sitting_handicaps[place, player] / rounds)
                for player, name in enumerate(PLAYERS)
            }
            yield {"rounds": rounds, "wins": wins, "handicap": handicap}


def _pace(tally: Tally, player: int) -> float | None:
    cards = sum(tally.outcomes[player, outcome] for outcome in (PLAYED, MISPLAYED, PASSED))
    return round(tally.busy_ms[player] / cards / 1000, 3) if cards else None


def share_text(summary: Summary, winner: str) -> str:
    low, high = summary["win_intervals"][winner]
    share = summary["wins"][winner] / summary["rounds"]
    return f"{100 * share:.1f} % ({100 * low:.1f} to {100 * high:.1f})"


def table_lines(summary: Summary) -> Iterator[str]:
    rounds = summary["rounds"]
    seconds = summary["round_seconds"]
    yield f"{rounds:,} round{'s' * (rounds != 1)}, seed {summary['seed']}"
    yield ""
    yield from _aligned(
        [
            ("", "White", "Black"),
            ("bot", *summary["bots"].values()),
            ("referee", *summary["referee"].values()),
            *_option_rows(summary),
            ("wins", *(f"{summary['wins'][player]:,}" for player in PLAYERS)),
            ("share (95 % interval)", *(share_text(summary, player) for player in PLAYERS)),
            *((label, *map(_figure, summary[key].values())) for key, label in _MEAN_LABELS.items()),
        ]
    )
    yield ""
    yield f"Draws: {summary['wins']['draw']:,}, or {share_text(summary, 'draw')}."
    yield "A round lasted {mean} s on average, from {shortest} to {longest} s.".format(**seconds)
    yield "How rounds ended:"
    for ending, count in summary["endings"].items():
        if count:
            yield f"{100 * count / rounds:7.1f} %  {_ENDING_LABELS[ending]}"
    if summary["sitting"]:
        yield ""
        yield f"The handicap starts afresh every {SITTING_ROUNDS} rounds. On average:"
        yield from _aligned(list(_sitting_rows(summary["sitting"])))


def _option_rows(summary: Summary) -> Iterator[Sequence[str]]:
    if summary["pace"]:
        yield "pace", *[f"{summary['pace']:,} ms"] * len(PLAYERS)
    if summary["handicap"] == "auto":
        yield "handicap", "auto", "auto"
    elif any(summary["handicap"].values()):
        yield "handicap", *(f"{ms:,} ms" for ms in summary["handicap"].values())
    if any(summary["gentle"].values()):
        yield "gentle", *("yes" if is_so else "no" for is_so in summary["gentle"].values())


def _sitting_rows(sitting: Sequence[Summary]) -> Iterator[Sequence[str]]:
    yield "round", "White wins", "White's handicap", "Black's"
    for number, place in enumerate(sitting, 1):
        share = f"{100 * place['wins']['white'] / place['rounds']:.1f} %"
        yield str(number), share, *(f"{ms:,} ms" for ms in place["handicap"].values())


def _figure(mean: float | None) -> str:
    return "-" if mean is None else f"{mean:.2f}"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "   ".join(map(str.ljust, row, widths)).rstrip()
