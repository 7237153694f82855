"""Scripts: timed presses that work a machine's switches, and pictures of its panel."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from topspeed.boards.board import Board
from topspeed.device.roles import (
    JUMP_KEY,
    NO_KEY,
    PASS_KEY,
    ROLE_BITS,
    ROLE_NAMES,
    SEAT_NAMES,
    SEAT_SHIFT,
)
from topspeed.game.seating import Seating
from topspeed.host.errors import BadInput
from topspeed.host.machine import Machine
from topspeed.host.machine.machine import Switch
from topspeed.host.outputs import write_file
from topspeed.host.study.saved_text import lines_of

_USUAL_HOLD_MS = 40
_LAST_WAIT_MS = 1000
_LONGEST_MS = 86_400_000
_STRETCH_MS = 60_000

# For each player, the switches that they have, by the word that a script uses.
KeyWords = dict[str, dict[str, Switch]]


@dataclass(frozen=True)
class Press:
    time: int
    switch: Switch
    hold: int


@dataclass(frozen=True)
class Shot:
    time: int
    path: Path


def key_words(wiring: Board, side_by_side: bool, alone: bool) -> KeyWords:
    buttons = wiring.button_names()
    words: KeyWords = {player: {button: button for button in buttons} for player in SEAT_NAMES}
    for number, key in enumerate(wiring.key_map(alone)):
        if key != NO_KEY:
            role = key & ROLE_BITS
            word = (
                str(Seating(not side_by_side, False).row_of(key) + 1)
                if role < PASS_KEY and not buttons
                else "jump"
                if role == JUMP_KEY
                else ROLE_NAMES[role]
            )
            words[SEAT_NAMES[key >> SEAT_SHIFT]][word] = buttons[number] if buttons else key
    return words


def read_script(path: Path, keys: KeyWords) -> list[Press | Shot]:
    """The whole file is checked before any of it is played."""
    steps = []
    with path.open("rb") as file:
        for number, line in enumerate(lines_of(file), 1):
            try:
                if line is None:
                    raise ValueError("the line is too long")
                if text := line.partition("#")[0].strip():
                    steps.append(_step_from(text, keys))
            except ValueError as error:
                raise BadInput(f"{path}:{number}: {error}") from error
    return steps


def _step_from(text: str, keys: KeyWords) -> Press | Shot:
    words = text.lower().split()
    if len(words) >= 3 and words[1] == "shot":
        name = text.split(maxsplit=2)[2].strip("\"'")
        if not name.lower().endswith(".png"):
            raise ValueError(f"a shot's name ends in .png, and {name!r} does not")
        return Shot(_milliseconds(words[0], 0), Path(name))
    if len(words) not in (3, 4):
        raise ValueError(f"{text[:40]!r} is neither MS PLAYER KEY [HOLD_MS] nor MS shot FILE.png")
    time, player, key = _milliseconds(words[0], 0), words[1], words[2]
    if player not in keys:
        raise ValueError(f"{player[:20]!r} is not white, black or shot")
    if key not in keys[player]:
        choice = " ".join(sorted(keys[player]))
        raise ValueError(f"{player} has no key {key[:20]!r}; the keys are: {choice}")
    hold = _milliseconds(words[3], 1) if words[3:] else _USUAL_HOLD_MS
    return Press(time, keys[player][key], hold)


def _milliseconds(word: str, least: int) -> int:
    if not (word.isdecimal() and len(word) < 20 and least <= int(word) <= _LONGEST_MS):
        raise ValueError(f"{word[:20]!r} is not a whole number of ms from {least} to {_LONGEST_MS}")
    return int(word)


def play_script(machine: Machine, steps: Sequence[Press | Shot]) -> None:
    """Time 0 is now. Presses of one key that overlap hold it until the last one ends."""
    start = machine.now
    end = max((step.time for step in steps), default=0) + _LAST_WAIT_MS
    fingers: Counter[Switch] = Counter()
    for time, step, is_start in sorted(_moments(steps), key=lambda moment: moment[0]):
        _run_to(machine, start + min(time, end))
        if isinstance(step, Shot):
            picture = BytesIO()
            machine.panel.image().save(picture, "PNG")
            write_file(step.path, picture.getvalue())
        else:
            fingers[step.switch] += 1 if is_start else -1
            machine.set_switch(step.switch, fingers[step.switch] > 0)
    _run_to(machine, start + end)


def _moments(steps: Sequence[Press | Shot]) -> Iterator[tuple[int, Press | Shot, bool]]:
    for step in steps:
        yield step.time, step, True
        if isinstance(step, Press):
            yield step.time + step.hold, step, False


def _run_to(machine: Machine, time: int) -> None:
    while machine.now < time:
        machine.run(min(time - machine.now, _STRETCH_MS))
        machine.forget()
