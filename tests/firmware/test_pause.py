"""Nothing that is done in a pause, or by a resting finger, falsifies a round."""

import pytest

from firmware.table import CALM_MS, COUNTDOWN_MS, Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.referee import MISPLAYED, TAKEN_BACK
from topspeed.rules.round import BACK


def tallies(table, opponent=0):
    """White's rounds won, lost and drawn, and Black's, as they have been saved."""
    return [table.saved().records(who).tally(opponent) for who in (WHITE, BLACK)]


def test_both_seats_read_the_pause_and_either_can_work_it(player):
    other = SEAT_NAMES[1 - player]
    with Table() as table:
        table.start()
        table.act(WHITE, 0)
        table.pause(SEAT_NAMES[player])
        assert not table.view().cards(), "nobody may study the table meanwhile"
        table.choose(1, 0, other)
        assert table.is_chosen("game"), "the other seat's first key counts"
        for seat in (WHITE, BLACK):
            near = table.view(seat).part(0, 160, 240, 160)
            for name in ("paused.title", "resume", "game", "device", "quit", "game.help"):
                assert near.shows(table.say("menu/" + name))
        assert table.view(WHITE) == table.view(BLACK)
        table.choose(-1, seat=other)
        table.run(COUNTDOWN_MS)
        assert table.row(0) == table.laid(0)


def test_a_player_who_ends_a_match_alone_loses_it(table, player):
    table.set_up("game length", 2)
    table.start()
    table.act(player, 0)
    table.pause(SEAT_NAMES[player])
    table.pick("quit concede", seat=SEAT_NAMES[player])
    winner, loser = SEAT_NAMES[1 - player].title(), SEAT_NAMES[player].title()
    assert table.shows(f"{winner} wins the match")
    assert table.shows(f"{loser} gave up")
    assert table.shows("Any key: rematch")
    assert (tallies(table)[player], tallies(table)[1 - player]) == ([0, 1, 0], [1, 0, 0])
    assert len(table.records()[0].actions) == 1


def test_giving_up_against_the_computer_is_a_loss_from_either_end(place):
    board, seat = place
    with Table(board) as table:
        table.set_up("game opponent", seat=seat)
        table.start()
        table.pause(seat)
        table.pick("quit concede", seat=seat)
        assert table.shows("Rookie wins the match", table.white_seat)
        assert table.shows(f"{seat.title()} gave up", table.white_seat)
        assert tallies(table, 1)[table.white_seat] == [0, 1, 0]


def test_a_match_is_called_off_only_if_the_other_player_agrees(table, player):
    asker, other = SEAT_NAMES[player], SEAT_NAMES[1 - player]
    table.start()
    table.pause(asker)
    table.pick("quit void", seat=asker)
    table.choose(1, 3, asker)
    assert table.is_chosen("keep")
    assert not table.records()
    table.pick("agree", seat=other)
    assert table.console[-2:] == ["end of round", "ready"]
    assert not table.nvm.writes


def test_the_other_player_can_refuse_and_the_round_goes_on(table, player):
    asker, other = SEAT_NAMES[player], SEAT_NAMES[1 - player]
    table.start()
    table.act(WHITE, 0)
    table.pause(asker)
    table.pick("quit void", seat=asker)
    table.pick("keep", seat=other)
    table.resume(other)
    assert table.row(0) == table.laid(0)


def test_a_trial_that_was_paused_sets_no_record(table):
    table.start_trial()
    table.pause()
    table.resume()
    table.clear_deck()
    assert table.shows("Paused, so it sets no record")
    assert not table.shows("New record")
    assert table.saved().records(WHITE).is_empty()


def test_seating_that_is_changed_in_a_pause_waits_for_the_next_round():
    with Table(referee="book") as table:
        table.start()
        table.pause("black")
        table.pick("game seating", seat="black")
        assert table.shows("From the next round on", BLACK)
        table.resume()
        table.act(BLACK, 5)
        assert table.row(5) == table.laid(5)
        table.abandon()
        assert table.is_side_by_side
        table.start()
        table.act(BLACK, 5)
        assert table.row(5) == table.laid(5)


@pytest.mark.parametrize("changes", [1, 2])
def test_the_keys_of_one_who_plays_the_computer_from_blacks_end_outlast_that(changes):
    with Table() as table:
        table.set_up("game opponent", seat="black")
        table.start()
        for _ in range(changes):
            table.pause("black")
            table.pick("game seating", seat="black")
            table.resume("black")
        table.act(WHITE, 5)
        assert table.row(5)[:1] == table.laid(5)


def test_resting_on_the_cursor_key_is_no_slip_but_still_takes_a_mistake_back(player):
    with Table("pybadge") as table:
        table.start()
        for row in (0, 1):
            table.act(player, row)
            table.tap(f"{SEAT_NAMES[player]} next", 700, CALM_MS)
            table._cursors[player] += 1
            assert not table.notice(player)
        assert table.misplay(player)[0] == MISPLAYED
        assert not table.notice(player), "the first slip freezes nobody"
        assert table.act(player, BACK) == TAKEN_BACK
        assert [action for _, _, action in table.abandon()].count(BACK) == 1
