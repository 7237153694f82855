"""Seats the computer. Apart from the session, so that only a race need hold the bots' code."""

from __future__ import annotations

from topspeed.rules.bots import Bot
from topspeed.rules.cards import BLACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.session import Session


def seat_bot(session: Session) -> None:
    play = session.play
    assert play
    session.bot = Bot(session.match.opponent - 1, session.bot_dice)
    session.bot.start(play.round, BLACK, play.help)
