"""The final table and the coach's moments, asked for from the result and tried again."""

import pytest

from firmware.pupil import Pupil
from topspeed.device.roles import SEAT_NAMES
from topspeed.rules import score
from topspeed.rules.cards import BLACK, MASKS, NO_CARD, WHITE, owner_of
from topspeed.rules.moments import ANSWERS, CLASH, FITS, KINDS, RIGHT, round_before
from topspeed.rules.round import BACK, PASS, TOP


@pytest.fixture
def pupil(board):
    """At the result of a whole round."""
    with Pupil(board) as pupil:
        pupil.start()
        pupil.play_out()
        pupil.go_on()
        yield pupil


def says(pupil, name, player, filling=""):
    return pupil.shows(pupil.say("coach/" + name).format(filling), player)


def make_a_mistake(pupil, player, row):
    """It lands, on the other player's card."""
    pupil.act(1 - player, row)
    pupil.find_card(player, pupil.laid(row)[0])
    pupil.run(600)
    pupil.act(player, row)


def as_it_stood(pupil, moment):
    record = pupil.records()[-1]
    return round_before(record.deal, record.levels, record.actions, moment.index)


def cards_in(round_, row):
    return [round_.table.card_at(row, place) for place in range(round_.table.lengths[row])]


def try_again(pupil, player):
    """From the result to the first moment's table. Return the moment."""
    pupil.ask_the_coach(player)
    pupil.turn_page(2)
    assert pupil.scene == "try"
    return pupil.moments(player)[0]


def test_the_final_table_comes_first_as_it_was_scored(pupil, player):
    pupil.ask_the_coach(player)
    table = pupil.round.table
    for row in range(8):
        assert pupil.row(row) == pupil.laid(row)
        assert pupil.arrow_owner(row) == score.row_winner(table, row)
    assert (pupil.points(WHITE), pupil.points(BLACK)) == score.points(pupil.round)
    assert pupil.notice(pupil.round.top_taker) == "called"


@pytest.mark.parametrize("seating", ["opposite", "side"])
def test_a_mistake_is_shown_to_its_maker_with_its_row_its_pair_and_its_points(player, seating):
    with Pupil(referee="book", seating=seating) as pupil:
        pupil.start()
        row = pupil.row_worth(5)
        make_a_mistake(pupil, player, row)
        earlier, card = pupil.laid(row)
        pupil.act(1 - player, TOP)
        pupil.go_on()
        pupil.ask_the_coach(player)
        assert pupil.arrow_owner(row) == 1 - player
        pupil.turn_page()
        assert says(pupil, "ask.wrong", player)
        pupil.turn_page()
        pupil.make(TOP, player, 0)
        assert says(pupil, "mistake", player)
        assert pupil.shows("-5 points", player)
        assert (pupil.hand(player), pupil.hand(1 - player)) == (card, None)
        assert (pupil.row(row), pupil.pointed_rows()) == ([earlier], [row])
        assert pupil.noted_cards() == [card, earlier]


def test_each_moment_is_told_as_the_rules_have_it_and_the_result_follows(pupil, player):
    moments = pupil.moments(player)
    assert moments[0].blocked and not moments[-1].answers, "a better row, and at last praise"
    pupil.ask_the_coach(player)
    for moment in moments:
        pupil.turn_page()
        then = as_it_stood(pupil, moment)
        if moment.answers:
            assert says(pupil, "ask.better", player)
            pupil.turn_page()
            assert [pupil.row(row) for row in range(8)] == [cards_in(then, row) for row in range(8)]
            pupil.make(TOP if pupil.has_grid else BACK, player, 0)
        assert says(pupil, "blocked" if moment.blocked else KINDS[moment.kind], player)
        assert says(pupil, "points" if moment.amount > 1 else "point", player, f"+{moment.amount}")
        assert pupil.noted_cards() == [moment.card, *moment.blocked[:2]]
        assert pupil.hand(player) == moment.card == then.decks[player].top
        assert pupil.count(1 - player) == then.decks[1 - player].count
        assert pupil.row(moment.row) == cards_in(then, moment.row)
        assert pupil.pointed_rows() == [moment.row]
    since = pupil.now
    pupil.turn_page()
    assert pupil.said("result/rematch")
    assert not pupil.notes_since(since), "the fanfare has been heard once"


