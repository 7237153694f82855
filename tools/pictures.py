"""Draws the manual's screenshots and GIF from today's firmware: `python -m tools.pictures`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing

from PIL import Image
from topspeed.host.art import baking
from topspeed.host.art.sources import colour
from topspeed.views import pictures

from topspeed.host.machine import Machine
from topspeed.host.machine.playback import Playback
from topspeed.host.script import Press, key_words, read_script
from topspeed.host.sources import ROOT
from topspeed.host.study.records import RecordedRound, read_records

IMAGES = ROOT / "docs" / "images"
EXAMPLES = ROOT / "examples"
_GAP = 8
_SHOTS_MS = (900, 13_000, 5_600, 22_000)  # the first two from `ready`, the others from TOP
_FRAME_MS = 60
_LULL_MS = 240  # the GIF cuts a longer one short


def screens() -> Iterator[Image.Image]:
    """Of examples/round.script: waiting, racing, scoring, and the result."""
    with Machine(settings=(EXAMPLES / "seed.toml").read_bytes()) as machine:
        steps = read_script(EXAMPLES / "round.script", key_words(machine.wiring, False, False))
        presses = [step for step in steps if isinstance(step, Press)]
        machine.run_until("ready")
        edges = [(press.time, press.switch, True) for press in presses]
        edges += [(press.time + press.hold, press.switch, False) for press in presses]
        machine.run(_SHOTS_MS[0])
        yield machine.panel.image()
        start = machine.now
        racing = None
        for time, switch, is_down in sorted(edges, key=lambda edge: edge[0]):
            if time > _SHOTS_MS[1] and not racing:
                racing = machine.panel.image()
                yield racing
            machine.run(start + time - machine.now)
            machine.set_switch(switch, is_down)
            if "end of round" in machine.console:
                break
        for ms in _SHOTS_MS[2:]:
            machine.run(ms)
            yield machine.panel.image()


def save_gif() -> None:
    with (EXAMPLES / "sample.round").open("rb") as file:
        recorded = next(read_records(file))
    assert isinstance(recorded, RecordedRound)
    frames: list[Image.Image] = []
    durations: list[int] = []
    with closing(Playback(recorded, "tabletop")) as playback:
        lasts = 3000
        while lasts > 0:
            frame = playback.machine.panel.image()
            if not frames or frame != frames[-1]:
                frames.append(frame)
                durations.append(0)
            is_told = playback.time > playback.moves[-1].shown_at or playback.time < 0
            durations[-1] = min(durations[-1] + _FRAME_MS, _LULL_MS * (4 if is_told else 1))
            lasts -= _FRAME_MS * playback.is_over
            playback.go_to(playback.time + _FRAME_MS)
    durations[-1] = 3000
    palette = in_lines(frames[:: len(frames) // 12], 3000).quantize(255)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(IMAGES / "round.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def in_lines(images: Sequence[Image.Image], width: int, gap: int = _GAP) -> Image.Image:
    sheet = Image.new("RGB", (width, sum(image.height + gap for image in images)), colour("night"))
    x = y = foot = 0
    for image in images:
        if x + image.width > width:
            x, y = 0, foot + gap
        sheet.paste(image, (x, y))
        x, foot = x + image.width + gap, max(foot, y + image.height)
    return sheet.crop((0, 0, width, foot))


def main() -> None:
    in_lines(list(screens()), 4 * (240 + _GAP) - _GAP).save(IMAGES / "screens.png")
    families = baking.families(240, 320, ())
    shown = (
        pictures.CARD,
        *range(pictures.SYMBOL, pictures.SYMBOL + 7),
        pictures.SIGN,
        pictures.FACE,
    )
    art = [
        picture for each in shown for picture in families[each] if isinstance(picture, Image.Image)
    ]
    sheet = in_lines(art, 14 * 32 - 2, gap=2)
    sheet.resize((2 * sheet.width, 2 * sheet.height), Image.Resampling.NEAREST).save(
        IMAGES / "art.png"
    )
    save_gif()


if __name__ == "__main__":
    main()
