"""CircuitPython 9.2 has 1,536 bytes for the frames of all calls that are under way."""

import threading
import traceback

import pytest
from portability.frames import frame_sizes

from tools.tour.chapters import SEED, walk
from topspeed.host.sources import shipped_firmware

# The rest is for the arguments that a call copies: up to 120 bytes on an emulated Pico.
LIMIT = 1536 - 160


def size_of(code, path):
    if not shipped_firmware().get(path):
        return 0
    last_line = max(line or 0 for *_, line in code.co_lines())
    return frame_sizes(path)[last_line, code.co_argcount + len(code.co_freevars)]


@pytest.fixture
def deepest():
    """The bytes, and the names of the calls."""
    found = [0, []]
    # By id, as this runs some million times. A code object is kept, so that its id stays its own.
    sizes, totals = {}, {}

    def on_call(frame, *_):
        code = frame.f_code
        if id(code) not in sizes:
            sizes[id(code)] = size_of(code, frame.f_globals.get("__file__")), code
        total = totals[id(frame)] = sizes[id(code)][0] + totals.get(id(frame.f_back), 0)
        if total > found[0]:
            calls = [each.f_code for each, _ in traceback.walk_stack(frame)]
            named = [(each.co_name, sizes.get(id(each), [0])[0]) for each in calls]
            found[:] = total, ", ".join(f"{name} {size}" for name, size in named if size)

    threading.settrace(on_call)
    yield found
    threading.settrace(None)


@pytest.mark.parametrize("board", ["tabletop", "picopad"])
def test_no_screen_needs_more_than_a_board_has(deepest, board):
    walk(board, settings=SEED + 'TOPSPEED_REFEREE = "guided"\nTOPSPEED_NONSENSE = 1', loop_ms=5)
    assert LIMIT // 2 < deepest[0] <= LIMIT, deepest[1]
