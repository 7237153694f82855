"""The page with no eyes or no pointer, and in Finnish."""

from pathlib import Path

import pytest

from tools.browser.visit import DESKTOP
from topspeed.host.bake.languages import own_languages

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """axe.run().then(({ violations }) =>
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]))"""
EVERY_TEXT = """[...document.querySelectorAll("body *:not(noscript, #too-old *)")]
    .flatMap((each) => [each.ariaLabel, each.alt, !each.children.length && each.textContent])"""

pytestmark = pytest.mark.usefixtures("by_the_book")


def choose(tab, label):
    """As a screen reader does: by its role and name, and with no pointer."""
    tab.page.get_by_role("button", name=label, exact=True).dispatch_event("click")
    tab.advance(1000)


def test_a_screen_reader_works_the_menus_the_result_and_the_coach(phone):
    choose(phone, "Menu (White)")
    assert phone.said() == ["MENU", "Learn by doing, in two minutes"]
    for label in ("Settings", "Sound: On", "Sound: Off", "Back", "Play"):
        choose(phone, label)
    phone.start_race()
    assert phone.said() == []
    for _ in range(4):
        phone.drag({0: 0}, then=300)
    phone.finish_race()
    assert phone.said().count("Black wins the round") == 1
    for label in ("Coach (White)", "Next"):
        choose(phone, label)
    assert {"purple circle", "TOP too soon: this card fits", "-3 points"} <= set(phone.said())
    choose(phone, "Next")
    assert {"purple star", "You laid this one wrong. Try again!"} <= set(phone.said())
    for label in ("Next", "Row 6"):
        choose(phone, label)
    assert "Right!" in phone.said()


def test_tab_reaches_the_targets_and_the_focus_shows_and_survives_a_new_screen(new_tab):
    desktop = new_tab(DESKTOP).arrive(alone=True)
    focused = "document.activeElement.dataset.name"
    for wanted in ("table/new", "menu/game", "menu/length"):
        for _ in range(12):
            if desktop.page.evaluate(focused) != wanted:
                desktop.page.keyboard.press("Tab")
        outline = desktop.page.evaluate("getComputedStyle(document.activeElement).outlineStyle")
        assert (desktop.page.evaluate(focused), outline) == (wanted, "solid")
        desktop.page.keyboard.press("Enter")
        desktop.advance(300)
    assert desktop.page.evaluate("document.activeElement.ariaLabel") == "Match: Best of 3"


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: npm ci")
def test_axe_finds_nothing(new_tab):
    def check(tab):
        tab.page.evaluate(AXE.read_text("utf-8"))
        assert tab.page.evaluate(VIOLATIONS) == [], tab.state("scene")

    check(new_tab(DESKTOP).arrive())
    phone = new_tab()
    phone.open(phone.home)
    check(phone)
    check(phone.arrive())
    phone.play_round()
    check(phone)
    phone.page.click("#share")
    check(phone)
    phone.page.keyboard.press("Escape")
    for targets in (["result/review"], ["coach/on"] * 2):
        phone.tap(*targets, then=1000)
        check(phone)
    phone.arrive().tap("menu")
    check(phone)


def test_a_finnish_page_has_no_english_also_while_it_loads(new_tab, host, site):
    english, finnish = (language.texts for language in own_languages()[:2])
    untranslated = {name for name in english if name.startswith("page/")} - finnish.keys()
    assert not untranslated
    phone = new_tab(locale="en-GB").arrive()
    phone.tap("menu", "menu/device", "menu/language", "back", "back", then=1000)
    texts = set(phone.page.evaluate(EVERY_TEXT))
    host.publish({path: file for path, file in site().items() if "drive.zip" not in path})
    phone.open(phone.home, "failed")
    texts |= set(phone.page.evaluate(EVERY_TEXT))
    assert {"Sekoitetaan…", "Pelin näyttö", "Aloita (Musta)"} <= texts
    assert not texts & (set(english.values()) - set(finnish.values()))
