"""Kinds of player, Auto, the running tally, medals and the first power-on, with no screen."""

import pytest

from game.bench import VERSION_1, VERSION_2, Bench
from topspeed.game.cells import BRONZE, GOLD, SILVER
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import CLASSIC, GUIDED

CAT, FROG, PIG = 2, 3, 5


def child_and_parent():
    return Bench().choose(who="cat", kind="child").choose(BLACK, who="frog")


def change_seats(bench):
    return bench.choose(who="guest").choose(BLACK, who="cat").choose(who="frog")


def handicaps(bench):
    bench.session.set_up()
    return bench.session.handicaps


def test_one_step_makes_a_child_whom_the_other_waits_for():
    bench = Bench()
    assert bench.value("kind") == "normal"
    bench.options.step(bench.session, "kind", BLACK, by=-1)
    play = bench.begin()
    assert (play.round.levels, play.help.gentle) == ((CLASSIC, GUIDED), (False, True))
    assert play.help.handicaps == (2500, 0)


def test_the_kinds_come_round_and_anything_else_is_custom():
    bench, seen = Bench().choose(wait="500"), []
    for _ in range(5):
        seen.append(bench.value("kind"))
        bench.options.step(bench.session, "kind")
    assert seen == ["custom", "child", "normal", "strict", "child"]


def test_gentle_help_is_never_on_in_vain():
    bench = Bench().choose(gentle="on")
    assert bench.value("level") == "guided"
    assert bench.choose(level="strict").value("gentle") == "off"


def test_a_released_player_who_is_none_of_the_three_stays_as_they_were():
    bench = Bench(nvm=VERSION_2).choose(opponent="person", who="bear")
    assert (bench.value("kind", BLACK), handicaps(bench)) == ("custom", (0, 0))


def test_two_children_do_not_wait_and_a_child_never_does():
    bench = child_and_parent()
    bench.play(*[WHITE] * 6)
    assert handicaps(bench) == (0, 0)
    bench.play(BLACK)
    assert handicaps(bench)[BLACK] > 0
    assert handicaps(bench.choose(BLACK, kind="child")) == (0, 0)


def test_auto_outlasts_a_restart_and_a_change_of_seats_and_is_that_pairs_alone():
    bench = child_and_parent()
    bench.play(BLACK)
    _, ms = bench.session.handicaps
    assert ms > 2500
    bench = change_seats(bench.restarted())
    assert handicaps(bench) == (ms, 0)
    bench.play(BLACK)
    assert handicaps(bench)[WHITE] < ms
    assert handicaps(bench.choose(who="pig")) == (2500, 0)


def test_each_computer_opponent_has_an_auto_of_its_own():
    def waits():
        for name in OPPONENTS:
            bench.choose(opponent=name).session.set_up()
            yield bench.session.handicaps[BLACK]

    bench = child_and_parent()
    first = list(waits())
    assert first == sorted(set(first))
    bench.choose(opponent="keen").play(BLACK)
    bench = bench.restarted()
    moved = [old != new for old, new in zip(first, waits(), strict=True)]
    assert moved == [name == "keen" for name in OPPONENTS]


def test_auto_never_changes_a_wait_that_was_set_by_hand():
    for bench in (child_and_parent(), Bench().choose(wait="auto")):
        bench.choose(BLACK, wait="1000").play(BLACK, BLACK, WHITE)
        assert handicaps(bench)[BLACK] == 1000


def test_the_tally_is_between_those_two_wherever_they_sit():
    bench = child_and_parent()
    bench.play(WHITE, BLACK, WHITE)
    assert bench.session.tally() == (2, 1)
    bench = change_seats(bench.restarted())
    for values, tally in (({}, (1, 2)), ({"who": "pig"}, (0, 0))):
        bench.choose(**values).session.set_up()
        assert bench.session.tally() == tally
    bench.choose(opponent="ace").play(BLACK)
    assert bench.session.tally() == (0, 1)


def test_erasing_a_player_clears_what_they_had_with_others():
    bench = child_and_parent()
    bench.play(WHITE, WHITE, BLACK)
    bench.records(FROG).erase()
    assert (handicaps(bench), bench.session.tally()) == ((0, 2500), (0, 0))
    assert bench.records(CAT).tally(0) == [2, 1, 0]


@pytest.mark.parametrize(
    ("own", "computers", "medal"),
    [
        ({"kind": "child"}, {}, BRONZE),
        ({"level": "book"}, {}, BRONZE),
        ({"kind": "strict"}, {"wait": "500"}, BRONZE),
        ({}, {}, SILVER),
        ({"wait": "500"}, {}, SILVER),
        ({"kind": "strict"}, {}, GOLD),
    ],
)
def test_the_medal_goes_by_the_help(own, computers, medal):
    bench = Bench().choose(opponent="keen", **own).choose(BLACK, **computers)
    assert bench.play(BLACK).medal == 0
    assert bench.play(WHITE).medal == medal
    records = bench.restarted().records(WHITE)
    assert [records.medal(rung) for rung in range(9)] == [0, 0, 0, 0, medal, 0, 0, 0, 0]


def test_the_easiest_round_of_a_match_decides_and_a_medal_only_gets_better():
    bench = Bench().choose(opponent="rookie", length="3")
    assert bench.play(WHITE).medal == 0
    verdict = bench.choose(kind="strict").play(WHITE)
    assert (verdict.medal, verdict.is_new_medal) == (SILVER, True)
    verdict = bench.choose(kind="child").play(WHITE, WHITE)
    assert (verdict.medal, verdict.is_new_medal) == (BRONZE, False)
    assert bench.records(WHITE).medal(1) == SILVER


def test_the_next_goal_climbs_the_ladder_for_each_medal_in_turn():
    records, goals = Bench(nvm=VERSION_2).records(PIG), []
    while goal := records.next_goal():
        goals.append(goal)
        records.add_medal(*goal)
    assert goals == [(rung, medal) for medal in (BRONZE, SILVER, GOLD) for rung in range(2, 9)]


@pytest.mark.parametrize("is_in_a_round", [False, True])
def test_the_winner_of_a_conceded_match_has_the_higher_score(is_in_a_round):
    bench = Bench().choose(length="5")
    bench.play(WHITE, WHITE)
    bench.session.set_up()
    if is_in_a_round:
        bench.session.begin()
    assert bench.results.concede(bench.session, WHITE).winner == BLACK
    assert (bench.session.match.wins, bench.session.tally()) == ([2, 3], (2, is_in_a_round))


def test_the_tutorial_is_offered_until_it_or_a_round_has_been_finished():
    for finish in (lambda bench: bench.play(WHITE), lambda bench: bench.session.end_tutorial()):
        bench = child_and_parent().restarted()
        assert bench.session.offers_tutorial()
        finish(bench)
        assert not bench.restarted().session.offers_tutorial()
    assert not any(Bench(nvm=nvm).session.offers_tutorial() for nvm in (VERSION_1, VERSION_2))
