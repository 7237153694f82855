"""How long the unchanged firmware takes to start, and to open its screens."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tools.benchmark.figures import Figure
from tools.emulator.handheld import DRIVE_KIB
from tools.emulator.pico import Pico
from tools.emulator.players import as_on_the_board, installed_game
from tools.emulator.replay import replay, running
from tools.emulator.trace import Trace
from tools.tour.chapters import SEED, walk
from tools.tour.recording import Stop
from tools.tour.visitor import STEP
from topspeed.boards import board_named
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import SOURCE

# Of what the simulated board drew. An animation's frame may have come among those pixels.
_DRAWN_SHARE = 0.9


def power_on(uf2: Path, board: str) -> list[Figure]:
    plain = _two_starts(as_on_the_board(uf2, drive_files(board), board), board)
    with_settings = _two_starts(installed_game(uf2, board=board), board)
    figures = [
        Figure("power-on to `ready`", plain[1:], "s", at_most=3),
        Figure("the same with a settings.toml", with_settings[1:], "s", at_most=3),
        Figure("the same on the first start, which writes boot_out.txt", plain[:1], "s"),
    ]
    if board_named(board).ids[0] not in DRIVE_KIB:  # a smaller one has no room for source
        source = _two_starts(as_on_the_board(uf2, drive_files(board, SOURCE), board), board)
        figures.append(Figure("the same with `--source`", source[1:], "s"))
    return figures


def screens(
    uf2: Path, board: str, language: str, chapters: Sequence[str], without_kib: int = 0
) -> list[Figure]:
    """Any error, and so a lack of memory, ends the part."""
    recording = walk(board, chapters, SEED + f'TOPSPEED_LANGUAGE = "{language}"\n')
    with running(uf2, recording, without_kib=without_kib) as pico:
        stops = replay(pico, recording)
    times = defaultdict(list)
    for stop in stops:
        if stop.pixels:
            times[stop.name, _target_ms(stop)].append(drawing_time(pico.trace, stop))
    prefix = f"{without_kib} KiB less: " * bool(without_kib)
    return [Figure(prefix + name, ms, "ms", at_most=most) for (name, most), ms in times.items()]


def drawing_time(trace: Trace, stop: Stop) -> float:
    """From the key to the last pixel of that step of the loop by which the screen is there."""
    left = _DRAWN_SHARE * stop.pixels
    for blit in trace.blits_between(stop.asked_at, stop.at):
        left -= blit.pixels
        if left <= 0:
            ends = (step.ended for step in trace.steps if step.began <= blit.began < step.ended)
            last = trace.blits_between(blit.began, next(ends, blit.ended))[-1]
            return last.ended - stop.asked_at
    raise ValueError(f"`{stop.name}` was not drawn by {stop.at} ms")


def _target_ms(stop: Stop) -> int:
    return 15 if stop.name == STEP else 100 if stop.scene in ("menu", "pause") else 150


def _two_starts(flash: bytes, board: str) -> list[float]:
    seconds = []
    for _ in range(2):
        with Pico(flash, board_named(board)) as pico:
            seconds.append(pico.run_until("ready").ms / 1000)
            flash = pico.power_off()
    return seconds
