"""Reads the languages: ours, as art/words/en.txt describes them, and those that a maker adds."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from topspeed.host.bake.entries import Entry, naming_fault, read_entries
from topspeed.host.bake.folder import ArtFile, added_files, our_files, refuse
from topspeed.host.bake.released import as_named_today, is_retired

_ENGLISH = "words/en.txt"


class Language(NamedTuple):
    """Both are by a text's name, such as "menu/play.help". `entries` tell where it was read."""

    code: str
    texts: dict[str, str]
    entries: dict[str, Entry]


class _Read(NamedTuple):
    entries: list[Entry]
    slips: list[str]


def own_languages(left_out: Collection[Entry] = ()) -> list[Language]:
    """English first, and ours before the added ones. A later file's text replaces an earlier's."""
    found: dict[str, dict[str, Entry]] = defaultdict(dict, en={})
    for file in _word_files():
        if entries := _read(file).entries:
            found[code_of(file)] |= {entry.key: entry for entry in entries if entry not in left_out}
    ours = ["en", *(code_of(file) for file in our_files().values() if file.has_words)]
    codes = dict.fromkeys([*ours, *sorted(found)])
    return [_language(code, found[code]) for code in codes]


def check_languages() -> list[str]:
    """Raises BadInput for a slip, unless its file is stored. Returns what the maker should know."""
    files = _word_files()
    refuse(slip for file in files if not file.is_stored for slip in _read(file).slips)
    remarks = [f"Left out: {slip}" for file in files for slip in _read(file).slips]
    sources = {code_of(file): file.source for file in files}
    for language in own_languages():
        if lacking := [name for name in game_texts() if name not in language.entries]:
            remarks.append(_lacks(sources[language.code], lacking))
    return remarks


def dispensable_codes() -> list[str]:
    """Ours that can give way to a maker's new language: not English, nor one that they edited."""
    ours = {code_of(file) for file in our_files().values() if file.has_words}
    theirs = {code_of(file) for file in added_files() if file.has_words and _read(file).entries}
    return sorted(ours - theirs - {"en"}) if theirs - ours else []


def game_texts() -> list[str]:
    """The names of those that are baked. The window and the pages have more of their own."""
    return [entry.key for entry in _read(our_files()[_ENGLISH]).entries]


def code_of(file: ArtFile) -> str:
    return PurePosixPath(file.name).stem


def _language(code: str, entries: dict[str, Entry]) -> Language:
    """One that does not name itself goes by its code, and not as English."""
    texts = {name: entry.text for name, entry in entries.items()}
    return Language(code, {"table/language": code} | texts, entries)


def _word_files() -> list[ArtFile]:
    return [file for file in (*our_files().values(), *added_files()) if file.has_words]


def _lacks(source: str, names: list[str]) -> str:
    sections = defaultdict(list)
    for name in names:
        section, _, own = name.partition("/")
        sections[section].append(own)
    listed = "".join(f"\n  [{section}] {' '.join(own)}" for section, own in sections.items())
    return f"{source}: English fills in for the {len(names)} that it lacks:{listed}"


@cache
def our_english() -> dict[str, str]:
    files = [file for file in our_files().values() if file.has_words and code_of(file) == "en"]
    return {entry.key: entry.text for file in files for entry in read_entries(file)}


@cache
def _read(file: ArtFile) -> _Read:
    if not re.fullmatch(r"[!-~]{1,5}", code_of(file)):
        return _Read([], [f"{file.source}: name it by a code of up to five letters, as sv.txt"])
    entries: dict[str, Entry] = {}
    seen: set[str] = set()
    slips = []
    for written in read_entries(file):
        if is_retired(written) and written.key not in our_english():
            continue
        try:
            for entry in as_named_today(written):
                _check(entry, seen if entry.key == written.key else ())
                if entry.text:
                    text = unicodedata.normalize("NFC", entry.text)
                    entries[entry.key] = entry._replace(text=text)
        except ValueError as fault:
            slips.append(written.slip(str(fault)))
        seen.add(written.key)
    if not entries:
        slips = slips[:1] or [f"{file.source}:1: it has no texts"]
    return _Read(list(entries.values()), slips)


def _check(entry: Entry, earlier: Collection[str]) -> None:
    if fault := naming_fault(entry, our_english(), earlier):
        raise ValueError(fault)
    blanks = our_english()[entry.key].count("{}")
    if entry.text and entry.text.count("{}") != blanks:
        raise ValueError(f"{entry.name} needs {'one' if blanks else 'no'} {{}}, as in English")
