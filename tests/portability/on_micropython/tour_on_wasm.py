"""Replays a walk on the page's MicroPython, whose words have 32 bits as a board's do."""

import gc
import sys

import stand_ins
from stand_ins import Clock, Scanner

sys.path.insert(0, "/topspeed/lib")
guard = None
now = 0


def install(board_id):
    stand_ins.install(board_id, urandom=bytes)  # the seed is in settings.toml


def power_on():
    global guard
    from probe import Watched

    guard = Watched()
    while not (guard.app and guard.app.scene):
        guard.step()


def run_to(time):
    global now
    while now < time:
        ms = min(max(2, guard.step()), time - now)
        now += ms
        Clock.advance(ms)


def switch(number, is_down):
    Scanner.only.change(number, is_down)


def collect():
    """This interpreter collects only once it has returned to JavaScript."""
    if not guard or not guard.is_racing:
        gc.collect()


def used():
    return gc.mem_alloc()
