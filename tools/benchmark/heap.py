"""Free memory and allocation, as probe.py reports them from the board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

from tools.benchmark.figures import Figure
from tools.emulator.replay import replay, running
from tools.tour.chapters import walk

PROBE = Path(__file__).with_name("probe.py")


def in_races(uf2: Path, board: str, chapters: Sequence[str]) -> list[Figure]:
    """The whole tour ends against `champion`, when the board holds every name."""
    recording = walk(board, chapters)
    with running(uf2, recording, {"code.py": PROBE.read_text("utf-8")}) as pico:
        replay(pico, recording)
    races = readings(line.text for line in pico.trace.lines)
    if not races:
        raise ValueError("these chapters have no race")
    return [
        Figure("free heap in a race", [free / 1000 for free, _ in races], "kB", at_least=60),
        Figure("allocated from GO to TOP", [taken for _, taken in races], "bytes", at_most=0),
    ]


def readings(console: Iterable[str]) -> list[tuple[int, int]]:
    """For each race, the bytes that were free and those that it allocated."""
    lines = (line.split() for line in console if line.startswith("@race"))
    return [(int(free), int(allocated)) for _, free, allocated in lines]
