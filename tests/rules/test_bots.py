"""How the computer opponents behave. Every round is seeded, so no figure here can flicker."""

import random
from collections import namedtuple
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from topspeed.rules.bots import Bot
from topspeed.rules.cards import BLACK, CARDS, NOBODY, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.referee import LOOK_MS, MISPLAYED, OUTCOMES, PLAYED, judge
from topspeed.rules.round import BACK, BOOK, CLASSIC, GUIDED, NO_ACTION, PASS, STRICT, Round

Press = namedtuple("Press", "time player action outcome since_shown laid had_empty_row is_frozen")

PACES_MS = (3700, 2500, 1800, 1700, 1300, 1030, 800, 820)
each_opponent = pytest.mark.parametrize("name", OPPONENTS)


class CoveredDeck:
    """All that a person knows of a deck: its size, and the top card if it is their own."""

    def __init__(self, deck, *visible):
        self._deck = deck
        self._visible = visible

    def __getattr__(self, name):
        assert name in self._visible, f"the bot peeked at {name}"
        return getattr(self._deck, name)


class SeenRound:
    def __init__(self, round_, player):
        self.table = round_.table
        self.frozen_until = round_.frozen_until
        self.decks = [CoveredDeck(deck, "count") for deck in round_.decks]
        self.decks[player] = CoveredDeck(round_.decks[player], "count", "top")


def play(name, seed, level=CLASSIC, players=(WHITE, BLACK), blinkered=False):
    """The round and its presses. A `blinkered` bot is neither shown nor told anything hidden."""
    dice = Dice(seed)
    round_ = Round(shuffled_deal(dice), (level, level))
    bots = {player: Bot(OPPONENTS.index(name), dice) for player in players}
    for player, bot in bots.items():
        bot.start(SeenRound(round_, player) if blinkered else round_, player, Help())
    presses = []
    while round_.caller == NOBODY:
        player = min(bots, key=lambda player: bots[player].due)
        time = bots[player].due
        assert time < 300_000, "the round does not end"
        action = bots[player].act(time)
        if action != NO_ACTION:
            before = time - round_.shown_at[player], sum(round_.table.lengths)
            had_empty_row = 0 in round_.table.lengths
            outcome = judge(round_, time, player, action)
            is_frozen = round_.frozen_until[player] > time
            presses.append(
                Press(time, player, action, OUTCOMES[outcome], *before, had_empty_row, is_frozen)
            )
            bots[player].hear(PLAYED if blinkered and outcome == MISPLAYED else outcome, time)
    return round_, presses


@cache
def rounds_of(name):
    return [play(name, seed) for seed in range(300)]


def presses_of(name, *outcomes):
    return [p for _, presses in rounds_of(name) for p in presses if p.outcome in outcomes]


def cards_of(name):
    return presses_of(name, "played", "misplayed", "passed")


@pytest.mark.parametrize(("name", "ms"), list(zip(OPPONENTS, PACES_MS, strict=True)))
def test_an_opponent_keeps_its_pace(name, ms):
    assert mean(press.since_shown for press in cards_of(name)) == pytest.approx(ms, rel=0.05)


@each_opponent
def test_an_opponent_needs_nothing_that_a_person_cannot_see(name):
    for seed in range(40):
        assert play(name, seed, blinkered=True)[1] == play(name, seed)[1]


def test_the_champion_is_no_quicker_than_the_master():
    def pace(name, *outcomes):
        return mean(press.since_shown for press in presses_of(name, *outcomes))

    assert pace("champion", "played", "passed") >= pace("master", "played", "passed")


