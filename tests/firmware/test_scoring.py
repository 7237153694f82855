"""After TOP: the rows one by one with their reasons, then the result and the match."""

import pytest

from firmware.table import Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.rules import score
from topspeed.rules.cards import BLACK, COLOURS, NOBODY, WHITE, colour_of, symbol_of
from topspeed.rules.round import PASS, TOP

NAMES = ("White", "Black")
REASONS = ("empty", "last", "colour", "symbol", "true", "false")


@pytest.fixture
def book(board):
    with Table(board, referee="book") as table:
        yield table


def readers(table):
    return (WHITE,) if table.is_side_by_side else (WHITE, BLACK)


def cards_in_the_note(table, seat):
    """Those in the rows are not published, but for one that lies crosswise."""
    marks = [mark for mark in table.published.shown if mark.kind == "card" and mark.seat == seat]
    return [int(mark.words) for mark in marks if table.bears_out(mark)]


def each_step(table):
    """Stop at each row in turn, and at the call, once it has stood still for 300 ms."""
    for row in range(-1, 9):
        changes = table.panel.changes
        while row >= 0 and table.panel.changes == changes:
            table.run(50)
        while table.now - table.panel.blits[-1].time < 300:
            table.run(10)
        if row >= 0:
            yield row


def test_the_record_is_printed_as_soon_as_the_round_ends(book, player):
    book.start()
    book.act(player, TOP, then=0)
    assert book.console[-1] == "end of round"
    assert book.notice(player) == "called"


def test_each_row_goes_to_its_winner_with_the_reason_and_the_cards_that_decided(book):
    book.start()
    book.act(WHITE, 0)
    book.find_card(BLACK, book.laid(0)[0], clashes=False)
    book.act(BLACK, 0)
    for row, offender, part_of in ((2, WHITE, colour_of), (5, BLACK, symbol_of)):
        book.act(1 - offender, row)
        while part_of(book.top_card(offender)) != part_of(book.laid(row)[0]):
            book.act(offender, PASS, then=20)
        book.act(offender, row)
        book.act(offender, row)
    book.act(WHITE, 7)
    book.act(BLACK, TOP, then=0)
    expected = {
        0: ("last", BLACK, book.laid(0)[1:]),
        2: ("colour", BLACK, book.laid(2)[:2]),
        5: ("symbol", WHITE, book.laid(5)[:2]),
        7: ("last", WHITE, book.laid(7)),
        8: ("false", WHITE, [book.round.fitting_card(BLACK)]),
    }
    values, points = [*book.round.table.values, 3], [0, 0, 0]
    for row in each_step(book):
        reason, winner, cards = expected.get(row, ("empty", NOBODY, []))
        points[winner] += values[row]
        for seat in readers(book):
            view = book.view(seat)
            assert [name for name in REASONS if view.shows(book.say("scoring/" + name))] == [reason]
            assert sorted(cards_in_the_note(book, seat)) == sorted(cards)
            assert winner == NOBODY or view.shows(f"{NAMES[winner]} +{values[row]}")
            if reason in ("colour", "symbol"):
                assert view.shows(f"{NAMES[1 - winner]}: Mistake!")
        assert row == 8 or book.arrow_owner(row) == winner
        assert [book.hand_card(player).number() for player in (WHITE, BLACK)] == points[:2]
        assert [book.points(player) for player in (WHITE, BLACK)] == points[:2]
    book.run(3000)
    assert book.score() == score.points(book.round)
    assert tuple(points[:2]) == score.points(book.round)


@pytest.mark.parametrize("row", [0, 7])
def test_only_a_rows_first_mistake_is_turned_crosswise(book, row):
    book.start()
    book.act(WHITE, row)
    for player in (BLACK, WHITE):
        book.find_card(player, book.laid(row)[0])
        book.act(player, row)
    first, mistake, later = book.laid(row)
    before = [book.slot(row, place) for place in range(3)]
    book.act(WHITE, TOP, then=0)
    next(step for step in each_step(book) if step == row)
    assert book.slot(row, 1) != before[1]
    assert book.slot(row, 1, reach=12).transposed().cards() == [mistake]
    whole = before[0].area_of(COLOURS[colour_of(first)])
    assert book.slot(row, 0).area_of(COLOURS[colour_of(first)]) > 0.6 * whole
    face = COLOURS[colour_of(later)]
    assert book.slot(row, 2).area_of(face) < before[2].area_of(face), "it is turned face down"


def test_a_true_call_takes_the_top_speed_card(table):
    table.start()
    table.play_out()
    list(each_step(table))
    for seat in readers(table):
        assert table.said("scoring/true", seat)
        assert table.shows(f"{NAMES[table.round.caller]} +3", seat)


