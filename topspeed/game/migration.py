"""Counts the records of earlier releases into the save.

An earlier release that is installed over this one sees no save, and starts from nothing. So each
of its records is taken as a change to what it saw before, and only that change is made here.
"""

from __future__ import annotations

import struct

from topspeed.game import cells as at
from topspeed.game.save import start_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array


def migrate(cells: array[int], defaults: array[int], records: list[tuple[int, bytes]]) -> None:
    seen = {1: defaults, 2: defaults}  # version 2 read version 1, but not the other way round
    for version, data in records:
        before = seen[version]
        after = before[:]
        (_read_version_1 if version == 1 else _read_version_2)(after, data)
        # The computer played by the options of Black's guest.
        for cell in range(at.MEDALS):
            source = after if after[at.OPPONENT] else defaults
            after[start_of(at.COMPUTER) + cell] = source[start_of(1) + cell]
        _carry_over(cells, before, after)
        seen[version] = seen[2] = after
    cells[at.HAS_PLAYED] = 1


def _carry_over(cells: array[int], before: array[int], after: array[int]) -> None:
    for cell in [cell for cell in range(at.CELLS) if before[cell] != after[cell]]:
        own = (cell - at.FIRST_PLAYER) % at.PLAYER_SIZE if cell >= at.FIRST_PLAYER else 0
        if own < at.MEDALS:
            cells[cell] = after[cell]
        elif own == at.MEDALS:
            cells[cell] = cells[cell] & ~before[cell] | after[cell]
        elif own >= at.TALLIES:
            cells[cell] = min(max(cells[cell] + after[cell] - before[cell], 0), 0xFFFF)
    for who in range(at.COMPUTER):
        best, paces = start_of(who) + at.BEST_TIMES, start_of(who) + at.PACES
        times = sorted(_exchanged(cells, before, after, best, paces))
        _fill(cells, best, (times + [0] * at.BEST_PLACES)[: at.BEST_PLACES])
        times = _exchanged(cells, before, after, paces, paces + at.PACE_PLACES)
        _fill(cells, paces, ([0] * at.PACE_PLACES + times)[-at.PACE_PLACES :])


def _exchanged(
    cells: array[int], before: array[int], after: array[int], start: int, end: int
) -> list[int]:
    """The times that are kept there, with those of `after` in place of those of `before`."""
    times = list(cells[start:end])
    for time in before[start:end]:
        if time in times:
            times.remove(time)
    return [time for time in times + list(after[start:end]) if time]


def _read_version_1(cells: array[int], data: bytes) -> None:
    """It had no players, so its records go to White. `novice` was then the first opponent."""
    white, black = start_of(0), start_of(1)
    options = (at.OPPONENT, white + at.LEVEL, black + at.LEVEL, at.LENGTH, at.SEATING)
    for cell, value in zip(options + (at.SOUND, at.LEDS, at.SCREEN, at.PATTERNS, at.SEAT), data):
        cells[cell] = value
    cells[at.OPPONENT] += 0 < cells[at.OPPONENT] < 5
    _fill(cells, at.LANGUAGE, [0] * 5 if data[10:13] == b"en\0" else list(data[10:15]))
    numbers = list(struct.unpack_from("<20H", data, 15))
    _fill(cells, white + at.BEST_TIMES, numbers[:5])
    _fill(cells, white + at.TALLIES, numbers[5:8] + [0] * 3 + numbers[8:])
    _fill(cells, black + at.TALLIES, [numbers[6], numbers[5], numbers[7]])


def _read_version_2(cells: array[int], data: bytes) -> None:
    """Part 0 is the device's, and each player has the next two. Its medals are gold."""
    part, numbers = data[0], list(struct.unpack_from("<29H", data, 1))
    start = start_of((part - 1) // 2)
    if part == 0:
        numbers[at.RIVAL] = numbers[at.RIVAL] % 6 + 1 if numbers[at.RIVAL] else 0
        _fill(cells, 0, numbers[: at.HAS_PLAYED])
        _fill(cells, at.LANGUAGE, numbers[at.LANGUAGE :])
    elif part <= 2 * at.COMPUTER and part % 2:
        numbers[at.MEDALS] = sum(at.GOLD << 2 * bit for bit in range(6) if numbers[3] >> bit & 1)
        _fill(cells, start, numbers[: at.PACES])
    elif part <= 2 * at.COMPUTER:
        _fill(cells, start + at.TALLIES, numbers[:21])
        _fill(cells, start + at.PACES, numbers[21:])


def _fill(cells: array[int], start: int, numbers: list[int]) -> None:
    for index, number in enumerate(numbers):
        cells[start + index] = number