@each_opponent
@pytest.mark.parametrize("handicap", [300, 2700])
def test_a_handicapped_opponent_starts_to_think_when_its_card_turns_face_up(name, handicap):
    """Alone at the table it plays the very same round, with each wait added to its thinking."""

    def thinking(ms, seed):
        dice = Dice(seed)
        round_ = Round(shuffled_deal(dice), (BOOK, BOOK))
        help_ = Help((0, ms))
        seen = SeenRound(round_, BLACK)
        bot = Bot(OPPONENTS.index(name), dice)
        seen.decks[BLACK] = CoveredDeck(round_.decks[BLACK], "count", *["top"] * (not ms))
        bot.start(seen, BLACK, help_)
        presses = []
        while round_.caller == NOBODY:
            time = bot.due
            seen.decks[BLACK]._visible = ("count", "top")[: 1 + (time >= help_.face_up_at[BLACK])]
            if (action := bot.act(time)) != NO_ACTION:
                assert not help_.objection(round_, time, BLACK, action)
                presses.append((action, action == BACK or time - help_.face_up_at[BLACK]))
                outcome = judge(round_, time, BLACK, action)
                help_.hear(round_, time, BLACK, outcome)
                is_up = time >= help_.face_up_at[BLACK]
                seen.decks[BLACK]._visible = ("count", "top")[: 1 + is_up]
                bot.hear(outcome, time)
        return presses

    for seed in range(10):
        assert thinking(handicap, seed) == thinking(0, seed)


@each_opponent
def test_an_opponent_hesitates_more_as_the_table_fills(name):
    cards = [press for press in cards_of(name) if not press.had_empty_row]
    early = mean(press.since_shown for press in cards if press.laid < CARDS // 2)
    late = mean(press.since_shown for press in cards if press.laid > CARDS * 2 // 3)
    assert late > 1.1 * early


@each_opponent
def test_an_opponent_makes_mistakes_and_notices_only_some(name):
    mistakes = len(presses_of(name, "misplayed"))
    assert 0.003 < mistakes / len(cards_of(name)) < 0.05
    assert 0.3 < len(presses_of(name, "taken-back")) / mistakes < 0.9


def test_a_stronger_opponent_makes_fewer_mistakes():
    mistakes = [len(presses_of(name, "misplayed")) for name in OPPONENTS[:-1]]
    assert mistakes == sorted(mistakes, reverse=True)


def test_an_opponent_that_is_frozen_reaches_for_its_card():
    answers = []
    for _, presses in rounds_of("novice"):
        own = [press for press in presses if press.player == BLACK]
        answers += [b.action for a, b in pairwise(own) if a.outcome == "misplayed" and a.is_frozen]
    assert len(answers) > 20
    assert set(answers) == {BACK}


@each_opponent
def test_an_opponent_never_presses_too_early_or_while_frozen(name):
    assert not presses_of(name, "early", "frozen")


@each_opponent
def test_an_opponent_calls_top_and_is_nearly_always_right(name):
    rounds = [round_ for round_, _ in rounds_of(name)]
    assert mean(round_.caller == round_.top_taker for round_ in rounds) > 0.95
    assert {round_.decks[round_.caller].count > 0 for round_ in rounds} == {False, True}


@pytest.mark.parametrize("name", ["club", "ace", "master", "champion"])
def test_a_strong_opponent_takes_empty_rows_by_reflex(name):
    for seed in range(20):
        round_, presses = play(name, seed, players=[BLACK])
        opening = presses[:8]
        values = [round_.table.values[press.action] for press in opening]
        assert values == [5, 4, 4, 3, 3, 2, 2, 1]
        assert all(LOOK_MS < press.since_shown < 650 for press in opening)


@each_opponent
@pytest.mark.parametrize("level", [BOOK, CLASSIC, GUIDED, STRICT])
def test_an_opponent_ends_the_round_even_if_nobody_else_moves(name, level):
    for seed in range(50):
        round_, _ = play(name, seed, level, players=[BLACK])
        assert round_.caller == BLACK


@each_opponent
def test_an_opponent_copes_with_a_player_who_hammers_the_keys(name):
    for seed in range(30):
        hands = random.Random(seed)
        round_ = Round(shuffled_deal(Dice(seed)), (BOOK, CLASSIC))
        bot = Bot(OPPONENTS.index(name), Dice(seed, 1))
        bot.start(round_, BLACK, Help())
        attributes = set(vars(bot))
        for time in range(0, 300_000, 70):  # so the bot is nearly always asked late
            if round_.caller != NOBODY:
                break
            judge(round_, time, WHITE, hands.choice((0, 1, 2, 3, 4, PASS, BACK, BACK)))
            if time >= bot.due and (action := bot.act(time)) != NO_ACTION:
                bot.hear(judge(round_, time, BLACK, action), time)
            assert bot.due > time
        assert round_.caller == BLACK
        assert set(vars(bot)) == attributes  # on a board, a new one could allocate in the race
