"""A round shared as a link."""

import re
from pathlib import Path

import pytest
from web.links import (
    ACTIONS,
    FACES,
    FIRST_DEAL,
    KIND,
    LEVELS,
    link_of,
    play_trial,
    read,
    sealed,
    spoilt,
    unsealed,
)

from tools.browser.visit import DESKTOP

SETTINGS = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book guided"\nTOPSPEED_HANDICAP = "0 300"'
SAMPLE = Path(__file__).parents[2] / "examples" / "sample.round"
# That round, as ed95e23 shared it.
RELEASED = (
    "#round=AQEBAwIBBAMEBQIIBhAiKBICFhwUCg4kGAQmDB4gGgAhEQMjAQUXGw0dFSkPCyUnHxMHCRnxWocWt2ilAeNLkg_"
    "wZaYUhF_2F6bgApNwwD32ywHjbfScAcSFAdNK9bACoXqmuwLRnQHFiwGXtAOBPdC8AcUT5_gC1boBsZYCw5IBsxmAtwGy"
    "SuK6AdDlAapkAAAAAAtz"
)


@pytest.fixture
def sharer(host, site, new_tab):
    host.publish(site(SETTINGS))
    phone = new_tab().arrive()
    assert not phone.page.is_visible("#share")
    phone.tap("table/face.short", seat=1, then=1000)
    phone.arrive().play_round()  # the settings are for whoever is seated at power-on
    phone.link = link_of(phone)
    assert not phone.page.is_visible("#purposes")  # two people's round is no challenge
    return phone


def test_a_link_plays_the_round_again_with_the_coach_and_changes_no_save(
    sharer, new_tab, host, site
):
    host.publish(site("TOPSPEED_SEED = 8"))
    friend = new_tab(DESKTOP).arrive(alone=True)
    saved = friend.stored()
    friend.page.goto("about:blank")
    friend.open(sharer.link, "race")
    friend.page.keyboard.press("q")
    friend.advance(40_000)
    assert friend.record() == sharer.record() and "# handicap 0 300" in friend.record()
    assert friend.state("scene") == "result"
    assert "Cat wins the round" in friend.said() and friend.page.is_visible("text=Coach White")
    friend.page.click("text=Coach Cat")
    friend.until_scene("coach")
    pages = set()
    while friend.state("scene") != "result":
        friend.advance(500)
        pages.add(tuple(friend.said()))
        friend.tap("coach/on" if friend.state("scene") == "coach" else "menu", then=500)
    assert len(pages) > 1 and friend.state("scene") == "result"
    friend.page.click("#again")
    friend.until_scene("race")
    friend.page.click("#watching a")
    friend.until_scene("ready")
    assert saved and friend.stored() == saved and friend.state("seating") == "alone"


def test_a_released_link_opens_also_as_chat_programs_pass_it_on(new_tab):
    friend = new_tab()
    escaped = RELEASED.replace("_", "%5F").replace("=", "%3D")
    friend.open(friend.home + escaped + ".", "race")
    friend.page.evaluate("advance(40000)")
    lines = SAMPLE.read_text("utf-8").splitlines()
    assert friend.record() == [line for line in lines if line and not line.startswith("#")]
    forms = [RELEASED + end for end in ("", "%3D", "==", ").", "%E2%80%9D", "%")] + [escaped]
    rounds = [read(friend, each) for each in forms]
    assert rounds == rounds[:1] * len(forms) and rounds[0]["deal"][0][:4] == [3, 2, 1, 4]


