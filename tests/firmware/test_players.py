"""Who is playing: faces, levels, Auto and the tally, on the waiting table and the result."""

import pytest

from firmware.table import CALM_MS, HOLD_MS, Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BOOK, CLASSIC, GUIDED, STRICT, TOP


@pytest.fixture
def table(board):
    with Table(board, loop_ms=10) as table:
        table.switch_on()
        yield table


def change_face(table, seat, times=1):
    table.taps(SEAT_NAMES[seat], ("top " if table.has_grid else "next ") * times)


def change_level(table, seat):
    if table.has_key(f"{SEAT_NAMES[seat]} back"):
        table.tap(f"{SEAT_NAMES[seat]} back")
    else:
        table.tap(f"{SEAT_NAMES[seat]} next", HOLD_MS + 50)


def faces(table):
    return [table.plate(player).face() for player in (WHITE, BLACK)]


def levels(table):
    """The words for White's and Black's."""
    marks = [mark for mark in table.published.shown if mark.name.startswith("menu/kind.")]
    assert all(map(table.bears_out, marks))
    return [mark.words for mark in sorted(marks, key=lambda mark: (mark.seat, mark.x))]


def wait_of(table, player):
    """In seconds, as it stands on the card in their hand."""
    card = table.hand_card(player)
    waits = (f"{tenths / 10}" for tenths in range(1, 61))
    return next((float(wait) for wait in waits if card.shows(wait)), 0)


def shows_tally(table, white, tally, black):
    cells = (white, tally, black) if table.has_grid else (tally,)
    return all(table.view(seat).shows_line(*cells) for seat in (WHITE, BLACK))


def child_and_parent(table, child=WHITE):
    """Cat and Frog."""
    change_face(table, child)
    change_level(table, child)
    change_face(table, 1 - child)


def back_to_the_table(table):
    table.go_on()
    table.run(CALM_MS)


def test_two_presses_lead_from_the_first_screen_to_a_round_against_the_computer(place):
    board, seat = place
    with Table(board) as table:
        table.switch_on()
        assert table.shows(table.say("table/alone" + ".short" * (board == "pybadge")))
        table.tap(f"{seat} pass")
        table.start()
        assert table.white_seat == SEAT_NAMES.index(seat)
        assert table.hand(WHITE) == table.top_card(WHITE)
        assert table.plate(BLACK).face() == "rookie"


def test_three_presses_set_up_a_child_and_a_parent_at_either_seat(table, player):
    child_and_parent(table, player)
    order = 1 if player == WHITE else -1
    assert faces(table)[::order] == ["cat", "frog"]
    assert levels(table)[::order] == ["Child", "Normal"]
    assert (wait_of(table, player), wait_of(table, 1 - player)) == (0, 2.5)
    table.start((GUIDED, CLASSIC)[::order])
    assert (table.hand(player), table.hand(1 - player)) == (table.top_card(player), None)
    table.act(player, 0)
    table.find_card(player, table.laid(0)[0])
    table.act(player, 0)
    assert table.notice(player) == "look", "gentle help"
    table.abandon()
    assert table.records()[0].levels[::order] == (GUIDED, CLASSIC)


def test_taps_set_up_a_child_too(table, player):
    table.touch("table/face", player)
    table.touch("table/kind", player)
    assert (faces(table)[player], levels(table)[player]) == ("cat", "Child")


def test_the_levels_come_round_and_leave_the_faces_as_they_are(table, player):
    change_face(table, 1 - player)
    before, seen = faces(table), []
    for _ in range(3):
        change_level(table, player)
        seen.append(levels(table)[player])
        assert (faces(table), levels(table)[1 - player]) == (before, "Normal")
    assert seen == ["Child", "Strict", "Normal"]


def test_what_is_none_of_the_three_is_called_custom(table):
    table.set_up("players custom white.level", 3)
    assert levels(table) == ["Custom", "Normal"]


def test_a_face_keeps_its_level_at_either_side_over_a_restart(table):
    change_face(table, WHITE)
    change_face(table, BLACK)
    assert faces(table) == ["cat", "frog"]
    table.set_up("players white.kind")
    change_face(table, WHITE)
    change_face(table, BLACK, 3)
    table.run(CALM_MS)
    table.power_cycle()
    assert (faces(table), levels(table)) == (["bear", "cat"], ["Normal", "Strict"])
    table.start()
    table.abandon()
    assert table.records()[-1].levels == (CLASSIC, STRICT)


