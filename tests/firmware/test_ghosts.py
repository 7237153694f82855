"""In a matrix without diodes, three corners of a rectangle close the fourth."""

import random
from itertools import combinations, permutations

import pytest

from firmware.table import Table
from topspeed.boards.tabletop import Tabletop
from topspeed.device.roles import ROLE_NAMES, SEAT_NAMES
from topspeed.rules.cards import WHITE
from topspeed.rules.round import PASS, TOP

RECTANGLES = [
    [4 * line + column for line in lines for column in columns]
    for lines in combinations(range(3), 2)
    for columns in combinations(range(4), 2)
]
GHOST_TOP = [("pass", 0, 400), ("middle-1", 250, 400), ("middle-3", 300, 360)]


def contacts(seat, presses):
    """Each press is a role, and when it closes and opens."""
    return [
        (time, f"{seat} {role}", is_closed)
        for role, *times in presses
        for time, is_closed in zip(times, (True, False), strict=True)
    ]


@pytest.fixture
def heard():
    """Gives the roles that reach a scene for some contacts, each with its ms after the first."""
    spy = """
from topspeed.main import Guard, run_guarded
guard = Guard()
while not (guard.app and guard.app.scene):
    guard.step()
guard.app.scene.press = print
run_guarded(guard)
"""
    with Table(files={"code.py": spy}, loop_ms=3, ticks=0) as table:

        def heard(contacts):
            table.forget()
            start = table.now + 1
            table.work(contacts)
            table.run(30)
            lines = (map(int, line.split()) for line in table.console)
            return [(ROLE_NAMES[key & 15], at - start) for key, at in lines]

        table.switch_on()
        yield heard


@pytest.mark.parametrize("seat", SEAT_NAMES)
def test_no_three_keys_in_any_order_or_timing_press_a_fourth(heard, seat):
    dice = random.Random(1)
    for rectangle in RECTANGLES:
        for keys in permutations(map(ROLE_NAMES.__getitem__, rectangle), 3):
            gaps = [0, dice.choice([0, 1, 5]), dice.choice([0, 1, 5, 20])]
            presses = [
                (key, sum(gaps[: n + 1]), dice.randrange(26, 34)) for n, key in enumerate(keys)
            ]
            presses += [(keys[2], 35, 36)] * dice.randrange(2)  # it bounces
            pressed = heard(contacts(seat, presses))
            assert set(pressed) <= {(key, time) for key, time, _ in presses}
            assert all((key, time) in pressed for key, time, _ in presses if time < presses[2][1])


def test_any_roll_of_two_keys_counts_at_once(heard):
    for first, second in permutations(ROLE_NAMES[:12], 2):
        assert heard(contacts("white", [(first, 0, 20), (second, 1, 25)])) == [
            (first, 0),
            (second, 1),
        ]


@pytest.mark.parametrize("keys", ["far-1 far-2 far-3", "far-1 middle-2 top", "far-1 far-2 top"])
def test_three_keys_that_make_no_ghost_all_count(heard, keys):
    presses = [(key, 5 * index, 40) for index, key in enumerate(keys.split())]
    assert heard(contacts("white", presses)) == [press[:2] for press in presses]


@pytest.mark.parametrize(("diodes", "actions"), [("false", [PASS, 4]), ("true", [PASS, 4, 6])])
def test_a_ghost_never_calls_top_and_with_diodes_the_third_key_counts(diodes, actions):
    with Table(referee="book", diodes=diodes) as table:
        table.start()
        table.work(contacts("white", GHOST_TOP))
        table.run(100)
        assert [action for _, _, action in table.abandon()] == actions


def test_diodes_that_are_claimed_but_not_there_let_the_ghost_through():
    with Table(referee="book", diodes="true", wiring=Tabletop()) as table:
        table.start()
        table.work(contacts("white", GHOST_TOP))
        assert table.records()[0].actions[-1][1:] == (WHITE, TOP)
