"""A result goes to whoever played, with their own referee and help."""

from game.bench import Bench
from topspeed.game.cells import GOLD
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BOOK, CLASSIC, GUIDED, STRICT

CAT, FROG, BEAR = 2, 3, 4
ROOKIE = 1


def cat_and_frog(**options):
    return Bench().choose(who="cat", **options).choose(BLACK, who="frog")


def test_the_game_needs_no_screen():
    bench = Bench()
    bench.choose(length="3").play(BLACK, WHITE, WHITE)
    assert bench.session.match.is_over
    parts = {name.split(".")[1] for name in bench.importer.modules if "." in name}
    assert parts == {"device", "game", "rules"}


def test_the_player_at_blacks_end_gets_their_round_against_the_computer():
    bench = cat_and_frog().choose(BLACK, level="strict")
    bench.session.swap_opponent(1)
    assert bench.play(WHITE).play.round.levels == (STRICT, CLASSIC)
    assert (bench.records(FROG).tally(ROOKIE), bench.records(FROG).medal(ROOKIE)) == (
        [1, 0, 0],
        GOLD,
    )
    assert bench.records(CAT).is_empty()


def test_and_their_time_trial():
    bench = cat_and_frog()
    bench.session.set_up(solo_seat=1)
    bench.session.begin(is_trial=True).time = 1000
    assert bench.results.settle_trial(bench.session)[1] == 0
    assert [bench.records(who).best_times() for who in (CAT, FROG)] == [[], [1060]]


def test_one_who_is_alone_changes_their_own_seats_player():
    bench = Bench()
    bench.session.swap_opponent(1)
    bench.choose(who="bear", level="book").choose(opponent="person")
    assert bench.begin().round.levels == (CLASSIC, BOOK)
    assert bench.session.who == (WHITE, BEAR)


def test_a_childs_help_stays_with_the_child_when_the_computer_is_seated():
    for seat, levels in ((1, (GUIDED, CLASSIC)), (0, (CLASSIC, CLASSIC))):
        bench = Bench().choose(wait="2000").choose(BLACK, level="guided", gentle="on")
        bench.session.swap_opponent(seat)
        play = bench.begin()
        assert (play.round.levels, play.help.gentle) == (levels, (seat == 1, False))
        assert play.help.handicaps == (2000 * (seat == 0), 0)


def test_a_new_opponent_waits_for_the_next_match():
    bench = cat_and_frog(length="3").choose(BLACK, level="guided", wait="500")
    bench.play(WHITE)
    bench.choose(opponent="rookie")
    play = bench.play(WHITE).play
    assert (play.round.levels[BLACK], play.help.handicaps[BLACK]) == (GUIDED, 500)
    assert bench.records(FROG).tally(0) == [0, 2, 0]
    assert bench.records(BLACK).is_empty()
    bench.session.set_up()
    assert bench.session.match.opponent == ROOKIE


def test_a_newcomer_waits_for_the_next_match_and_gets_no_medal():
    bench = Bench().choose(who="cat", level="strict", length="3", opponent="rookie")
    bench.play(WHITE)
    bench.choose(who="bear").play(WHITE)
    assert bench.records(CAT).medal(ROOKIE) == GOLD
    assert bench.records(BEAR).is_empty()
    bench.session.set_up()
    assert bench.session.who[WHITE] == BEAR


def test_nobody_plays_against_themselves():
    bench, seen = cat_and_frog(), []
    for _ in range(4):
        bench.options.step(bench.session, "who")
        seen.append(bench.value("who"))
    assert seen == ["bear", "pig", "guest", "cat"]


def test_a_referee_that_is_changed_in_a_match_is_for_the_one_who_plays_it():
    bench = cat_and_frog(length="3")
    bench.play(WHITE)
    bench.choose(opponent="rookie").choose(BLACK, who="bear", level="book")
    assert bench.begin().round.levels == (CLASSIC, BOOK)
