"""What only a real heap shows: gaps that are too small, though the bytes are there."""

import random
import re

import pytest
from firmware.eyes import Sight

from tools.emulator.pico import Pico
from tools.emulator.players import Players, installed_game, players_at, running_game
from tools.emulator.tour import take_the_tutorial, tour
from topspeed.host.sources import PACKAGE
from topspeed.rules.cards import WHITE

NVM = 0xFF000  # the last sector before the drive
LOG_SIZE = 4096 - 256
ROLES = ["far-1", "far-3", "middle-1", "middle-1", "middle-2", "pass", "pass", "top", "menu"]


def test_a_full_log_is_erased_after_every_screen_has_been_open(uf2):
    flash = bytearray(installed_game(uf2))
    flash[NVM : NVM + LOG_SIZE] = bytes(LOG_SIZE)
    with Pico(bytes(flash)) as pico:
        pico.run_until("ready")
        list(tour(Players(pico)))
        log = pico.power_off()[NVM : NVM + LOG_SIZE]
    assert log.startswith(b"TS")
    assert set(log[1280:1536]) == {0xFF}


@pytest.mark.parametrize("board", ["tabletop", "picopad"])
def test_a_small_heap_gives_the_whole_tutorial_after_every_screen(uf2, board):
    """With 2 KiB less than a Pico W, so that it does not pass by luck."""
    with running_game(uf2, board, without_kib=47, language="fi", referee="guided") as pico:
        pico.run_until("ready")
        players = players_at(pico)
        list(tour(players))
        take_the_tutorial(players)
        pico.run(1000)
        before = Sight(pico.screenshot(), board).cards()
        players.press(WHITE, 0, pico.now)
        pico.run(500)
        assert players.round.table.last_card(0) in {*Sight(pico.screenshot(), board).cards()} - {
            *before
        }


@pytest.mark.parametrize("opponent", ["human", "champion"])
def test_random_keys_never_run_it_out_of_memory(uf2, opponent):
    dice = random.Random(opponent)
    with Pico(installed_game(uf2, without_kib=45, opponent=opponent, referee="book")) as pico:
        pico.run_until("ready")
        for _ in range(120):
            pico.tap(dice.choice(("white ", "white ", "white ", "black ")) + dice.choice(ROLES))
            pico.run(dice.choice((150, 400, 900)))  # an error raises here
        assert pico.trace.console.count("ready") > 1


def test_a_language_whose_every_text_is_spoilt_leaves_a_small_heap_its_menu(uf2):
    english = (PACKAGE / "languages" / "en.txt").read_text("utf-8")
    files = {"topspeed/languages/xx.txt": re.sub("(?m)^(.* = .*)$", r"\1 <nonsense>", english)}
    with running_game(uf2, "picopad", files, language="xx") as pico:
        pico.run_until("ready")
        pico.run(500)
        players_at(pico).tap(WHITE, "menu")
        pico.run(8000)
        assert Sight(pico.screenshot(), "picopad").shows("How to play")
