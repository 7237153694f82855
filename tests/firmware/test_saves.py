"""What the game saves and when, and what strange data does to it."""

import random
import struct

import pytest
from game.bench import record

from firmware.table import Table
from topspeed.device.roles import SEAT_NAMES
from topspeed.host.install import spare
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BOOK, GUIDED, TOP

# The screen's brightness tells at a glance which save is in force.
NO_SAVE, OLD_SAVE = 1, 0.3
SAVED_WITHIN_MS = {"tabletop": 300, "pybadge": 1000}  # which erases, and so waits for still keys


def save_in_force(board, nvm):
    with Table(board, nvm=nvm, settings=None) as table:
        table.run_until("ready")
        assert not table.nvm.writes
        return round(table.panel.brightness, 1)


def test_every_choice_outlasts_the_power(board):
    choices = {
        "players": "white.who white.kind black.who",
        "players custom": "white.wait black.gentle",
        "game": "length opponent" + " seating" * (board == "tabletop"),
        "device": "sound leds screen patterns motion language",
    }

    def lists():
        for path in choices:
            table.open(path)
            yield table.view()
            table.menu_key()

    with Table(board, loop_ms=10) as table:
        defaults = list(lists())
        for path, lines in choices.items():
            table.set_up(f"{path} {lines}")
        chosen = list(lists())
        table.power_cycle()
        assert list(lists()) == chosen != defaults


def test_nothing_is_written_when_nothing_has_changed(table):
    table.open("records")
    table.menu_key()
    table.power_cycle()
    table.start()
    table.abandon()
    table.power_cycle()
    assert not table.nvm.writes


def test_a_change_in_a_pause_is_written_there_and_nothing_in_the_race(board):
    with Table(board, referee="book") as table:
        table.start()
        table.act(WHITE, 0)
        assert not table.nvm.writes
        table.pause()
        table.pick("device screen")
        table.run(900)
        assert save_in_force(board, bytes(table.nvm)) == OLD_SAVE
        table.resume()
        table.act(BLACK, 1)
        assert len(table.nvm.writes) == 1
        table.act(WHITE, TOP, then=2000)
        assert len(table.nvm.writes) == 2


def test_settings_override_the_menu_at_power_on_but_are_not_saved(board):
    with Table(board) as table:
        table.set_up("players custom white.level")
        saved = bytes(table.nvm)
    with Table(board, nvm=saved, referee="book", language="fi") as table:
        table.lose(WHITE)
        assert table.records()[0].levels == (BOOK, BOOK)
        saved = bytes(table.nvm)
    with Table(board, nvm=saved) as table:
        table.start()
        table.abandon()
        assert table.records()[0].levels[WHITE] == GUIDED
        assert table.published.language == "en"


def test_a_choice_in_the_menu_is_saved_when_it_is_made(table):
    table.set_up("device leds")
    table.open("device screen")
    table.run(SAVED_WITHIN_MS[table.board])
    assert save_in_force(table.board, bytes(table.nvm)) == OLD_SAVE


def test_so_is_a_choice_on_the_waiting_table(table):
    table.set_up("device leds")
    table.run(1000)  # the deal
    choices = (
        ("table/face", "who", "cat"),
        ("table/kind", "kind", "child"),
        ("pass", "opponent", "rookie"),
    )
    for target, option, value in choices:
        table.touch(target, WHITE, then=SAVED_WITHIN_MS[table.board])
        assert table.saved().value(option) == value


def test_an_erase_waits_until_the_keys_rest():
    with Table("pybadge", loop_ms=5) as table:
        table.open("device leds", 7)
        assert not table.nvm.writes
        table.run(900)
        assert len(table.nvm.writes) == 1


def test_the_game_comes_back_from_the_spare_after_a_cut_in_an_erase():
    with Table("pybadge", referee="book", loop_ms=5) as table:
        table.set_up("device screen")
        table.start()
        table.nvm.power_lasts = 3 * 4096  # the spare's sector twice, and half of the nvm
        table.act(WHITE, TOP, then=2000)
        assert table.halted
        assert not bytes(table.nvm).strip(b"\xff")
        assert table.files[spare.PATH] != spare.blank()
        table.power_cycle()
        table.run(10)
        assert round(table.panel.brightness, 1) == OLD_SAVE
        table.lose(WHITE)
        assert table.shows("wins the round")
        assert table.saved().records(WHITE).tally(0) == [0, 2, 0]


STRANGE = {
    "zeros": bytes(4096),
    "noise": random.Random(1).randbytes(4096),
    "text": b"Another program's high scores!!!" * 128,
    "newer": record(4, b"\x01" * 59),
    "values out of range": record(1, b"\xfe" * 59),
}


@pytest.mark.parametrize("kind", STRANGE)
def test_strange_data_leaves_the_defaults_and_the_game_saves_again(board, kind):
    with Table(board, nvm=STRANGE[kind] * (1 + (board == "pybadge")), loop_ms=5) as table:
        table.switch_on()
        assert round(table.panel.brightness, 1) == NO_SAVE
        table.open("records")
        table.power_cycle()
        table.set_up("device screen")
        assert save_in_force(board, bytes(table.nvm)) == OLD_SAVE


@pytest.mark.parametrize("seed", range(6))
def test_no_saved_value_keeps_the_game_from_starting_or_from_being_played(board, seed):
    dice = random.Random(seed)
    values = [0, 1, 2, 3, 4, 5, 6, 7, 255, 500, 0x7FFF, 0xFFFE, 0xFFFF]
    cells = [dice.choice(values) for _ in range(29 * 13)]
    parts = (bytes([part]) + struct.pack("<29H", *cells[29 * part :][:29]) for part in range(13))
    nvm = b"".join(record(2, part) for part in [*parts, b"\xc8"])
    if seed % 3 == 2:
        nvm = record(1, bytes(dice.choice(values) & 0xFF for _ in range(59)))
    if seed % 3 == 1:
        entries = [struct.pack("<BH", cell & 255, dice.choice(values)) for cell in range(19 * 23)]
        nvm = b"".join(
            record(3, bytes([4, max(0, min(19, 256 - at))]) + b"".join(entries[at : at + 19]))
            for at in range(0, len(entries), 19)
        )
    with Table(board, nvm=nvm, loop_ms=10, expects_trouble=True) as table:
        table.switch_on()
        table.taps("white", "menu menu")
        for seat in SEAT_NAMES:
            if table.has_key(f"{seat} {table.play_key}"):
                table.tap(f"{seat} {table.play_key}")
        table.run(1600)
        assert table.scene == "race"
        table.power_cycle()
        for path in ("records", "players", "players custom", "game", "device", "trial"):
            table.open(path)
            table.choose(1, 4)
            table.menu_key()
            table.run(300)  # no key is read while the flash is erased
        assert not table.printed("Traceback"), "\n".join(table.console)
