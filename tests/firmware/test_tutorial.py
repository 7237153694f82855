"""The tutorial, as a child sees it: what is pointed at, and what each key brings about."""

import pytest
from game.bench import VERSION_1, VERSION_2

from firmware.device import CURSOR_KEYS
from firmware.eyes import art_of
from firmware.pupil import ANY_KEY, CHOICES, ERROR_MS, LESSON_MS, LESSONS, MOVE_MS, Pupil
from firmware.table import COUNTDOWN_MS
from topspeed.rules.cards import BLACK, WHITE, card_named
from topspeed.rules.round import BACK, PASS, TOP

FRAME_MS = 350


@pytest.fixture
def pupil(board):
    with Pupil(board) as pupil:
        yield pupil


def cards(names):
    return [card_named(name) for name in names.split()]


def take_every_lesson(pupil):
    for name in pupil.lessons:
        action = LESSONS[name]
        assert pupil.is_taught(name)
        is_pointed = name not in CHOICES and action is not ANY_KEY and action < PASS
        assert pupil.pointed_rows() == [action] * is_pointed, name
        assert bool(pupil.said("lessons/choose")) == (name in CHOICES), name
        assert pupil.notice(WHITE) != "frozen"
        pupil.learn(action)
        pupil.run(COUNTDOWN_MS + 250 if name == "rookie" else LESSON_MS)


def test_each_lesson_points_or_lets_the_learner_choose_and_the_last_begins_a_round_against_rookie(
    place,
):
    board, seat = place
    with Pupil(board) as pupil:
        pupil.enrol(seat)
        take_every_lesson(pupil)
        assert (pupil.plate(BLACK).face(), pupil.count(WHITE)) == ("rookie", 21)
        card = pupil.hand(WHITE)
        pupil.learn(0)
        assert pupil.row(0)[0] == card
        pupil.run(15_000)
        assert pupil.count(BLACK) < 21


@pytest.mark.parametrize("options", [CURSOR_KEYS, {"seating": "side"}], ids=["holds", "side"])
def test_it_can_be_taken_with_other_keys_and_seats(options):
    with Pupil(**options) as pupil:
        pupil.enrol()
        take_every_lesson(pupil)
        assert pupil.count(WHITE) == 21


@pytest.mark.parametrize("has_motion", [True, False])
def test_the_pointer_moves_unless_animation_is_off(pupil, has_motion):
    if not has_motion:
        pupil.set_up("device motion")
    pupil.enrol()
    before = pupil.slot(5, 0)
    pupil.run(FRAME_MS + 10)
    assert (pupil.slot(5, 0) != before) == has_motion
    assert pupil.pointed_rows() == [5]


@pytest.mark.parametrize(
    ("name", "pair"), [("colour", "blue-circle blue-moon"), ("symbol", "yellow-star red-star")]
)
def test_a_mistake_shows_the_pair_that_clashes_and_never_freezes(pupil, name, pair):
    pupil.enrol(until=name)
    for _ in range(3):
        pupil.learn(4)
        assert pupil.is_taught(name + ".no")
        assert pupil.row(4) == cards(pair)
        assert set(pupil.noted_cards()) == set(cards(pair))
        assert (pupil.plate(WHITE).mood(), pupil.notice(WHITE)) == ("sad", None)
        pupil.run(ERROR_MS)
        assert pupil.is_taught(name)
        assert pupil.row(4) == cards(pair)[:1]


def test_a_key_that_is_not_asked_for_changes_no_card(pupil):
    pupil.enrol()
    for action in (PASS, BACK, TOP):
        pupil.learn(action)
        assert (pupil.hand(WHITE), pupil.count(WHITE)) == (card_named("red-star"), 3)
        assert pupil.is_taught("lay")
    assert pupil.plate(WHITE).mood() == "sad"


def test_the_referee_shows_who_wins_a_row_a_bump_a_freeze_and_an_empty_deck(pupil):
    pupil.enrol(until="last")
    seen = {}
    for name in pupil.lessons[pupil.lessons.index("last") : pupil.lessons.index("empty")]:
        seen[name] = [pupil.arrow_owner(4), pupil.arrow_owner(5), pupil.notice(BLACK)]
        pupil.learn(LESSONS[name])
        pupil.run(500)
        seen[name] += [pupil.arrow_owner(4), pupil.notice(WHITE)]
        pupil.run(LESSON_MS - 500)
    assert seen["last"][0::3] == [BLACK, WHITE]
    assert seen["go"][-1] == "bumped"
    assert seen["frozen"][2] == "frozen"
    assert pupil.count(WHITE) == 0
    assert pupil.hand(WHITE) is None


def test_the_row_of_the_computers_mistake_is_shown_as_the_learners(pupil):
    pupil.enrol(until="mistakes")
    assert pupil.arrow_owner(5) == WHITE, "though Black laid its last card"


