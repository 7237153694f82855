"""Errors, hangs and brownouts: the game starts again, but not for ever, and the drive stays."""

import re
import sys

import pytest

from firmware.scenes import SCENES, scoring, trial_result
from firmware.table import Table
from topspeed.host.sources import firmware_files
from topspeed.rules.cards import WHITE

TRIES = 5
BROKEN_LEDS = {"neopixel.py": "1 / 0"}


def hang(table):
    table.stall(8001)
    table.run(1500)


def waits(table):
    return [int(wait) for wait in re.findall(r"again in (\d+) s", "\n".join(table.console))]


@pytest.mark.parametrize("scene", SCENES)
def test_an_error_in_any_scene_is_shown_and_printed_and_the_game_starts_again(
    board, scene, monkeypatch
):
    def fail_once(*_):
        monkeypatch.undo()
        raise RuntimeError("injected")

    with Table(board, referee="book", expects_trouble=True, loop_ms=5) as table:
        table.switch_on()
        SCENES[scene](table)
        table.run(800 * (scene != "countdown"))
        monkeypatch.setattr(table.panel, "command", fail_once)
        table.tap("white middle-1" if table.has_grid else "white play", then=600)
        assert table.printed("Traceback")
        assert table.printed('File "topspeed/scenes/')
        assert table.view().tells("RuntimeError: injected")
        assert table.tones[-1:] == [] or table.tones[-1].hertz == 0, "a note drones on"
        table.run_until("ready", 5000)
        table.start()
        assert table.hand(WHITE) is not None
        assert len(table.printed("Traceback")) == 1
        assert not table.errors


def test_an_error_that_stays_brings_longer_waits_and_then_no_more_restarts(board):
    with Table(board, files=BROKEN_LEDS, expects_trouble=True) as table:
        table.run(600_000)
        assert waits(table) == [3, 6, 12, 24]
        assert len(table.printed("Traceback")) == TRIES
        assert table.view().tells("ZeroDivisionError: Top Speed has stopped.")
        assert table.panel.brightness > 0.9
        assert not table.resets
        table.reset()
        table.run(5000)
        assert waits(table)[4] == 3, "a reset brings fresh tries"


def test_an_error_after_start_up_is_not_cut_short_by_the_watchdog(board):
    failing = "from topspeed.scenes.scene import Scene\n1 / 0"
    with Table(board, files={"topspeed/scenes/menu.py": failing}, expects_trouble=True) as table:
        for _ in range(TRIES):
            table.run_until("ready")
            table.menu_key()
        table.run(100_000)
        assert waits(table) == [3, 6, 12, 24]
        assert table.view().tells("has stopped.")
        assert not table.resets


@pytest.mark.parametrize("scene", ["ready", "race", "menu"])
def test_the_watchdog_ends_a_hang(table, scene):
    table.switch_on()
    SCENES[scene](table)
    table.run(9000)
    assert not table.resets
    hang(table)
    assert table.resets == ["WATCHDOG"]
    assert table.printed("ready") == ["ready"] * 2


@pytest.mark.parametrize("board", ["tabletop"])
def test_hangs_in_a_row_come_to_an_end(table):
    table.switch_on()
    for _ in range(TRIES):
        hang(table)
    table.run(100_000)
    assert len(table.resets) == len(table.printed("ready")) == TRIES
    assert table.view().tells("hung or crashed")
    table.power_cycle()


@pytest.mark.parametrize("game", [scoring, trial_result])
def test_a_finished_game_forgives_earlier_failures(game):
    with Table(referee="book", loop_ms=5) as table:
        table.switch_on()
        for _ in range(TRIES - 1):
            hang(table)
        game(table)
        table.run(2000)
        for _ in range(TRIES - 1):
            hang(table)
        assert not table.printed("stopped")


@pytest.mark.parametrize("reason", ["BROWNOUT", "HARD_FAULT"])
def test_safe_mode_restarts_with_longer_waits_a_bounded_number_of_times(table, reason):
    table.switch_on()
    delays = []
    for _ in range(TRIES - 1):
        table.enter_safe_mode(reason)
        since = table.now
        table.run_until("ready")
        delays.append(table.now - since)
    assert delays == sorted(set(delays))
    table.enter_safe_mode(reason)
    table.run(600_000)
    assert table.halted
    assert table.printed("safe mode")
    table.power_cycle()


def test_with_no_room_to_count_the_first_failure_is_the_last_and_nothing_is_erased():
    nvm = (b"!." * 128).rjust(4096, b"\xff")
    broken = {"adafruit_st7789.py": "1 / 0"}  # before the save is opened, which makes room
    with Table(nvm=nvm, files=broken, expects_trouble=True) as table:
        table.run(600_000)
        assert len(table.printed("Traceback")) == 1
        assert not table.nvm.writes


def test_ctrl_c_leaves_the_panel_upright_and_interrupts_on(monkeypatch):
    with Table() as table:
        table.switch_on()
        upright = table.panel._glass.madctl
        assert table.panel._madctl != upright
        hardware, locks = table._hardware, []

        def interrupted(ticks=hardware.ticks):
            if hardware.interrupt_locks and not locks:
                sys.exit()  # which, like KeyboardInterrupt, is no Exception
            return ticks()

        monkeypatch.setattr(hardware, "ticks", interrupted)
        monkeypatch.setattr(
            hardware, "release_pins", lambda: locks.append(hardware.interrupt_locks)
        )
        table.run(100)
        assert (table.panel._madctl, locks) == (upright, [0])


def test_failures_leave_the_saves_alone(board):
    with Table(board) as table:
        table.set_up("device screen")
        hang(table)
        table.enter_safe_mode()
        table.run_until("ready")
        table.run(10)
        assert table.panel.brightness < 0.5


@pytest.mark.parametrize(
    "missing", ["scenes/ready.py", "pages.bin", "board.txt", "loop/core.py", "loop/power_on.py"]
)
def test_a_half_installed_board_says_so(missing):
    with Table(files={"topspeed/" + missing: None}, expects_trouble=True) as table:
        table.run(600_000)
        assert len(table.printed("Half installed?")) == TRIES


def test_a_pcs_write_cannot_end_a_race_and_only_spare_usb_devices_are_off(table):
    table.start()
    assert not table._interpreter.system.runtime.autoreload
    assert not table.usb_devices


def test_nothing_in_the_firmware_can_hide_the_drive_or_the_console():
    for name, path in firmware_files().items():
        if name.endswith(".py"):
            source = path.read_text(encoding="utf-8")
            assert not re.search("usb_cdc|disable_usb_drive|readonly=False", source), name
