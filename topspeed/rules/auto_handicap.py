"""The handicap that sets itself between rounds. A race need not keep this loaded.

All that it knows of a pair of players is `auto`: the ms that White waits, or if negative, Black.
Pairs of values are White's, then Black's. A wait is in ms, or AUTO.
"""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import BLACK, DECK_SIZE, WHITE
from topspeed.rules.help import MOST_HANDICAP_MS
from topspeed.rules.round import Round
from topspeed.rules.score import points

AUTO = const(0xFFFF)
# What each of OPPONENTS first waits against a Child, who then wins about half.
_FIRST_MS = (0, 1600, 2500, 3800, 4100, 4400, 4800, 5100)
_PERSON_MS = const(2500)
_STEP_MS = const(100)
_MOST_STEPS = const(25)
_SLOWEST_CARD_MS = const(8000)
_POINTS_A_CARD = const(42)  # a lead of this size would cost the time of one of the loser's cards
_WIN_POINTS = const(3)  # added to a lead, as it is the wins that should even out


def auto_waits(chosen: tuple[int, int], children: tuple[bool, bool]) -> tuple[int, int]:
    """One who chose no wait, and is no Child, gets AUTO opposite a Child or opposite AUTO."""
    waits = list(chosen)
    for player in (WHITE, BLACK):
        if not children[player] and (children[1 - player] or chosen[1 - player] == AUTO):
            waits[player] = chosen[player] or AUTO
    return waits[WHITE], waits[BLACK]


def first_auto(children: tuple[bool, bool], opponent: int | None) -> int:
    """For a pair who have not met. `opponent` counts into OPPONENTS, or is None for a person."""
    ms = _PERSON_MS if opponent is None else _FIRST_MS[opponent]
    return ms * (children[BLACK] - children[WHITE])


def handicaps(auto: int, waits: tuple[int, int]) -> tuple[int, int]:
    white, black = waits
    return max(0, auto) if white == AUTO else white, max(0, -auto) if black == AUTO else black


def next_auto(auto: int, waits: tuple[int, int], round_: Round) -> int:
    """The winner waits longer, or the loser less, but only a player whose wait is AUTO.

    The change grows with the lead and with the loser's time for a card, since 100 ms mean much
    between quick players and little beside a small child.
    """
    white, black = points(round_)
    loser = BLACK if white > black else WHITE
    laid = max(1, DECK_SIZE - round_.decks[loser].count)
    card_ms = min(max(round_.shown_at) // laid, _SLOWEST_CARD_MS)
    lead = abs(white - black) + _WIN_POINTS if white != black else 0
    steps = min(lead * card_ms // _POINTS_A_CARD // _STEP_MS, _MOST_STEPS)
    auto += _STEP_MS * (steps if loser == BLACK else -steps)
    most, least = (MOST_HANDICAP_MS * (wait == AUTO) for wait in waits)
    return max(-least, min(auto, most))
