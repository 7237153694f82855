"""settings.toml on a real heap, and what it adds to power-on."""

import pytest

from tools.emulator.pico import Pico
from tools.emulator.players import installed_game, settings_file
from tools.emulator.replay import replay
from tools.tour.chapters import walk
from topspeed.host.sources import ROOT

EXAMPLE = (ROOT / "settings.example.toml").read_text("utf-8")
OTHERS = 'CIRCUITPY_WIFI_SSID = "home"\n# a comment of an ordinary length\n'
LAST_LINES = "\nTOPSPEED_SEED = 7\nTOPSPEED_LED_COUNT = 8\n"


def sized(text, size):
    return text[: size - len(LAST_LINES)] + LAST_LINES


def time_to_ready(uf2, files):
    with Pico(installed_game(uf2, files)) as pico:
        pico.run_until("ready")
        assert "settings.toml" not in pico.trace.console
        return pico.now


def test_an_ordinary_file_adds_little_to_power_on(uf2):
    empty, ordinary = (
        time_to_ready(uf2, {"settings.toml": text})
        for text in ("", sized(EXAMPLE + OTHERS * 99, 5120))
    )
    assert ordinary - empty < 300


@pytest.mark.parametrize("text", [OTHERS * 2000, "x" * 70_000], ids=["many lines", "one line"])
def test_64_kb_are_read_on_a_small_heap(uf2, text):
    with Pico(installed_game(uf2, {"settings.toml": sized(text, 65_536)}, without_kib=50)) as pico:
        pico.run_until("ready")
        pico.run(500)
        assert "settings.toml" not in pico.trace.console
        assert len(pico.trace.led_frames[-1][1]) == 3 * 8, "as its last line says"


def test_a_screenful_of_mistakes_does_not_stop_a_small_heap(uf2):
    files = {"settings.toml": settings_file() + "TOPSPEED_NONSENSE = 1\n" * 100}
    with Pico(installed_game(uf2, files, without_kib=50)) as pico:
        pico.run_until("settings.toml line 32: more is wrong")
        pico.run(5000)
        pico.tap("white far-1", hold=200)
        pico.run_until("ready", within=3000)
        stops = replay(pico, walk("tabletop", ["round"]))
        assert "coach" in {stop.name for stop in stops}
