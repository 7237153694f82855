"""Every option of the menu. A save that has never seen one gives its default."""

from __future__ import annotations

from micropython import const

from topspeed.game.cells import (
    AUTO,
    GENTLE,
    LEDS,
    LENGTH,
    LEVEL,
    MOTION,
    OPPONENT,
    PATTERNS,
    PEOPLE,
    SCREEN,
    SEATING,
    SOUND,
    WAIT,
    WHO,
)
from topspeed.game.save import SAVED_AS, start_of
from topspeed.rules.cards import WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import CLASSIC, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.session import Session
    from topspeed.rules.cards import Player

# When a change applies.
AT_ONCE = const(0)
NEXT_ROUND = const(1)
NEXT_MATCH = const(2)
PERSONAL = ("level", "wait", "gentle")  # each player has their own

# The cell, its default, when a change applies, and the values.
OPTIONS = {
    "opponent": (OPPONENT, 0, NEXT_MATCH, "person " + " ".join(OPPONENTS)),
    "length": (LENGTH, 0, NEXT_MATCH, "1 3 5"),
    "seating": (SEATING, 0, NEXT_ROUND, "opposite side"),
    "sound": (SOUND, 1, AT_ONCE, "off on"),
    "leds": (LEDS, 2, AT_ONCE, "off low medium bright"),
    "screen": (SCREEN, 2, AT_ONCE, "low medium bright"),
    "patterns": (PATTERNS, 0, AT_ONCE, "off on"),
    "motion": (MOTION, 1, AT_ONCE, "off on"),
    "who": (WHO, 0, NEXT_MATCH, "guest " + " ".join(PEOPLE[2:])),
    "level": (LEVEL, CLASSIC, NEXT_ROUND, " ".join(LEVELS)),
    "wait": (WAIT, 0, NEXT_ROUND, "off auto 500 1000 1500 2000 2500 3000 4000 5000 6000"),
    "gentle": (GENTLE, 0, NEXT_ROUND, "off on"),
}


def applies(name: str) -> int:
    return OPTIONS[name][2]


def values(name: str) -> list[str]:
    return OPTIONS[name][3].split()


def numbers(name: str) -> list[int]:
    """What the option's cell holds for each of its values."""
    if name == "wait":
        return [0, AUTO] + [int(ms) for ms in values(name)[2:]]
    return SAVED_AS if name == "opponent" else list(range(len(values(name))))


def value(session: Session, name: str, player: Player = WHITE) -> str:
    """settings.toml may have set a wait that the menu does not offer."""
    number, offered = session.saved.get(_cell(session, name, player)), numbers(name)
    return values(name)[offered.index(number)] if number in offered else str(number)


def choose(session: Session, name: str, chosen: str, player: Player = WHITE) -> None:
    index = values(name).index(chosen)
    if name == "opponent":
        session.choose_opponent(index)
    else:
        session.saved.put(_cell(session, name, player), numbers(name)[index])


def step(session: Session, name: str, player: Player = WHITE, by: int = 1) -> None:
    offered = values(name)
    if name == "opponent" and session.is_for_one:
        offered.remove("person")
    if name == "who" and (taken := value(session, name, 1 - player)) != "guest":
        offered.remove(taken)  # nobody plays against themselves
    now = value(session, name, player)
    index = offered.index(now) + by if now in offered else 0
    choose(session, name, offered[index % len(offered)], player)


def _cell(session: Session, name: str, player: Player) -> int:
    cell = OPTIONS[name][0]
    if name in PERSONAL:
        return cell + start_of(session.next_players()[player])
    return cell + (player ^ session.next_seating().white_seat) if name == "who" else cell
