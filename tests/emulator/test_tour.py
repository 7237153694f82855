"""The tour and a family's evening on real CircuitPython. A replay fails where a screen differs."""

import pytest

from tools.emulator.replay import replay, running
from tools.tour.chapters import SEED, TOUR, walk


def moves(console):
    """Of every round, without their times."""
    return [line.split()[1:] for line in console if line[:1].isdigit()]


@pytest.mark.parametrize("board", ["tabletop", "picopad"])
def test_every_screen_opens_with_50_kib_taken_away(uf2, board):
    recording = walk(board, TOUR, SEED + 'TOPSPEED_LANGUAGE = "fi"\n')
    with running(uf2, recording, without_kib=50) as pico:
        stops = replay(pico, recording)
    for stop, simulated in zip(stops, recording.stops, strict=True):
        if stop.scene in ("menu", "pause"):  # which stand still
            assert stop.picture == simulated.picture, stop.name


@pytest.mark.parametrize(("chapter", "rounds"), [("evening", 3), ("climb", 2)])
def test_rounds_against_the_computer_go_as_on_the_pc(uf2, chapter, rounds):
    recording = walk("tabletop", [chapter])
    with running(uf2, recording) as pico:
        replay(pico, recording)
    console = pico.trace.console.splitlines()
    assert console.count("end of round") == rounds
    assert moves(console) == moves(recording.console)
