"""The language files, read apart from the baker, to know what a screen should say."""

import configparser
from functools import cache

from topspeed.host.sources import ART

FOLDER = ART / "words"
LANGUAGES = sorted(path.stem for path in FOLDER.glob("*.txt"))


@cache
def texts_of(language):
    """By section and name, as in "menu/play.help"."""
    parser = configparser.ConfigParser(delimiters="=", interpolation=None)
    parser.read(FOLDER / f"{language}.txt", encoding="utf-8")
    return {f"{part}/{name}": text for part in parser for name, text in parser[part].items()}
