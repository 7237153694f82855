"""What docs/architecture.md promises to programs. Lines may be added here, and none changed."""

import inspect
import io
from pkgutil import resolve_name

import pytest

from topspeed.host.cli import main
from topspeed.host.study.records import read_records
from topspeed.rules.cards import MASKS
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.record import Record
from topspeed.rules.referee import judge
from topspeed.rules.round import Round

OUTCOMES = "played misplayed passed taken-back called bumped bounced frozen early refused over"
CONSTANTS = {
    "cards": {
        "WHITE": 0, "BLACK": 1, "NOBODY": 2, "CARDS": 42, "DECK_SIZE": 21, "NO_CARD": 42,
        "COLOUR_BITS": 0x1F80, "SYMBOL_BITS": 0x7F, "PLAYERS": ("white", "black"),
        "COLOURS": ("red", "yellow", "green", "blue", "purple", "grey"),
        "SYMBOLS": ("circle", "moon", "flag", "house", "star", "cross", "tree"),
    },
    "deal": {"ARROW_CARDS": ((5, 1), (4, 2), (4, 2), (3, 3))},
    "table": {"ROWS": 8, "ROW_LENGTH": 7},
    "round": {
        "PASS": 8, "BACK": 9, "TOP": 10, "NO_ACTION": 15, "NO_ROW": 8,
        "BOOK": 0, "CLASSIC": 1, "GUIDED": 2, "LEVELS": ("book", "classic", "guided"),
    },
    "referee": {
        **{name.upper().replace("-", "_"): value for value, name in enumerate(OUTCOMES.split())},
        "OUTCOMES": tuple(OUTCOMES.split()), "LOOK_MS": 200, "BUMP_MS": 500,
        "FREEZE_MS": (0, 2000, 4000, 8000), "FALSE_CALL_CARDS": 3,
    },
    "score": {"TOP_POINTS": 3},
    "record": {
        "CAPACITY": 1024, "FIRST_LINE": "topspeed 1", "LAST_LINE": "end of round",
        "CUT_SHORT": "# cut short", "ACTION_WORDS": ("pass", "back", "top"),
    },
}  # fmt: skip
# A parameter with a default ends in a question mark.
CALLS = """
cards:colour_of card; cards:symbol_of card; cards:owner_of card; cards:card_name card;
cards:card_named name; dice:Dice seed stream?; dice:Dice.below count; dice:Dice.shuffle items;
deal:Deal values white black; deal:shuffled_deal dice arrow_cards?; deck:Deck cards;
deck:Deck.card_at depth; deck:Deck.draw; deck:Deck.put_top_under; deck:Deck.put_on_top card;
table:Table values; table:Table.card_at row place; table:Table.last_card row;
table:Table.fits card row; table:Table.fitting_rows card; table:Table.mask_before row place;
table:Table.lay card row; table:Table.lift_last row; round:Round deal levels?;
round:Round.fitting_card player; referee:judge round_ time player action;
score:first_mistake table row; score:clashing_card table row card; score:row_winner table row;
score:points round_; score:winner round_; record:Record capacity?; record:Record.start deal levels;
record:Record.add time player action; record:Record.lines
"""
FLAGS = {
    "play": "--board --settings --save --script --opponent",
    "replay": "--json --watch --gif --board",
    "simulate": "--white --black --rounds --seed --referee --json --records --plot --workers",
    "build": "--out --board --mpy-cross --zip --uf2",
    "flash": "--dry-run --board --mpy-cross",
}


@pytest.mark.parametrize("module", CONSTANTS)
def test_constants_keep_their_values(module):
    for name, released in CONSTANTS[module].items():
        value = resolve_name(f"topspeed.rules.{module}:{name}")
        assert (value[: len(released)] if name == "LEVELS" else value) == released


@pytest.mark.parametrize("call", [call.split() for call in CALLS.split(";")], ids=lambda c: c[0])
def test_calls_keep_their_parameters_and_gain_only_optional_ones(call):
    name, *released = call
    parameters = inspect.signature(resolve_name("topspeed.rules." + name)).parameters.values()
    now = [each.name + "?" * (each.default is not each.empty) for each in parameters]
    now = [each for each in now if each != "self"]
    assert now[: len(released)] == released
    assert all(each.endswith("?") for each in now[len(released) :])


def test_objects_keep_their_attributes_and_a_seed_its_deal():
    deal = shuffled_deal(Dice(7))
    round_, record = Round(deal), Record()
    record.start(deal, round_.levels)
    judge(round_, 640, 0, 2)
    record.add(640, 0, 2)
    table, deck, card = round_.table, round_.decks[0], deal.decks[0][0]
    assert (list(deal.values), list(deal.decks[0][:4])) == (
        [2, 1, 2, 3, 4, 5, 4, 3],
        [30, 20, 36, 32],
    )
    assert (table.values, table.lengths[2], table.cards[14]) == (deal.values, 1, card)
    assert table.masks[2] == MASKS[card] == 0x80 << card // 7 | 1 << card % 7
    assert (deck.count, deck.top) == (20, deal.decks[0][1])
    assert (round_.shown_at, round_.laid_at[2], round_.last_row) == ([640, 0], 640, [2, 8])
    assert round_.slips == round_.frozen_until == round_.covered_laid_at == [0, 0]
    assert (round_.caller, round_.top_taker) == (2, 2)

    (read,) = read_records(stream=io.BytesIO("\n".join(record.lines()).encode()))
    assert (read.deal.decks, read.levels, read.line) == (deal.decks, (1, 1), 1)
    assert (list(read.actions), read.is_cut_short, read.replay()[1]) == ([(640, 0, 2)], False, [0])
    (broken,) = read_records(io.BytesIO(b"topspeed 1\nreferee nobody\n"))
    assert broken.line and broken.cause


@pytest.mark.parametrize("command", FLAGS)
def test_commands_keep_their_flags(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "-h"])
    usage = capsys.readouterr().out
    assert set(FLAGS[command].split()) <= set(usage.replace("]", " ").split())
