"""The coach says only what is true. `auditor` checks each claim, and shares no code with it."""

import random
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from rules.auditor import Auditor, mistakes_in, states_of
from rules.setups import VALUES, full_deck

from topspeed.host.study.duel import no_outcomes, play_round
from topspeed.host.study.records import RecordedRound, read_records
from topspeed.host.study.review import coaching_of, review_lines
from topspeed.host.study.roster import BOTS
from topspeed.rules.cards import BLACK, NO_CARD, NOBODY, PLAYERS, WHITE, card_name
from topspeed.rules.coach import review
from topspeed.rules.deal import Deal, shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.moments import ANSWERS, KINDS, RIGHT, round_before
from topspeed.rules.record import Record
from topspeed.rules.referee import OUTCOMES, judge
from topspeed.rules.round import BACK, CLASSIC, LEVELS, PASS, TOP, Round

ROUNDS = 2000
NAMES = ("child", "rookie", "casual", "keen", "club", "champion", "shadow", "gambler", "quitter")


@cache
def played_rounds():
    """Each with its states, and what the coach says of it."""
    hands = random.Random(1)
    rounds = []
    record = Record()
    for seed in range(ROUNDS):
        dice = Dice(seed)
        deal = shuffled_deal(dice)
        levels = tuple(hands.choices(range(len(LEVELS)), k=2))
        handicaps = hands.choice(((0, 0), (0, 0), (0, 2700), (900, 0)))
        record.start(deal, levels)
        bots = [BOTS[name](dice) for name in hands.choices(NAMES, k=2)]
        round_ = Round(deal, levels)
        play_round(round_, bots, dice, no_outcomes(), record, Help(handicaps))
        if round_.caller != NOBODY:  # two cheats can jam the table
            recorded = RecordedRound(deal, levels, list(record.actions()), handicaps=handicaps)
            rounds.append((recorded, states_in(recorded), coaching_of(recorded)))
    return rounds


def states_in(recorded):
    round_ = Round(recorded.deal, recorded.levels)
    judged = (
        (*action, OUTCOMES[judge(round_, *action)], tuple(round_.frozen_until))
        for action in recorded.actions
    )
    decks = [map(card_name, deck) for deck in recorded.deal.decks]
    return states_of(decks, recorded.handicaps, judged)


