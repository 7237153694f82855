"""A PyBadge's chip tells no reason for a reset, erases all its nvm to write, and runs on a cell."""

import pytest

from topspeed.host.machine import Machine

TRIES = 5


@pytest.fixture
def badge():
    with Machine("pybadge", settings="TOPSPEED_SEED = 7", loop_ms=2) as machine:
        machine.run_until("ready")
        yield machine


def tap(badge, button):
    for is_down in (True, False):
        badge.set_button(button, is_down)
        badge.run(100)


def hang(badge):
    badge.stall(8001)
    badge.run(1500)


def test_it_never_tells_of_the_watchdog():
    code = "import microcontroller\nprint(microcontroller.cpu.reset_reason.name)"
    with Machine("pybadge", files={"code.py": code}) as machine:
        machine.reset("WATCHDOG")
        machine.run(500)
        assert machine.console[-2] == "UNKNOWN"


def test_restarts_after_hangs_come_to_an_end_with_no_write_to_flash(badge):
    for _ in range(2 * TRIES):
        hang(badge)
    assert len(badge.resets) == TRIES
    assert "without its watchdog" in badge.console[-1]
    badge.reset()
    badge.run_until("ready", 2000)
    badge.run(10)
    hang(badge)
    assert badge.resets[-1] == "WATCHDOG"
    assert not badge.nvm.writes


@pytest.mark.parametrize("reason", ["POWER_ON", "RESET_PIN"])
def test_no_number_of_power_cuts_or_resets_stops_the_game(badge, reason):
    for _ in range(2 * TRIES):
        badge.reset(reason)
        badge.run_until("ready", 2000)
    assert not badge.nvm.writes


def test_errors_are_counted_with_no_write_to_flash():
    with Machine("pybadge", files={"neopixel.py": "1 / 0"}) as machine:
        machine.run(100_000)
        assert "has stopped" in machine.console[-1]
        assert not machine.nvm.writes


def test_a_brownout_never_writes_flash(board):
    with Machine(board) as machine:
        for _ in range(TRIES):
            machine.run_until("ready")
            machine.enter_safe_mode("BROWNOUT")
        machine.run(100_000)
        assert machine.halted
        assert not machine.nvm.writes


def test_the_speaker_and_its_amplifier_are_on_only_for_a_note(badge):
    tap(badge, "a")
    badge.set_button("right", True)
    seen = set()
    for _ in range(500):
        badge.run(5)
        seen.add((bool(badge.tones and badge.tones[-1].hertz), *sorted(badge.speaker_parts_on)))
    assert seen == {(False,), (True, "amplifier", "output")}
