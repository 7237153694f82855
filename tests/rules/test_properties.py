"""What holds in any round, however the keys are pressed."""

import io

from rules.random_games import games

from topspeed.host.study.records import read_records
from topspeed.rules.cards import CARDS, NOBODY, card_name
from topspeed.rules.deal import Deal
from topspeed.rules.record import Record
from topspeed.rules.referee import judge
from topspeed.rules.round import PASS, Round
from topspeed.rules.score import first_mistake, points, winner
from topspeed.rules.table import ROW_LENGTH, ROWS


def steps(game):
    deal, levels, actions = game
    round_ = Round(deal, levels)
    for action in actions:
        judge(round_, *action)
        yield round_


def played(deal, levels, actions):
    round_ = Round(deal, levels)
    return round_, [judge(round_, *action) for action in actions]


def rows_of(round_):
    table = round_.table
    return [[table.card_at(row, at) for at in range(table.lengths[row])] for row in range(ROWS)]


_WORDS = [set(card_name(card).split("-")) for card in range(CARDS)]


def clashes(card, others):
    return any(_WORDS[card] & _WORDS[other] for other in others)


def test_all_42_cards_are_always_accounted_for():
    for game in games():
        for round_ in steps(game):
            held = [deck.card_at(depth) for deck in round_.decks for depth in range(deck.count)]
            assert sorted(held + sum(rows_of(round_), [])) == list(range(CARDS))


def test_the_masks_agree_with_comparing_card_by_card():
    for game in games():
        checked = set()
        for round_ in steps(game):
            table = round_.table
            for row, laid in enumerate(rows_of(round_)):
                if (state := (row, table.masks[row], *laid)) in checked:
                    continue
                checked.add(state)
                mistakes = (at for at, card in enumerate(laid) if clashes(card, laid[:at]))
                assert first_mistake(table, row) == next(mistakes, None)
                for card in range(CARDS):
                    fits = len(laid) < ROW_LENGTH and not clashes(card, laid)
                    assert (
                        table.fits(card, row) == bool(table.fitting_rows(card) >> row & 1) == fits
                    )


def twin(card):
    """Swapping neighbouring colours changes every card's owner and no clash."""
    return ((card // 7) ^ 1) * 7 + card % 7


def test_swapping_the_seats_mirrors_the_result():
    for deal, levels, actions in games():
        round_, outcomes = played(deal, levels, actions)
        mirror, mirror_outcomes = played(
            Deal(deal.values[::-1], *(bytes(map(twin, deck)) for deck in deal.decks[::-1])),
            levels[::-1],
            [(time, 1 - who, key if key >= PASS else ROWS - 1 - key) for time, who, key in actions],
        )
        assert mirror_outcomes == outcomes
        assert rows_of(mirror) == [list(map(twin, row)) for row in rows_of(round_)[::-1]]
        assert points(mirror) == points(round_)[::-1]
        assert winner(mirror) == (1, 0, NOBODY)[winner(round_)]


def test_a_record_replays_to_the_same_result():
    for deal, levels, actions in games():
        round_, outcomes = played(deal, levels, actions)
        record = Record()
        record.start(deal, levels)
        for action in actions:
            record.add(*action)
        (recorded,) = read_records(io.BytesIO("\n".join(record.lines()).encode()))
        again, outcomes_again = recorded.replay()
        assert outcomes_again == outcomes
        assert rows_of(again) == rows_of(round_)
        assert (points(again), winner(again)) == (points(round_), winner(round_))
