"""A language's texts as pages ask for them, with English for those that it lacks."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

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
        self._name_key, self._faults = name_key, faults

    def __getitem__(self, name: str) -> Phrase:
        text = self.plain(name)
        if ("{}" in text) != ("{}" in self._english[name]):
            self.report(Phrase(text, (name,)), "has no {}" if "{}" not in text else "needs no {}")
            return Phrase("", (name,))
        try:
            text = re.sub(r"<(\w+)>", lambda key: self._name_key(self, key[1]), text)
        except KeyError:
            self.report(Phrase(text, (name,)), "has a <key> that there is not")
            text = ""
        return Phrase(text, (name,))

    def plain(self, name: str) -> str:
        """With each <key> left as it is."""
        for_touch = "page/touch." + name.replace("/", ".") if self._is_touch else ""
        if for_touch in self._texts:
            return self._texts[for_touch]
        return self._texts.get(name) or self._english.get(for_touch) or self._english[name]

    def report(self, phrase: Phrase, fault: str) -> None:
        own = [name for name in phrase.names if name in self._texts]
        for name in own[-1:] or phrase.names[-1:] or [phrase.text]:
            self._faults.setdefault(name, f'"{phrase.text}" {fault}')