def test_a_trial_opens_as_one_in_the_language_of_the_visitors_save(new_tab):
    sharer = new_tab().arrive(alone=True)
    sharer.tap("table/face.short", "menu", "menu/trial")
    sharer.advance(2000)
    play_trial(sharer, FIRST_DEAL)
    body = unsealed(link_of(sharer, "round"))
    friend = new_tab(locale="fi").arrive(alone=True)
    friend.page.evaluate("localStorage.setItem('topspeed.language', 'en')")
    as_released = b"\1" + body[LEVELS:]
    assert read(friend, sealed(as_released)) == read(friend, sealed(body)) | {"faces": [0, 1]}
    friend.page.goto("about:blank")
    friend.open(friend.home + sealed(body), "race")
    assert friend.page.inner_text("#watching p") == "Jaettu erä"
    friend.advance(sharer.actions()[-1][0] + 4000)
    assert friend.state("scene") == "trial_result" and friend.record() == sharer.record()
    assert "Yhteensä" in friend.said()
    with friend.page.expect_navigation(url=friend.home):
        friend.tap("coach/again", then=100)


@pytest.mark.parametrize("is_in_a_round", [True, False])
def test_a_conceded_match_has_nothing_to_share(host, site, new_tab, is_in_a_round):
    host.publish(site(SETTINGS))
    phone = new_tab().arrive()
    phone.tap("menu", "menu/game", "menu/length", "back", "back")
    phone.play_round()
    phone.tap("result/next", then=1000)
    assert phone.page.is_visible("#share")
    if is_in_a_round:
        phone.start_race()
    phone.tap("menu", "menu/quit", "menu/concede", then=1000)
    assert phone.state("scene") == "result" and not phone.page.is_visible("#share")


def test_a_round_that_was_left_after_an_unheard_call_is_not_shared(host, site, new_tab):
    host.publish(site(SETTINGS))
    phone = new_tab().arrive()
    phone.play_round()
    phone.tap("result/rematch", then=1000)
    phone.start_race()
    phone.tap("top", seat=1, then=1000)
    phone.tap("menu", "menu/quit", "menu/void", then=1000)
    phone.tap("menu/agree", seat=1)
    assert phone.actions()[-1][1] == "black top"
    assert phone.state("scene") == "ready" and not phone.page.is_visible("#share")


def test_a_bad_link_gets_a_message_and_the_game(sharer):
    fragment = sharer.link.removeprefix(sharer.home)
    body = unsealed(fragment)
    assert sealed(body) == fragment and re.fullmatch("#round=[a-zA-Z0-9]+", fragment)
    assert read(sharer, fragment + "_.") == read(sharer, fragment) != "broken"
    head, actions, handicaps = body[:ACTIONS], body[ACTIONS:-4], body[-4:]
    arrow, card = LEVELS + 2, LEVELS + 10
    causes = {
        **{fragment[:length]: "broken" for length in range(7, len(fragment), 9)},
        spoilt(body, arrow, 9)[:-4] + fragment[-4:]: "broken",  # altered on its way
        sealed(b""): "broken",
        sealed(body[:30]): "broken",
        **{spoilt(body, place, 99): "newer" for place in (0, KIND, FACES + 1, LEVELS)},
        spoilt(body, KIND, 1): "broken",  # a trial in which Black plays
        spoilt(body, FACES, 2): "broken",  # Cat against Cat
        spoilt(body, FACES, 6): "broken",  # the computer as White
        spoilt(body, arrow, 0): "broken",  # a row that is worth nothing
        spoilt(body, card, body[card + 1]): "broken",  # a card twice
        sealed(body, "challenge"): "broken",
        sealed(head + b"\x0b" + handicaps): "broken",  # no such action
        sealed(head + b"\xff" * 9 + b"\0" + handicaps): "broken",
        sealed(head + b"\x08" * 1025 + handicaps): "oversized",
    }
    assert {each: read(sharer, each) for each in causes} == causes

    for bad, cause in {
        "#round=<img src=x onerror=alert(1)>": "is broken",
        "#round=" + "A" * 100_000: "too long",
        sealed(head + actions * 2 + handicaps): "is broken",  # it goes on after TOP
    }.items():
        sharer.page.goto("about:blank")
        sharer.open(sharer.home + bad)
        assert [cause in notice for notice in sharer.notices()] == [True]
        assert sharer.page.is_visible("#help") and not sharer.page.is_visible("#watching")
