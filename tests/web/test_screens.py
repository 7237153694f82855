"""The screens that tests of touch do not come to, and what follows an error."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from web.players import HAND

from topspeed.host.install.archive import zipped
from topspeed.rules.cards import NO_CARD, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.referee import judge
from topspeed.rules.round import BOOK, PASS, Round

pytestmark = pytest.mark.usefixtures("by_the_book")


def test_a_time_trial_is_played_again_and_left(phone):
    phone.tap("menu", "menu/trial", then=1800)
    round_ = Round(shuffled_deal(Dice(7, 0)), (BOOK, BOOK))
    while round_.fitting_card(WHITE) != NO_CARD:
        rows = round_.table.fitting_rows(round_.decks[WHITE].top)
        judge(round_, 0, WHITE, rows.bit_length() - 1 if rows else PASS)
        phone.tap(f"pick {rows.bit_length() - 1}" if rows else HAND, then=200)
    if phone.state("scene") == "race":
        phone.tap("top")
    phone.advance(1000)
    assert (phone.state("scene"), phone.said()[0]) == ("trial_result", "NEW RECORD")
    phone.tap("coach/again", "menu", "menu/stop", then=1800)
    assert phone.state("scene") == "ready"


def test_an_error_is_shown_and_the_game_starts_again(new_tab, host, site):
    files = dict(site())
    (path,) = (path for path in files if path.endswith("drive.zip"))
    with ZipFile(BytesIO(files[path])) as drive:
        kept = {name: drive.read(name) for name in drive.namelist() if "scenes/menu" not in name}
    host.publish(files | {path: zipped(kept)})
    phone = new_tab().arrive()
    phone.console.clear()
    phone.tap("menu")
    text = phone.page.text_content("#bulletin")
    assert "ImportError" in text and "Starting again in 3 s" in text
    assert "Traceback (most recent call last):" in phone.console
    phone.until("!document.getElementById('bulletin').textContent")
    assert phone.console.count("ready") == 1


def test_a_site_that_lacks_a_file_says_so(new_tab, host, site):
    host.publish({path: content for path, content in site().items() if "drive.zip" not in path})
    phone = new_tab()
    phone.open(phone.home, "failed")
    assert "could not run" in phone.notices()[0] and not phone.page.is_visible("#welcome")
