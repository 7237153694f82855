"""The targets of the bots' tuning, on seeded samples. tools/simulation_benchmark.py has more."""

import hashlib
from functools import cache
from itertools import cycle, pairwise
from statistics import mean

import pytest

from topspeed.host.study.duel import no_outcomes, play_round
from topspeed.host.study.players import StrategyPlayer
from topspeed.host.study.roster import BOTS
from topspeed.host.study.simulation import Plan, Simulation
from topspeed.host.study.tally import Tally
from topspeed.rules.auto_handicap import AUTO, handicaps, next_auto
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import BOOK, CLASSIC, GUIDED, STRICT, Round

AS_CHILD = {"levels": (GUIDED, CLASSIC), "gentle": (True, False)}


def tally_of(white, black, rounds, level=CLASSIC, **options):
    plan = Plan((white, black), rounds, **{"levels": (level, level)} | options)
    simulation = Simulation(plan, watch=None)
    tally = Tally()
    for batch in range(plan.batches):
        tally.add(simulation.play_batch(batch).tally)
    return tally


@cache
def whites_share(white, black, rounds, level=CLASSIC):
    return tally_of(white, black, rounds, level).wins[WHITE] / rounds


def test_equal_bots_win_as_often_from_either_seat():
    assert whites_share("master", "master", 5000) == pytest.approx(0.5, abs=0.02)


def test_an_exact_tie_goes_to_a_fair_coin():
    class Caller:
        def move(self, view):
            return 500, "top"

    callers = []
    for seed in range(1000):
        dice = Dice(seed)
        round_ = Round(shuffled_deal(dice), (BOOK, BOOK))
        play_round(
            round_, (StrategyPlayer(Caller()), StrategyPlayer(Caller())), dice, no_outcomes()
        )
        callers.append(round_.caller)
    assert 450 < callers.count(WHITE) < 550


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(OPPONENTS[:-1])))
def test_each_level_beats_the_one_below_and_none_is_a_cliff(weaker, stronger):
    """The limit is 85 %, with room for a sample of this size."""
    assert 0.7 < whites_share(stronger, weaker, 500) < 0.88


def test_the_champion_beats_the_master_two_rounds_in_three():
    assert whites_share("champion", "master", 600) > 0.65


@pytest.mark.parametrize(
    ("bots", "digest"),
    [
        (("novice", "casual"), "a58b6c7d385b5771"),
        (("club", "master"), "2dda2aee6528384b"),
        (("rookie", "champion"), "bda06d931e8250ad"),
    ],
)
def test_a_seed_gives_the_rounds_that_it_always_has(bots, digest):
    simulation = Simulation(Plan(bots, 200, keeps_records=True), watch=None)
    records = simulation.play_batch(0).records + simulation.play_batch(1).records
    assert hashlib.sha256(records.encode()).hexdigest().startswith(digest)


def test_a_child_beats_the_rookie_about_half_the_time():
    tally = tally_of("child", "rookie", 600, levels=(GUIDED, CLASSIC))
    assert tally.wins[WHITE] / 600 == pytest.approx(0.5, abs=0.07)


class Hammer:
    """Presses its keys in turn. A patient one sits out each explanation."""

    def __init__(self, keys, ms, is_patient):
        self._keys, self._ms, self._is_patient = cycle(keys), ms, is_patient

    def move(self, view):
        ms = max(self._ms, view.frozen_ms * self._is_patient)
        return ms, next(self._keys) if view.cards_left else "top"


@pytest.mark.parametrize(("ms", "is_patient"), [(210, False), (210, True), (3000, False)])
@pytest.mark.parametrize("more_keys", [(), ("pass",), ("pass", "top")])
def test_hammering_does_not_pay_under_gentle_help(more_keys, ms, is_patient, monkeypatch):
    keys = (*range(1, 9), *more_keys)
    monkeypatch.setitem(BOTS, "hammer", lambda _: StrategyPlayer(Hammer(keys, ms, is_patient)))
    assert tally_of("hammer", "rookie", 100, **AS_CHILD).wins[WHITE] < 40


def test_a_child_who_looks_wins_more_than_the_best_guesser():
    guesser, child = (tally_of(it, "rookie", 800, **AS_CHILD) for it in ("guesser", "child"))
    assert guesser.wins[WHITE] / 800 < 0.43 < child.wins[WHITE] / 800


