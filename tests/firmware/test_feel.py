"""Each event moves, sounds and lights. None of that hides a card or leaves a trace."""

import random
from contextlib import contextmanager
from itertools import groupby

import pytest
from PIL import Image, ImageChops

from firmware.table import CALM_MS, COUNTDOWN_MS, Table
from topspeed.host.bake.sources import colour
from topspeed.rules.cards import BLACK, NO_CARD, WHITE
from topspeed.rules.referee import BUMPED
from topspeed.rules.round import BACK, PASS, TOP

# Each plays up to its event, yields, and then sets it off.


def the_deal(table):
    table.open("")
    yield
    table.hold("white menu")


def the_arrows(table):
    table.switch_on()
    table.taps("black", table.play_key)
    table.tap(f"white {table.play_key}", then=955)
    yield
    table.run(200)


def go(table):
    table.switch_on()
    table.taps("black", table.play_key)
    table.tap(f"white {table.play_key}", then=COUNTDOWN_MS - 42)
    yield


def a_card(table):
    table.start()
    table.run(500)
    yield
    table.act(WHITE, 0, then=0)


def a_pass(table):
    table.start()
    table.run(500)
    yield
    table.hold("white pass")


def a_takeover(table):
    table.start()
    table.find_card(WHITE, table.top_card(BLACK), clashes=False)
    table.act(BLACK, 0, then=800)
    yield
    table.act(WHITE, 0, then=0)


def a_bump(table):
    table.start()
    table.find_card(WHITE, table.top_card(BLACK))
    table.run(500)
    table.act(BLACK, 0, then=300)
    yield
    assert table.act(WHITE, 0, then=0) == BUMPED


def a_freeze(table):
    table.start()
    table.act(WHITE, TOP, then=1200)
    yield
    table.hold("white top")


def top(table):
    table.start()
    table.run(500)
    yield
    table.hold("black top")


EVENTS = (the_deal, the_arrows, go, a_card, a_pass, a_takeover, a_bump, a_freeze, top)


@contextmanager
def a_table(has_motion=True, **options):
    with Table(**options) as table:
        if not has_motion:
            table.set_up("device motion")
        yield table


def watch(event, has_motion):
    """The different pictures soon after it, its notes, and the lights from just before it."""
    with a_table(has_motion, referee="classic book") as table:
        steps = event(table)
        next(steps)
        since, lit, pictures = table.now, len(table.led_frames), set()
        before = table.leds
        next(steps, None)
        table.run(55 if event is the_deal else 25)  # until the event itself has been drawn
        for _ in range(16):
            table.run(14)
            area = table.view().image
            if event is a_freeze:  # the bar that shrinks tells the time, and so it stays
                area = table.plate(WHITE).part(*table.layout.face).image
            pictures.add(area.tobytes())
        lights = [frame for frame, _ in groupby([before, *table.led_frames[lit:]])]
        return len(pictures), tuple(table.notes_since(since)), lights


def test_each_event_moves_lights_and_has_a_sound_of_its_own():
    seen = {event.__name__: watch(event, has_motion=True) for event in EVENTS}
    assert {name for name, (pictures, _, _) in seen.items() if pictures < 2} == set()
    assert {
        name for name, (_, notes, lights) in seen.items() if not (notes and lights[1:])
    } == set()
    assert len({notes for _, notes, _ in seen.values()}) == len(EVENTS)


@pytest.mark.parametrize("event", EVENTS)
def test_with_animation_off_nothing_moves_or_flashes(event):
    pictures, _, lights = watch(event, has_motion=False)
    assert pictures == 1
    changes = (len(list(groupby(led))) - 1 for led in zip(*lights, strict=True))
    assert max(changes) <= 1 or event is the_deal, "a light went on and off again"


def test_a_card_is_readable_in_its_first_frame_and_in_every_later_one(table, player):
    table.start()
    card = table.top_card(player)
    table.point(player, 5)
    table.hold(table.key_for(player, 5) if table.has_grid else table.key_for(player, 13))
    table.round.decks[player].draw()
    table.run(2)
    for _ in range(25):
        assert (table.row(5), table.hand(player)) == ([card], table.top_card(player))
        table.run(4)


