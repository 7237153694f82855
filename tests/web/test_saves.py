"""Saves in a browser's storage, and as files."""

from pathlib import Path
from random import Random

import pytest
from web.players import BOOK

from tools.browser.visit import DESKTOP
from topspeed.host.cli import main

REFUSALS = {
    "blocked": """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("", "SecurityError"); } })""",
    "full": """Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError"); }""",
}
VERSION_1 = Path(__file__).parents[1] / "game" / "saves" / "version-1.nvm"

pytestmark = pytest.mark.usefixtures("by_the_book")


def test_a_save_survives_a_reload_and_the_welcome_is_not_repeated(new_tab):
    phone = new_tab().arrive(alone=True)
    phone.start_race()
    phone.finish_race()
    phone.open(phone.home)
    assert phone.state("seating") == "alone"
    assert not phone.page.is_visible("#welcome") and phone.notices() == []


@pytest.mark.parametrize("refusal", REFUSALS)
def test_storage_that_refuses_is_named_and_play_goes_on(new_tab, refusal):
    phone = new_tab()
    phone.page.add_init_script(REFUSALS[refusal])
    phone.arrive()
    if refusal == "blocked":
        phone.page.click("#notices button")
    phone.play_round()
    assert ["blocked or full" in notice for notice in phone.notices()] == [True]


def test_a_damaged_save_is_named_and_kept_and_what_is_whole_still_counts(new_tab):
    phone = new_tab().arrive(alone=True)
    phone.start_race()
    phone.finish_race()
    whole = phone.stored()
    for damaged, seating in (
        (whole[:3000] + "?" + whole[3001:], "alone"),
        (whole[: whole.index(" ") + 2002], "alone"),  # cut where base 64 cannot end
        ("<b>?", "opposite"),
    ):
        phone.page.evaluate("text => localStorage.setItem('topspeed.nvm', text)", damaged)
        phone.open(phone.home)
        assert ["damaged" in notice for notice in phone.notices()] == [True]
        assert (phone.stored("topspeed.nvm.damaged"), phone.state("seating")) == (damaged, seating)
    phone.open(phone.home)
    assert phone.notices() == []


def test_a_waiting_tab_takes_over_what_another_has_saved(new_tab):
    waiting = new_tab().arrive()
    other = new_tab(beside=waiting).arrive(alone=True)
    other.start_race()
    other.finish_race()
    waiting.until("document.body.dataset.seating === 'alone'")
    waiting.start_race()
    waiting.finish_race()
    assert waiting.notices() == []


def test_of_two_tabs_that_both_finish_neither_overwrites_the_other_unasked(new_tab):
    late = new_tab().arrive()
    late.start_race()
    early = new_tab(beside=late).arrive(alone=True)
    early.start_race()
    early.finish_race()
    saved = early.stored()
    late.until(f"localStorage.getItem('topspeed.nvm') === '{saved}'")
    late.finish_race()
    late.tap("result/rematch", then=1000)
    assert late.stored() == saved and "Another tab" in late.notices()[0]
    late.page.click("#notices .main")
    assert late.stored() != saved and late.notices() == []


def test_persistent_storage_is_asked_for_once_there_is_a_save(new_tab):
    phone = new_tab()
    phone.page.add_init_script("asked = 0; navigator.storage.persist = async () => ++asked")
    phone.open(phone.home)
    assert (phone.stored(), phone.page.evaluate("asked")) == (None, 0)
    phone.page.click("#welcome [value=alone]")
    phone.advance(1000)
    phone.start_race()
    phone.finish_race()
    assert phone.stored() and phone.page.evaluate("asked") == 1


def test_a_computer_seats_two_side_by_side_until_they_choose_otherwise(new_tab):
    desktop = new_tab(DESKTOP).arrive()
    for before, after in (("side", "opposite"), ("opposite", "side")):
        assert desktop.state("seating") == before
        desktop.tap("menu", "menu/game", "menu/seating", "menu/done", "menu/play", then=1000)
        assert desktop.arrive().state("seating") == after


def open_backup(tab):
    tab.tap("result/rematch")
    tab.page.click("#help")
    tab.page.click("#open-backup")


def offer(tab, name, content):
    """Chooses that file to import, and gives what the page says of it."""
    with tab.page.expect_file_chooser() as asked:
        tab.page.click("#import")
    asked.value.set_files({"name": name, "mimeType": "", "buffer": content})
    tab.until(f"document.getElementById('file-name').textContent === {name!r}")
    return tab.page.text_content("#backup p")


def test_a_save_goes_from_the_page_to_the_pc_and_to_another_browser(
    new_tab, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    phone = new_tab().arrive(alone=True)
    phone.start_race()
    phone.finish_race()
    open_backup(phone)
    with phone.page.expect_download() as download:
        phone.page.click("#export")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    exported = file.read_bytes()

    # On the PC, one key is enough to start a round only against the computer.
    Path("a.script").write_text("1000 white 1\n4000 white top\n9000 white pass\n")
    Path("a.toml").write_text(BOOK)
    assert main(["play", "--script=a.script", "--settings=a.toml", "--save=topspeed.nvm"]) == 0
    assert "end of round" in capsys.readouterr().out

    other = new_tab().arrive()
    other.play_round()
    own = other.stored()
    open_backup(other)
    for name, content in {
        "<b>empty.nvm": b"",
        "cut.nvm": exported[:-1],
        "long.nvm": exported + b"\xff",
        "blank.nvm": b"\xff" * len(exported),
        "noise.nvm": Random(1).randbytes(len(exported)),
    }.items():
        assert offer(other, name, content).startswith(name + " holds no Top Speed save")
        assert not other.page.is_visible("#replace")
    assert "will replace" in offer(other, "old.nvm", VERSION_1.read_bytes())
    five_failures = exported[:-256] + b"!!!!!".ljust(256, b"\xff")
    assert "will replace" in offer(other, "mine.nvm", five_failures)
    assert other.stored() == own
    other.page.click("#replace")
    other.until("document.body.dataset.seating === 'alone'")
    assert other.stored() == phone.stored() and other.notices() == []
