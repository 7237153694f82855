"""What became of the names in a language's file that was written for an earlier release."""

from __future__ import annotations

import re

from topspeed.host.bake.entries import Entry

# Each name, and then today's. Several were one list, with | between.
_RENAMED = {
    "table/blacks": "black novice casual club master",
    "menu/opponent.values": "opponent.person opponent.novice opponent.casual opponent.club "
    "opponent.master",
    "menu/level.values": "level.book level.classic level.guided",
    "menu/level.0": "level.book.help",
    "menu/level.1": "level.classic.help",
    "menu/level.2": "level.guided.help",
    "menu/length.values": "length.1 length.3 length.5",
    "menu/seating.values": "seating.opposite seating.side",
    "menu/sound.values": "sound.off sound.on",
    "menu/leds.values": "leds.off leds.low leds.medium leds.bright",
    "menu/screen.values": "screen.low screen.medium screen.bright",
    "menu/patterns.values": "patterns.off patterns.on",
    "self_test/colours": "red yellow green blue purple grey",
}
# These ended with the name of their key, which now has a column of its own.
_HINTS = ("table/start", "table/more", "table/alone", "table/two")
# No screen has a place for these any more.
_RETIRED = re.compile(
    r"(tutorial|keys\.pybadge(\.alone)?)/.*|keys\.\w+/(start|play)|result/(points|standing)"
    r"|menu/end(\.help)?|records/(records|none|rounds|person|more|leave)|self_test/hint"
    r"|coach/(good|mistakes)|players/(ladder\.help|sure.*|no|yes|keys\.ask|browse)"
)


def as_named_today(entry: Entry) -> list[Entry]:
    """Raises ValueError for a list of the wrong length."""
    if entry.key in _HINTS and "<" in entry.text:
        return [entry._replace(text=re.split("[:|<]", entry.text)[0].strip())]
    if entry.key not in _RENAMED:
        return [entry]
    names = _RENAMED[entry.key].split()
    texts = entry.text.split("|") if len(names) > 1 else [entry.text]
    if len(texts) != len(names):
        raise ValueError(f"{entry.name} needs {len(names)} words with | between")
    return [entry._replace(name=n, text=text.strip()) for n, text in zip(names, texts, strict=True)]


def is_retired(entry: Entry) -> bool:
    return bool(_RETIRED.fullmatch(entry.key))
