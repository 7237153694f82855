"""Reads art/tunes.txt into what device/sound.py plays."""

from __future__ import annotations

import re

from topspeed.host.bake.entries import naming_fault, read_entries
from topspeed.host.bake.folder import ArtFile, cache_for_art, layers, refuse
from topspeed.screen import tunes

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NOTE = re.compile(r"(?:-|([A-G])(#?)([2-8])) ([0-9]{1,9})")
_MOST_NOTES = 100  # every tune stays in the board's memory
_NUMBERS = {name.lower(): number for name, number in vars(tunes).items() if name.isupper()}


@cache_for_art
def read_tunes() -> list[bytes]:
    """In the order of screen/tunes.py."""
    found = {name: tune for file in layers("tunes.txt") for name, tune in _tunes_in(file).items()}
    return [found[name] for name in sorted(_NUMBERS, key=_NUMBERS.__getitem__)]


def _tunes_in(file: ArtFile) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    slips, name = [], ""
    for entry in read_entries(file):
        if entry.name or not name:  # otherwise the tune goes on from the line before
            if fault := naming_fault(entry, _NUMBERS, found):
                slips.append(entry.slip(fault))
                if not entry.name:
                    break
            name = entry.name
            found[name] = b""
        try:
            found[name] += b"".join(map(_note, entry.text.removesuffix(",").split(",")))
        except ValueError as error:
            slips.append(entry.slip(str(error)))
        if len(found[name]) > 2 * _MOST_NOTES:
            slips.append(entry.slip(f"{name} has over {_MOST_NOTES} notes"))
    refuse(slips)
    return found


def _note(text: str) -> bytes:
    text = text.strip()
    found = _NOTE.fullmatch(text.upper())
    if not found:
        raise ValueError(f'"{text[:40]}" is not a note from C2 to B8 and its ms, such as F#5 90')
    letter, sharp, octave, ms = found.groups()
    if not 10 <= int(ms) <= 2550:
        raise ValueError(f'"{text}" must last from 10 to 2550 ms')
    if (letter, sharp, octave) == ("B", "#", "8"):
        raise ValueError(f'"{text}" is above B8')
    pitch = 12 * (int(octave) + 1) + _SEMITONES[letter] + len(sharp) if letter else 0
    return bytes([pitch, int(ms) // 10])