def test_the_computer_is_played_by_whoever_sits_where_it_was_asked_for(player):
    with Table(loop_ms=10) as table:
        table.switch_on()
        child_and_parent(table, BLACK)
        table.tap(f"{SEAT_NAMES[player]} pass")
        face, level, referee = (("frog", "Normal", CLASSIC), ("cat", "Child", GUIDED))[player]
        assert (faces(table), levels(table)) == ([face, "rookie"], [level])
        table.start()
        table.abandon()
        assert table.records()[0].levels[WHITE] == referee
        assert table.view(player).shows_line(face.title(), "0-1", "Rookie")
        table.run(CALM_MS)
        table.tap(f"{SEAT_NAMES[player]} pass")
        assert (faces(table), levels(table)) == (["frog", "cat"], ["Normal", "Child"])


def test_no_face_changes_in_a_match_or_once_its_player_is_ready(board):
    with Table(board, referee="book", loop_ms=10) as table:
        table.set_up("game length")
        table.taps("black", table.play_key)
        change_face(table, BLACK)
        table.set_up("")
        table.lose(WHITE)
        back_to_the_table(table)
        change_face(table, WHITE)
        assert faces(table) == ["white", "black"]


def test_a_hand_that_hammers_through_the_result_changes_nobody(board):
    with Table(board, referee="book", loop_ms=10) as table:
        table.lose(WHITE)
        table.go_on()
        for _ in range(4):
            table.tap("white pass")
            change_face(table, WHITE)
        assert faces(table) == ["white", "black"]


def test_auto_moves_after_a_round_and_outlasts_a_restart_and_a_change_of_seats(table):
    child_and_parent(table)
    table.set_up("players custom black.level", 3)
    table.start((GUIDED, BOOK))
    table.run(5000)  # a slow card, by which the wait changes much
    table.act(WHITE, table.row_worth(5))
    table.act(BLACK, TOP)
    table.go_on()
    said = table.said("result/waits")
    back_to_the_table(table)
    wait = wait_of(table, BLACK)
    assert 0 < wait < 2.5
    assert said == f"Now Frog waits {wait} s"
    table.power_cycle()
    assert (wait_of(table, WHITE), wait_of(table, BLACK)) == (0, wait)
    change_face(table, BLACK)
    assert (faces(table), wait_of(table, BLACK)) == (["cat", "bear"], 2.5), "another pair"
    change_face(table, WHITE)
    change_face(table, BLACK, 3)
    assert faces(table) == ["frog", "cat"]
    assert (wait_of(table, WHITE), wait_of(table, BLACK)) == (wait, 0)


def test_the_tally_of_two_players_is_on_the_result_and_the_table_wherever_they_sit(board):
    with Table(board, referee="book", loop_ms=10) as table:
        for loser, tally in ((BLACK, "1-0"), (WHITE, "1-1"), (BLACK, "2-1")):
            table.lose(loser)
            assert shows_tally(table, "White", tally, "Black")
            back_to_the_table(table)
            assert shows_tally(table, "White", tally, "Black")
        change_face(table, WHITE)
        assert shows_tally(table, "Cat", "0-0", "Black")
        table.run(CALM_MS)
        table.power_cycle()  # which makes Cat a `book` player
        table.lose(WHITE)
        back_to_the_table(table)
        assert shows_tally(table, "Cat", "0-1", "Black")
        change_face(table, WHITE, 4)
        assert shows_tally(table, "White", "2-1", "Black")


def test_a_conceded_match_names_its_winner_and_who_gave_up_and_has_no_score(board, player):
    with Table(board, referee="book", loop_ms=10) as table:
        table.set_up("game length", 2)
        for _ in range(2):
            table.lose(1 - player)
            table.go_on()
        table.open("quit concede", seat=SEAT_NAMES[player])
        quitter, winner = SEAT_NAMES[player].title(), SEAT_NAMES[1 - player].title()
        for seat in {WHITE, BLACK * table.has_grid}:
            assert table.said("result/match", seat) == f"{winner} wins the match"
            assert table.said("result/gave_up", seat) == f"{quitter} gave up"
        assert not table.said("result/review")


def test_a_face_is_glad_of_a_row_that_it_takes_and_sad_of_one_that_it_loses(board, player):
    with Table(board) as table:
        table.start()
        table.run(1000)  # the sign for GO stands in place of a face
        table.act(1 - player, 3)
        table.find_card(player, table.laid(3)[0], clashes=False)
        table.act(player, 3)
        assert (table.plate(player).mood(), table.plate(1 - player).mood()) == ("glad", "sad")
        table.run(1000)
        assert not table.plate(player).mood()
