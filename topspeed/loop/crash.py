"""What follows an error: tell of it, wait longer each time, and start again or give up."""

from __future__ import annotations

import traceback

import supervisor
from micropython import const

from topspeed.device.clock import elapsed
from topspeed.device.crashes import MAX_CRASHES, DeadEnd, add_crash, forgive_crashes
from topspeed.device.modules import FOLDER, load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.device.panel import Panel

_FIRST_WAIT_S = const(3)
_REST_MS = const(250)
_HALF_INSTALLED = "Half installed? Run topspeed flash again, or unpack the zip again."


def recover(panels: list[Panel], error: Exception) -> Iterator[int]:
    """Steps that never end. `panels` holds the display, if it has been opened."""
    causes = list(error.args)
    if not isinstance(error, DeadEnd):
        for line in "".join(traceback.format_exception(error)).strip().split("\n"):
            print(_as_in_the_source(line))
        causes = [f"{type(error).__name__}: {error}"]
        if isinstance(error, (ImportError, SyntaxError, OSError)):
            print(_HALF_INSTALLED)
            causes.append(_HALF_INSTALLED)
        crashes = add_crash()
        if crashes < MAX_CRASHES:
            wait = _FIRST_WAIT_S << crashes - 1
            yield 0
            _tell(panels, causes, f"Starting again in {wait} s.")
            since = supervisor.ticks_ms()
            while 0 <= elapsed(supervisor.ticks_ms(), since) < 1000 * wait:
                yield _REST_MS
            supervisor.reload()
            yield from _rest()
    # The message stays up. A reset, or a change to any file, brings a fresh set of tries.
    forgive_crashes()
    yield 0
    _tell(panels, causes, "Top Speed has stopped. Correct the cause, then press reset.")
    supervisor.runtime.autoreload = True
    yield from _rest()


def _as_in_the_source(line: str) -> str:
    """A build joins modules into one file, and lists where each begins."""
    words = line.split()
    if words[:1] == ["File"]:
        try:
            with open(FOLDER + "lines.txt") as file:
                starts = [entry.split() for entry in file]
            number = int(words[3].rstrip(","))
            for joined, start, source in reversed(starts):
                if words[1].endswith(f'topspeed/{joined}",') and number > int(start):
                    return f'  File "topspeed/{source}", line {number - int(start)}'
        except (OSError, ValueError, IndexError):
            pass  # as source, nothing is joined
    return line


def _rest() -> Iterator[int]:
    while True:
        yield _REST_MS


def _tell(panels: list[Panel], causes: list[str], outlook: str) -> None:
    print(outlook)
    try:
        unload()  # a lack of memory may be the cause
        for panel in panels:
            load("topspeed.device.error_screen").show_error(panel, causes, outlook)
    except Exception as error:
        print("The screen cannot show it:", error)
