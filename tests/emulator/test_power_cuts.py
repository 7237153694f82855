"""The power goes after each erase and each page of a save, on real CircuitPython."""

import itertools

import pytest
from game.bench import VERSION_2, Bench

from tools.emulator.flash import flash_image
from tools.emulator.pico import Pico
from tools.emulator.players import settings_file
from topspeed.game.cells import FIRST_PLAYER
from topspeed.host.install import spare
from topspeed.host.install.bundle import drive_files
from topspeed.rules.cards import BLACK, WHITE

NVM = slice(0xFF000, 0x100000)  # the last sector before the drive
PAGE = 256


def installed(uf2, nvm):
    settings = settings_file(referee="book").encode()
    files = drive_files("tabletop", changes={"settings.toml": settings})
    flash = bytearray(flash_image(uf2, files))
    flash[NVM] = nvm
    start = flash.index(spare.blank())
    return flash, slice(start, start + len(spare.blank()))


def with_a_full_log():
    bench = Bench().choose(leds="off")
    while not bench.flash[0][19 * 64 :].strip(b"\xff"):
        bench.play(BLACK)
        bench.session.save()
    return bench.flash[0]


def cuts(flash, writes):
    """Each as the flash that it leaves, and whether it came straight after an erase."""
    flash = bytearray(flash)
    for write in writes:
        step = len(write.result) if write.is_erase else PAGE
        for start in range(0, len(write.result), step):
            at = write.offset + start
            flash[at : at + step] = write.result[start : start + step]
            yield bytes(flash), write.is_erase


def migration(pico):
    """It has happened at power-on."""


def a_round(pico):
    for key, then in (("black far-1", 100), ("white far-1", 1900), ("black top", 3000)):
        pico.tap(key)
        pico.run(then)


@pytest.mark.parametrize("event", [a_round, migration])
def test_every_cut_leaves_the_save_before_or_the_save_after(uf2, event):
    flash, own = installed(uf2, with_a_full_log() if event is a_round else VERSION_2)
    with Pico(bytes(flash)) as pico:
        pico.run_until("ready")
        pico.run(500)
        event(pico)
        writes = pico.trace.flash_writes
    # CircuitPython's own, of boot_out.txt, come first.
    first = [own.start < write.offset < own.stop - 4096 for write in writes].index(True)
    *_, (flash, _) = cuts(flash, writes[:first])
    writes = writes[first:]
    for write in writes:
        area = NVM if write.offset < NVM.stop else own
        assert area.start <= write.offset <= area.stop - len(write.result)

    def state(flash):
        return Bench("tabletop", flash[NVM], flash[own]).cells

    images = list(cuts(flash, writes))
    states = [state(flash)] + [state(image) for image, _ in images]
    changes = [each for each, _ in itertools.groupby(states)]
    assert len(changes) == 1 + (event is a_round)
    assert Bench(nvm=images[-1][0][NVM]).records(WHITE).tally(0)[0] == (event is a_round)

    # The board itself must find the save where the cut has left nvm blank.
    blanked = [image for image, is_erase in images if is_erase][-1]
    assert set(blanked[NVM]) == {0xFF}
    with Pico(blanked) as pico:
        pico.run_until("ready")
        pico.tap("white pass")
        pico.run(2000)
        found = Bench(nvm=pico.power_off()[NVM]).cells
    assert found[FIRST_PLAYER:] == states[-1][FIRST_PLAYER:]
