"""A fair chance for a child, and the strict referee: from the menu and from settings.toml."""

import pytest

from firmware.table import Table
from topspeed.device.roles import PLAY_KEY
from topspeed.rules.cards import BLACK, MASKS, WHITE, colour_of, symbol_of
from topspeed.rules.referee import BOUNCED
from topspeed.rules.round import GUIDED, PASS, STRICT, TOP


@pytest.fixture(params=["menu", "settings"])
def chosen(request, board):
    """Gives a table with these settings, or with these lines of the menu pressed so often."""
    tables = []

    def chosen(lines, **settings):
        is_menu = request.param == "menu"
        tables.append(table := Table(board, loop_ms=2, **({} if is_menu else settings)))
        for path, presses in lines.items() if is_menu else ():
            table.set_up(path, presses)
        return table

    yield chosen
    tables[0].__exit__(None)


def test_each_card_of_a_player_with_a_handicap_lies_face_down_for_that_long(chosen):
    table = chosen({"players custom black.wait": 3}, handicap="0 1000")
    table.start()
    turns_at = table.go + 1000
    for row in (0, 1):
        assert (table.hand(WHITE), table.hand(BLACK)) == (table.top_card(WHITE), None)
        table.taps("black", f"{table.play_key} pass")
        table.point(BLACK, row)
        table.run(turns_at - 10 - table.now)
        assert table.hand(BLACK) is None
        table.run(30)
        assert table.hand(BLACK) == table.top_card(BLACK)
        turns_at = table.now + 1000
        table.act(BLACK, row)
        assert table.row(row) == table.laid(row) != []
    assert [action[1:] for action in table.abandon()] == [(BLACK, 0), (BLACK, 1)]
    assert table.records()[0].handicaps == (0, 1000)


def test_auto_makes_the_winner_wait_and_says_so(chosen):
    table = chosen({"players custom white.wait": 1}, handicap="auto")
    table.start()
    table.run(3000)
    table.play_out([WHITE])
    table.go_on()
    said = [ms for ms in range(100, 2600, 100) if table.shows(f"White waits {ms / 1000} s")]
    table.go_on()
    table.start()
    assert (table.hand(WHITE), table.hand(BLACK)) == (None, table.top_card(BLACK))
    table.abandon()
    assert [record.handicaps for record in table.records()] == [(0, 0), (*said, 0)]


def test_a_gentle_players_wrong_keys_show_why_but_never_freeze(chosen):
    lines = {f"players custom {line}": 1 for line in ("white.level", "black.level", "black.gentle")}
    table = chosen(lines, referee="guided", gentle="false true")
    table.start((GUIDED, GUIDED))
    table.act(WHITE, 0)
    for player, sign in ((BLACK, "look"), (WHITE, "frozen")):
        table.find_card(player, table.laid(0)[0])
        table.run(500)
        assert table.act(player, 0) == BOUNCED
        for _ in range(2):
            table.act(player, 0)
        assert table.notice(player) == sign


def bar_of(table, player):
    return table.plate(player).part(*table.layout.thaw).area_of("amber")


def ringed(table):
    places = [(row, place) for row in range(8) for place in range(len(table.laid(row)))]
    return [place for place in places if table.slot(*place).area_of("ice")]


@pytest.mark.parametrize(
    ("part_of", "word"), [(colour_of, "table/colour"), (symbol_of, "table/symbol")]
)
def test_the_gentle_wait_shows_the_card_in_the_way_and_a_bar_that_runs_out(
    board, player, part_of, word
):
    with Table(board, referee="guided", gentle="true", loop_ms=3) as table:
        table.start()
        for _ in range(2):
            while not table.round.table.fits(table.top_card(1 - player), 2):
                table.act(1 - player, PASS)
            table.act(1 - player, 2)
        first, second = table.laid(2)
        while (
            part_of(card := table.top_card(player)) != part_of(second) or MASKS[card] & MASKS[first]
        ):
            table.act(player, PASS)
        table.point(player, 2)
        table.run(1000)
        before, since = table.view(), table.now
        table.tap(table.key_for(player, 2 if table.has_grid else PLAY_KEY))
        bars = []
        while bar := bar_of(table, player):
            bars.append(bar)
            assert (table.notice(player), table.notice(1 - player)) == ("look", None)
            assert table.plate(player).shows(table.say(word)) == table.layout.has_words
            assert ringed(table) == [(2, 1)]
            assert (table.hand(player), table.row(2)) == (card, [first, second])
            assert not table.plate(player).part(*table.layout.thaw).area_of("ice"), "no freeze"
            table.run(100)
        assert bars == sorted(bars, reverse=True)
        assert len(set(bars)) > 4
        assert table.notes_since(since)
        table.run(100)
        assert table.view() == before
        table.play_well(player)
        assert table.hand(player) == table.top_card(player)


def test_strict_freezes_a_third_slip_for_8_s(chosen):
    table = chosen({"players custom white.level": 2}, referee="strict classic")
    table.start((STRICT, 1))
    for wait in (0, 2000, 0):
        table.act(WHITE, TOP, then=wait + 20)
    table.run(7900)
    assert table.notice(WHITE) == "frozen"
    table.run(150)
    assert not table.notice(WHITE)
    table.act(WHITE, PASS)
    assert table.hand(WHITE) == table.top_card(WHITE)
    table.abandon()
    assert table.printed("referee strict classic")