def test_a_bot_of_the_device_sits_out_an_explanation():
    assert tally_of("master", "rookie", 50, **AS_CHILD).wins[WHITE] == 50


@pytest.mark.parametrize("seat", [WHITE, BLACK])
def test_auto_gives_a_child_a_fair_chance_from_the_first_round(seat):
    step = 1 if seat == WHITE else -1
    options = {name: pair[::step] for name, pair in AS_CHILD.items()}
    tally = tally_of(*("child", "casual")[::step], 2000, handicaps=None, **options)
    wins = [tally.sitting_wins[place, seat] / 200 for place in range(10)]
    assert 0.3 < wins[0] < 0.75
    assert all(0.38 < share < 0.62 for share in wins[3:])
    assert not any(tally.sitting_handicaps[place, seat] for place in range(10))


def test_the_automatic_handicap_gives_a_child_an_even_chance_against_club():
    tally = tally_of("child", "club", 1500, levels=(GUIDED, CLASSIC), handicaps=None)
    wins = [tally.sitting_wins[place, WHITE] / 150 for place in range(10)]
    assert wins[0] < 0.02
    assert mean(wins[4:]) == pytest.approx(0.5, abs=0.1)


def test_the_automatic_handicap_stays_small_between_equals_all_evening():
    auto, waits = 0, (AUTO, AUTO)
    gaps = []
    for seed in range(500):
        dice = Dice(seed)
        round_ = Round(shuffled_deal(dice))
        bots = BOTS["club"](dice), BOTS["club"](dice)
        play_round(round_, bots, dice, no_outcomes(), help_=Help(handicaps(auto, waits)))
        auto = next_auto(auto, waits, round_)
        gaps.append(auto)
    assert abs(mean(gaps)) < 60
    assert 0 < mean(map(abs, gaps[250:])) < 400


def test_the_masters_tactics_beat_random_fitting_play_of_the_same_pace():
    tally = tally_of("master", "aimless", 1500)
    assert tally.wins[WHITE] / 1500 > 0.7
    assert tally.busy_ms[WHITE] == pytest.approx(tally.busy_ms[BLACK], rel=0.02)


@pytest.mark.parametrize("cheat", ["dumper", "masher", "quitter"])
def test_a_cheat_pays_by_the_book_but_not_against_the_guards(cheat):
    assert whites_share(cheat, "club", 600) < 0.15 < whites_share(cheat, "club", 300, BOOK)


def test_the_cursor_is_no_better_for_cheating():
    assert whites_share("tapper", "club", 600) < 0.1


def test_shadow_does_better_than_mashing_and_still_loses_four_rounds_in_five():
    assert whites_share("masher", "club", 600) < whites_share("shadow", "club", 1500) < 0.2


@pytest.mark.parametrize(("opponent", "most"), [("club", 0.05), ("novice", 0.22)])
@pytest.mark.parametrize("cheat", ["shadow", "gambler"])
def test_blind_play_does_not_pay_under_strict(cheat, opponent, most):
    """The limit against novice is 20 %, with room for a sample of this size."""
    assert 0 < whites_share(cheat, opponent, 600, STRICT) < most


@pytest.mark.parametrize(
    "cheat", ["dumper", "masher", "quitter", "shadow", "tapper", "gambler", "guesser"]
)
def test_a_cheat_never_looks_at_a_card(cheat, monkeypatch):
    for hidden in ("View.card", "Row.cards", "Row.fits"):
        monkeypatch.delattr("topspeed.host.study.view." + hidden)
    assert tally_of(cheat, "novice", 30, STRICT).rounds == 30


@pytest.mark.parametrize("level", [BOOK, CLASSIC, GUIDED, STRICT])
@pytest.mark.parametrize("name", BOTS)
def test_every_bot_plays_against_itself_under_every_referee(name, level):
    tally = tally_of(name, name, 10, level)
    assert tally.rounds == tally.endings.total() == 10
    if name in OPPONENTS:
        assert not tally.endings["unfinished"]


def test_a_round_that_nobody_can_end_is_stopped_as_a_draw():
    tally = tally_of("quitter", "quitter", 5)
    assert (tally.endings, tally.wins) == ({"unfinished": 5}, {NOBODY: 5})
