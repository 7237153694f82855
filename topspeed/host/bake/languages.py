"""Reads a language's file, as art/words/en.txt describes it."""

from __future__ import annotations

import configparser
import re
from pathlib import Path
from typing import NamedTuple

from topspeed.host.errors import BadInput
from topspeed.host.sources import ART

# The first release kept these as lists, with | between: each name, and then today's.
_FIRST_RELEASE = {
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
# Releases ended these with the name of their key, which now has a column of its own.
_HINTS = ("table/start", "table/more", "table/alone", "table/two")


class Language(NamedTuple):
    """`is_stored`: it was found on a drive, so a fault in it must not stop an update."""

    code: str
    texts: dict[str, str]
    source: str
    is_stored: bool = False


def read_language(source: str, content: bytes, is_stored: bool = False) -> Language:
    """`source` is the file's path, whose name is the language's code."""
    code = Path(source).stem
    if not re.fullmatch(r"[!-~]{1,5}", code):
        raise BadInput(f"{source}: a language's name is its code, of up to five letters: sv.txt")
    parser = configparser.ConfigParser(delimiters="=", interpolation=None, strict=False)
    try:
        lines = content.decode("utf-8-sig").splitlines()
        parser.read_file((line.strip() for line in lines), source)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{source} line {line} is not UTF-8; save the file as that") from None
    except configparser.Error as error:
        raise BadInput(" ".join(str(error).split())) from None
    texts = {
        f"{section.lower()}/{name}": text
        for section in parser.sections()
        for name, text in parser[section].items()
        if text
    }
    return Language(code, _as_named_today(texts), source, is_stored)


def own_languages() -> list[Language]:
    """English first."""
    languages = {"en": Language("en", {}, "")}
    for path in sorted((ART / "words").rglob("*.txt"), key=lambda path: -len(path.parts)):
        language = read_language(str(path), path.read_bytes())
        known = languages.get(language.code, language).texts
        languages[language.code] = language._replace(texts=known | language.texts)
    return list(languages.values())


def _as_named_today(texts: dict[str, str]) -> dict[str, str]:
    for old, names in _FIRST_RELEASE.items():
        section, new = old.partition("/")[0], names.split()
        parts = texts.get(old, "").split("|") if len(new) > 1 else [texts.get(old, "")]
        if old in texts and len(parts) == len(new):
            del texts[old]
            texts = {
                f"{section}/{n}": part.strip() for n, part in zip(new, parts, strict=True)
            } | texts
    for name in texts.keys() & _HINTS:
        texts[name] = re.split("[:|<]", texts[name])[0].strip()
    return texts
