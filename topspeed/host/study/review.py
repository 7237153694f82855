"""The coach's review of a recorded round, as plain data and in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from topspeed.host.study.records import RecordedRound
from topspeed.rules.cards import NO_CARD, PLAYERS, card_name
from topspeed.rules.coach import review
from topspeed.rules.moments import FREEZES, KINDS, LATE_TOP, RIGHT, WON_ROW, Moment
from topspeed.rules.round import NO_ROW, PASS

Data = dict[str, Any]

# For each kind: the JSON's keys for a moment's `amount` and `other`, and the sentence.
_KINDS = {
    "mistake": (
        "points",
        "clashes_with",
        "{card} clashed with {clashes_with} in row {row}, and gave away {points}.",
    ),
    "could-take": (
        "points",
        "laid_on",
        "{card} went on row {laid_on}, but could have taken row {row}, worth {points}: {why}.",
    ),
    "could-close": (
        "points",
        "laid_on",
        "{card} went on row {laid_on}, but could have closed row {row}, worth {points}: "
        "no card of {opponent}'s could have followed it.",
    ),
    "passed-fit": ("points", None, "{card} was passed, but it fitted row {row}{stake}."),
    "false-top": (
        "points",
        None,
        "TOP was called while {card} fitted row {row}, which gave away {points}.",
    ),
    "late-top": ("ms", None, "TOP was there to be called, and stayed so for {ms}."),
    "slowest": (
        "ms",
        "usual_ms",
        "{card} was the slowest card, at {ms}, where {usual_ms} was usual.",
    ),
    "frozen": ("ms", "freezes", "a slip brought a freeze. The round's freezes took {ms} in all."),
    "bounced-top": ("ms", None, "TOP bounced, since {card} fitted row {row}{freeze}."),
    "taken-back": (
        "ms",
        "clashes_with",
        "{card} clashed with {clashes_with} in row {row}, and was taken back after {ms}.",
    ),
    "opening": (
        "ms",
        "rows",
        "{opponent} went on to start {rows} rows. Any card fits an empty row: no need to look.",
    ),
    "won-row": ("points", None, "{card} won row {row}, worth {points}."),
    "closed-row": (
        "points",
        None,
        "{card} closed row {row}, worth {points}: no card of {opponent}'s could follow it.",
    ),
    "good-opening": ("rows", None, "you started {rows} of the rows."),
    "faultless": ("cards", None, "you laid {cards} cards without a slip."),
}


def coaching_of(recorded: RecordedRound) -> dict[str, Data]:
    """The JSON's `review`, each player's faults, costliest first; and `praise`, one or None."""
    faults: Data = {name: [] for name in PLAYERS}
    praise: Data = dict.fromkeys(PLAYERS)
    played = recorded.deal, recorded.levels, lambda: recorded.actions
    for player, name in enumerate(PLAYERS):
        for moment in filter(None, review(*played, player, recorded.handicaps)):
            if moment.kind < WON_ROW:
                faults[name].append(_as_data(moment, recorded))
            else:
                praise[name] = _as_data(moment, recorded)
    return {"review": faults, "praise": praise}


def review_lines(recorded: RecordedRound) -> Iterator[str]:
    coaching = coaching_of(recorded)
    for name, opponent in zip(PLAYERS, PLAYERS[::-1], strict=True):
        faults, praise = coaching["review"][name], coaching["praise"][name]
        yield f"The coach, to {name.title()}:" + ("" if faults else " nothing to point at.")
        for fault in faults:
            yield f"  At {_seconds(fault['time'])}, {_sentence(fault, opponent.title())}"
        if praise:
            yield f"  Good: {_sentence(praise, opponent.title())}"


def _as_data(moment: Moment, recorded: RecordedRound) -> Data:
    # A late TOP and a freeze begin with the action before.
    time, _, _ = recorded.actions[moment.index - (moment.kind in (LATE_TOP, FREEZES))]
    amount_key, other_key, _ = _KINDS[KINDS[moment.kind]]
    data: Data = {
        "kind": KINDS[moment.kind],
        "action": moment.index,
        "time": time,
        "card": None if moment.card == NO_CARD else card_name(moment.card),
        "row": None if moment.row == NO_ROW else moment.row + 1,
        amount_key: moment.amount,
    }
    if other_key == "clashes_with":
        data[other_key] = card_name(moment.other)
    elif other_key == "laid_on":
        data[other_key] = moment.other + 1
        data["blocked"] = list(map(card_name, moment.blocked))
    elif other_key:
        data[other_key] = moment.other
    if moment.answers:
        data["right_rows"] = [row + 1 for row in range(PASS) if moment.answers[row] == RIGHT]
    return data


def _sentence(moment: Data, opponent: str) -> str:
    count, blocked = moment.get("points", 0), " and ".join(moment.get("blocked", ()))
    points = f"{count} point{'s' * (count != 1)}"
    words = {key: _seconds(ms) for key, ms in moment.items() if key.endswith("ms")} | {
        "points": points,
        "stake": f", worth {points}" if count else "",
        "freeze": f", and brought a freeze of {_seconds(moment['ms'])}" if moment.get("ms") else "",
        "why": f"{blocked} could not have followed it"
        if blocked
        else f"{opponent} laid no more there",
        "opponent": opponent,
    }
    return _KINDS[moment["kind"]][-1].format_map(moment | words)


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.1f} s"
