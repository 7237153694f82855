"""What the screen shows while cards are laid."""

from collections import Counter

import pytest

from firmware import eyes
from firmware.table import Table
from topspeed.host.bake.cards import GROUNDS
from topspeed.rules.cards import BLACK, NO_CARD, NOBODY, WHITE, owner_of
from topspeed.rules.referee import BOUNCED, BUMPED, FROZEN, MISPLAYED, PLAYED, REFUSED, TAKEN_BACK
from topspeed.rules.round import BACK, PASS, TOP

DEVICES = [
    pytest.param({}, id="opposite"),
    pytest.param({"seating": "side"}, id="side"),
    pytest.param({"board": "pybadge"}, id="pybadge"),
]
# Of the tabletop's 76,800 and the PyBadge's 20,480: a card, a hand, a count and an arrow.
PIXELS_A_MOVE = {"tabletop": 4700, "pybadge": 1400}


def assert_all_is_shown(table):
    assert [table.row(row) for row in range(8)] == [table.laid(row) for row in range(8)]
    assert table.arrows() == list(table.round.table.values)
    for player, deck in enumerate(table.round.decks):
        assert table.hand(player) == (deck.top if deck.count else None)
        assert table.count(player) == deck.count
    table.run(300)  # an arrow that has changed hands blinks
    for row, laid in enumerate(map(table.laid, range(8))):
        assert table.arrow_owner(row) == (owner_of(laid[-1]) if laid else NOBODY)
    for player in (WHITE, BLACK):
        assert table.points(player) == last_cards_worth(table, player)


def ice_of(table, player):
    """The length of the bar that shrinks."""
    return table.plate(player).part(*table.layout.thaw).area_of("ice")


