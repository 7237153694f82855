"""A toddler at the keys: nothing that they press brings an error."""

import random

import pytest

from firmware.device import CURSOR_KEYS
from firmware.table import Table
from topspeed.device.roles import MENU_KEY, NO_KEY, ROLE_BITS
from topspeed.host.study.records import RecordedRound


def mash(table, dice, presses):
    keys = [key for key in table.wiring.key_map() if key != NO_KEY]
    weights = [0.3 if key & ROLE_BITS == MENU_KEY else 1 for key in keys]
    for key in dice.choices(keys, weights, k=presses):
        table.set_key(key, True)
        table.run(dice.choice([1, 30, 30, 30, 600]))
        table.set_key(key, False)
        table.run(dice.choice([0, 15, 100, 250, 800]))


@pytest.mark.parametrize(
    "device",
    [{}, CURSOR_KEYS, {"board": "pybadge"}, {"opponent": "master", "language": "fi"}],
    ids=["tabletop", "cursor", "pybadge", "computer"],
)
def test_random_keys_never_upset_the_game(device):
    with Table(referee="book classic", loop_ms=10, **device) as table:
        table.switch_on()
        mash(table, random.Random(1), 400)
        assert not table.resets
        assert table.records()
        assert all(isinstance(record, RecordedRound) for record in table.records())
