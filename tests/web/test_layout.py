"""The page at every size, in both languages."""

from itertools import combinations

import pytest

from tools.browser.visit import DESKTOP, PHONE
from topspeed.device.roles import BLACKS

TOUCH_SIZES = [(360, 640), (640, 360), (390, 844), (844, 390), (820, 1180), (1180, 820)]
DESKTOP_SIZES = [(640, 360), (600, 800), (1024, 1000), (1280, 800), (1366, 768), (2560, 1440)]
BOXES = """[...document.querySelectorAll("#table :is(canvas, button, #lights, #hint, .brand)")]
    .filter((part) => part.checkVisibility())
    .map((part) => [part.dataset.key ?? part.id, part.getBoundingClientRect().toJSON()])"""


def overlap(one, other):
    sides = (("left", "right"), ("top", "bottom"))
    return all(min(one[b], other[b]) - max(one[a], other[a]) > 1 for a, b in sides)


@pytest.mark.parametrize(
    ("device", "sizes", "alone"),
    [(PHONE, TOUCH_SIZES, False), (PHONE, TOUCH_SIZES, True)]
    + [(DESKTOP, DESKTOP_SIZES, False), (DESKTOP, DESKTOP_SIZES, True)],
    ids=["opposite", "touch-alone", "side", "desktop-alone"],
)
@pytest.mark.parametrize("locale", ["en", "fi"])
def test_everything_fits_and_nothing_overlaps(new_tab, device, sizes, alone, locale):
    tab = new_tab(device, locale=locale).arrive(alone)
    tab.page.evaluate("document.getElementById('share').hidden = false")
    for width, height in sizes:
        tab.page.set_viewport_size({"width": width, "height": height})
        boxes = tab.page.evaluate(BOXES)
        for name, box in boxes:
            assert box["left"] >= 0 <= box["top"], (name, width)
            assert box["right"] <= width and box["bottom"] <= height, (name, width)
            if name.isdigit() and device is PHONE:
                assert min(box["width"], box["height"]) >= 40, (name, width)
        assert sum(name.isdigit() for name, _ in boxes) == (12 if alone else 24)
        assert [(a, b) for (a, x), (b, y) in combinations(boxes, 2) if overlap(x, y)] == [], width
        screen = dict(boxes)["screen"]
        assert max(screen["width"], screen["height"]) >= 320, width


def test_the_welcome_needs_no_scrolling_on_the_smallest_phone(new_tab):
    phone = new_tab(locale="fi")
    phone.open(phone.home)
    for width, height in TOUCH_SIZES[:2]:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate("welcome.scrollHeight - welcome.clientHeight") == 0


def test_each_player_has_an_end_also_when_the_phone_is_sideways(phone):
    assert phone.middle_of(BLACKS)[1] < 160 and phone.middle_of(0)[1] > 480
    phone.page.set_viewport_size({"width": 640, "height": 360})
    assert phone.middle_of(0)[0] < 160 and phone.middle_of(BLACKS)[0] > 480
    phone.start_race()


def test_a_swipe_or_a_pinch_moves_nothing(new_tab):
    phone = new_tab(is_mobile=True).arrive()
    for kind, spread in (("touchStart", 20), ("touchMove", 80), ("touchMove", 160)):
        points = [{"x": 180, "y": 320 + side * spread, "id": side + 1} for side in (-1, 1)]
        phone.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.touch()
    phone.page.dblclick("[data-key='9']")
    view = "[visualViewport.scale, visualViewport.pageTop, getSelection().toString()]"
    assert phone.page.evaluate(view) == [1, 0, ""]


def test_a_new_visitor_gets_the_language_of_their_browser(new_tab):
    tabs = [new_tab(locale=locale).arrive() for locale in ("sv-SE", "fi-FI")]
    assert [tab.page.text_content("#pad-0 .menu span") for tab in tabs] == ["Menu", "Valikko"]
    assert tabs[0].picture().tobytes() != tabs[1].picture().tobytes()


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
