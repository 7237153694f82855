"""The menu, the pause, and dozing."""

import pytest

from firmware.table import CALM_MS, COUNTDOWN_MS, Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BOOK, GUIDED, PASS, TOP

DOZE_MS = 120_000
# Each line's values, from its default on.
CHOICES = {
    "game opponent": "Person|Rookie|Novice|Casual|Keen|Club|Ace|Master|Champion",
    "game length": "One round|Best of 3|Best of 5",
    "device sound": "On|Off",
    "device leds": "Medium|Bright|Off|Low",
    "device screen": "Bright|Low|Medium",
    "device patterns": "Off|On",
    "device motion": "On|Off",
    "players white.who": "Guest|Cat|Frog|Bear|Pig",
    "players white.kind": "Normal|Strict|Child",
    "players custom black.level": "Classic|Guided|Strict|Book",
    "players custom white.wait": "Off|Auto|0.5 s|1.0 s|1.5 s|2.0 s|2.5 s|3.0 s|4.0 s|5.0 s|6.0 s",
    "players custom black.gentle": "Off|On",
}


def chosen_words(table):
    """The name and the value on the line that has the focus."""
    line = table.chosen_line()
    marks = [mark for mark in table.published.shown if line.has(*mark.middle)]
    assert all(map(table.bears_out, marks))
    return {mark.words for mark in marks}


def shows_cards(table):
    return any(table.row(row) for row in range(8)) or table.hand(WHITE) or table.hand(BLACK)


def test_each_line_steps_through_its_values_facing_that_seat(place):
    board, seat = place
    with Table(board, loop_ms=10) as table:
        table.open("", seat=seat)
        for path, values in CHOICES.items():
            *lists, line = path.split()
            name = table.say("menu/" + line.removesuffix(".level"))
            table.pick(path, 0, seat)
            for step, value in enumerate([*values.split("|"), values.split("|")[0]]):
                table.choose(0, step > 0, seat)
                assert chosen_words(table) == {name, value}
                assert table.chosen_line().seat == SEAT_NAMES.index(seat)
            for _ in lists:
                table.pick("done", seat=seat)


def test_a_choice_redraws_the_other_lines_that_it_changes(table):
    table.open("players custom white.gentle")
    assert table.view().shows_line("White's referee", "Guided")
    table.pick("white.level")
    assert table.view().shows_line("Gentle for White", "Off")
    table.pick("white.wait done")
    assert table.view().shows_line("White's level", "Custom")


def test_a_tap_works_a_line_at_once(table):
    table.switch_on()
    table.touch("menu", WHITE)
    for name in ("game", "length", "length"):
        table.touch("menu/" + name)
    assert chosen_words(table) == {"Match", "Best of 5"}
    for name in ("done", "play"):
        table.touch("menu/" + name)
    assert table.scene == "ready"


def test_the_menu_turns_to_the_other_seat_without_acting_on_their_key():
    with Table() as table:
        table.open("game length", 0)
        table.tap("black pass")
        assert table.is_chosen("length")
        assert table.view(BLACK).shows_line("Match", "One round")


def test_up_wraps_round_and_back_leaves_list_by_list(table):
    table.open("device")
    table.choose(-1, 0)
    assert table.is_chosen("done")
    leave = "white back" if table.has_grid else "white pass"
    table.tap(leave)
    assert table.shows("Menu")
    table.tap(leave)
    assert table.printed("ready") == ["ready"] * 2


def test_each_player_has_their_own_referee(table):
    table.set_up("players custom white.level")
    table.set_up("players custom black.level", 3)
    table.start()
    table.abandon()
    assert table.records()[0].levels == (GUIDED, BOOK)


def test_side_seating_from_the_menu_is_that_of_the_setting():
    def race_picture(**settings):
        with Table(**settings) as table:
            table.set_up("game seating", 0 if settings else 1)
            table.start()
            table.act(BLACK, 1)
            assert table.row(1) == table.laid(1)
            return table.view()

    assert race_picture() == race_picture(seating="side")


def test_the_screens_brightness_changes_at_once(table):
    table.open("device screen", 0)
    levels = []
    for _ in range(3):
        table.choose(0)
        levels.append(table.panel.brightness)
    assert 0.1 < levels[0] < levels[1] < levels[2]


def test_a_pause_hides_the_cards_stops_the_clock_and_resumes_with_a_countdown(table, player):
    table.start()
    table.act(WHITE, 0)
    table.act(BLACK, 5)
    table.point(WHITE, 0)
    before = [table.hand(WHITE), table.hand(BLACK), table.row(0), table.row(5), table.arrows()]
    time = table.now - table.go
    table.pause(SEAT_NAMES[player])
    assert table.shows("Paused", player)
    assert not shows_cards(table)
    table.run(5000)
    table.menu_key(SEAT_NAMES[1 - player])
    table.run(COUNTDOWN_MS - 120)
    assert table.hand_card(WHITE).number() == 1
    assert not shows_cards(table)
    table.run(120)
    assert [
        table.hand(WHITE),
        table.hand(BLACK),
        table.row(0),
        table.row(5),
        table.arrows(),
    ] == before
    table.tap("white pass")
    table.idle(DOZE_MS + 1000)  # a pause that nobody is charged for
    table.tap("white pass", then=CALM_MS)
    table.call_off()
    assert table.records()[0].actions[-1][0] == pytest.approx(time + 100, abs=5)


