"""A walk of the simulated board, again on real CircuitPython, from the drive that a board gets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops

from tools.emulator.pico import Pico
from tools.emulator.players import running_game
from tools.tour.recording import Recording, Stop

# Of the screen, which an animation that runs a little late may account for.
_MOST_DIFFERENT = 0.12
_LATE_MS = 1500


@contextmanager
def running(
    uf2: Path, recording: Recording, files: Mapping[str, str] | None = None, without_kib: int = 0
) -> Iterator[Pico]:
    """The device that was walked, at its waiting table."""
    files = {"settings.toml": recording.settings, **(files or {})}
    with running_game(uf2, recording.board, files, without_kib) as pico:
        pico.run_until("ready")
        yield pico


def replay(pico: Pico, recording: Recording) -> list[Stop]:
    """The stops with the Pico's own times and pictures. It is a fault if it shows other screens.

    Where a screen is late, all that follows waits for it.
    """
    zero, stops = round(pico.now), []
    touches = list(recording.touches)
    for stop in recording.stops:
        while touches and touches[0].at < stop.at:
            at, number, hold = touches.pop(0)
            pico.close_switch(number, zero + at, hold)
        asked_at = zero + stop.asked_at
        pico.run(zero + stop.at - pico.now)
        due = pico.now
        while (share := different_share(pico.screenshot(), stop.picture)) > _MOST_DIFFERENT:
            if pico.now > due + _LATE_MS:
                raise pico.fault(f"{share:.0%} of `{stop.name}` differs from the simulated screen")
            pico.run(100)
            zero += 100
        stops.append(stop._replace(at=zero + stop.at, picture=pico.screenshot(), asked_at=asked_at))
    return stops


def different_share(one: Image.Image, other: Image.Image) -> float:
    same = ImageChops.difference(one, other).convert("L").histogram()[0]
    return 1 - same / (one.width * one.height)
