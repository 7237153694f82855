"""What only a real heap shows: gaps that are too small, though the bytes are there."""

import random

import pytest

from tools.emulator.flash import NVM
from tools.emulator.players import running_game
from tools.emulator.replay import replay
from tools.tour.chapters import walk

LOG_SIZE = 4096 - 256
ROLES = ["far-1", "far-3", "middle-1", "middle-1", "middle-2", "pass", "pass", "top", "menu"]


def test_a_full_log_is_erased_on_a_small_heap(uf2):
    recording = walk("tabletop", ["lists", "round"])
    with running_game(uf2, "tabletop", without_kib=50, nvm=bytes(LOG_SIZE)) as pico:
        pico.run_until("ready")
        replay(pico, recording)
        log = pico.power_off()[NVM : NVM + LOG_SIZE]
    assert log.startswith(b"TS")
    assert set(log[1280:1536]) == {0xFF}


@pytest.mark.parametrize("opponent", ["human", "champion"])
def test_random_keys_never_run_it_out_of_memory(uf2, opponent):
    """With less than anywhere else, so that one scene that outstays its turn is too much."""
    dice = random.Random(opponent)
    with running_game(uf2, "tabletop", without_kib=54, opponent=opponent, referee="book") as pico:
        pico.run_until("ready")
        for _ in range(120):
            pico.tap(dice.choice(("white ", "white ", "white ", "black ")) + dice.choice(ROLES))
            pico.run(dice.choice((150, 400, 900)))  # an error raises here
        assert pico.trace.console.count("ready") > 1
