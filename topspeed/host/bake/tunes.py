"""Reads art/tunes.txt into what device/sound.py plays."""

from __future__ import annotations

import configparser
import re

from topspeed.host.errors import BadInput
from topspeed.host.sources import ART
from topspeed.screen import tunes

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NOTE = re.compile(r"(?:-|([A-G])(#?)([2-8]))\s+(\d+)")


def read_tunes() -> list[bytes]:
    """In the order of screen/tunes.py."""
    path, parser = ART / "tunes.txt", configparser.ConfigParser(interpolation=None)
    parser.read_string("[tunes]\n" + path.read_text("utf-8-sig"), str(path))
    names = sorted((name for name in vars(tunes) if name.isupper()), key=vars(tunes).__getitem__)
    return [
        b"".join(_note(name, text.strip()) for text in parser["tunes"][name.lower()].split(","))
        for name in names
    ]


def _note(tune: str, text: str) -> bytes:
    found = _NOTE.fullmatch(text)
    if not found or not 10 <= int(found[4]) <= 2550:
        raise BadInput(
            f'{ART / "tunes.txt"}: "{text}" of {tune.lower()} is no note of 10 to 2550 ms'
        )
    letter, sharp, octave, ms = found.groups()
    pitch = 12 * (int(octave) + 1) + _SEMITONES[letter] + len(sharp) if letter else 0
    return bytes([pitch, int(ms) // 10])
