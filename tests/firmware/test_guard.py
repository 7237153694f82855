"""The seam through which a host steps the game, and the baked file that it opens on the way."""

import random

import pytest

from firmware.table import Table
from topspeed.host.bake import PAGES_FILE, board_files

# A host that does its own waiting, and tells of any step that took a while.
HOST = """
import time
from topspeed.main import Guard
guard = Guard()
while True:
    since = time.monotonic_ns()
    rest = guard.step()
    took = (time.monotonic_ns() - since) // 1_000_000
    assert 0 <= rest <= 250
    if took > 20:
        print("a step took", took)
    time.sleep(rest / 1000)
"""
TROUBLES = {
    "none": ({}, "ready"),
    "a wrong setting": ({"settings.toml": "TOPSPEED_SEED = x"}, "ready"),
    "an error at power-on": ({"neopixel.py": "1 / 0"}, "has stopped"),
    "an error in a scene": ({"topspeed/scenes/ready.py": "1 / 0"}, "has stopped"),
    "no pages": ({PAGES_FILE: None}, "has stopped"),
}
PAGES = board_files("tabletop")[PAGES_FILE]


def with_a_bit_turned(place):
    return PAGES[:place] + bytes([PAGES[place] ^ 1]) + PAGES[place + 1 :]


SPOILT_PAGES = {
    "missing": (None, "is missing"),
    "empty": (b"", "is damaged"),
    "cut in its tables": (PAGES[:100], "is damaged"),
    "cut by a byte": (PAGES[:-1], "is damaged"),
    "a byte longer": (PAGES + b"\0", "is damaged"),
    "a bit in its tables": (with_a_bit_turned(40), "is damaged"),
    "a bit in its last pixel": (with_a_bit_turned(len(PAGES) - 1), "is damaged"),
    "noise": (random.Random(1).randbytes(len(PAGES)), "is damaged"),
    "another board's": (board_files("pybadge")[PAGES_FILE], "is for another screen"),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_no_step_waits_but_for_the_panels_own_start(board, trouble):
    files, ending = TROUBLES[trouble]
    with Table(board, files=files | {"code.py": HOST}, expects_trouble=True, loop_ms=5) as table:
        table.run(50_000 if ending != "ready" else 17_000)
        assert table.printed(ending)
        assert not table.errors
        starts = len(table.printed("Starting again")) + 1
        waits = [int(line.split()[-1]) for line in table.printed("a step took")]
        assert len(waits) == starts * (table.wiring.display != "built-in")
        assert all(wait < 600 for wait in waits)


def test_no_step_waits_when_the_keys_cannot_be_opened():
    settings = 'TOPSPEED_WHITE_LINES = "GP0 GP1 GP18"'
    with Table(settings=settings, files={"code.py": HOST}, expects_trouble=True) as table:
        table.run(20_000)
        assert table.printed("has stopped")
        assert len(table.printed("a step took")) == 1


@pytest.mark.parametrize("kind", SPOILT_PAGES)
def test_a_spoilt_file_of_pages_is_named_and_never_drawn(kind):
    pages, fault = SPOILT_PAGES[kind]
    with Table(files={PAGES_FILE: pages}, expects_trouble=True) as table:
        table.run(2000)
        assert table.printed(f"topspeed/pages.bin {fault}")
        assert table.view().tells(f"topspeed/pages.bin {fault}")
        assert len(table.panel.image().getcolors()) == 3, "only the message, in its two colours"
        assert all(blit.width == 240 for blit in table.panel.blits)
