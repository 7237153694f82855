"""The record as the firmware writes it."""

import io
import random

import pytest
from rules.setups import VALUES, full_deck

from topspeed.host.study.records import read_records
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.deal import Deal
from topspeed.rules.record import Record
from topspeed.rules.referee import BUMPED, EARLY, FROZEN, OVER, PASSED, REFUSED, judge
from topspeed.rules.round import BACK, CLASSIC, GUIDED, PASS, TOP, Round

DEAL = Deal(VALUES, full_deck(WHITE), full_deck(BLACK))


def record_of(actions, record=None):
    record = record or Record()
    record.start(DEAL, (CLASSIC, GUIDED))
    for action in actions:
        record.add(*action)
    return record


def read_back(record):
    (recorded,) = read_records(io.BytesIO("\n".join(record.lines()).encode()))
    return recorded


def passes(count):
    return [(time, WHITE, PASS) for time in range(count)]


def test_a_record_is_written_as_the_rules_give_it():
    actions = [(640, WHITE, 0), (910, BLACK, PASS), (1400, WHITE, BACK), (31250, BLACK, TOP)]
    lines = list(record_of(actions).lines())
    assert lines[:3] == ["topspeed 1", "referee classic guided", "arrows 5 2 3 4 1 4 3 2"]
    assert lines[3].startswith("white red-circle red-flag ")
    assert lines[4].startswith("black red-moon red-house ")
    assert lines[5:] == [
        "640 white play 1",
        "910 black pass",
        "1400 white back",
        "31250 black top",
        "end of round",
    ]


def test_a_record_holds_a_thousand_actions():
    recorded = read_back(record_of(passes(1000)))
    assert (recorded.actions, recorded.is_cut_short) == (passes(1000), False)


def test_a_longer_round_keeps_its_start_and_says_that_it_was_cut_short():
    record = record_of(passes(1030))
    assert list(record.lines())[-2:] == ["# cut short: 6 more actions did not fit", "end of round"]
    recorded = read_back(record)
    assert (recorded.actions, recorded.is_cut_short) == (passes(1024), True)


def test_a_round_of_ten_hours_is_cut_short_and_no_time_wraps():
    hour = 3_600_000
    recorded = read_back(record_of([(9 * hour, BLACK, PASS), (10 * hour, BLACK, TOP)]))
    assert (recorded.actions, recorded.is_cut_short) == ([(9 * hour, BLACK, PASS)], True)


def test_the_next_round_starts_with_a_whole_record():
    recorded = read_back(record_of(passes(2), record_of(passes(2000))))
    assert (recorded.actions, recorded.is_cut_short) == (passes(2), False)


def test_a_record_gives_its_actions_back():
    actions = [(640, WHITE, 7), (910, BLACK, PASS), (9 * 3_600_000, BLACK, TOP)]
    assert list(record_of(actions).actions()) == actions


def test_help_is_named_in_comments_and_the_handicap_is_read_back():
    record = Record()
    record.start(DEAL, (CLASSIC, GUIDED), (2700, 0), (True, True))
    assert [line for line in record.lines() if "#" in line] == [
        "# handicap 2700 0",
        "# gentle black",
    ]
    assert read_back(record).handicaps == (2700, 0)
    assert read_back(record_of([], record)).handicaps == (0, 0)


@pytest.mark.parametrize("seed", range(20))
def test_presses_that_change_nothing_give_way_latest_first(seed):
    dice = random.Random(seed)
    outcomes = dice.choices([PASSED, PASSED, BUMPED, FROZEN, EARLY, REFUSED, OVER], k=3 * seed)
    added = [(index // 4, index & 1, index % 11, outcome) for index, outcome in enumerate(outcomes)]
    record = record_of([(0, WHITE, PASS, FROZEN)] * 24, Record(24))  # an earlier round
    idle = [each for each in added if each[3] != PASSED]
    gone = idle[24 - outcomes.count(PASSED) :]
    recorded = read_back(record_of(added, record))
    assert recorded.actions == [each[:3] for each in added if each not in gone]
    assert not recorded.is_cut_short
    assert (f"# left out: {len(gone)} presses" in "".join(record.lines())) == bool(gone)


def test_a_hammered_round_replays_to_its_end():
    dice = random.Random(1)
    round_, record = Round(DEAL, (CLASSIC, GUIDED)), record_of([])
    for presses, time in enumerate(range(0, 900_000, 30), 1):  # noqa: B007
        action = (time, dice.randrange(2), dice.randrange(TOP + 1))
        record.add(*action, judge(round_, *action))
        if round_.caller in (WHITE, BLACK):
            break
    replayed, _ = read_back(record).replay()
    assert presses > 2000 and replayed.caller in (WHITE, BLACK)
    assert (replayed.caller, replayed.slips) == (round_.caller, round_.slips)
    assert replayed.table.cards == round_.table.cards