@cache
def reviews(most=ROUNDS):
    return [
        (
            recorded,
            Auditor(states, recorded.deal.values, player),
            coaching["review"][name],
            coaching["praise"][name],
        )
        for recorded, states, coaching in played_rounds()[:most]
        for player, name in enumerate(PLAYERS)
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_every_claim_and_every_word_of_praise_is_true(kind):
    checked = 0
    for _, auditor, faults, praise in reviews():
        for claim in filter(None, (*faults, praise)):
            if claim["kind"] == kind:
                auditor.check(claim)
                checked += 1
    assert checked >= 10


def test_a_move_can_be_tried_again_on_the_table_as_it_stood_and_each_answer_is_true():
    heard = set()
    for recorded, auditor, faults, _ in reviews(300):
        played = recorded.deal, recorded.levels
        steps = review(*played, recorded.actions.copy, auditor.player, recorded.handicaps)
        for claim, moment in zip(faults, filter(None, steps), strict=False):
            if not moment.answers:
                continue
            auditor.check(claim)
            round_ = round_before(*played, recorded.actions, moment.index)
            table = round_.table
            rows = [
                [table.card_at(row, at) for at in range(table.lengths[row])] for row in range(8)
            ]
            assert [tuple(map(card_name, row)) for row in rows] == auditor.then.rows
            assert round_.decks[auditor.player].top == moment.card
            assert moment.answers[moment.hint()] == RIGHT != moment.answers[auditor.then.action]
            for action, (answer, card) in enumerate(
                zip(moment.answers, moment.culprits, strict=True)
            ):
                culprit = None if card == NO_CARD else card_name(card)
                assert auditor.answer_holds(action, ANSWERS[answer], culprit)
                heard.add(ANSWERS[answer])
    assert heard == set(ANSWERS)


def test_the_dearest_mistake_is_never_left_out():
    for recorded, auditor, faults, _ in reviews():
        row = recorded.deal.values.index(5)
        first = mistakes_in(auditor.end.rows[row])[:1]
        if auditor.own.intersection(first) and recorded.levels[auditor.player] == CLASSIC:
            assert ("mistake", row + 1) in [(fault["kind"], fault["row"]) for fault in faults]


def test_a_review_has_up_to_three_faults_and_no_kind_fills_most_of_them():
    told = [faults for _, _, faults, _ in reviews()]
    assert all(
        len({(it["action"], it["card"]) for it in faults}) == len(faults) <= 3 for faults in told
    )
    kinds = Counter(kind for faults in told for kind in {fault["kind"] for fault in faults})
    assert max(kinds.values()) < 0.5 * len(told) < sum(map(bool, told))
    assert kinds["slowest"] < 0.1 * len(told)


def test_every_moment_has_its_line():
    for recorded, _, coaching in played_rounds()[:100]:
        moments = [*coaching["review"].values(), list(filter(None, coaching["praise"].values()))]
        assert len(list(review_lines(recorded))) == 2 + sum(map(len, moments))


def test_no_advice_that_would_have_gained_nothing():
    with Path(__file__).with_name("false-coach.round").open("rb") as file:
        (recorded,) = read_records(file)
    faults = [fault for told in coaching_of(recorded)["review"].values() for fault in told]
    assert faults
    assert not {27372, 17282, 13914} & {fault["time"] for fault in faults}


def test_a_review_yields_at_least_twice_an_action():
    recorded, _, _ = played_rounds()[0]
    steps = list(review(recorded.deal, recorded.levels, recorded.actions.copy, WHITE))
    assert steps.count(None) >= 2 * len(recorded.actions)


def coaching(actions, white="red-circle", level="book"):
    deal = Deal(VALUES, full_deck(WHITE, white), full_deck(BLACK, "red-moon"))
    return coaching_of(RecordedRound(deal, (LEVELS.index(level),) * 2, actions))


def kinds_told(actions, **options):
    return [moment["kind"] for moment in coaching(actions, **options)["review"]["white"]]


def test_a_clash_with_a_card_that_had_only_just_landed_is_nobodys_fault():
    assert kinds_told([(1000, BLACK, 0), (1499, WHITE, 0)]) == []
    assert kinds_told([(1000, BLACK, 0), (1500, WHITE, 0)]) == ["mistake"]


def test_a_mistake_that_was_taken_back_cost_time_and_no_row():
    assert kinds_told([(1000, BLACK, 0), (2000, WHITE, 0), (2500, WHITE, BACK)]) == ["taken-back"]


def test_a_top_that_bounced_and_the_freeze_are_named():
    actions = [(1000, WHITE, TOP), (2000, WHITE, TOP), (5000, WHITE, 0)]
    assert kinds_told(actions, level="classic") == ["bounced-top", "frozen"]


def test_an_opening_is_blamed_only_on_one_who_had_the_time():
    deal = Deal(VALUES, full_deck(WHITE), full_deck(BLACK))
    actions = [(300 * (row + 1), BLACK, row) for row in range(8)]
    for handicap, kinds in ((0, ["opening"]), (2400, [])):
        told = coaching_of(RecordedRound(deal, (CLASSIC,) * 2, actions, handicaps=(handicap, 0)))
        assert [fault["kind"] for fault in told["review"]["white"]] == kinds


def test_nothing_is_said_of_who_won_a_row_in_a_round_that_never_ended():
    actions = [(1000, BLACK, 0), (2000, WHITE, 4)]
    assert kinds_told(actions, white="green-circle") == []
    assert coaching(actions)["praise"]["black"] is None
    assert kinds_told([*actions, (3000, BLACK, TOP)], white="green-circle") == ["could-take"]


def test_keys_after_the_end_and_a_round_without_keys_say_nothing():
    nothing = {"review": {"white": [], "black": []}, "praise": {"white": None, "black": None}}
    assert coaching([]) == nothing
    assert kinds_told([(0, BLACK, TOP), (900, WHITE, PASS)]) == []
