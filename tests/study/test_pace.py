"""`simulate --pace`: only the bots' choices differ."""

import io
import json
from itertools import pairwise

import pytest
from study.samples import EXAMPLES

from topspeed.host.cli import main
from topspeed.host.study.players import StrategyPlayer
from topspeed.host.study.records import read_records
from topspeed.host.study.roster import BOTS
from topspeed.host.study.simulation import Plan, Simulation
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.referee import OUTCOMES
from topspeed.rules.round import BOOK, CLASSIC, GUIDED


def batch_of(white, black, rounds=10, pace=700, **options):
    plan = Plan((white, black), rounds, pace=pace, keeps_records=True, **options)
    return Simulation(plan, lambda *_: None).play_batch(0)


def whites_keys(*bots, **options):
    """For each round, the time and the outcome of each."""
    for record in read_records(io.BytesIO(batch_of(*bots, **options).records.encode())):
        judged = zip(record.actions, record.replay()[1], strict=True)
        yield [(time, OUTCOMES[outcome]) for (time, who, _), outcome in judged if who == WHITE]


@pytest.fixture
def bot(monkeypatch):
    """Makes a function of the view into a bot, and gives its name."""

    def register(move):
        strategy = type("Mine", (), {"move": staticmethod(move)})
        monkeypatch.setitem(BOTS, "mine", lambda _: StrategyPlayer(strategy()))
        return "mine"

    return register


@pytest.mark.parametrize("pace", [200, 1500])
@pytest.mark.parametrize("name", [*BOTS, f"{EXAMPLES / 'steady.py'}:Steady"], ids=lambda n: n[-8:])
def test_every_bot_presses_a_key_on_every_beat(name, pace):
    for keys in whites_keys(name, "club", rounds=3, pace=pace, levels=(BOOK, BOOK)):
        assert len(keys) >= 8
        assert [time for time, _ in keys] == [pace * (beat + 1) for beat in range(len(keys))]


def test_the_time_that_a_bot_names_counts_for_nothing(bot):
    def records(ms, pace):
        name = bot(lambda view: (ms, view.cards_left % 8 + 1 if view.card else "top"))
        return batch_of(name, "club", pace=pace).records

    assert records(200, 700) == records(5000, 700)
    assert records(200, None) != records(5000, None)


def test_a_bot_sees_the_table_as_it_is_when_its_key_lands(bot):
    times = []

    def move(view):
        times.append(view.time)
        return 900, next((row.number for row in view.rows if row.fits), "pass")

    rounds = list(whites_keys(bot(move), "master"))
    assert times == [time for keys in rounds for time, _ in keys]
    assert {outcome for keys in rounds for _, outcome in keys} == {"played", "passed", "refused"}


def test_a_freeze_costs_its_whole_time_and_no_key_is_lost_in_it(bot):
    name = bot(lambda view: (1, 1 if view.colour == "white" else "wait"))
    (keys,) = whites_keys(name, name, rounds=1)
    slips = [
        after - time for (time, outcome), (after, _) in pairwise(keys) if outcome == "misplayed"
    ]
    assert slips[:3] == [700, 2700, 4700]
    assert "frozen" not in dict(keys).values()


def test_a_card_can_be_taken_back_within_its_freeze(bot):
    def move(view):
        if view.colour == "black":
            return 1, "wait"
        return 1, "back" if view.frozen_ms else 1

    (keys,) = whites_keys(bot(move), "mine", rounds=1)
    back = [outcome for _, outcome in keys].index("taken-back")
    slipped_at = keys[back - 1][0]
    assert [time - slipped_at for time, _ in keys[back : back + 2]] == [700, 2700]


def test_the_clock_starts_when_the_card_turns_face_up():
    (keys,) = whites_keys("master", "rookie", rounds=1, handicaps=(1000, 0))
    assert [time for time, _ in keys[:3]] == [1700, 3400, 5100]


def test_gentle_help_is_sat_out():
    options = {"levels": (GUIDED, CLASSIC), "gentle": (True, False)}
    tally = batch_of("child", "rookie", 20, **options).tally
    assert (tally.slips[WHITE], tally.endings["unfinished"]) == (0, 0)


def test_the_slowest_and_the_quickest_opponent_differ_only_by_their_choices():
    tally = batch_of("rookie", "aimless", 100).tally
    assert 25 < tally.wins[WHITE] < 50 < tally.wins[BLACK]


def test_the_report_names_the_pace(capsys):
    words = [
        "simulate",
        "--white",
        "rookie",
        "--black",
        "master",
        "--rounds",
        "20",
        "--pace",
        "1000",
    ]
    assert main([*words, "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["pace"] == 1000
    assert summary["seconds_per_card"] == pytest.approx({"white": 1, "black": 1}, abs=0.06)
    assert main(words) == 0
    assert ["pace", "1,000", "ms", "1,000", "ms"] in map(
        str.split, capsys.readouterr().out.split("\n")
    )
