"""The way to each scene, from the waiting table of two `book` players."""

from firmware.table import CALM_MS, Table
from topspeed.rules.cards import WHITE
from topspeed.rules.round import TOP


def countdown(table):
    if not table.is_alone:
        table.taps("black", table.play_key)
    table.taps("white", table.play_key)


def scoring(table):
    table.start()
    table.act(WHITE, TOP)


def trial_result(table):
    table.start_trial()
    table.clear_deck()


def coach(table):
    table.lose(WHITE)
    table.run(CALM_MS)
    table.tap("white back" if table.has_grid else "white next")


SCENES = {
    "ready": lambda table: None,
    "countdown": countdown,
    "race": Table.start,
    "pause": lambda table: (table.start(), table.pause()),
    "scoring": scoring,
    "result": lambda table: table.lose(WHITE),
    "coach": coach,
    "menu": lambda table: table.open(""),
    "tutorial": lambda table: table.go_solo("tutorial"),
    "trial": Table.start_trial,
    "trial result": trial_result,
    "records": lambda table: table.open("records"),
    "self-test": lambda table: table.open("device self_test"),
}
