"""The six players, their records, and the ladder of opponents."""

import pytest

from firmware.pupil import Pupil
from firmware.table import CALM_MS, Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.host.art.trimmings import SIGNS
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import BOOK, CLASSIC, STRICT, TOP
from topspeed.views.pictures import SIGN


def step_of(table, opponent, seat=WHITE):
    """Its column of the ladder, under the row of players. 0 is a person."""
    view = table.view(seat)
    width, height = view.image.size
    margin = height // 32 - 2
    pitch = (width - 2 * margin) // 7
    return view.part((width - 7 * pitch) // 2 + opponent * pitch, height // 6, pitch, height)


def tally(table, opponent, seat=WHITE):
    step = step_of(table, opponent, seat)
    return " ".join(f"{sign}{n}" for sign in "+-=" for n in range(5) if step.places(f"{sign}{n}"))


def medals(table):
    medal = SIGNS.index("medal")
    return [name for at, name in enumerate(OPPONENTS, 1) if step_of(table, at).find(SIGN, medal)]


@pytest.fixture
def climber(board):
    with Pupil(board, opponent="rookie", referee="strict classic") as table:
        yield table


def test_two_presses_lead_from_the_first_screen_to_a_round_against_the_computer(place):
    board, seat = place
    with Table(board) as table:
        table.switch_on()
        assert table.shows(table.say("table/alone" + ".short" * (board == "pybadge")))
        table.tap(f"{seat} pass")
        table.is_alone, table.white_seat = True, SEAT_NAMES.index(seat)
        table.start()
        assert table.hand(WHITE) == table.top_card(WHITE)
        assert table.plate(BLACK).face() == "rookie"


def test_a_chosen_player_shows_their_face_and_keeps_their_referee_at_either_side(table):
    table.set_up("players white.who")
    table.set_up("players black.who")
    assert [table.plate(player).face() for player in (WHITE, BLACK)] == ["cat", "frog"]
    table.set_up("game white", 2)
    table.set_up("players white.who")
    table.set_up("players black.who", 3)
    table.power_cycle()
    assert [table.plate(player).face() for player in (WHITE, BLACK)] == ["bear", "cat"]
    table.start()
    table.abandon()
    assert table.records()[-1].levels == (CLASSIC, STRICT)


def test_a_face_is_glad_of_a_row_that_it_takes_and_sad_of_one_that_it_loses(table, player):
    table.start()
    table.act(1 - player, 3)
    table.find_card(player, table.laid(3)[0], clashes=False)
    table.act(player, 3)
    assert (table.plate(player).mood(), table.plate(1 - player).mood()) == ("glad", "sad")
    table.run(1000)
    assert not table.plate(player).mood()


def test_the_ladder_counts_each_players_rounds_against_each_opponent(place):
    board, seat = place
    with Table(board, referee="book", loop_ms=10) as table:
        for loser in (WHITE, BLACK, BLACK):
            table.lose(loser)
            table.go_on()
        table.play_a_draw()
        table.go_on()
        table.set_up("game opponent", OPPONENTS.index("club") + 1)
        table.is_alone = True
        table.lose(WHITE)
        table.go_on()
        table.power_cycle()
        table.open("records", seat=seat)
        facing = SEAT_NAMES.index(seat)
        assert [step_of(table, at, facing).face() for at in range(1, 7)] == list(OPPONENTS)
        tallies = [tally(table, at, facing) for at in range(7)]
        assert tallies == ["+2 -1 =1", "", "", "", "+0 -1 =0", "", ""]
        table.choose(1, 0, seat)
        assert [tally(table, at, facing) for at in (0, 4)] == ["+1 -2 =1", ""]


def test_a_win_under_strict_earns_a_medal_and_offers_the_next_opponent(climber):
    climber.beat_the_computer(STRICT)
    assert climber.prize() == "medal"
    assert climber.shows(climber.say("result/ladder"))
    climber.go_on()
    assert climber.plate(BLACK).face() == "novice"
    climber.power_cycle()
    climber.open("records")
    assert medals(climber) == ["rookie"]
    assert step_of(climber, 1).mood() == "sad"
    climber.choose(1, 0)
    assert not medals(climber)


def test_the_offer_can_be_turned_down(climber):
    climber.beat_the_computer(STRICT)
    climber.run(CALM_MS)
    climber.taps("white", climber.play_key)
    assert climber.plate(BLACK).face() == "rookie"


@pytest.mark.parametrize(
    ("options", "level"),
    [({"referee": "classic"}, CLASSIC), ({"referee": "strict", "handicap": "0 2000"}, STRICT)],
)
def test_an_easier_win_earns_no_medal(options, level):
    with Pupil(opponent="rookie", **options) as table:
        table.beat_the_computer(level)
        assert table.prize() == "star"
        table.go_on()
        table.open("records")
        assert (medals(table), tally(table, 1)) == ([], "+1 -0")


def test_the_pace_of_the_latest_rounds_is_charted_from_left_to_right(board):
    with Table(board, referee="book", loop_ms=10) as table:
        for ms in (3000, 1000, 2000):
            table.start()
            table.run(ms - 200)
            table.act(WHITE, 0)
            table.act(WHITE, TOP)
            table.go_on()
            table.go_on()
        table.open("records")
        table.choose(0, 2)
        view = table.view()
        (slow,), (quick,), (last,) = (view.places(text) for text in ("3.0", "1.0", "2.0"))
        assert slow.x < quick.x < last.x
        assert slow.y < last.y < quick.y


def test_erasing_takes_two_answers_and_a_held_key_and_takes_only_that_players_records(board):
    with Table(board, loop_ms=10) as table:
        table.set_up("players white.who")
        table.set_up("game white", 3)
        table.start((BOOK, CLASSIC))
        table.act(WHITE, TOP)
        table.go_on()
        table.go_on()
        table.open("records")
        for answers in ((0,), (1, 0), (1, 1)):
            assert tally(table, 0) == "+0 -1"
            table.choose(0, 3)
            assert table.shows("Erase this player's records?")
            for steps in answers:
                table.choose(steps)
        table.choose(0, 40)
        ok = "white pass" if table.has_grid else "white play"
        table.tap(ok, 2800, then=1000)
        assert not table.saved().records(2).is_empty()
        table.tap(ok, 3100, then=500)
        table.power_cycle()
        table.open("records")
        assert table.shows("Cat")
        assert not tally(table, 0)
        table.choose(0, 3)
        assert not table.shows("Yes, erase"), "there is nothing to erase"
        table.choose(-1, 0)
        assert tally(table, 0) == "+1 -0", "Black's"
        table.menu_key()
        table.start()
        table.abandon()
        assert table.records()[-1].levels[WHITE] == BOOK


def test_the_records_turn_to_whoever_presses_a_key_and_lead_back_to_the_menu():
    with Table() as table:
        table.open("records")
        table.tap("black middle-1")
        assert table.shows("White", BLACK)
        table.tap("black far-1")
        assert table.shows("Pig", BLACK)
        table.tap("black back")
        assert table.is_chosen("play", "black")
