"""Reads the `name = value` files of art/, and remembers on which line each value stands."""

from __future__ import annotations

import configparser
from collections.abc import Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from topspeed.host.bake.folder import ArtFile

_NO_SECTION = " "  # for what stands above the first heading


class Entry(NamedTuple):
    """A line with no = is all `text`, and has no `name`. Names are in lower case."""

    section: str
    name: str
    text: str
    file: ArtFile
    line: int

    @property
    def key(self) -> str:
        return f"{self.section}/{self.name}" if self.section else self.name

    def slip(self, fault: str) -> str:
        return f"{self.file.source}:{self.line}: {fault}"


class _Parser(configparser.RawConfigParser):
    """Puts its line's number before each name, so that none is lost to a later one."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__(delimiters="=", strict=False, allow_no_value=True, default_section="")
        with suppress(configparser.ParsingError):  # a line that starts with = is kept, nameless
            self.read_file(self._counted([f"[{_NO_SECTION}]", *lines]))

    def optionxform(self, optionstr: str) -> str:
        return f"{self._line} {optionstr}"

    def _counted(self, lines: list[str]) -> Iterator[str]:
        for number, line in enumerate(lines):
            self._line = number
            yield line


def read_entries(file: ArtFile) -> list[Entry]:
    parser, entries = _Parser(file.lines()), []
    for section in parser.sections():
        for numbered, value in parser.items(section):
            line, _, name = numbered.partition(" ")
            name, text = ("", name) if value is None else (name.lower(), value)
            entries.append(Entry(section.strip().lower(), name, text, file, int(line)))
    return sorted(entries, key=lambda entry: entry.line)


def naming_fault(entry: Entry, known: Collection[str], earlier: Collection[str]) -> str:
    """What is wrong with it but for its value, if anything."""
    if "\ufffd" in entry.key + entry.text or "\0" in entry.key + entry.text:
        return "this is not UTF-8; save the file as that"
    if not entry.name:
        return f'"{entry.text[:40]}" is neither a [section] nor a name = value'
    if entry.key in earlier:
        return f"{spelt(entry.key)} is there twice"
    return "" if entry.key in known else unknown(entry.key, known)


def unknown(name: str, known: Collection[str]) -> str:
    guess = "".join(f"; is it {spelt(each)}?" for each in get_close_matches(name, known, 1))
    return f"the game has no {spelt(name)}{guess}"


def spelt(key: str) -> str:
    """As it stands in its file."""
    section, _, name = key.rpartition("/")
    return f"[{section}] {name}" if section else name
