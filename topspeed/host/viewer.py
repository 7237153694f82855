"""Recorded rounds as the firmware draws them: in the window, or as a GIF."""

from __future__ import annotations

import io
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from PIL import Image

from topspeed.host.errors import BadInput
from topspeed.host.machine.playback import Playback
from topspeed.host.outputs import write_file
from topspeed.host.study.records import RecordedRound

_FRAME_MS = 50
_LAST_FRAME_MS = 3000
_MOST_FRAMES = 1500  # all are held in memory
_GIF_WIDTH = 480


def watch(rounds: Iterable[RecordedRound], board: str) -> None:
    """Show the rounds, of which there is at least one, until the window is closed."""
    # Imported here, so that a GIF does not wait for pygame.
    from topspeed.host.window.pace import run_show
    from topspeed.host.window.screen import Screen
    from topspeed.host.window.watcher import Watcher

    with Screen("Top Speed replay", "save the round with --gif OUT instead") as screen:
        watcher = Watcher(screen, (Playback(recorded, board) for recorded in rounds))
        try:
            run_show(watcher)
        finally:
            watcher.playback.close()


def save_gif(recorded: RecordedRound, board: str, out: Path) -> None:
    """From the waiting table to the result, at the speed at which it was played."""
    frames: list[Image.Image] = []
    durations: list[int] = []
    with closing(Playback(recorded, board)) as playback:
        panel = playback.machine.panel
        seen = None
        while True:
            if panel.changes != seen:
                seen = panel.changes
                frames.append(panel.image().quantize())
                durations.append(0)
            if len(frames) > _MOST_FRAMES:
                raise BadInput(f"the round needs over {_MOST_FRAMES} frames; see it with --watch")
            if playback.is_over:
                break
            durations[-1] += _FRAME_MS
            playback.go_to(playback.time + _FRAME_MS)
    durations[-1] += _LAST_FRAME_MS

    size = _GIF_WIDTH, _GIF_WIDTH * frames[0].height // frames[0].width
    zoomed = (frame.resize(size, Image.Resampling.NEAREST) for frame in frames)
    gif = io.BytesIO()
    next(zoomed).save(gif, "GIF", save_all=True, append_images=zoomed, duration=durations, loop=0)
    write_file(out, gif.getvalue())
