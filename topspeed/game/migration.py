"""Counts the records of earlier releases into the save.

An earlier release that is installed over this one sees no save, and starts from nothing. So each
of its records is taken as a change to what it saw before, and only that change is made here.
"""

from __future__ import annotations

import struct

from topspeed.game.cells import (
    BEST_PLACES,
    BEST_TIMES,
    CELLS,
    COMPUTER,
    FIRST_PLAYER,
    GOLD,
    HAS_PLAYED,
    LANGUAGE,
    LEDS,
    LENGTH,
    LEVEL,
    MEDALS,
    OPPONENT,
    PACE_PLACES,
    PACES,
    PATTERNS,
    PLAYER_SIZE,
    RIVAL,
    SCREEN,
    SEAT,
    SEATING,
    SOUND,
    TALLIES,
)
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
        for cell in range(MEDALS):
            source = after if after[OPPONENT] else defaults
            after[start_of(COMPUTER) + cell] = source[start_of(1) + cell]
        _carry_over(cells, before, after)
        seen[version] = seen[2] = after
    cells[HAS_PLAYED] = 1


def _carry_over(cells: array[int], before: array[int], after: array[int]) -> None:
    for cell in [cell for cell in range(CELLS) if before[cell] != after[cell]]:
        own = (cell - FIRST_PLAYER) % PLAYER_SIZE if cell >= FIRST_PLAYER else 0
        if own < MEDALS:
            cells[cell] = after[cell]
        elif own == MEDALS:
            cells[cell] = cells[cell] & ~before[cell] | after[cell]
        elif own >= TALLIES:
            cells[cell] = min(max(cells[cell] + after[cell] - before[cell], 0), 0xFFFF)
    for who in range(COMPUTER):
        best, paces = start_of(who) + BEST_TIMES, start_of(who) + PACES
        times = sorted(_exchanged(cells, before, after, best, paces))
        _fill(cells, best, (times + [0] * BEST_PLACES)[:BEST_PLACES])
        times = _exchanged(cells, before, after, paces, paces + PACE_PLACES)
        _fill(cells, paces, ([0] * PACE_PLACES + times)[-PACE_PLACES:])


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
    options = (OPPONENT, white + LEVEL, black + LEVEL, LENGTH, SEATING)
    for cell, value in zip(options + (SOUND, LEDS, SCREEN, PATTERNS, SEAT), data):
        cells[cell] = value
    cells[OPPONENT] += 0 < cells[OPPONENT] < 5
    _fill(cells, LANGUAGE, [0] * 5 if data[10:13] == b"en\0" else list(data[10:15]))
    numbers = list(struct.unpack_from("<20H", data, 15))
    _fill(cells, white + BEST_TIMES, numbers[:5])
    _fill(cells, white + TALLIES, numbers[5:8] + [0] * 3 + numbers[8:])
    _fill(cells, black + TALLIES, [numbers[6], numbers[5], numbers[7]])


def _read_version_2(cells: array[int], data: bytes) -> None:
    """Part 0 is the device's, and each player has the next two. Its medals are gold."""
    part, numbers = data[0], list(struct.unpack_from("<29H", data, 1))
    start = start_of((part - 1) // 2)
    if part == 0:
        numbers[RIVAL] = numbers[RIVAL] % 6 + 1 if numbers[RIVAL] else 0
        _fill(cells, 0, numbers[:HAS_PLAYED])
        _fill(cells, LANGUAGE, numbers[LANGUAGE:])
    elif part <= 2 * COMPUTER and part % 2:
        numbers[MEDALS] = sum(GOLD << 2 * bit for bit in range(6) if numbers[3] >> bit & 1)
        _fill(cells, start, numbers[:PACES])
    elif part <= 2 * COMPUTER:
        _fill(cells, start + TALLIES, numbers[:21])
        _fill(cells, start + PACES, numbers[21:])


def _fill(cells: array[int], start: int, numbers: list[int]) -> None:
    for index, number in enumerate(numbers):
        cells[start + index] = number
