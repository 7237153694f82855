"""Crashes in a row, counted so that restarts come to an end.

On a Pico each crash, and each fresh start, marks one blank byte in the last page of nvm, which
erases nothing. A SAMD would erase the save for it, so there the count is in RAM that outlasts a
reset. Nor does a SAMD tell a hang from its reset button, so there a restart is no crash: after
too many, the game runs without the watchdog.
"""

import os

import microcontroller
from micropython import const

try:
    from alarm import sleep_memory
except ImportError:
    sleep_memory = None  # type: ignore[assignment]

MARKS_SIZE = const(256)
MAX_CRASHES = const(5)
_CRASH = b"!"
_FORGIVEN = b"."

# Bytes of `_counts`. The sign tells them from what the RAM holds at power-on.
_RESTARTS = const(0)
_CRASHES = const(1)
_SIGN = b"TopSpd"
_counts = sleep_memory or bytearray(8)
if bytes(_counts[2:8]) != _SIGN:
    _counts[0:8] = b"\0\0" + _SIGN
_COUNTS_IN_RAM = bool(sleep_memory) and os.uname().sysname.startswith("sam")


class DeadEnd(Exception):
    """Starting again would not help. Its arguments are the causes, already printed."""


def count_crashes() -> int:
    marks = _marks()
    in_nvm = len(marks) - len(marks.rstrip(_CRASH)) if len(marks) < MARKS_SIZE else 0
    return max(in_nvm, _counts[_CRASHES])


def note_a_reset(was_a_hang: bool) -> None:
    if was_a_hang:
        add_crash()
    elif _COUNTS_IN_RAM:
        _counts[_RESTARTS] = min(_counts[_RESTARTS], MAX_CRASHES) + 1


def keeps_restarting() -> bool:
    return _counts[_RESTARTS] > MAX_CRASHES  # power-on is the first


def add_crash(spares_flash: bool = False) -> int:
    """Return the new count. Where there is nothing to count in, the first crash is the last."""
    if not (spares_flash or _COUNTS_IN_RAM):
        _mark(_CRASH)
    elif sleep_memory:
        _counts[_CRASHES] = min(_counts[_CRASHES], MAX_CRASHES) + 1
    else:
        return MAX_CRASHES
    return count_crashes() or MAX_CRASHES


def forgive_crashes(spares_flash: bool = False) -> None:
    _counts[_CRASHES] = _counts[_RESTARTS] = 0
    if count_crashes() and not spares_flash:
        _mark(_FORGIVEN)


def is_short_of_marks() -> bool:
    """Blanking them takes an erase, which only the save's own code can make safe."""
    return len(_marks()) > MARKS_SIZE // 2


def _marks() -> bytes:
    nvm = microcontroller.nvm
    if nvm is None or _COUNTS_IN_RAM:
        return b""
    return bytes(nvm[len(nvm) - MARKS_SIZE : len(nvm)]).rstrip(b"\xff")


def _mark(mark: bytes) -> None:
    nvm, used = microcontroller.nvm, len(_marks())
    if nvm is not None and used < MARKS_SIZE:
        start = len(nvm) - MARKS_SIZE + used
        nvm[start : start + 1] = mark
