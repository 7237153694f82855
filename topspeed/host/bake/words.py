"""A language's texts as pages ask for them, with English for those that it lacks."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from topspeed.host.bake.folder import added_files
from topspeed.host.bake.languages import Language


@dataclass(frozen=True)
class Phrase:
    """`names` are those of the texts that it is made of, the main one last."""

    text: str
    names: tuple[str, ...] = ()

    def __add__(self, other: Phrase | str) -> Phrase:
        other = Phrase(other) if isinstance(other, str) else other
        return Phrase(self.text + other.text, self.names + other.names)

    def filled(self, filling: Phrase) -> Phrase:
        return Phrase(self.text.replace("{}", filling.text), filling.names + self.names)


class Words:
    """A text's name is its section, a slash and its own. `faults` collects what is wrong with each.

    `name_key` says what stands for a <key>, or raises KeyError.
    """

    def __init__(
        self,
        language: Language,
        english: Language,
        name_key: Callable[[Words, str], str],
        faults: dict[str, str],
        is_touch: bool = False,
    ) -> None:
        self.code, self._is_touch = language.code, is_touch
        self._texts, self._english = language.texts, english.texts
        self._entries, self._name_key, self._faults = language.entries, name_key, faults
        self._asked: list[str] = []  # a text, and then the names of its keys

    def __getitem__(self, name: str) -> Phrase:
        self._asked = []
        try:
            text = re.sub(r"<(\w+)>", lambda key: self._name_key(self, key[1]), self.plain(name))
        except KeyError:
            parts = (*self._asked[1:], name)  # the slip may be in a key's own name
            self.report(Phrase(self.plain(name), parts), "has a <key> that there is not")
            text = ""
        return Phrase(text, (*self._asked[1:], name))

    def plain(self, name: str) -> str:
        """With each <key> left as it is."""
        self._asked.append(name)
        name = self._used_for(name)
        return self._texts.get(name) or self._english[name]

    def report(self, phrase: Phrase, fault: str) -> None:
        """A maker's text is blamed before one of ours, and a translation before English."""
        names = list(map(self._used_for, phrase.names))
        own = [name for name in names if name in self._entries]
        added = [name for name in own if self._entries[name].file in added_files()]
        name = (added or own or names or [phrase.text])[-1]
        self._faults.setdefault(name, f'"{phrase.text[:80]}" {fault}')

    def _used_for(self, name: str) -> str:
        """A screen for fingers can have a text of its own, but not at the cost of a translation."""
        for_touch = "page/touch." + name.replace("/", ".")
        has_one = for_touch in self._texts or (
            for_touch in self._english and name not in self._texts
        )
        return for_touch if self._is_touch and has_one else name
