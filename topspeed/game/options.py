"""Every option of the menu. "kind" has no cell: it stands for a player's three."""

from __future__ import annotations

from micropython import const

from topspeed.game import cells
from topspeed.game.pair import PRESETS
from topspeed.game.save import SAVED_AS, start_of
from topspeed.rules.auto_handicap import AUTO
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
    "opponent": (cells.OPPONENT, 0, NEXT_MATCH, "person " + " ".join(OPPONENTS)),
    "length": (cells.LENGTH, 0, NEXT_MATCH, "1 3 5"),
    "seating": (cells.SEATING, 0, NEXT_ROUND, "opposite side"),
    "sound": (cells.SOUND, 1, AT_ONCE, "off on"),
    "leds": (cells.LEDS, 2, AT_ONCE, "off low medium bright"),
    "screen": (cells.SCREEN, 2, AT_ONCE, "low medium bright"),
    "patterns": (cells.PATTERNS, 0, AT_ONCE, "off on"),
    "motion": (cells.MOTION, 1, AT_ONCE, "off on"),
    "who": (cells.WHO, 0, NEXT_MATCH, "guest " + " ".join(cells.PEOPLE[2:])),
    "level": (cells.LEVEL, CLASSIC, NEXT_ROUND, " ".join(LEVELS)),
    "wait": (cells.WAIT, 0, NEXT_ROUND, "off auto 500 1000 1500 2000 2500 3000 4000 5000 6000"),
    "gentle": (cells.GENTLE, 0, NEXT_ROUND, "off on"),
}


def applies(name: str) -> int:
    return NEXT_ROUND if name == "kind" else OPTIONS[name][2]


def values(name: str) -> list[str]:
    return sorted(PRESETS) if name == "kind" else OPTIONS[name][3].split()


def numbers(name: str) -> list[int]:
    """What the option's cell holds for each of its values."""
    if name == "wait":
        return [0, AUTO] + [int(ms) for ms in values(name)[2:]]
    return SAVED_AS if name == "opponent" else list(range(len(values(name))))


def value(session: Session, name: str, player: Player = WHITE) -> str:
    """settings.toml may have set a wait that the menu does not offer."""
    if name == "kind":
        own = session.saved.options_of(session.next_players()[player])
        return ([kind for kind in PRESETS if PRESETS[kind] == own] or ["custom"])[0]
    number, offered = session.saved.get(_cell(session, name, player)), numbers(name)
    return values(name)[offered.index(number)] if number in offered else str(number)


def choose(session: Session, name: str, chosen: str, player: Player = WHITE) -> None:
    index = values(name).index(chosen)
    if name == "opponent":
        session.choose_opponent(index)
    elif name == "kind":
        for option, number in zip(PERSONAL, PRESETS[chosen]):
            session.saved.put(_cell(session, option, player), number)
    else:
        session.saved.put(_cell(session, name, player), numbers(name)[index])
    # Gentle help works only under `guided`.
    if name == "gentle" and chosen == "on":
        choose(session, "level", "guided", player)
    elif name == "level" and chosen != "guided":
        choose(session, "gentle", "off", player)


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