def test_the_cards_that_could_not_have_followed_are_the_opponents_in_that_row(pupil, player):
    moment = try_again(pupil, player)
    pupil.touch_move(TOP, player)
    card, *blocked = pupil.noted_cards()
    later = pupil.laid(moment.row)[len(pupil.row(moment.row)) :]
    assert blocked and set(blocked) <= set(later)
    assert all(owner_of(each) == 1 - player for each in blocked)
    assert all(MASKS[each] & MASKS[card] for each in blocked)


@pytest.mark.parametrize("is_by_taps", [False, True], ids=["keys", "taps"])
def test_each_try_is_answered_and_an_arrow_points_after_two(pupil, player, is_by_taps):
    moment = try_again(pupil, player)
    wrong = {answer: action for action, answer in enumerate(moment.answers) if answer != RIGHT}
    assert {CLASH, FITS} < set(wrong)
    cursor = 0
    for tries, action in enumerate([*wrong.values(), moment.row]):
        assert (pupil.scene, pupil.hand(player)) == ("try", moment.card)
        assert pupil.pointed_rows() == [moment.row] * (tries >= 2)
        if is_by_taps:
            pupil.touch_move(action, player)
        else:
            pupil.make(action, player, (action - cursor) % 8)
        cursor = action if action < PASS else cursor
        assert says(pupil, "answer." + ANSWERS[moment.answers[action]], player)
        culprit = moment.culprits[action]
        assert pupil.noted_cards() == [moment.card] + [culprit] * (culprit != NO_CARD)
        if action == moment.row:
            assert pupil.row(action)[-1] == moment.card
        pupil.touch("coach/on") if is_by_taps else pupil.turn_page()
    assert says(pupil, "blocked", player)


def test_the_other_players_keys_do_not_answer(pupil, player):
    try_again(pupil, player)
    pupil.taps(SEAT_NAMES[1 - player], f"{pupil.play_key} pass")
    assert pupil.scene == "try"
    pupil.menu_key()
    assert pupil.scene == "result"


def test_a_false_top_is_not_praised_and_nor_is_doing_nothing(board):
    with Pupil(board, referee="book") as pupil:
        pupil.start()
        pupil.act(WHITE, 0)
        pupil.act(WHITE, TOP)
        pupil.go_on()
        for player, name in ((WHITE, "false-top"), (BLACK, "none")):
            pupil.ask_the_coach(player)
            pupil.turn_page()
            assert says(pupil, name, player)
            pupil.menu_key()
            assert pupil.said("result/rematch")


def test_a_freeze_is_told_with_its_time():
    with Pupil(referee="classic book") as pupil:
        pupil.start()
        for player in (WHITE, WHITE, BLACK):
            pupil.act(player, TOP, then=2100)
        pupil.go_on()
        moments = pupil.moments(WHITE)
        assert "frozen" in [KINDS[moment.kind] for moment in moments]
        pupil.ask_the_coach(WHITE)
        for moment in moments:
            pupil.turn_page()
            assert says(pupil, KINDS[moment.kind], WHITE)
            assert says(pupil, "time", WHITE, "2.0") == (moment.amount > 0)


def test_against_the_computer_it_coaches_the_person_at_either_end(place):
    board, seat = place
    with Pupil(board, referee="book") as pupil:
        pupil.set_up("game opponent", seat=seat)
        pupil.start()
        pupil.act(WHITE, TOP)
        pupil.go_on(seat)
        pupil.ask_the_coach(WHITE)
        pupil.turn_page()
        assert says(pupil, "false-top", SEAT_NAMES.index(seat))
        assert pupil.hand(WHITE) == pupil.top_card(WHITE)
