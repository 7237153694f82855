"""The page at every size, in both languages."""

from itertools import combinations

import pytest

from tools.browser.visit import DESKTOP, PHONE
from topspeed.device.roles import BLACKS

TOUCH_SIZES = [(320, 568), (640, 360), (390, 844), (844, 390), (820, 1180), (1180, 820)]
DESKTOP_SIZES = [(640, 360), (600, 800), (1024, 1000), (1280, 800), (1366, 768), (2560, 1440)]
BOXES = """(parts) => [...document.querySelectorAll(parts)]
    .filter((part) => part.checkVisibility())
    .map((part) => [part.dataset.key || part.id || part.ariaLabel || part.className,
        part.getBoundingClientRect().toJSON()])"""
AROUND_THE_SCREEN = "#table :is(#screen, nav button, .pad button, #lights, #hint, .brand)"


def overlap(one, other):
    sides = (("left", "right"), ("top", "bottom"))
    return all(min(one[b], other[b]) - max(one[a], other[a]) > 1 for a, b in sides)


@pytest.mark.parametrize(
    ("device", "sizes", "alone"),
    [(PHONE, TOUCH_SIZES, False), (PHONE, TOUCH_SIZES, True)]
    + [(DESKTOP, DESKTOP_SIZES, False), (DESKTOP, DESKTOP_SIZES, True)],
    ids=["opposite", "touch-alone", "side", "desktop-alone"],
)
def test_with_keypads_everything_fits_and_nothing_overlaps(new_tab, device, sizes, alone):
    tab = new_tab(device, locale="fi", has_keypads=True).arrive(alone)
    tab.page.evaluate("document.getElementById('share').hidden = false")
    for width, height in sizes:
        tab.page.set_viewport_size({"width": width, "height": height})
        boxes = tab.page.evaluate(BOXES, AROUND_THE_SCREEN)
        for name, box in boxes:
            assert box["left"] >= 0 <= box["top"], (name, width)
            assert box["right"] <= width and box["bottom"] <= height, (name, width)
            if name.isdigit() and device is PHONE:
                assert min(box["width"], box["height"]) >= 40, (name, width)
        assert sum(name.isdigit() for name, _ in boxes) == (12 if alone else 24)
        assert [(a, b) for (a, x), (b, y) in combinations(boxes, 2) if overlap(x, y)] == [], width
        screen = dict(boxes)["screen"]
        assert max(screen["width"], screen["height"]) >= 240, width


@pytest.mark.parametrize("alone", [False, True])
def test_the_screen_fills_a_phone_and_every_button_takes_a_finger(by_the_book, new_tab, alone):
    def check():
        for width, height in TOUCH_SIZES[::-1]:
            phone.page.set_viewport_size({"width": width, "height": height})
            ((_, screen),) = phone.page.evaluate(BOXES, "#screen")
            assert max(screen["width"] / width, screen["height"] / height) == pytest.approx(1, 0.01)
        targets = phone.page.evaluate(BOXES, "#targets [tabindex='0']")
        assert [name for name, box in targets if min(box["width"], box["height"]) < 40] == []
        tools = phone.page.evaluate(BOXES, "#tools button")
        assert not [(a, b) for a, x in tools for b, y in targets if overlap(x, y)]

    phone = new_tab().arrive(alone)
    check()
    for target in ("menu", "menu/players", "back", "menu/records"):
        phone.tap(target)
        check()
    phone.tap("back", "back")
    for step in (phone.start_race, phone.finish_race):
        step()
        check()
    assert phone.page.is_visible("#share")


def test_the_welcome_needs_no_scrolling_on_the_smallest_phone(new_tab):
    phone = new_tab(locale="fi")
    phone.open(phone.home)
    for width, height in TOUCH_SIZES[:2]:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate("welcome.scrollHeight - welcome.clientHeight") == 0


def test_each_player_has_an_end_also_when_the_phone_is_sideways(keypads):
    assert keypads.middle_of(BLACKS)[1] < 280 and keypads.middle_of(0)[1] > 560
    keypads.page.set_viewport_size({"width": 640, "height": 360})
    assert keypads.middle_of(0)[0] < 160 and keypads.middle_of(BLACKS)[0] > 480
    keypads.start_race()


def test_a_swipe_or_a_pinch_moves_nothing(new_tab):
    phone = new_tab(is_mobile=True).arrive()
    for spread in (20, 80, 160):
        phone.touch((180, 422 - spread), (180, 422 + spread), is_moving=spread > 20)
    phone.touch()
    phone.page.dblclick("#targets [data-name='table/face.short'] >> nth=0")
    view = "[visualViewport.scale, visualViewport.pageTop, getSelection().toString()]"
    assert phone.page.evaluate(view) == [1, 0, ""]


def test_a_new_visitor_gets_the_language_of_their_browser(new_tab):
    tabs = [new_tab(locale=locale).arrive() for locale in ("sv-SE", "fi-FI")]
    assert [tab.page.text_content("#help span") for tab in tabs] == ["Help", "Ohje"]
    assert ["Valkoinen" in tab.said() for tab in tabs] == [False, True]


def test_only_an_older_browser_is_told_that_it_is_too_old(phone, host, site):
    assert not phone.page.is_visible("#too-old")
    unknown = b"selector(:not-invented)"
    host.publish({path: text.replace(b"selector(&)", unknown) for path, text in site().items()})
    phone.open(phone.home)
    assert phone.page.inner_text("body").startswith("Top Speed needs a newer browser: iOS")


def test_the_screen_is_kept_awake(new_tab):
    phone = new_tab()
    phone.page.add_init_script("navigator.wakeLock.request = async (kind) => { self.held = kind }")
    phone.arrive()
    assert phone.page.evaluate("held") == "screen"
