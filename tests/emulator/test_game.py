"""The tabletop build on real CircuitPython."""

import io
from pathlib import Path
from types import SimpleNamespace

import pytest
from firmware import eyes

from tools.emulator.flash import NVM, flash_image
from tools.emulator.pico import Pico
from tools.emulator.players import CALM_MS, TURN_MS, Players, installed_game, settings_file
from topspeed.device.roles import MENU_KEY, ROLE_NAMES, SEAT_NAMES, SEAT_SHIFT
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import SOURCE
from topspeed.host.machine import Machine
from topspeed.host.study.records import read_records
from topspeed.rules import score
from topspeed.rules.cards import BLACK, PLAYERS, WHITE
from topspeed.rules.round import PASS, TOP

MOVES_BEFORE_THE_PICTURE = 16
SETTLED_MS = 1000  # every animation is over


@pytest.fixture(scope="module", params=[None, SOURCE], ids=["bytecode", "source"])
def played(uf2, request):
    """A whole round on bouncing keys, with a look at the screen on the way and at its end."""
    files = drive_files("tabletop", request.param, {"settings.toml": settings_file().encode()})
    with Pico(flash_image(uf2, files)) as pico:
        players = Players(pico, bounce=8)
        pico.run_until("ready")
        players.start()
        for move in range(MOVES_BEFORE_THE_PICTURE):
            pico.run(TURN_MS if move == 0 else TURN_MS / 2)
            players.press(move % 2, players.good_action(move % 2), pico.now)
        pico.run(SETTLED_MS)
        race_picture = pico.screenshot()
        record = players.play_out()
        pico.run(CALM_MS)
        players.tap(WHITE, "pass")
        pico.run(SETTLED_MS)
        return SimpleNamespace(
            players=players,
            trace=pico.trace,
            record=record,
            race_picture=race_picture,
            result_picture=pico.screenshot(),
        )


def test_the_build_boots_as_it_is(uf2):
    """With no settings.toml the deal is by chance, so the menu is compared and not the table."""
    with Pico(flash_image(uf2, drive_files("tabletop"))) as pico, Machine() as machine:
        for each in (pico, machine):
            each.run_until("ready")
        pico.tap("white menu")
        machine.set_key(MENU_KEY, True)
        for each in (pico, machine):
            each.run(SETTLED_MS)
        assert pico.screenshot() == machine.panel.image()


def test_the_record_has_exactly_the_keyed_presses(played):
    keyed, go = played.players.presses, played.players.go
    assert [entry[1:] for entry in played.record.actions] == [press[1:] for press in keyed]
    # A scan can miss a contact that bounces, until the bounce is over.
    for (time, _, _), press in zip(played.record.actions, keyed, strict=True):
        assert time == pytest.approx(press.contact - go, abs=10)


def test_the_round_is_played_to_its_score(played):
    round_, _ = played.record.replay()
    assert played.record.actions[-1][2] == TOP
    winner = PLAYERS[score.winner(round_)].title()
    sight = eyes.Sight(played.result_picture)
    assert all(map(sight.shows, (f"{winner} wins the round", *map(str, score.points(round_)))))


def test_the_race_has_light_and_sound_and_no_write_to_flash(played):
    go, top = played.players.go, played.players.presses[-1].contact
    assert len({frame for ms, frame in played.trace.led_frames if go < ms < top}) > 20
    assert len({hertz for ms, hertz in played.trace.tones if go < ms < top}) >= 2
    assert [write for write in played.trace.flash_writes if go < write.ms < top] == []


def test_the_pc_deals_the_same_cards_and_draws_the_same_race(played):
    with Machine(settings=settings_file()) as machine:

        def tap(player, role, then):
            machine.set_key(player << SEAT_SHIFT | role, True)
            machine.run(30)
            machine.set_key(player << SEAT_SHIFT | role, False)
            machine.run(then)

        machine.run_until("ready")
        tap(BLACK, 0, then=20)
        tap(WHITE, 0, then=1700)
        for number, (_, player, action) in enumerate(played.players.presses):
            if number == MOVES_BEFORE_THE_PICTURE:
                machine.run(SETTLED_MS)
                assert machine.panel.image().tobytes() == played.race_picture.tobytes()
            is_mirrored = player == BLACK and action < PASS
            tap(player, ROLE_NAMES.index("middle-4") - action if is_mirrored else action, then=100)
        (record,) = read_records(io.BytesIO("\n".join(machine.console).encode()))
    assert vars(record.deal) == vars(played.record.deal)


def test_a_wrong_setting_is_named_and_the_game_goes_on(uf2):
    with Pico(installed_game(uf2, referee="harsh")) as pico:
        assert "harsh" in pico.run_until("settings.toml line 2").text
        pico.run(5000)
        page = pico.screenshot()
        pico.tap("white pass")
        pico.run_until("ready", within=2000)
        assert page.getbbox() and page != pico.screenshot()


def test_a_released_save_opens_whole_and_outlasts_the_next(uf2):
    saved = (Path(__file__).parents[1] / "game/saves/version-1.nvm").read_bytes()
    flash = bytearray(installed_game(uf2))
    flash[NVM : NVM + len(saved)] = saved
    with Pico(bytes(flash)) as pico, Machine(settings=settings_file(), nvm=saved) as machine:
        pico.run_until("ready")
        machine.run_until("ready")
        for each in (pico, machine):
            each.run(SETTLED_MS)
        assert pico.screenshot() == machine.panel.image()
        for seat in SEAT_NAMES:  # one of them is where the save has its player
            pico.tap(seat + " pass")
            machine.set_key(SEAT_NAMES.index(seat) << SEAT_SHIFT | PASS, True)
            for each in (pico, machine):
                each.run(2 * SETTLED_MS)
        assert pico.power_off()[NVM : NVM + len(saved)] == bytes(machine.nvm) != saved
