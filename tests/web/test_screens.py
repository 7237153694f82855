"""Taps on the screen, every scene, and what follows an error."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from web.players import DOWN_KEY, UP_KEY

from topspeed.device.roles import BACK_KEY, BLACKS, MENU_KEY, PASS_KEY, TOP_KEY
from topspeed.host.install.archive import zipped
from topspeed.host.sources import PACKAGE
from topspeed.rules.cards import NO_CARD, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.referee import judge
from topspeed.rules.round import BOOK, Round

pytestmark = pytest.mark.usefixtures("by_the_book")

HAND = 26, 280
ROWS = [(x, y) for y in (40, 280) for x in (55, 100, 140, 185)]
HINTS = {"start": (120, 240), "opponent": (120, 270), "menu": (120, 300)}


def chosen_line(tab):
    """The middle of the menu's amber frame, by its left side."""
    picture = tab.picture()
    lit = [y for y in range(45, 275) if picture.getpixel((6, y))[0] > 200]
    return (lit[0] + lit[-1]) // 2


def lines_of_menu(tab):
    lines = []
    while (line := chosen_line(tab)) not in lines:
        lines.append(line)
        tab.press(DOWN_KEY)
    return lines


def faultless_trial():
    """The keys that clear the first deal of seed 7."""
    round_ = Round(shuffled_deal(Dice(7, 0)), (BOOK, BOOK))
    while round_.fitting_card(WHITE) != NO_CARD:
        rows = round_.table.fitting_rows(round_.decks[WHITE].top)
        key = rows.bit_length() - 1 if rows else PASS_KEY
        judge(round_, 0, WHITE, key)
        yield key
    yield TOP_KEY


def test_one_person_plays_the_computer_with_taps_alone(new_tab):
    phone = new_tab().arrive()
    phone.tap(*HINTS["opponent"])
    phone.tap(*HINTS["start"], then=1600)
    for place in [*ROWS, HAND, (214, 280), *ROWS, *ROWS[:5], HAND]:
        phone.tap(*place, then=30)
    plays = [f"white play {row}" for row in range(1, 9)]
    expected = [*plays, "white pass", *plays, *plays[:5], "white top"]
    assert [words for _, words in phone.actions() if "white" in words] == expected
    for scene in ("scoring", "result"):
        phone.advance(1000)
        assert phone.state("scene") == scene
        phone.tap(120, 160)
    assert phone.state("scene") == "ready"


def test_between_two_people_a_tap_plays_no_card(phone):
    for y in (80, 240):
        phone.tap(120, y)
    phone.until_scene("race")
    phone.tap(*ROWS[0])
    phone.finish_race()
    assert len(phone.actions()) == 1


def test_a_tap_chooses_a_menus_line_from_either_end(phone):
    phone.tap(*HINTS["menu"])
    _, _, trial, records, *_ = lines_of_menu(phone)
    phone.tap(120, records)
    assert phone.state("scene") == "records"
    phone.arrive().press(BLACKS | MENU_KEY)
    phone.tap(120, 319 - trial, then=1600)
    assert (phone.state("scene"), phone.state("seat")) == ("trial", "1")
    first_cards = [(x, y) for y in (130, 190) for x in (69, 103, 137, 171)]
    phone.advance(1000)
    before = phone.picture()
    phone.tap(100, 280)
    after = phone.picture()
    changed = [place for place in first_cards if before.getpixel(place) != after.getpixel(place)]
    assert changed == [(103, 190)]


def test_every_scene_opens(phone):
    phone.page.evaluate("""() => {
        window.seen = new Set();
        const note = () => seen.add(document.body.dataset.scene);
        const { advance } = window;
        window.advance = (ms) => {
            for (; ms > 0; ms -= 20) note(advance(20));
        };
    }""")

    def press(*keys):
        for key in keys:
            phone.press(key, then=1000)

    def choose(*places):
        assert phone.state("scene") == "ready"
        press(MENU_KEY)
        for place in places:
            press(*[DOWN_KEY] * place, *[UP_KEY] * -place, PASS_KEY)

    choose(2)
    phone.advance(1000)
    for key in faultless_trial():
        phone.press(key, then=200)
    phone.advance(1000)
    press(MENU_KEY)
    phone.play_round()
    press(BACK_KEY, DOWN_KEY, MENU_KEY, DOWN_KEY)  # the coach
    for places, keys in (((1,), [DOWN_KEY]), ((3,), [PASS_KEY]), ((5, -2), [MENU_KEY])):
        choose(*places)  # the tutorial, the records and the self-test
        press(*keys, MENU_KEY)
    sources = "".join(path.read_text("utf-8") for path in (PACKAGE / "scenes").glob("*.py"))
    scenes = {name.lower() for name in re.findall(r"class (\w+)\((?:Scene|Race)\)", sources)}
    assert set(phone.page.evaluate("[...seen]")) == scenes
    assert not [line for line in phone.console if "Error" in line]


def test_an_error_is_shown_and_the_game_starts_again(new_tab, host, site):
    files = dict(site())
    (path,) = (path for path in files if path.endswith("drive.zip"))
    with ZipFile(BytesIO(files[path])) as drive:
        kept = {name: drive.read(name) for name in drive.namelist() if "scenes/menu" not in name}
    host.publish(files | {path: zipped(kept)})
    phone = new_tab().arrive()
    phone.press(MENU_KEY, then=300)
    text = phone.page.text_content("#bulletin")
    assert "ImportError" in text and "Starting again in 3 s" in text
    assert "Traceback (most recent call last):" in phone.console
    phone.until("!document.getElementById('bulletin').textContent")
    assert phone.console.count("ready") == 2


def test_a_site_that_lacks_a_file_says_so(new_tab, host, site):
    host.publish({path: content for path, content in site().items() if "drive.zip" not in path})
    phone = new_tab()
    phone.open(phone.home, "failed")
    assert "could not run" in phone.notices()[0] and not phone.page.is_visible("#welcome")
