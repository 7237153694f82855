"""The handicap, gentle help, the handicap that sets itself, and a pace that leaves it out."""

import pickle

import pytest
from rules.random_games import games
from rules.setups import Game

from topspeed.rules.auto_handicap import AUTO, auto_waits, first_auto, handicaps, next_auto
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.help import CLASHES, EXPLAINING, FACE_DOWN, STILL_FITS, Help
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.pace import Pace
from topspeed.rules.referee import BOUNCED, OUTCOMES, judge
from topspeed.rules.round import BACK, GUIDED, PASS, TOP, Round


def copy_of(round_):
    return pickle.loads(pickle.dumps(round_))  # quicker than deepcopy


def whites_keys(game, help_):
    def press(time, action):
        if objection := help_.objection(game.round, time, WHITE, action):
            return objection
        outcome = judge(game.round, time, WHITE, action)
        help_.hear(game.round, time, WHITE, outcome)
        return OUTCOMES[outcome]

    return press


def test_a_card_stays_face_down_at_go_and_after_each_play_or_pass():
    help_ = Help((2700, 0))
    press = whites_keys(Game(), help_)
    assert [press(2699, 0), press(2699, PASS), press(2700, 0)] == [FACE_DOWN, FACE_DOWN, "played"]
    assert [press(5399, PASS), press(5400, PASS)] == [FACE_DOWN, "passed"]
    assert help_.face_up_at == [8100, 0]


def test_a_card_can_be_taken_back_meanwhile_and_comes_back_face_up():
    press = whites_keys(Game("red-circle", rows={1: "red-moon"}), Help((2700, 0)))
    assert [press(2700, 0), press(3000, BACK)] == ["misplayed", "taken-back"]
    assert press(3200, 1) == "played"


def test_top_and_an_empty_deck_wait_for_nothing():
    help_ = Help((2700, 0))
    press = whites_keys(Game("red-circle", short=True), help_)
    assert [press(100, TOP), press(101, TOP)] == ["called", "over"]
    press = whites_keys(Game("red-circle", short=True), help_)
    assert (press(2700, 0), help_.face_up_at[WHITE]) == ("played", 2700)


def test_a_card_that_stays_in_hand_stays_face_up():
    press = whites_keys(Game("red-circle", "", "guided", {1: "red-moon"}), Help((2700, 0)))
    assert [press(2700, 0), press(2701, 1)] == ["bounced", "played"]


def test_gentle_help_holds_back_exactly_the_keys_that_would_be_guided_slips():
    for deal, levels, actions in games():
        round_ = Round(deal, (GUIDED, levels[BLACK]))
        for time, player, action in actions:
            objection = Help(gentle=(True, True)).objection(round_, time, player, action)
            is_guided = round_.levels[player] == GUIDED
            if is_guided and judge(copy_of(round_), time, player, action) == BOUNCED:
                assert objection == (STILL_FITS if action == TOP else CLASHES)
            else:
                assert not objection
                judge(round_, time, player, action)
        assert round_.slips[WHITE] == 0


def gentle_keys():
    """White's red-circle clashes with row 1, and so does the next card."""
    help_ = Help(gentle=(True, False))
    game = Game("red-circle red-flag", "", "guided", {1: "red-moon"})
    return help_, whites_keys(game, help_)


@pytest.mark.parametrize(("key", "why"), [(0, CLASHES), (TOP, STILL_FITS)])
def test_an_explanation_takes_3_s_and_each_row_or_top_key_starts_it_again(key, why):
    help_, press = gentle_keys()
    assert [press(4000, key), press(6999, 1), press(9998, TOP)] == [why, EXPLAINING, EXPLAINING]
    assert help_.explained_until == [12998, 0]
    assert press(12998, 1) == "played"


def test_a_card_can_be_passed_during_an_explanation_which_goes_on():
    help_, press = gentle_keys()
    assert [press(4000, 0), press(5000, PASS), press(5500, BACK)] == [CLASHES, "passed", "refused"]
    assert help_.explained_until[WHITE] == 7000


