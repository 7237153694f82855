"""One person: against the computer, and in the time trial."""

import pytest

from firmware.table import CALM_MS, Table
from topspeed.host.bake.lettering import ACCENT
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.referee import EARLY, MISPLAYED
from topspeed.rules.round import TOP


@pytest.mark.parametrize("opponent", OPPONENTS)
def test_each_opponent_plays_a_round_to_its_end_before_the_same_referee(place, opponent):
    board, seat = place
    with Table(board, loop_ms=10) as table:
        table.set_up("game opponent", OPPONENTS.index(opponent) + 1, seat)
        table.start()
        table.act(WHITE, 2)
        assert table.row(2)[0] == table.laid(2)[0]
        assert (table.hand(WHITE), table.hand(BLACK)) == (table.top_card(WHITE), None)
        table.run_until("end of round", 110_000)
        played, outcomes = table.records()[0].replay()
        assert played.caller == BLACK
        assert EARLY not in outcomes
        assert sum(len(table.row(row)) for row in range(8)) == sum(played.table.lengths) > 15
        table.go_on(seat)
        assert table.shows(opponent.title(), table.white_seat)


def test_a_stronger_opponent_is_faster():
    """But for the two who win by tactics."""

    def cards_after_12_s(opponent):
        with Table(opponent=opponent, loop_ms=10) as table:
            table.start()
            table.run(12_000)
            return 21 - table.count(BLACK)

    rungs = [opponent for opponent in OPPONENTS if opponent not in ("keen", "champion")]
    laid = [cards_after_12_s(opponent) for opponent in rungs]
    assert laid == sorted(set(laid))


def test_the_other_seats_keys_cannot_play_the_computers_cards():
    with Table(opponent="novice") as table:
        table.start()
        table.taps("black", "far-1 pass top")
        assert not table.abandon()


def test_the_computers_thinking_never_delays_a_persons_move(board):
    with Table(board, opponent="master", referee="book") as table:
        table.start()
        for _ in range(40):
            table.hold("white pass")
            table.run(4)
            table.round.decks[WHITE].put_top_under()
            assert table.hand(WHITE) == table.top_card(WHITE)
            table.hold("white pass", False)
            table.run(97)


@pytest.mark.parametrize("choice", ["tutorial", "trial", "game opponent"])
def test_side_by_side_the_keys_that_chose_to_play_alone_do_play(choice):
    with Table(seating="side") as table:
        table.open(choice, seat="black")
        if choice == "game opponent":
            table.taps("black", "menu far-1")
        table.run(1800)
        table.tap("black middle-2")
        assert table.row(5)


def seconds(ms):
    return f"{ms // 1000}.{ms // 100 % 10} s"


def trial_time(table):
    return table.records()[-1].actions[-1][0]


def test_the_last_card_stops_a_trials_clock(place):
    board, seat = place
    with Table(board, loop_ms=2) as table:
        table.start_trial(seat)
        table.run(2000)
        assert table.count(BLACK) == 2
        table.clear_deck()
        view = table.view(table.white_seat)
        assert trial_time(table) == pytest.approx(table.round.shown_at[WHITE], abs=5)
        assert view.shows("New record")
        assert view.shows_line("Total", seconds(trial_time(table)))
        assert view.shows_line("1.", seconds(trial_time(table)))


def test_a_last_card_that_freezes_stops_the_clock_too(table):
    table.start_trial()
    table.act(WHITE, TOP)
    table.clear_deck(keep=1)
    assert table.misplay(WHITE)[0] == MISPLAYED
    assert table.shows("Slips: 2")


def test_each_slip_and_each_card_left_costs_the_stated_5_s(table):
    table.open("trial", 0)
    assert table.shows("adds 5 s.")
    table.menu_key()
    table.start_trial()
    table.act(WHITE, 0)
    table.misplay(WHITE)
    table.clear_deck(keep=2)
    table.act(WHITE, TOP)
    assert table.view().shows_line("Slips: 1", "+5.0 s")
    assert table.view().shows_line("Cards left: 2", "+10.0 s")
    assert table.view().shows_line("Total", seconds(trial_time(table) + 15_000))


def test_the_five_best_times_are_kept_in_order_over_a_power_cycle(board):
    with Table(board, loop_ms=10) as table:
        table.start_trial()
        times = []
        for dawdle in (9, 3, 15, 0, 12, 6):
            if times:
                table.go_on()
                table.await_trial()
            table.run(1000 * dawdle)
            table.clear_deck(then=180)
            assert table.shows("New record") == (trial_time(table) < min(times, default=1e9))
            times.append(trial_time(table))
        table.power_cycle()
        table.open("records")
        table.choose(0, presses=2)
        best, *others = sorted(times)[:5]
        assert table.view().places(seconds(best), [ACCENT])
        for rank, time in enumerate(others, 2):
            assert table.view().shows_line(f"{rank}.", seconds(time))
        assert not table.shows("6.")


def test_hammering_does_not_skip_a_trials_result_and_the_menu_key_leaves_it(table):
    table.start_trial()
    table.clear_deck()
    table.taps("white", "pass " * 20)
    assert table.shows("Total")
    table.run(CALM_MS)
    table.menu_key()
    assert table.console[-1] == "ready"


def test_a_trial_leaves_a_match_as_it_stood(board):
    with Table(board, referee="book") as table:
        table.set_up("game length")
        table.lose(WHITE)
        table.go_on()
        table.start_trial()
        table.abandon()
        table.lose(BLACK)
        assert table.shows("White wins the round 1-1")
