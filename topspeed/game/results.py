"""What the end of a round changes: the match, the records and Auto. It is all saved as one."""

from __future__ import annotations

from topspeed.game.cells import HAS_PLAYED
from topspeed.game.records import DRAWN, LOST, WON, Records
from topspeed.rules import score
from topspeed.rules.auto_handicap import next_handicaps
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.round import STRICT
from topspeed.rules.trial import TrialScore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.play import Play
    from topspeed.game.session import Session
    from topspeed.rules.cards import Player


class Verdict:
    """How a round or a match came out. `play` is None if it was given up between rounds."""

    def __init__(self, play: Play | None, winner: Player, is_conceded: bool = False) -> None:
        self.play = play
        self.winner = winner
        self.is_conceded = is_conceded
        self.medal = 0
        self.is_shown = False


def settle(session: Session) -> Verdict:
    match, play = session.match, _finish(session)
    session.verdict = verdict = Verdict(play, score.winner(play.round))
    _count(session, verdict.winner)
    for player in session.seating.people:
        Records(session.saved, match.who[player]).add_pace(play.paces[player].per_card())
    if play.round.levels[WHITE] != STRICT or play.help.handicaps[BLACK]:
        match.medal = 0
    if match.medal and match.is_over and verdict.winner == WHITE:
        verdict.medal = match.medal
        Records(session.saved, match.who[WHITE]).add_medal(match.opponent, match.medal)
    if session.is_auto:
        session.handicaps = next_handicaps(play.round, session.handicaps)
    return verdict


def settle_trial(session: Session) -> tuple[TrialScore, int]:
    """The score and its place, from 0. One that was paused sets no record, and its place is -1."""
    play, records = _finish(session), Records(session.saved, session.who[WHITE])
    result = TrialScore(play.round, play.time)
    return result, -1 if play.was_paused else records.add_time(result.total)


def concede(session: Session, quitter: Player) -> Verdict:
    """The match is lost, and so is the round that is under way."""
    if session.play:
        _count(session, 1 - quitter)
    abandon(session)
    session.verdict = verdict = Verdict(session.play, 1 - quitter, is_conceded=True)
    return verdict


def abandon(session: Session) -> None:
    """Nothing is counted. A match outlasts a trial that is stopped."""
    if session.play:
        session.close()
    session.match.is_over |= not (session.play and session.play.is_trial)


def _finish(session: Session) -> Play:
    assert session.play
    session.close()
    session.saved.put(HAS_PLAYED, 1)
    session.has_proved_itself = True
    return session.play


def _count(session: Session, winner: Player) -> None:
    match = session.match
    match.count(winner)
    for player in session.seating.people:
        outcome = DRAWN if winner == NOBODY else WON if winner == player else LOST
        records = Records(session.saved, match.who[player])
        records.add_round(match.opponent, match.who[1 - player], outcome)