@pytest.mark.parametrize(
    ("name", "tries", "replies"),
    [("fit", (4, 6), ("symbol.no", "colour.no")), ("worth", (4, 5), ("colour.no", "better"))],
)
def test_a_learner_who_chooses_is_shown_the_row_only_after_two_tries(pupil, name, tries, replies):
    pupil.enrol(until=name)
    for row, reply in zip(tries, replies, strict=True):
        assert pupil.is_taught(name)
        assert not pupil.pointed_rows()
        pupil.learn(row)
        assert pupil.is_taught(reply)
        pupil.run(ERROR_MS)
    assert pupil.pointed_rows() == [LESSONS[name]]
    pupil.take(["worth"] if name == "worth" else ["fit", "last"])
    assert pupil.said("lessons/choose"), "the next choice has two tries of its own"
    assert not pupil.pointed_rows()


def test_a_learner_who_chooses_is_shown_the_key_only_after_two_tries(pupil):
    pupil.enrol(until="oops")
    for _ in range(2):
        assert pupil.said("lessons/choose")
        pupil.learn(PASS)
    assert pupil.said("lessons/back." + ("key" if pupil.has_grid else "short"))


@pytest.mark.parametrize("row", [4, 5, 7])
def test_the_opening_is_played_face_down_on_any_empty_row(pupil, row):
    pupil.enrol(until="opening")
    assert pupil.hand(WHITE) is None
    was_empty = not pupil.row(row)
    pupil.learn(row)
    assert pupil.row(row)[-1] == card_named("blue-moon")
    assert pupil.is_taught("good" if was_empty else "better")
    assert was_empty == (row != 5)


def test_it_can_be_taken_with_taps_alone(pupil):
    pupil.switch_on()
    pupil.touch("menu", WHITE)
    pupil.touch("menu/tutorial", then=400)
    for name in pupil.lessons:
        assert pupil.is_taught(name)
        pupil.touch_move(LESSONS[name])
        pupil.run(MOVE_MS + LESSON_MS)
    assert pupil.scene == "race"


def is_offered(pupil):
    """On the waiting table, and as the line on which the menu opens."""
    offer = pupil.said("table/new" if pupil.has_grid else "table/new.short")
    pupil.menu_key()
    assert pupil.is_chosen("tutorial" if offer else "play")
    pupil.menu_key()
    return bool(offer)


def test_a_new_device_offers_it_until_a_round_has_been_played(board):
    with Pupil(board, referee="book") as pupil:
        pupil.set_up("device sound")
        pupil.enrol(until="symbol")
        pupil.menu_key()
        pupil.power_cycle()
        assert is_offered(pupil)
        pupil.lose(WHITE)
        pupil.go_on()
        assert not is_offered(pupil)
        pupil.power_cycle()
        assert not is_offered(pupil)


def test_it_is_not_offered_to_one_who_has_taken_it(pupil):
    pupil.enrol()
    pupil.take(pupil.lessons)
    pupil.power_cycle()
    assert not is_offered(pupil)
    assert pupil.plate(BLACK).face() == "rookie"


@pytest.mark.parametrize("save", [VERSION_1, VERSION_2], ids=["version 1", "version 2"])
def test_it_is_not_offered_to_those_who_played_an_earlier_release(save):
    with Pupil(nvm=save) as pupil:
        pupil.switch_on()
        assert not is_offered(pupil)


def test_hammering_skips_no_lesson_that_is_only_to_be_watched(pupil):
    pupil.enrol(until="go")
    pupil.learn(LESSONS["go"])
    pupil.taps("white", "pass " * 6)
    assert pupil.is_taught("bumped")


def test_a_pybadge_shows_the_button_to_press_next_and_how_two_people_hold_theirs():
    def buttons(pupil):
        pictures = art_of("pybadge").button
        return {name for name in pupil.wiring.button_names() if pupil.view().find(pictures(name))}

    with Pupil("pybadge") as pupil:
        pupil.enrol()
        assert buttons(pupil) == {"down", "select"}
        pupil.tap("white next")
        assert buttons(pupil) == {"a", "select"}
        pupil.menu_key()
        pupil.enrol(until="two.back")
        assert buttons(pupil) == {"down", "b", "select"}
        pupil.learn(ANY_KEY)
        assert buttons(pupil) == {"left", "start", "select"}


def test_the_menu_key_leaves_it_and_nothing_has_changed(place):
    board, seat = place
    with Pupil(board) as pupil:
        pupil.enrol(seat, until="symbol")
        pupil.menu_key(seat)
        pupil.start()
        assert pupil.hand(BLACK) == pupil.top_card(BLACK)
        assert set(pupil.nvm[:3000]) == {0xFF}


def test_in_the_middle_of_a_match_it_ends_at_that_matchs_table():
    with Pupil(referee="book") as pupil:
        pupil.set_up("game length")
        pupil.lose(WHITE)
        pupil.go_on()
        pupil.enrol()
        take_every_lesson(pupil)
        pupil.lose(BLACK)
        assert pupil.shows("White wins the round 1-1")
