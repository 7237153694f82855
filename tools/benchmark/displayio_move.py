"""The same move drawn the usual way, for comparison."""

from __future__ import annotations

from pathlib import Path

from tools.benchmark.moves import Move
from tools.emulator.players import running_game

_SAMPLES = 20
_PERIOD_MS = 100.37  # not a whole number of key scans

# displayio at its best: a TileGrid for each rectangle, ready-made tiles and no background.
_PROGRAM = """
import displayio, keypad, sys
sys.path.insert(0, "/topspeed/lib")
from topspeed.boards import board_named
from topspeed.device.wiring import open_panel, open_scanner

display = open_panel(board_named({board!r})).display
scanner = open_scanner(board_named({board!r}))
palette = displayio.Palette(16)
display.root_group = group = displayio.Group()
for x, y, width, height in {rectangles}:
    sheet = displayio.Bitmap(2 * width, height, 16)
    group.append(displayio.TileGrid(
        sheet, pixel_shader=palette, tile_width=width, tile_height=height, x=x, y=y
    ))
display.refresh()
print("ready")
event = keypad.Event()
while True:
    if scanner.events.get_into(event) and event.pressed:
        for grid in group:
            grid[0] = 1 - grid[0]
        display.refresh()
"""


def time_with_displayio(uf2: Path, board: str, move: Move) -> list[float]:
    """The ms from a key's contact to the last pixel of the rectangles that `move` sent."""
    rectangles = [(blit.x, blit.y, blit.width, blit.height) for blit in move.blits]
    times = []
    with running_game(
        uf2, board, {"code.py": _PROGRAM.format(board=board, rectangles=rectangles)}
    ) as pico:
        pico.run_until("ready")
        for _ in range(_SAMPLES):
            contact = pico.now
            pico.tap("white pass")
            pico.run(_PERIOD_MS)
            times.append(pico.trace.blits_between(contact, pico.now)[-1].ended - contact)
    return times
