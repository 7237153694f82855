"""The rows of `simulate --csv`: one for each round."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from topspeed.host.outputs import Kind
from topspeed.host.study.duel import OutcomeCounts
from topspeed.host.study.result import WINNERS
from topspeed.host.study.tally import ending_of, winner_of
from topspeed.rules.cards import BLACK, PLAYERS, WHITE
from topspeed.rules.referee import MISPLAYED, PASSED, PLAYED, TAKEN_BACK
from topspeed.rules.round import Round
from topspeed.rules.score import points

_OF_THE_ROUND = ("round", "seed", "white_bot", "black_bot", "winner", "ending", "seconds")
_OF_A_PLAYER = (
    "points", "cards_left", "mistakes", "taken_back", "slips",
    "cards_moved", "busy_seconds", "handicap_ms",
)  # fmt: skip
_COLUMNS = (*_OF_THE_ROUND, *(f"{name}_{figure}" for figure in _OF_A_PLAYER for name in PLAYERS))
_FORMULA_STARTS = ("=", "+", "-", "@")

CSV = Kind("a table of rounds", ",".join(_OF_THE_ROUND[:4]).encode())


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()


HEADING = _line(_COLUMNS)


class Spreadsheet:
    def __init__(self, seed: int, bots: tuple[str, str]) -> None:
        self._run = (seed, *map(_as_text, bots))

    def row(
        self,
        number: int,
        round_: Round,
        length_ms: int,
        outcomes: OutcomeCounts,
        handicaps: tuple[int, int],
    ) -> str:
        score = points(round_)
        white, black = (
            (
                score[player],
                round_.decks[player].count,
                outcomes[player][MISPLAYED],
                outcomes[player][TAKEN_BACK],
                round_.slips[player],
                sum(outcomes[player][outcome] for outcome in (PLAYED, MISPLAYED, PASSED)),
                round_.shown_at[player] / 1000,
                handicaps[player],
            )
            for player in (WHITE, BLACK)
        )
        result = WINNERS[winner_of(round_)], ending_of(round_), length_ms / 1000
        figures = (figure for pair in zip(white, black, strict=True) for figure in pair)
        return _line((number, *self._run, *result, *figures))


def _as_text(bot: str) -> str:
    """A name that starts like a formula is a relative path, and with ./ it is still that path."""
    return "./" + bot if bot.lstrip().startswith(_FORMULA_STARTS) else bot
