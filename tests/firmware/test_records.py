"""The ladder and its medals, each player's records, and erasing them."""

import random

import pytest

from firmware.pupil import Pupil
from firmware.table import CALM_MS, Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.game.cells import PEOPLE
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import BOOK, CLASSIC, GUIDED, STRICT, TOP

CAT = PEOPLE.index("cat")
MEDALS = ("bronze", "silver", "gold")


def column(table, index, count, seat=WHITE):
    """Under the row of players."""
    view = table.view(seat)
    width, height = view.image.size
    return view.part(index * width // count, height // 6, width // count + 1, height)


def rung(table, opponent, seat=WHITE):
    return column(table, OPPONENTS.index(opponent), len(OPPONENTS), seat)


def counts(sight):
    return " ".join(f"{sign}{n}" for sign in "+-=" for n in range(5) if sight.places(f"{sign}{n}"))


def friends(table, seat=WHITE):
    """The rounds against each other player, and then against all."""
    return [counts(column(table, index, len(PEOPLE), seat)) for index in range(len(PEOPLE))]


def medals(table):
    return {name: sign for name in OPPONENTS if (sign := rung(table, name).sign())}


def goal(table):
    """The medal that the screen says is next."""
    return next((medal for medal in MEDALS if table.said("result/goal." + medal)), None)


@pytest.fixture
def climber(board):
    with Pupil(board, opponent="rookie") as table:
        yield table


def test_the_records_count_each_players_rounds_against_each_opponent(place):
    board, seat = place
    facing = SEAT_NAMES.index(seat)
    with Table(board, referee="book", loop_ms=10) as table:
        for loser in (WHITE, BLACK, BLACK):
            table.lose(loser)
            table.go_on()
        table.play_a_draw()
        table.go_on()
        table.set_up("game opponent", OPPONENTS.index("club") + 1)
        table.lose(WHITE)
        table.go_on()
        table.power_cycle()
        table.open("records", seat=seat)
        table.touch("table/white")
        assert [rung(table, name, facing).face() for name in OPPONENTS] == list(OPPONENTS)
        played = {name: n for name in OPPONENTS if (n := counts(rung(table, name, facing)))}
        assert played == {"club": "+0 -1"}
        table.choose(0, 1, seat)
        assert friends(table, facing) == ["+2 -1", "", "", "", "", "+2 -1 =1"]
        table.choose(1, 0, seat)
        assert friends(table, facing) == ["+1 -2", "", "", "", "", "+1 -2 =1"]


def test_each_medal_is_won_in_turn_and_the_next_says_what_it_needs(climber):
    climber.switch_on()
    assert goal(climber) == ("bronze" if climber.has_grid else None), "where there is room"
    steps = (
        (2, GUIDED, "bronze", "silver"),
        (1, CLASSIC, "silver", "gold"),
        (1, STRICT, "gold", None),
    )
    for presses, level, medal, following in steps:
        climber.set_up("players white.kind", presses)
        climber.beat_the_computer(level)
        assert (climber.prize(), goal(climber)) == (medal, following)
        climber.run(CALM_MS)
        climber.taps("white", climber.play_key)
        assert climber.plate(BLACK).face() == "rookie", "the next opponent was turned down"
        assert goal(climber) == (following if climber.has_grid else None)
        climber.open("records")
        assert medals(climber) == {"rookie": medal}
        assert climber.said("result/goal.bronze").startswith("Novice")
        climber.menu_key()


def test_a_medal_offers_the_next_opponent_and_is_that_players_for_good(climber):
    climber.beat_the_computer(CLASSIC)
    assert climber.said("result/ladder")
    climber.go_on()
    assert climber.plate(BLACK).face() == "novice"
    climber.power_cycle()
    climber.open("records")
    assert (medals(climber), counts(rung(climber, "rookie"))) == ({"rookie": "silver"}, "+1 -0")
    assert [rung(climber, name).mood() for name in ("rookie", "novice")] == ["sad", None]
    climber.choose(1, 0)
    assert not medals(climber)


def test_a_win_against_an_opponent_who_waits_is_bronze_even_as_strict():
    with Pupil(opponent="rookie", referee="strict", handicap="0 2000") as table:
        table.beat_the_computer(STRICT)
        assert (table.prize(), goal(table)) == ("bronze", "silver")


def test_a_loss_earns_no_medal_and_offers_nobody(board):
    with Table(board, opponent="rookie", referee="book", loop_ms=10) as table:
        table.lose(WHITE)
        assert (table.prize(), goal(table)) == ("cloud", "bronze")
        table.go_on()
        assert table.plate(BLACK).face() == "rookie"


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
        table.choose(0, 3)
        bars = [column(table, index, 8) for index in range(3)]
        assert all(bar.shows(time) for bar, time in zip(bars, ("3.0", "1.0", "2.0"), strict=True))
        slow, quick, last = (bar.area_of("ice") + bar.area_of("amber") for bar in bars)
        assert slow > last > quick


@pytest.fixture
def erasing(board):
    """On the page that erases Cat, who has lost a round to Black under a referee of their own."""
    with Table(board, loop_ms=10) as table:
        table.set_up("players white.who")
        table.set_up("players custom white.level", 3)
        table.start((BOOK, CLASSIC))
        table.act(WHITE, TOP)
        table.go_on()
        table.go_on()
        table.open("records")
        table.choose(0, 4)
        assert table.shows("Erase this player's records?")
        yield table


def hold_ok(table, ms):
    table.tap("white pass" if table.has_grid else "white play", ms, then=CALM_MS + 400)


def is_erased(table):
    table.run(CALM_MS + 400)
    return table.saved().records(CAT).is_empty()


def test_a_key_that_is_held_for_3_s_erases_that_players_records_and_no_more(erasing):
    hold_ok(erasing, 2800)
    assert not is_erased(erasing)
    hold_ok(erasing, 3300)
    erasing.power_cycle()
    erasing.open("records")
    erasing.choose(0, 1)
    assert not any(friends(erasing))
    erasing.choose(0, 3)
    assert not erasing.said("players/erase"), "there is nothing to erase"
    erasing.choose(-1, 1)
    assert friends(erasing)[-1] == "+1 -0", "Black's"
    erasing.menu_key()
    erasing.start()
    erasing.abandon()
    assert erasing.records()[-1].levels[WHITE] == BOOK


def test_holds_that_are_too_short_do_not_add_up(erasing):
    for _ in range(3):
        erasing.tap("white pass" if erasing.has_grid else "white play", 2000, then=30)
        assert erasing.said("players/erase")
    assert not is_erased(erasing)


@pytest.mark.parametrize("is_by_taps", [False, True], ids=["keys", "taps"])
def test_no_run_of_presses_or_taps_erases(erasing, is_by_taps):
    dice, visits = random.Random(1), 0
    roles = ("pass", "top") if erasing.has_grid else ("play",)
    for _ in range(60):
        is_asked = any(mark.name == "players/erase" for mark in erasing.published.shown)
        visits += is_asked
        gap = dice.choice([20, 100, 3500] if is_asked else [20, 100])
        if is_by_taps:
            erasing.touch("players/erase.hold" if is_asked else "players/page", then=gap)
        else:
            erasing.tap(f"white {dice.choice(roles)}", dice.choice([30, 300]), gap)
    assert visits > 5
    assert not is_erased(erasing)


def test_a_key_that_is_held_from_the_page_before_does_not_erase(erasing):
    erasing.choose(0, 4)
    hold_ok(erasing, 4000)
    assert erasing.said("players/erase")
    assert not is_erased(erasing)


def test_the_records_turn_to_whoever_presses_a_key_and_lead_back_to_the_menu():
    with Table() as table:
        table.open("records")
        table.tap("black middle-1")
        assert table.shows("White", BLACK)
        table.tap("black far-1")
        assert table.shows("Pig", BLACK)
        table.tap("black back")
        assert table.shows("Menu", BLACK)