def test_a_pause_does_not_thaw_a_frozen_player(table):
    table.start()
    table.act(BLACK, TOP)
    table.act(BLACK, TOP)
    table.pause()
    table.run(3000)
    table.resume()
    assert table.notice(BLACK) == "frozen"
    table.run(2000)
    assert not table.notice(BLACK)


def test_against_a_person_each_player_has_one_pause_a_round(board):
    with Table(board, referee="book", loop_ms=10) as table:
        for _ in range(2):
            table.start()
            for seat in SEAT_NAMES:
                table.pause(seat)
                assert table.shows("Paused", SEAT_NAMES.index(seat))
                table.resume(seat)
            for seat in SEAT_NAMES:
                table.menu_key(seat)
                assert table.hand(WHITE) == table.top_card(WHITE)
            table.act(WHITE, TOP)
            table.go_on()
            table.go_on()


def test_one_player_cannot_use_the_others_pause(player):
    with Table() as table:
        table.start()
        table.pause(SEAT_NAMES[player])
        table.resume()
        table.pause(SEAT_NAMES[player])
        assert table.hand(player) == table.top_card(player)


def test_against_the_computer_there_is_any_number_of_pauses_and_it_waits(board):
    with Table(board, opponent="master") as table:
        table.start()
        for _ in range(4):
            table.pause()
            assert table.shows("Paused")
            table.run(4000)
            table.resume()
        table.run(1000)
        times = [time for time, _, _ in table.abandon()]
    assert 0 < len(times) <= 5
    assert max(times) <= 250 + 4 * 100 + 1000


def test_a_change_of_opponent_in_a_pause_says_that_it_waits_and_does(board):
    with Table(board, referee="book", loop_ms=10) as table:
        table.start()
        table.pause()
        table.pick("game opponent")
        assert table.said("menu/next_match")
        table.resume()
        table.act(BLACK, TOP)
        table.go_on()
        assert table.shows("White wins the round")
        table.go_on()
        assert table.plate(BLACK).face() == "rookie"


def test_a_change_of_opponent_or_length_waits_for_the_next_match(board):
    with Table(board, referee="book", loop_ms=10) as table:
        table.set_up("game length")
        table.lose(WHITE)
        table.go_on()
        table.set_up("game opponent")
        table.set_up("game length")
        table.lose(WHITE)
        assert table.shows("Black wins the match 2-0")
        table.go_on()
        table.lose(WHITE)
        assert table.shows("Rookie wins the round 1-0")


def test_hands_that_are_still_racing_do_not_work_the_pause_menu(table):
    table.start()
    table.menu_key()
    for _ in range(8):
        table.taps("white", f"{table.play_key} pass")
        table.taps("black", f"{table.play_key} pass")
    assert table.is_chosen("resume")


@pytest.mark.parametrize("path", ["", "quit"])
def test_no_single_key_however_often_abandons_a_match(board, path):
    roles = "far-1 middle-4 pass back top" if board == "tabletop" else "next play pass"
    for role in [*roles.split(), "menu"]:
        with Table(board, loop_ms=5) as table:
            table.start()
            table.pause()
            table.pick(path)
            table.taps("white", f"{role} " * 6)
            assert table.console == ["ready"]


def test_a_match_lasts_through_the_menu_and_ends_only_when_asked_twice(board):
    with Table(board, referee="book", loop_ms=10) as table:
        table.set_up("game length", 2)
        table.lose(WHITE)
        table.go_on()
        table.open("quit keep play")
        table.lose(WHITE)
        assert table.shows("Black wins the round 2-0")
        table.go_on()
        table.open("")
        table.call_off()
        table.lose(BLACK)
        assert table.shows("White wins the round 1-0")


def test_after_120_s_a_race_pauses_and_dims_and_the_waking_key_plays_nothing(table, player):
    table.start()
    table.idle(60_000)
    table.act(WHITE, PASS, then=0)
    table.idle(DOZE_MS - 300)
    assert (table.hand(BLACK), round(table.panel.brightness)) == (table.top_card(BLACK), 1)
    table.run(CALM_MS + 400)
    assert table.shows("Paused")
    assert table.panel.brightness < 0.2
    assert not any(map(any, table.leds))
    table.tap(f"{SEAT_NAMES[player]} pass", 1000)
    assert table.panel.brightness > 0.9
    assert table.is_chosen("resume")
    table.resume()
    assert table.hand(player) == table.top_card(player)
    assert len(table.abandon()) == 1


def test_the_key_that_wakes_the_table_turns_no_arrow_card(table):
    table.switch_on()
    table.run(1000)  # the deal
    lit = table.leds
    table.idle(DOZE_MS + 1000)
    assert table.panel.brightness < 0.2
    table.taps("black", table.play_key)
    assert not table.notice(BLACK)
    assert table.leds == lit


def test_the_computers_moves_do_not_keep_the_device_awake(board):
    with Table(board, opponent="master", loop_ms=10) as table:
        table.start()
        table.idle(DOZE_MS + 1000)
        assert table.panel.brightness < 0.2