@pytest.mark.parametrize(
    ("looks", "waits"),
    [
        ([3000] * 5, [3000] * 5),
        ([2999] * 5, [3000, 6000, 9000, 12000, 12000]),
        ([300, 300, 3000, 300], [3000, 6000, 3000, 9000]),
    ],
)
def test_only_guesses_are_explained_for_longer_and_longer(looks, waits):
    help_, press = gentle_keys()
    for look, wait in zip(looks, waits, strict=True):
        time = help_.explained_until[WHITE] + look
        assert [press(time, 0), press(time, 1)] == [CLASHES, EXPLAINING]
        assert help_.explained_until[WHITE] == time + wait


@pytest.mark.parametrize("handicap", [0, 2700])
def test_a_pace_leaves_out_the_handicap(handicap):
    game = Game("red-circle red-flag green-tree", rows={1: "red-moon"})
    help_, pace = Help((handicap, 0)), Pace()
    for look, action in ((900, 1), (700, PASS), (1100, 2), (5000, PASS)):
        face_up_at = help_.face_up_at[WHITE]
        outcome = whites_keys(game, help_)(face_up_at + look, action)
        pace.add(OUTCOMES.index(outcome), face_up_at + look, face_up_at)
    assert (pace.per_card(), pace.fastest) == (1350, 900)


@pytest.mark.parametrize(
    ("chosen", "children", "waits"),
    [
        ((0, 0), (False, False), (0, 0)),
        ((0, 0), (True, False), (0, AUTO)),
        ((0, 0), (True, True), (0, 0)),
        ((0, 1500), (True, False), (0, 1500)),
        ((0, AUTO), (True, False), (0, AUTO)),
        ((AUTO, 0), (False, False), (AUTO, AUTO)),
        ((AUTO, 1500), (False, False), (AUTO, 1500)),
    ],
)
def test_who_waits_by_auto_from_either_seat(chosen, children, waits):
    assert auto_waits(chosen, children) == waits
    assert auto_waits(chosen[::-1], children[::-1]) == waits[::-1]


def test_auto_starts_with_a_wait_only_opposite_one_child_and_longer_for_a_faster_opponent():
    firsts = [first_auto((False, True), index) for index in range(len(OPPONENTS))]
    assert firsts == sorted(set(firsts))
    assert first_auto((True, False), None) == -firsts[OPPONENTS.index("casual")] == -2500
    assert first_auto((True, True), None) == first_auto((False, False), 4) == 0


def after(auto, white_rows, black_rows, card_ms=4000, waits=(AUTO, AUTO)):
    """Each player has laid one card on each of their rows. The rows are worth 5 2 3 4 1 4 3 2."""
    game = Game()
    for press, rows in ((game.white, white_rows), (game.black, black_rows)):
        for number, row in enumerate(rows, 1):
            assert press(number * card_ms, row) == "played"
    return handicaps(next_auto(auto, waits, game.round), waits)


@pytest.mark.parametrize(
    ("auto", "white_rows", "black_rows", "expected"),
    [
        (0, [1], [2], (500, 0)),
        (0, [2], [1], (0, 500)),
        (-2700, [1], [2], (0, 2200)),
        (-200, [1], [2], (300, 0)),
        (-2700, [4], [6], (0, 2700)),
        (5900, [1], [2], (6000, 0)),
        (0, [1, 2, 3, 4, 5, 6, 7, 8], [], (2500, 0)),
    ],
)
def test_the_winner_waits_longer_or_the_loser_less(auto, white_rows, black_rows, expected):
    assert after(auto, white_rows, black_rows) == expected


def test_the_automatic_handicap_moves_less_between_quick_players():
    assert after(0, [1], [2], card_ms=1000) == (100, 0)


def test_auto_leaves_a_wait_that_was_set_by_hand_and_stores_up_nothing_against_it():
    assert after(0, [1], [2], waits=(700, AUTO)) == (700, 0)
    assert after(0, [2], [1], waits=(700, AUTO)) == (700, 500)
    game = Game()
    game.white(4000, 1)
    assert next_auto(-100, (0, AUTO), game.round) == 0
