"""What a walk leaves behind. Times are in ms from the first screen."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from topspeed.host.machine.published import Mark


class Touch(NamedTuple):
    at: int
    number: int  # the switch, as the scanner counts them
    hold: int


class Stop(NamedTuple):
    """A look at the screen. If a key has just brought it, that drew `pixels`, from `asked_at`."""

    name: str
    scene: str
    at: int
    picture: Image.Image
    asked_at: int = 0
    pixels: int = 0
    shown: Sequence[Mark] = ()


@dataclass
class Recording:
    board: str
    settings: str  # the text of settings.toml
    touches: list[Touch] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    console: list[str] = field(default_factory=list)
    nvm: bytes = b""  # at the end


def save_pictures(stops: Iterable[Stop], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, stop in enumerate(stops):
        name = stop.name.replace(":", "").replace(" ", "-")  # Windows allows no colon
        stop.picture.save(folder / f"{number:03}-{name}.png")
