"""What the end of a round changes: the match, the records and Auto. It is all saved as one."""

from __future__ import annotations

from topspeed.game.cells import BRONZE, GOLD, HAS_PLAYED, SILVER
from topspeed.game.match import Verdict
from topspeed.game.records import DRAWN, LOST, WON, Records
from topspeed.rules import score
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.round import CLASSIC, STRICT
from topspeed.rules.trial import TrialScore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.play import Play
    from topspeed.game.session import Session
    from topspeed.rules.cards import Player


def settle(session: Session) -> Verdict:
    match, play = session.match, _finish(session)
    session.verdict = verdict = Verdict(play, score.winner(play.round))
    _count(session, verdict.winner)
    for player in session.seating.people:
        Records(session.saved, match.who[player]).add_pace(play.paces[player].per_card())
    match.medal = min(match.medal, _medal_for(play))
    if match.medal and match.is_over and verdict.winner == WHITE:
        records = Records(session.saved, match.who[WHITE])
        verdict.medal = match.medal
        verdict.is_new_medal = match.medal > records.medal(match.opponent)
        records.add_medal(match.opponent, match.medal)
    session.pair.learn_from(play.round)
    session.handicaps = session.pair.handicaps()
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
    session.match.wins[1 - quitter] = session.match.wins_needed
    session.verdict = Verdict(session.play, 1 - quitter, is_conceded=True)
    return session.verdict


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


def _medal_for(play: Play) -> int:
    """`book` is help too, as it lets a player win without looking."""
    level = play.round.levels[WHITE]
    if play.help.handicaps[BLACK] or level not in (CLASSIC, STRICT):
        return BRONZE
    return GOLD if level == STRICT else SILVER


def _count(session: Session, winner: Player) -> None:
    match = session.match
    match.count(winner)
    for player in session.seating.people:
        outcome = DRAWN if winner == NOBODY else WON if winner == player else LOST
        records = Records(session.saved, match.who[player])
        records.add_round(match.opponent, match.who[1 - player], outcome)
