"""What `flash` says in the same words as the install page. The page has its own `say`."""

from __future__ import annotations

from topspeed.host.bake.languages import our_english


def say(name: str, blanks: dict[str, str]) -> str:
    return our_english()["install/" + name].format(**blanks)