@pytest.mark.parametrize("gap", [70, 500])
def test_hammering_skips_neither_the_scoring_nor_the_result_but_leaves_it_soon(book, player, gap):
    book.start()
    book.act(WHITE, TOP, then=0)
    seen = []
    while book.console[-1] != "ready":
        assert book.now < 20_000
        book.tap(f"{SEAT_NAMES[player]} {book.play_key}", then=gap - 40)
        if book.now - book.go > 5500 and book.shows("Any key: rematch"):
            seen.append(book.now)
    assert seen[0] - book.go > 6000, "all of the scoring has been shown"
    assert 1500 - gap <= book.now - seen[0] <= 1500 + 2 * gap


def test_the_result_gives_each_players_pace_fastest_card_and_mistakes(book):
    book.start()
    book.find_card(BLACK, book.top_card(WHITE))
    for time, player, row in (
        (5000, WHITE, 0),
        (6200, BLACK, 0),
        (7500, BLACK, 1),
        (8640, WHITE, 2),
    ):
        book.point(player, row)
        book.run(book.go + time - 1 - book.now)
        book.act(player, row, then=0)
    book.act(WHITE, TOP)
    book.go_on()
    for seat in (WHITE, BLACK):
        view = book.view(seat)
        assert view.shows_line("Cards left", "Mistakes")
        assert view.shows_line(19, 19, 0, 1)
        assert view.shows_line("Secs a card", "Fastest card")
        assert view.shows_line("4.32", "3.75", "3.64", "1.30")
        assert [at.x > view.image.width // 2 for at in view.places("TOP +3")] == [True]


def test_both_seats_read_the_same_result_and_either_can_go_on(player):
    with Table(referee="book") as table:
        table.lose(player)
        for seat in (WHITE, BLACK):
            near = table.view(seat).part(0, 160, 240, 160)
            assert near.shows(f"{NAMES[1 - player]} wins the round")
            assert near.shows("Any key: rematch")
            assert table.score(seat) == score.points(table.round)
        assert table.view(WHITE) == table.view(BLACK)
        table.go_on(SEAT_NAMES[player])
        assert table.scene == "ready"


def test_equal_points_go_to_fewer_cards_left(book, player):
    book.start()
    book.act(player, book.row_worth(3))
    book.act(player, TOP)
    book.go_on()
    assert book.shows(NAMES[player])
    assert book.shows("wins with fewer cards left")


def test_equal_points_and_cards_are_a_draw(book):
    book.play_a_draw()
    assert book.shows("Draw: Equal points and cards")
    assert book.score() == (5, 5)


@pytest.mark.parametrize(("presses", "losers"), [(1, "010"), (1, "11"), (2, "10101")])
def test_a_match_runs_until_one_player_has_most_rounds_and_a_rematch_is_one_press(
    book, presses, losers
):
    book.set_up("game length", presses)
    wins = [0, 0]
    for loser in map(int, losers):
        book.lose(loser)
        wins[1 - loser] += 1
        is_over = sum(wins) == len(losers)
        prize = "match" if is_over else "round"
        assert book.shows(f"{NAMES[1 - loser]} wins the {prize} {wins[1 - loser]}-{wins[loser]}")
        assert book.shows("Any key: rematch" if is_over else "Any key: next round")
        book.go_on()
    book.lose(WHITE)
    assert book.shows("Black wins the round 1-0")


def test_a_drawn_round_of_a_match_is_played_again(book):
    book.set_up("game length")
    book.lose(BLACK)
    book.go_on()
    book.play_a_draw()
    assert book.shows("Equal points and cards 1-0")
    assert book.shows("Any key: next round")


def test_the_table_shows_how_a_match_stands(book):
    def pips():
        book.run(1000)  # the deal
        return [book.look(place).area_of("amber") for place in book.layout.pips]

    book.set_up("game length", 2)
    assert pips() == [0, 0]
    book.lose(WHITE)
    book.go_on()
    none, one = pips()
    book.lose(WHITE)
    book.go_on()
    assert one > none == 0
    assert pips() == [0, 2 * one]


def test_a_match_that_is_won_on_fewer_cards_left_is_announced(book):
    book.set_up("game length")
    book.lose(BLACK)
    book.go_on()
    book.start()
    book.act(WHITE, book.row_worth(3))
    book.act(WHITE, TOP)
    book.go_on()
    assert book.shows("White wins the match with fewer cards left 2-0")
    assert book.prize() == "cup"


def test_hammering_pass_through_the_result_does_not_change_the_opponent(book):
    book.lose(WHITE)
    for _ in range(12):
        book.tap("white pass", then=360)
    assert book.printed("ready") == ["ready"] * 2
    assert book.plate(BLACK).face() == "black"
