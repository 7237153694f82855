"""micropython -m many_rounds BOARD_ID ROUNDS, in a folder that holds the drive.

It plays the whole game through its keys, with the heap locked from GO to TOP, where an allocation
is then a MemoryError. It prints `@free BYTES` at the table, and in the end `@outcomes BITS`.
"""

# ruff: noqa: E402 - the stand-ins must be in place before the firmware is imported
import gc
import sys

import micropython
import stand_ins
from stand_ins import Clock, Scanner

sys.path[1:1] = ["", "topspeed/lib"]
stand_ins.install(sys.argv[1])

from topspeed.boards import board_named
from topspeed.device import roles
from topspeed.rules import referee
from topspeed.rules.cards import NO_CARD, NOBODY
from topspeed.rules.dice import Dice
from topspeed.rules.referee import CALLED, judge

with open("topspeed/board.txt") as named:
    board = board_named(named.read().split()[0])
key_maps = board.key_map(), board.key_map(alone=True)
dice = Dice(1)
outcomes = 0


def judge_and_watch(round_, time, player, action):
    global outcomes
    outcome = judge(round_, time, player, action)
    outcomes |= 1 << outcome
    if outcome == CALLED:
        micropython.heap_unlock()
    return outcome


def wait(ms, steps=8):
    Clock.advance(ms)
    for _ in range(steps):
        app.step()


def tap(player, role, hold=40):
    """Both edges bounce. False if the player has no such key."""
    key_map = key_maps[app.parts.session.seating.is_alone]
    for number in range(len(key_map)):
        if key_map[number] == player << roles.SEAT_SHIFT | role:
            for edge in range(6):
                Scanner.only.change(number, edge % 2 == 0)
                wait(hold if edge == 2 else 1, steps=1)
            return True
    return False


def act(round_, player):
    """Mostly with sense, so that the round ends, and otherwise any key but the pause."""
    fitting = round_.fitting_card(player)
    if fitting == NO_CARD:
        return tap(player, roles.TOP_KEY) or tap(player, roles.PASS_KEY, hold=600)
    if not dice.below(8):
        role = dice.below(len(roles.ROLE_NAMES))
        return role != roles.MENU_KEY and tap(player, role, hold=dice.below(700))
    rows = round_.table.fitting_rows(round_.decks[player].top)
    if not rows:
        return tap(player, roles.PASS_KEY)
    row = dice.below(8)
    while not rows >> row & 1:
        row = (row + 1) % 8
    if not tap(player, 7 - row if player else row):
        tap(player, roles.NEXT_KEY)
        tap(player, roles.PLAY_KEY)
    return True


def play_round():
    people = 1 if app.parts.session.seating.is_alone else 2
    for player in range(people):
        if not tap(player, 0):
            tap(player, roles.PLAY_KEY)
    for _ in range(12):
        wait(100, steps=3)
    micropython.heap_lock()
    wait(300)
    round_ = app.parts.session.play.round
    while round_.caller == NOBODY:
        act(round_, dice.below(people))
        wait(dice.below(500))
    for _ in ("scoring", "result"):
        wait(1000)
        if not tap(0, 0):
            tap(0, roles.PLAY_KEY)
    wait(1000)


def print_free():
    gc.collect()
    print("@free", gc.mem_free())


referee.judge = judge_and_watch
from topspeed.main import Guard

guard = Guard()
while not (guard.app and guard.app.scene):
    guard.step()
app = guard.app
print_free()
for _ in range(int(sys.argv[2])):
    play_round()
    print_free()
print("@outcomes", outcomes)
