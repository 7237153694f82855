"""The PettingZoo environment, and the example that learns in it."""

import os
import re
import runpy
import sys
import warnings
from copy import deepcopy
from importlib import import_module
from unittest.mock import patch

import numpy as np
import pytest
from study.samples import EXAMPLES, read

from topspeed.host.study.roster import BOTS
from topspeed.host.study.simulation import Plan, Simulation
from topspeed.rules.cards import COLOURS, SYMBOLS, card_named
from topspeed.rules.deal import Deal, shuffled_deal
from topspeed.rules.round import LEVELS

# PettingZoo chooses a sound driver for the whole process, and its tests use its own old names.
with patch.dict(os.environ), warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)
    from pettingzoo.test import api_test, seed_test

    from topspeed.host import zoo

PASS, BACK, TOP, WAIT = range(8, 12)


def started(seed=0, **options):
    env = zoo.env(**options)
    env.reset(seed=seed)
    return env


def parts_of(env, agent="white"):
    numbers = env.observe(agent)["observation"]
    return {name: numbers[part].tolist() for name, part in zoo.PARTS.items()}


def play_at_random(env, seed):
    """Within the mask. Returns each agent's reward and last info."""
    hands, ends = np.random.default_rng(seed), {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated or truncated:
            ends[agent] = reward, info
        choices = np.flatnonzero(seen["action_mask"])
        env.step(None if agent in ends else choices[hands.integers(len(choices))])
    return ends


def actions_of(env, player):
    return [line.split() for line in env.record().splitlines()[5:-1] if player in line]


# PettingZoo spares its own games, by name, the advice against a dict with a mask.
@pytest.mark.filterwarnings("error", "ignore:We recommend agents", "ignore:Observation (is|space)")
@pytest.mark.parametrize(
    "options", [{}, {"opponent": "club", "seat": "black"}, {"opponent": "ace", "own_pace": True}]
)
def test_pettingzoos_own_tests_pass(options, capsys):
    api_test(zoo.env(**options), num_cycles=200)
    seed_test(lambda: zoo.env(**options), num_cycles=200)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize(
    "options",
    [
        *({"referee": level} for level in LEVELS),
        *({"opponent": name, "seat": ("white", "black")[len(name) % 2]} for name in BOTS),
    ],
    ids=str,
)
def test_an_episode_replays_with_the_same_score_and_no_allowed_key_goes_unheard(options):
    env = zoo.env(**options)
    for seed in range(1 if "opponent" in options else 4):
        env.reset(seed=seed)
        ends = play_at_random(env, seed)
        (result,) = read(env.record())
        assert set(ends) == set(env.possible_agents)
        for agent, (reward, info) in ends.items():
            assert info["score"] == result["score"]
            assert reward == {agent: 1, "draw": 0, None: 0}.get(result["winner"], -1)
        for (_, agent, key, *_), outcome in zip(
            actions_of(env, ""), result["outcomes"], strict=True
        ):
            if agent in ends and key != "back":  # only the referee knows if a card can come back
                assert outcome not in ("frozen", "early", "refused")


def test_each_action_takes_the_pace_and_the_opponent_may_keep_its_own():
    def times(**options):
        env = started(opponent="master", pace=900, **options)
        for action in (PASS, WAIT, PASS):
            env.step(action)
        return [[int(words[0]) for words in actions_of(env, name)] for name in ("white", "black")]

    white, black = times()
    assert (white, black[:3]) == ([900, 2700], [900, 1800, 2700])
    assert times(own_pace=True)[1][0] < 500


def test_a_coin_says_who_of_two_acts_first():
    env, firsts = started(), []
    for _ in range(200):
        env.reset()
        firsts.append(env.agent_selection)
    assert 75 < firsts.count("white") < 125


def test_a_seed_deals_the_rounds_of_simulate_and_no_seed_deals_others():
    plan = Plan(("club", "club"), 2, seed=7, keeps_records=True)
    records = Simulation(plan, None).play_batch(0).records.split("end of round\n")
    env = started(np.int64(7))
    for record in records[:2]:
        assert env.record().splitlines()[:5] == record.splitlines()[:5]
        env.reset()
    assert started(None).record() != started(None).record()


def test_the_observation_is_the_table_from_the_agents_seat():
    env = started(opponent="club", referee="book")
    for _ in range(12):
        env.step(0 if env.last()[0]["action_mask"][0] else 1)
    (result,) = read(env.record())
    parts, rows = parts_of(env), [row["cards"] for row in result["rows"]]
    deck = env.record().splitlines()[3].split()[1:]
    card = deck[12].split("-")
    assert parts["values"] == [row["value"] for row in result["rows"]]
    assert parts["lengths"] == [len(row) for row in rows]
    assert parts["is_mine"] == [bool(row) and row[-1] in deck for row in rows]
    words = ["-".join(row).split("-") for row in rows]
    assert parts["fits"] == [len(row) < 14 and not set(card) & set(row) for row in words]
    assert parts["row_traits"] == [word in row for row in words for word in COLOURS + SYMBOLS]
    numbers = [[card_named(name) + 1 for name in row] + [0] * 7 for row in rows]
    assert parts["row_cards"] == [number for row in numbers for number in row[:7]]
    assert parts["card_traits"] == [word in card for word in COLOURS + SYMBOLS]
    assert (parts["cards_left"], parts["is_black"]) == ([9, 33 - sum(map(len, rows))], [0])
    assert parts_of(started(), "black")["is_black"] == [1]


def test_nothing_observed_depends_on_a_hidden_card(monkeypatch):
    def seen_by_white():
        env, seen = started(), []
        for agent in env.agent_iter(20):
            seen.append({key: each.tolist() for key, each in env.observe("white").items()})
            env.step(0 if agent == "white" and len(seen) < 5 else WAIT)
        return seen

    def other_deal(dice):
        deal = shuffled_deal(dice)
        white, black = deal.decks
        return Deal(deal.values, white[:3] + white[:2:-1], black[::-1])

    before = seen_by_white()
    monkeypatch.setattr(zoo, "shuffled_deal", other_deal)
    assert seen_by_white() == before


def test_a_frozen_agent_may_only_take_back_or_wait():
    env = started()
    while not parts_of(env)["frozen_seconds"][0]:
        env.step(0 if env.agent_selection == "white" else WAIT)
    assert parts_of(env)["slips"] == [2]
    assert np.flatnonzero(env.observe("white")["action_mask"]).tolist() == [BACK, WAIT]


def test_a_round_that_nobody_ends_is_truncated():
    env = started(pace=10_000)
    for _ in env.agent_iter(120):
        env.step(WAIT)
    assert env.last()[1:4] == (0, False, True)


def test_a_copy_plays_on_by_itself_as_a_search_needs():
    env = started(opponent="master")
    env.step(0)
    twin = deepcopy(env)
    assert play_at_random(twin, 1) == play_at_random(env, 1)


def test_the_table_can_be_shown(capsys):
    env = started(opponent="club", render_mode="human")
    env.step(3)
    card = env.record().splitlines()[3].split()[1]
    assert card in capsys.readouterr().out.splitlines()[4]
    assert started(render_mode="ansi").render().startswith("At 1,000 ms\nRow 1, worth")


@pytest.mark.parametrize(
    ("option", "value"),
    [("opponent", "expert"), ("seat", 0), ("pace", 199), ("pace", "1"), ("referee", "harsh")],
)
def test_a_wrong_option_is_named(option, value):
    with pytest.raises(ValueError, match=f"^{option} is .*, not {value!r}"):
        zoo.env(**{option: value})


@pytest.mark.parametrize("action", [-1, 12, None, "pass", 1.5])
def test_a_wrong_action_is_named(action):
    with pytest.raises(ValueError, match="an action is a number from 0 to 11"):
        started().step(action)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, zoo.__name__)
    with pytest.raises(ModuleNotFoundError, match=r"\[zoo\]"):
        import_module(zoo.__name__)


def test_the_manuals_loop_prints_a_whole_record(capsys):
    page = (EXAMPLES.parent / "docs" / "simulation.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"```python\n(from topspeed.host import zoo.*?)```", page, re.DOTALL)
    exec(code, {})
    assert read(capsys.readouterr().out)[0]["caller"]
    assert f"is {len(started().last()[0]['observation'])} small integers" in page


def test_the_example_learns():
    learn = runpy.run_path(str(EXAMPLES / "learn.py"))
    before = learn["share_won"](np.zeros(learn["KINDS"]), 20)
    assert before < 0.1
    assert learn["share_won"](learn["train"](batches=10, rounds=30), 60) > 0.2
