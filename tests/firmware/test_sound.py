"""What can be heard."""

import pytest

from firmware.table import COUNTDOWN_MS, Table
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import PASS, TOP


def heard(table, deed, *arguments):
    since = table.now
    deed(*arguments)
    table.run(600)
    return tuple(table.notes_since(since))


def play_every_sound(table):
    table.start()
    sounds = {"start": tuple(table.notes_since(0))}
    sounds["white"] = heard(table, table.act, WHITE, 0)
    sounds["black"] = heard(table, table.act, BLACK, 1)
    sounds["pass"] = heard(table, table.act, BLACK, PASS)
    sounds["bounce"] = heard(table, table.act, WHITE, TOP)
    sounds["freeze"] = heard(table, table.act, WHITE, TOP)
    sounds["top"] = heard(table, table.act, BLACK, TOP)
    sounds["win"] = heard(table, table.go_on)
    table.run(2000)
    return sounds


def test_each_event_has_a_sound_of_its_own_and_then_it_is_quiet(board):
    with Table(board, referee="classic book") as table:
        sounds = play_every_sound(table)
        assert table.tones[-1].hertz == 0
    assert all(sounds.values())
    assert len(set(sounds.values())) == len(sounds)


def test_the_countdown_ticks_three_times_and_go_is_higher(table):
    table.start()
    notes = [tone for tone in table.tones if tone.hertz and tone.time >= table.go - COUNTDOWN_MS]
    *earlier, go = notes
    ticks = [tone.time - table.go for tone in earlier if tone.hertz == 880]
    assert [*ticks, go.time - table.go] == pytest.approx([-1500, -1000, -500, 0], abs=10)
    assert all(go.hertz > tone.hertz for tone in earlier)


def test_a_tune_never_delays_a_move(table):
    table.start()
    table.act(WHITE, TOP)
    table.act(WHITE, TOP, then=20)
    assert table.tones[-1].hertz
    table.hold(f"black {table.play_key}")
    table.run(3)
    assert table.row(7 if table.has_grid else 0) == [table.top_card(BLACK)]


def test_a_note_stops_when_its_scene_closes(table):
    """Or it would drone on for as long as the next one takes to load."""
    table.start()
    table.act(WHITE, TOP)
    table.act(WHITE, TOP, then=0)  # the freeze's long tune
    assert table.tones[-1].hertz
    table.hold("white menu")
    table.run(5)
    assert (table.scene, table.tones[-1].hertz) == ("pause", 0)
    since = table.now
    table.run(2000)
    assert not table.notes_since(since)


def test_muted_it_makes_no_sound_even_after_the_self_test_or_a_power_cycle(board):
    with Table(board, referee="classic book") as table:
        table.set_up("device sound")
        table.open("device self_test")
        table.taps("white", "menu menu")
        table.run(500)
        table.tones.clear()
        play_every_sound(table)
        assert not table.notes_since(0)
        saved = bytes(table.nvm)
    with Table(board, referee="classic book", nvm=saved) as table:
        assert not any(play_every_sound(table).values())
