"""Our own languages are whole, and every text has a place on every board that shows it."""

import re

import pytest

from firmware import words
from firmware.table import Table
from firmware.test_self_test import begin, built, follow, touch
from topspeed.boards import board_named, board_names
from topspeed.host.bake import baking, board_files
from topspeed.host.bake.languages import check_languages, own_languages
from topspeed.host.bake.words import Words
from topspeed.host.sources import PACKAGE
from topspeed.host.web.game import BOARD as PAGE

ENGLISH, *OTHERS = own_languages()


@pytest.mark.parametrize("language", OTHERS, ids=lambda language: language.code)
def test_each_language_is_whole_with_the_same_keys_and_blanks(language):
    def outline(texts):
        return {name: sorted(re.findall(r"<\w+>|{}", text)) for name, text in texts.items()}

    assert outline(language.texts) == outline(ENGLISH.texts)
    for name, text in language.texts.items():
        assert set(re.findall(r"{\w+}", text)) <= set(re.findall(r"{\w+}", ENGLISH.texts[name]))
    assert check_languages() == []


@pytest.mark.parametrize("name", [*board_names(), PAGE])
def test_every_board_bakes_in_every_language(name):
    assert board_files(name)["topspeed/board.txt"].split()[1:] == [b"en", b"fi"]


def test_no_text_is_unused(monkeypatch):
    used, plain = set(), Words.plain

    def watched(self, name):
        used.add(self._used_for(name))
        return plain(self, name)

    monkeypatch.setattr(Words, "plain", watched)
    for name in ("tabletop", "pygamer", "picopad", "wio-terminal", PAGE):  # one of each kind
        baking.bake(board_named(name), ["en"], has_marks=False)
    baked = {*words.texts_of("en"), *(name for name in ENGLISH.texts if "/touch." in name)}
    # Of the keys' names, an earlier release's texts ask for more than ours do.
    assert {name for name in baked - used if not re.match(r"keys\.\w+/(back|top)$", name)} == set()


def test_the_install_page_asks_for_each_of_its_words_and_no_others():
    host = PACKAGE / "host"
    files = [*host.glob("install/*.py"), *host.glob("web/page/install/*.js")]
    code = "".join(file.read_text("utf-8") for file in [*files, host / "web/page/install.html"])
    ours = {name.removeprefix("install/") for name in ENGLISH.texts if name.startswith("install/")}
    assert ours <= set(re.findall(r'"(?:install/)?([\w.]+)"', code))
    assert set(re.findall(r'(?:\bsay\("|"install/)([\w.]+)"', code)) <= ours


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


def test_finnish_uses_the_games_own_terms():
    text = " ".join(words.texts_of("fi").values()).lower()
    terms = "jono pakka virhe pisteet valkoinen musta väri kuvio ohita peru alkuperäinen s/kortti"
    assert [term for term in terms.split() if term not in text] == []
    assert not re.search(r"\b(eka|kirja|tahti|pass-|back-|menu-)", text)


def test_the_menu_changes_the_language_at_once(place):
    board, seat = place
    with Table(board) as table:
        table.open("device language", seat=seat)
        assert table.is_chosen("language")
        assert table.shows("Äänet", seat == "black")
        table.menu_key(seat)
        assert (table.scene, table.published.language) == ("ready", "fi")