def marked_rows(table, player, beyond=0):
    """Those with that player's dot in their first empty place, or so many places beyond it."""
    spots = {row: table.layout.spot(row, len(table.laid(row)) + beyond) for row in range(8)}
    width, height = table.layout.card[2:]
    if table.layout.is_upright:
        own = player * width // 2, 0, width // 2, height
    else:
        own = 0, player * (height - height // 3), width, height // 3  # clear of the cursors
    return [row for row in spots if table.look(spots[row]).part(*own).area_of(GROUNDS[player])]


def last_cards_worth(table, player):
    rows = [row for row in range(8) if table.laid(row)]
    values = table.round.table.values
    return sum(values[row] for row in rows if owner_of(table.laid(row)[-1]) == player)


@pytest.mark.parametrize("device", DEVICES)
def test_every_card_of_a_whole_round_is_shown_with_the_counts_and_the_score(device):
    with Table(**device) as table:
        table.start()
        moves = 0
        while table.round.caller == NOBODY:
            assert table.hand(moves % 2) in (table.top_card(moves % 2), None)
            if moves % 12 == 0:
                assert_all_is_shown(table)
            table.play_well(moves % 2, then=110)
            moves += 1
        assert [table.row(row) for row in range(8)] == [table.laid(row) for row in range(8)]
        played, _ = table.records()[0].replay()
        assert moves > 30
        assert (played.table.cards, played.caller) == (table.round.table.cards, table.round.caller)


@pytest.mark.parametrize("device", DEVICES)
def test_full_rows_show_all_seven_cards_and_take_no_more(device):
    with Table(referee="book", **device) as table:
        table.start()
        for row in (0, 3, 4, 7, 1, 6):
            for _ in range(7):
                table.act(row % 2, row, then=20)
            if row == 0:
                assert table.act(BLACK, row) == REFUSED
        assert_all_is_shown(table)
        call = eyes.art_of(table.board).call
        assert all(table.hand_card(player).find(call) for player in (WHITE, BLACK))


@pytest.mark.parametrize("seat", ["white", "black"])
@pytest.mark.parametrize("opponent", ["human", "rookie"])
def test_all_symbols_lie_the_same_way_up_in_rows_and_hands(opponent, seat):
    """Towards White, or towards the one who plays alone."""
    with Table(referee="book", opponent=opponent) as table:
        table.set_up("", seat=seat)
        table.start()
        people = (WHITE,) if table.is_alone else (WHITE, BLACK)
        for move in range(16):
            table.act(people[move // 8 % len(people)], move % 8, then=20)
        view = table.view(seat == "black" and table.is_alone)
        laid = {card for row in range(8) for card in table.laid(row)}
        assert len(laid) == 16
        assert laid <= set(view.cards())
        for player in people:
            hand = view.part(*table.layout.absolute(table.layout.hands[player]))
            assert hand.hand_card() == table.top_card(player)
        assert not laid <= set(view.turned().cards()), "these eyes cannot tell up from down"


def test_the_running_score_follows_the_last_cards_and_gives_no_mistake_away(board, player):
    def scores():
        return table.points(player), table.points(1 - player)

    with Table(board, referee="book") as table:
        table.start()
        assert scores() == (0, 0)
        table.act(1 - player, table.row_worth(5))
        assert scores() == (0, 5)
        assert table.misplay(player)[0] == MISPLAYED
        assert scores() == (5, 0), "though the scoring will give that row to the other"
        table.pause()
        table.resume()
        table.run(100)
        assert scores() == (5, 0)
        assert table.act(player, BACK) == TAKEN_BACK
        assert scores() == (0, 5)


@pytest.mark.parametrize("device", DEVICES)
def test_a_tap_on_a_row_lays_the_card_there_and_one_on_the_hand_passes(device, player):
    with Table(referee="book", **device) as table:
        table.start()
        for row in range(8):
            card = table.hand(player)
            spot = table.layout.absolute(table.layout.spot(row, 3)).centred(0, 0)
            table.tap_target(table.published.target_at(spot.x, spot.y)._replace(seat=player))
            table.run(100)
            assert table.row(row) == [card]
        hand = table.layout.absolute(table.layout.hands[player]).centred(0, 0)
        table.tap_target(table.published.target_at(hand.x, hand.y))
        table.run(100)
        assert [each[1:] for each in table.abandon()] == [(player, n) for n in (*range(8), PASS)]


def test_a_tap_plays_nothing_before_go_nor_for_the_computer():
    with Table(opponent="rookie") as table:
        table.switch_on()
        table.touch("table/start", then=700)
        table.touch("pick 5", then=900)
        table.tap_target(table.published.targets[5]._replace(seat=BLACK))
        table.run(100)
        assert not table.abandon()


def test_a_pass_shows_the_next_card_and_a_take_back_the_last(table, player):
    table.start()
    table.act(player, PASS)
    table.act(1 - player, 2)
    outcome, _ = table.misplay(player)
    assert outcome == MISPLAYED
    assert_all_is_shown(table)
    assert table.act(player, BACK) == TAKEN_BACK
    assert_all_is_shown(table)


def test_a_bump_is_shown_at_once_to_that_player_and_then_goes(table, player):
    table.start()
    table.find_card(player, like=table.top_card(1 - player))
    table.act(1 - player, 0, then=0)
    assert table.act(player, 0, then=0) == BUMPED
    assert (table.notice(player), table.notice(1 - player)) == ("bumped", None)
    assert_all_is_shown(table)
    table.run(1000)
    assert not table.notice(player)


def test_a_guided_players_clashing_card_is_shown_to_bounce(board, player):
    with Table(board, referee="guided") as table:
        table.start()
        table.act(player, 0)
        assert table.misplay(player, then=0)[0] == BOUNCED
        assert (table.notice(player), table.notice(1 - player)) == ("bounced", None)
        table.run(250)
        table.play_well(player)
        assert_all_is_shown(table)


def test_a_freeze_is_shown_for_just_as_long_as_it_lasts(table, player):
    table.start()
    table.act(player, TOP)
    for _ in (2000, 4000):
        table.act(player, TOP, then=20)
        ice = ice_of(table, player)
        assert table.act(player, PASS) == FROZEN
        table.run(table.go + table.round.frozen_until[player] - 10 - table.now)
        assert (table.notice(player), table.notice(1 - player)) == ("frozen", None)
        assert ice_of(table, player) < ice
        table.run(20)
        assert not ice_of(table, player)
    table.play_well(player)
    assert_all_is_shown(table)


def test_a_mistake_that_freezes_is_shown_as_a_freeze(table, player):
    table.start()
    table.act(player, 0)
    table.misplay(player)
    assert not table.notice(player)
    assert table.misplay(player, then=0)[0] == MISPLAYED
    assert table.notice(player) == "frozen"


@pytest.mark.parametrize("referee", ["guided", "guided book", "book guided"])
def test_just_the_rows_that_fit_are_marked_for_a_guided_player(board, referee):
    def assert_marks():
        for player, level in enumerate((referee.split() * 2)[:2]):
            fitting = [
                row for row in range(8) if table.round.table.fits(table.top_card(player), row)
            ]
            assert marked_rows(table, player) == (fitting if level == "guided" else [])

    with Table(board, referee=referee) as table:
        table.start()
        assert_marks()
        for move in range(20):
            table.play_well(move % 2, then=110)
            if move % 4 == 3:
                assert_marks()
        if "book" in referee:
            table.misplay(referee.split().index("book"))
            assert table.act(referee.split().index("book"), BACK) == TAKEN_BACK
            assert_marks()
            assert not marked_rows(table, WHITE, 1) + marked_rows(table, BLACK, 1)


@pytest.mark.parametrize("referee", ["book", "classic"])
def test_a_hidden_mistake_looks_sounds_and_lights_like_any_play(board, player, referee):
    def lay_on_row_0(row_of_clashing_card, row_of_other_card):
        with Table(board, referee=referee) as table:
            table.start()
            for row, clashes in ((row_of_clashing_card, True), (row_of_other_card, False)):
                table.find_card(1 - player, table.top_card(player), clashes)
                table.act(1 - player, row)
            table.point(1 - player, 0)
            table.run(table.go + 9000 - table.now)
            table.forget()
            outcome = table.act(player, 0, then=3000)
            seen = [
                look(each) for look in (table.plate, table.hand_card, table.pile) for each in (0, 1)
            ]
            seen += [table.slot(0, place) for place in (1, 2)]
            seen.append(table.look(table.layout.rows[0]))
            return outcome, (seen, table.panel.blits, table.tones, table.led_frames)

    wrong, signs_of_wrong = lay_on_row_0(0, 1)
    right, signs_of_right = lay_on_row_0(1, 0)
    assert (wrong, right) == (MISPLAYED, PLAYED)
    assert signs_of_wrong == signs_of_right
    assert all(signs_of_right)


def test_no_move_sends_more_than_its_budget_of_pixels_and_no_frame_after_it_half_as_many(table):
    table.start()
    table.run(500)
    moves, frames = [], []
    while table.round.fitting_card(len(moves) % 2) != NO_CARD:
        player = len(moves) % 2
        table.point(player, table.row_where(player) or 0)
        table.forget()
        table.play_well(player, then=110)
        sent = Counter()  # by the pass of the loop
        for blit in table.panel.blits:
            sent[blit.time] += blit.width * blit.height
        moves.append(sent.pop(max(sent, key=sent.get)))
        frames += sent.values()
    assert len(moves) > 30
    assert 0 < min(moves) <= max(moves) <= PIXELS_A_MOVE[table.board]
    assert max(frames) <= PIXELS_A_MOVE[table.board] // 2


def test_a_race_in_which_nothing_happens_sends_nothing(table):
    table.start()
    table.act(WHITE, 0, then=500)
    table.forget()
    table.run(3000)
    assert (table.panel.blits, table.led_frames) == ([], [])


@pytest.mark.parametrize(("presses", "is_full"), [(500, False), (600, True)])
def test_a_record_holds_1000_actions_and_when_full_still_takes_a_move(presses, is_full):
    with Table(referee="book", loop_ms=10) as table:
        table.start()
        for _ in range(presses):
            table.hold("black back")
            table.tap("white back", 15, 0)
            table.hold("black back", False)
            table.run(15)
        table.act(BLACK, 0)
        assert_all_is_shown(table)
        actions = table.abandon()
        assert len(actions) >= 1000
        assert actions[-1][1:] == (BLACK, 0)
        assert bool(table.printed("left out")) == is_full
