"""A challenge between two friends, and today's deal."""

from web.links import (
    ACTIONS,
    ATTEMPT,
    FACES,
    FIRST_DEAL,
    GENTLE,
    KIND,
    SEED,
    link_of,
    play_trial,
    read,
    sealed,
    spoilt,
    unsealed,
)
from web.test_access import AXE, VIOLATIONS

from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice

TERMS = """TOPSPEED_SEED = 7
TOPSPEED_OPPONENT = "ace"
TOPSPEED_REFEREE = "book classic"
TOPSPEED_HANDICAP = "0 300"
"""
SMALLEST = {"viewport": {"width": 320, "height": 568}}
ON_THE_DAY = """Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : ["2027-02-28T23:30"])); }
};"""


def follow(tab, link):
    tab.page.goto("about:blank")
    tab.open(link)
    return card(tab)


def card(tab):
    """Its headline, and each result."""
    tab.until("challenge.open")
    assert tab.page.evaluate("challenge.scrollHeight - challenge.clientHeight") == 0
    rows = tab.page.locator("#results li").all_inner_texts()
    return [tab.page.inner_text("#challenge h1"), *(" ".join(row.split()) for row in rows)]


def accept(tab):
    tab.page.click("#accept")
    tab.until_scene("race")
    tab.advance(2000)


def look_on(tab, ms):
    """The computer has the table to itself until White calls."""
    tab.advance(ms)
    tab.finish_race()
    return [line.split(" ", 1)[-1] for line in tab.record()]


def test_a_friend_meets_the_same_deal_terms_and_dice_and_answers(host, site, new_tab):
    host.publish(site(TERMS))
    cat = new_tab()
    cat.open(cat.home)
    cat.page.keyboard.press("Escape")
    cat.tap("table/face.short", then=1000)
    cat.arrive(alone=True)  # the settings are for whoever is seated at power-on
    for ms in (1500, 6000):  # by the second round, the dice have been rolled before
        if cat.state("scene") == "result":
            cat.tap("result/rematch", then=1000)
        cat.start_race()
        cats_round = look_on(cat, ms)
    link = link_of(cat)

    host.publish(site())
    friend = new_tab(locale="fi", **SMALLEST).arrive()
    friend.tap("menu", "menu/device", "menu/sound", then=1000)
    saved = friend.stored()
    headline, cats = follow(friend, link)
    assert headline == "Kisu haastaa sinut" and not friend.page.is_visible("#watch")
    assert "Kone odottaa jokaista korttia 0.3" in friend.page.inner_text("#terms")
    accept(friend)
    friends_round = look_on(friend, 2500)
    assert 10 < len(friends_round) < len(cats_round)
    assert friends_round[:-2] == cats_round[: len(friends_round) - 2]
    headline, theirs, own = card(friend)
    assert (headline, theirs) == ("Sinä voitat!", cats)
    answer = link_of(friend, button="#answer")
    assert friend.stored() == saved
    assert follow(friend, link) == [headline, theirs, own]

    cats, friends = cats.split()[-1], own.split()[-1]
    both = ["Your friend wins", f"Your friend {friends}"]
    assert follow(cat, answer) == [*both, f"You {cats}"]
    cat.page.evaluate("localStorage.clear()")  # as in a chat program's own browser
    assert follow(cat, answer) == [*both, f"Challenger {cats}"]
    with cat.page.expect_event("load"):
        cat.page.click("#watch")
    cat.until_scene("result")
    assert cat.record() == friend.record()


def test_todays_deal_is_the_same_for_everyone_and_keeps_the_best_try(new_tab):
    first, second = new_tab(timezone_id="America/Adak"), new_tab(**SMALLEST)
    for tab in (first, second):
        tab.page.add_init_script(ON_THE_DAY)
    deal = shuffled_deal(Dice(20270228, 3))
    # A day has the same deal in every release.
    assert deal.values + deal.decks[0][:3] == bytes([4, 2, 3, 5, 2, 4, 3, 1, 16, 2, 34])

    with first.arrive().page.expect_event("load"):
        first.page.click("#today")
    assert card(first) == ["Today’s deal"]
    assert "February 28, 2027" in first.page.inner_text("#terms")
    accept(first)
    play_trial(first, deal)
    _, best = card(first)
    link = link_of(first, button="#answer")
    accept(first)
    first.tap("menu", then=1000)
    first.tap("menu/stop")
    assert card(first) == ["Today’s deal", best]

    assert follow(second, link) == [
        "Your friend challenges you",
        best.replace("You", "Your friend"),
    ]
    second.page.click("#challenge [value=tutorial]")
    second.until_scene("tutorial")
    second.tap("menu", then=1000)
    card(second)
    accept(second)
    second.hide_for_a_while()
    second.advance(1000)
    second.tap("menu/resume", then=2000)
    play_trial(second, deal)
    assert card(second)[2].startswith("Paused: not counted")
    assert not second.page.is_visible("#answer")
    accept(second)
    play_trial(second, deal, 400)
    headline, _, own = card(second)
    assert headline == "Your friend wins" and "Try 2" in own
    if AXE.exists():
        second.page.evaluate(AXE.read_text("utf-8"))
        assert second.page.evaluate(VIOLATIONS) == []
    second.page.click("#challenge .dismiss")
    second.tap("coach/again")
    assert card(second)[2] == own
    assert follow(second, second.home + "#today") == ["Today’s deal", own]
    assert second.stored() is None


def test_a_bad_challenge_gets_a_message_and_the_game(new_tab):
    tab = new_tab().arrive(alone=True)
    tab.tap("menu", "menu/trial")
    tab.advance(2000)
    play_trial(tab, FIRST_DEAL)
    link = link_of(tab)
    body = unsealed(link)
    assert read(tab, "#" + link.partition("#")[2])["kind"] == 1
    changes = {(GENTLE, 2), (SEED, 64), (ATTEMPT, 0), (FACES, 6), (KIND, 0), (KIND, 2)}
    changes.add((len(body) - 1, 1))  # a trial with a handicap
    assert {read(tab, spoilt(body, *each, "challenge")) for each in changes} == {"broken"}

    key = tab.stored("topspeed.challenges").split()[0]
    tab.page.evaluate(
        "text => localStorage.setItem('topspeed.challenges', text)", f"{key} x #challenge=0\n"
    )
    assert follow(tab, link)[0] == "Your friend challenges you"

    of_a_day = b"\2\2" + body[FACES:SEED] + (20270228).to_bytes(4, "big") + body[ATTEMPT:]
    unfinished = body[:ACTIONS] + body[-4:]
    for bad in (of_a_day, unfinished):
        fragment = sealed(bad, "challenge")
        assert read(tab, fragment) != "broken"  # only the referee can tell
        tab.page.goto("about:blank")
        tab.open(tab.home + fragment)
        assert ["is broken" in notice for notice in tab.notices()] == [True]
        assert tab.page.is_visible("#help") and not tab.page.is_visible("#challenge")
