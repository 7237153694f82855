"""A picture of a run: by how much each side won, and how long the rounds were."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from topspeed.host.outputs import write_file
from topspeed.host.study.summary import Summary, share_text
from topspeed.host.study.tally import Tally

_SIZE = (960, 720)
_LEFT, _RIGHT, _CHART_HEIGHT = 80, 920, 210
_INK, _GRID, _NEUTRAL = "#20242c", "#e2e4e8", "#8a9099"
_PLAYER_COLOURS = {"white": "#c87800", "black": "#2858c8"}


def save_plot(summary: Summary, tally: Tally, path: Path) -> None:
    image = Image.new("RGB", _SIZE, "white")
    draw = ImageDraw.Draw(image)
    _text(draw, _LEFT, 32, f"{summary['rounds']:,} rounds, seed {summary['seed']}", size=22)
    for y, (player, colour) in zip((66, 90), _PLAYER_COLOURS.items(), strict=True):
        who = f"{player.title()}: {summary['bots'][player]} under {summary['referee'][player]}"
        _text(draw, _LEFT, y, f"{who} wins {share_text(summary, player)}", colour=colour)
    seconds: Counter[int] = Counter()
    for tenths, rounds in tally.lengths.items():
        seconds[(tenths + 5) // 10] += rounds
    _histogram(draw, 160, "White's points less Black's", tally.leads, _colour_of_lead)
    _histogram(draw, 460, "Length of the round in seconds", seconds, lambda _: _NEUTRAL)
    picture = BytesIO()
    image.save(picture, "PNG")
    write_file(path, picture.getvalue())


def _colour_of_lead(lead: int) -> str:
    return _PLAYER_COLOURS["white" if lead > 0 else "black"] if lead else _NEUTRAL


def _histogram(
    draw: ImageDraw.ImageDraw,
    top: int,
    title: str,
    rounds: Counter[int],
    colour_of: Callable[[int], str],
) -> None:
    _text(draw, _LEFT, top - 24, title)
    bottom = top + _CHART_HEIGHT
    percents = {value: 100 * number / rounds.total() for value, number in rounds.items()}
    tallest = max(percents.values())
    for percent in range(0, int(tallest) + 1, _tick_step(tallest, 5)):
        y = bottom - _CHART_HEIGHT * percent / tallest
        draw.line((_LEFT, y, _RIGHT, y), _GRID)
        _text(draw, _LEFT - 8, y, f"{percent} %", "rm", 13)
    values = range(min(rounds) - 1, max(rounds) + 2)
    width = (_RIGHT - _LEFT) / len(values)
    step = _tick_step(len(values), 14)
    for place, value in enumerate(values):
        x = _LEFT + width * (place + 0.5)
        if value in percents:
            y = bottom - _CHART_HEIGHT * percents[value] / tallest
            draw.rectangle((x - 0.4 * width, y, x + 0.4 * width, bottom), colour_of(value))
        if not value % step:
            _text(draw, x, bottom + 14, str(value), "mm", 13)


def _tick_step(span: float, most_ticks: int) -> int:
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most_ticks)


def _text(
    draw: ImageDraw.ImageDraw,
    x: float,
    y: float,
    text: str,
    anchor: str = "lm",
    size: int = 16,
    colour: str = _INK,
) -> None:
    draw.text((x, y), text, colour, ImageFont.load_default(size), anchor)
