"""Each language is whole. That its words fit is checked as they are baked."""

import re

import pytest

from firmware import words
from firmware.table import Table
from firmware.test_self_test import begin, built, follow, touch


@pytest.mark.parametrize("language", words.LANGUAGES)
@pytest.mark.parametrize("fault", ["swapped", "open", "shorted", "unclear", "console"])
def test_what_the_self_test_finds_is_told_in_each_language(fault, language):
    wiring = built(white_columns="GP6 GP5 GP7 GP14") if fault == "swapped" else None
    broken = {"open": ["black top"], "console": ["a", "b", "up", "left", "start"]}
    board = "pybadge" if fault == "console" else "tabletop"
    with begin(wiring, board, language=language) as table:
        if fault == "shorted":
            touch(table, "GP6", "GP7")
        if fault == "unclear":
            table.tap("black top")
        follow(table, broken.get(fault, ()))
        assert table.shows(table.say(f"self_test/{fault}").format(""))


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_each_language_is_complete_with_the_same_keys_and_blanks(language):
    def outline(texts):
        return {
            name: (re.findall(r"<\w+>|{}", text), text.count("|") * name.endswith("values"))
            for name, text in texts.items()
        }

    assert outline(words.texts_of(language)) == outline(words.texts_of("en"))


def test_finnish_uses_the_games_own_terms():
    text = " ".join(words.texts_of("fi").values()).lower()
    terms = "jono pakka virhe pisteet valkoinen musta väri kuvio ohita peru alkuperäinen s/kortti"
    assert all(term in text for term in terms.split())
    assert not re.search(r"\b(eka|kirja|tahti|pass-|back-|menu-)", text)


def test_the_menu_changes_the_language_at_once(place):
    board, seat = place
    with Table(board) as table:
        table.open("device language", seat=seat)
        assert table.published.language == "fi"
        assert table.is_chosen("language")
        assert table.shows("Äänet", seat == "black")