def test_only_each_players_newest_card_has_a_ring(board):
    def ringed():
        places = [(row, place) for row in range(8) for place in range(len(table.laid(row)))]
        return [place for place in places if table.slot(*place, 1).area_of("amber") > 50]

    with Table(board, referee="book") as table:
        table.start()
        for player, row, rings in (
            (WHITE, 1, [(1, 0)]),
            (BLACK, 6, [(1, 0), (6, 0)]),
            (BLACK, 1, [(1, 0), (1, 1)]),
            (WHITE, 1, [(1, 1), (1, 2)]),
        ):
            table.act(player, row)
            assert ringed() == rings
        table.misplay(BLACK)
        table.act(BLACK, BACK)
        assert ringed() == [(1, 2)]


def where_it_is(image, name):
    """A mask of that colour, give or take what the panel rounds off."""
    plain = Image.new("RGB", image.size, colour(name))
    return ImageChops.difference(image, plain).convert("L").point(lambda off: 255 * (off < 6))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "device",
    [{}, {"seating": "side", "referee": "guided book"}, {"board": "pybadge"}],
    ids=["opposite", "side", "pybadge"],
)
def test_no_animation_leaves_a_wrong_pixel_behind(device, seed):
    dice = random.Random(seed)
    with Table(**{"referee": "book classic"} | device, seed=seed) as table:
        if seed == 1:
            table.set_up("device patterns")
        table.start()
        for _ in range(45):
            player = dice.randrange(2)
            row = table.row_where(player) if table.top_card(player) != NO_CARD else None
            action = dice.choice([dice.randrange(3), dice.randrange(8), PASS, BACK, row or 0])
            table.act(player, action, then=dice.choice([0, 0, 20, 90, 250]))
        table.run(9000)
        played = table.view().image
        table.pause()
        table.resume()
        table.run(1000)
        difference = ImageChops.difference(played, table.view().image)
        rings = where_it_is(played, "amber")  # a table that is resumed has none
        difference.paste(0, mask=rings)
        rings = ImageChops.subtract(rings, where_it_is(table.view().image, "amber"))
        assert rings.histogram()[255] < 400, "more than two rings"
        assert not difference.getbbox()


@pytest.mark.parametrize(
    ("action", "sign", "word"), [(TOP, "early", "Not yet"), (BACK, "fishing", "It fits")]
)
def test_a_false_top_and_fishing_show_their_own_reason(player, action, sign, word):
    with Table() as table:
        table.start()
        table.act(player, 0)
        table.act(player, action)
        assert (table.notice(player), table.notice(1 - player)) == (sign, None)
        assert table.plate(player).shows(word)


def test_a_win_a_loss_a_draw_and_a_match_differ_in_picture_tune_and_light(board):
    def result(loser, presses=0, **options):
        with Table(board, referee="book", loop_ms=5, **options) as table:
            if presses:
                table.set_up("game length", presses)
                table.lose(loser)
                table.go_on()
            table.play_a_draw() if loser is None else table.lose(loser)
            since, lit = table.now - 100, len(table.led_frames)
            table.run(3200)
            light = max(max(table.led_frames[lit:][:3]))
            return table.prize(), tuple(table.notes_since(since)), light

    results = [result(BLACK), result(WHITE, opponent="novice"), result(None), result(BLACK, 1)]
    prizes, tunes, lights = zip(*results, strict=True)
    assert prizes == ("star", "cloud", "equal", "cup")
    assert len(set(tunes)) == len(set(lights)) == 4


def test_a_trials_clock_runs_past_100_s_beside_the_time_to_beat(board):
    with Table(board, loop_ms=5) as table:
        table.start_trial()
        assert table.hand_card(BLACK).shows("-")
        table.clear_deck()
        tenths = table.records()[0].actions[-1][0] // 100
        table.run(CALM_MS)
        table.tap(f"white {table.play_key}")
        table.await_trial()
        table.idle(103_000)
        table.run(100)
        assert (table.notice(BLACK), table.count(BLACK)) == ("clock", 103)
        best = table.hand_card(BLACK)
        if board == "tabletop":
            assert table.plate(BLACK).shows("Time")
            assert best.shows("To beat") and best.shows(str(tenths / 10))
        else:
            assert best.shows(str(tenths // 10))
