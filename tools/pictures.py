"""Draws the manual's screenshots and GIF from today's firmware: `python -m tools.pictures`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw

from tools.tour.chapters import walk
from topspeed.boards import USUAL_BOARD, board_named
from topspeed.host.bake import cards, trimmings
from topspeed.host.bake.art import art_for
from topspeed.host.bake.edition import FACES
from topspeed.host.bake.screens.seats import SIGNS
from topspeed.host.bake.sources import colour
from topspeed.host.machine.playback import Playback
from topspeed.host.sources import ROOT
from topspeed.host.study.records import RecordedRound, read_records

IMAGES = ROOT / "docs" / "images"
EXAMPLES = ROOT / "examples"
_GAP = 8
_STOPS = ("first table", "race", "scoring", "result")
_FRAME_MS = 60
_LULL_MS = 240  # the GIF cuts a longer one short
_PIXELS_AN_INCH = 400 / 2.8  # along the diagonal of a 240 x 320 panel
_DOTS_A_PIXEL = 4  # so that no viewer blurs them
_RULER_MM = 100


def screens() -> list[Image.Image]:
    """Of the tour's round: waiting, racing, scoring, and the result."""
    stops = walk(USUAL_BOARD, ["round"]).stops
    return [next(stop.picture for stop in stops if stop.name == name) for name in _STOPS]


def art_sheet() -> Image.Image:
    board = board_named(USUAL_BOARD)
    sizes = art_for(board.width, board.height).sizes
    signs = dict.fromkeys(drawing for drawing, _ in SIGNS)
    art = [
        *cards.row_cards(sizes),
        *(trimmings.sign(sizes.pair("sign"), name) for name in signs),
        *(trimmings.face(sizes, name, "calm") for name in FACES),
    ]
    return _enlarged(in_lines(art, 14 * (art[0].width + 2) - 2, gap=2), 2)


def save_at_life_size(path: Path) -> None:
    """A PDF, with a ruler by which to check that the printer has not scaled it."""
    shots, margin = screens(), 60
    sheet = in_lines(shots, 2 * shots[0].width + _GAP)
    page = Image.new("RGB", (sheet.width + 4 * margin, sheet.height + 3 * margin), "white")
    page.paste(sheet, (2 * margin, margin))
    page = _enlarged(page, _DOTS_A_PIXEL)
    dots_an_inch = _DOTS_A_PIXEL * _PIXELS_AN_INCH
    left, top = _DOTS_A_PIXEL * margin, page.height - _DOTS_A_PIXEL * margin
    pen = ImageDraw.Draw(page)
    pen.line((left, top, left + _RULER_MM * dots_an_inch / 25.4, top), "black", 8)
    caption = f"A 2.8 inch panel. Printed at actual size, this line is {_RULER_MM} mm long."
    pen.text((left, top - 90), caption, "black", font_size=56)
    page.save(path, "PDF", resolution=dots_an_inch, quality=95, subsampling=0)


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


def _enlarged(image: Image.Image, times: int) -> Image.Image:
    return image.resize((times * image.width, times * image.height), Image.Resampling.NEAREST)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument(
        "--life-size", type=Path, metavar="FILE.pdf", help="instead, the table for printing"
    )
    if path := parser.parse_args().life_size:
        save_at_life_size(path)
        return
    shots = screens()
    in_lines(shots, len(shots) * (shots[0].width + _GAP) - _GAP).save(IMAGES / "screens.png")
    art_sheet().save(IMAGES / "art.png")
    save_gif()


if __name__ == "__main__":
    main()
