"""A broken record names its line and cause, and harms no other."""

import io
import random
import tracemalloc

import pytest
from study.samples import RECORD, RESULT, read, with_line

from topspeed.host.errors import BadInput
from topspeed.host.study import saved_text
from topspeed.host.study.explanation import explain
from topspeed.host.study.records import MOST_ACTIONS, BrokenRecord, read_records
from topspeed.host.study.result import result_of

LINES = RECORD.splitlines()
WHITE_DECK = LINES[3]
HEAD = "\n".join(LINES[:5]) + "\n"


@pytest.mark.parametrize(
    ("number", "text", "cause"),
    [
        (1, "topspeed 2", "format 2"),
        (2, "referee classic harsh", "'harsh' is no referee level"),
        (2, "referee classic", "needs 2 levels"),
        (3, "arrows 1 2 3", "needs 8 values, not 3"),
        (3, "arrows 0 2 3 4 5 6 7 8", "1 to 9, not '0'"),
        (3, "arrows 12 2 3 4 5 6 7 8", "1 to 9, not '12'"),
        (4, WHITE_DECK.replace(" red-circle", ""), "has 20 cards, not 21: it lacks red-circle"),
        (4, WHITE_DECK.replace("red-circle", "red-flag"), "red-flag is in the deck twice"),
        (4, WHITE_DECK.replace("red-circle", "red-moon"), "red-moon belongs in the black deck"),
        (4, WHITE_DECK.replace("red-circle", "pink-circle"), "'pink-circle' is no card"),
        (9, LINES[2], "second arrows line"),
        (9, "0 white pass", "time goes back"),
        (9, "-5 white pass", "time in whole ms"),
        (9, "9000.5 white pass", "time in whole ms"),
        (9, "\u00b2 white pass", "time in whole ms"),
        (9, "9" * 5000 + " white pass", "time in whole ms"),
        (9, "9000", "expected white or black"),
        (9, "9000 red pass", "expected white or black after the time, not 'red'"),
        (9, "9000 white play 9", "expected play 1 to 8"),
        (9, "9000 white play", "expected play 1 to 8"),
        (9, "9000 white pass 1", "not 'pass 1'"),
        (9, "Code done running.", "is no action"),
        (9, "#" * (64 * 1024 + 1), "longer than 64 kB"),
        (9, "x" * 1_000_000, "longer than 64 kB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_is_named_and_the_records_around_it_are_scored(number, text, cause):
    before, (line, said), after = read(RECORD + with_line(number, text) + RECORD)
    assert before == after == RESULT
    assert line == len(LINES) + number
    assert cause in said


def test_a_missing_part_of_the_deal_is_named():
    assert read(with_line(3, "")) == [(6, "the record has no arrows line before its first action")]
    assert read("topspeed 1\n" + RECORD) == [(1, "the record has no referee line"), RESULT]


def test_a_record_whose_first_line_is_damaged_is_not_skipped_in_silence():
    assert read(with_line(1, "topsped 1")) == [
        (3, "this record does not start with the line 'topspeed 1'")
    ]


def test_a_line_of_64_kb_is_still_read():
    assert read("#" * 64 * 1024 + "\n" + RECORD) == [RESULT]


def test_a_line_without_end_is_refused_at_once_and_given_up_later(monkeypatch):
    monkeypatch.setattr(saved_text, "_ENDLESS_LINE", 2**20)
    stream = io.BytesIO(bytes(2**22))
    records = read_records(stream)
    assert next(records) == BrokenRecord(1, "the line is longer than 64 kB")
    assert stream.tell() < 200_000
    with pytest.raises(BadInput, match="the rest was not read"):
        next(records)


def test_a_round_is_refused_at_its_first_action_over_the_limit():
    longest = HEAD + "0 white pass\n" * MOST_ACTIONS
    accepted, refused, after = read(longest + longest + "0 white pass\n" * 9 + RECORD)
    assert len(accepted["outcomes"]) == MOST_ACTIONS
    assert refused == (2 * (5 + MOST_ACTIONS) + 1, "the round has more than 100,000 actions")
    assert after == RESULT


def test_memory_stays_flat_on_a_long_file():
    def peak(rounds):
        stream = io.BytesIO(RECORD.encode() * rounds)
        tracemalloc.start()
        try:
            assert sum(1 for _ in read_records(stream)) == rounds
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(600) < 1.1 * peak(200)


_SCRAPS = (*RECORD.encode().split(), b"\n", b"\r", b"#", b"\0", b"\x1b[", b"\x1b]", b"\xff\xfe")


def damaged(seed):
    hands = random.Random(seed)
    data = bytearray(RECORD.encode())
    for _ in range(hands.randint(1, 4)):
        letters = "".join(chr(hands.randrange(hands.choice((0x80, 0xD800)))) for _ in range(3))
        scraps = hands.randbytes(hands.randrange(7)), letters.encode(), hands.choice(_SCRAPS)
        start = hands.randint(0, len(RECORD))
        data[start : start + hands.choice((0, 1, hands.randint(2, 30)))] = hands.choice(scraps)
    return data


def test_no_damage_crashes_the_reader_or_reaches_the_next_record():
    for seed in range(400):
        text = RECORD.encode() + damaged(seed) + b"\n" + RECORD.encode()
        first, *harmed, last = read_records(io.BytesIO(text))
        for record in harmed:
            said = [record.cause] if isinstance(record, BrokenRecord) else explain(record, 1)
            assert all(line.isascii() and line.isprintable() and len(line) < 500 for line in said)
            assert isinstance(record, BrokenRecord) or result_of(record)
        assert result_of(first) == result_of(last) == RESULT
