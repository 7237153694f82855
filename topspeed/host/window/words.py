"""The words of art/words, by their names. English fills in for what a language lacks."""

from __future__ import annotations

from topspeed.host.bake.folder import cache_for_words
from topspeed.host.bake.languages import own_languages

Words = dict[str, str]
_KEY_SECTIONS = ("keys.caps", "keys.buttons", "table", "window")


@cache_for_words
def words_in(code: str) -> Words:
    texts = {language.code: language.texts for language in own_languages()}
    return texts["en"] | texts.get(code, {})


def key_word(words: Words, key: str) -> str:
    """For a role, a seat or an arm of a cross. A button such as `start` has its name printed."""
    sections = _KEY_SECTIONS if key != "start" else ()
    return next((words[name] for each in sections if (name := f"{each}/{key}") in words), key)
