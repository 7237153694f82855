"""The lines of the help sheet: each a term and its meaning."""

from __future__ import annotations

from topspeed.boards.board import Board
from topspeed.device.roles import (
    BACK_KEY,
    JUMP_KEY,
    MENU_KEY,
    PREV_KEY,
    ROLE_BITS,
    ROLE_NAMES,
    SEAT_SHIFT,
)
from topspeed.host.window.words import Words, key_word

Lines = list[tuple[str, str]]
_GAP = ("", "")
_JOBS_A_LINE = 4


def help_for(wiring: Board, words: Words) -> Lines:
    rules = [("", line) for line in words["window/rules"].split("|")]
    keys = _buttons(wiring, words) if wiring.buttons else _own_keys(wiring.controls, words)
    lines = [*rules, _GAP, *keys, _topic("arrows", words), _topic("mouse", words)]
    if not wiring.buttons:
        gamepad = words[f"window/gamepad.{wiring.controls}"].split("|")
        lines += [_GAP, *_under(words["window/gamepad"], gamepad)]
    return lines


def _topic(name: str, words: Words) -> tuple[str, str]:
    return words[f"window/{name}"], words[f"window/{name}.help"]


def _under(term: str, meanings: list[str]) -> Lines:
    """A blank term keeps a line in its column."""
    return [(" " if index else term, meaning) for index, meaning in enumerate(meanings)]


def _own_keys(controls: str, words: Words) -> Lines:
    roles = ["next", "play"] * (controls == "cursor") + ["pass", "back", "top", "menu"]
    return [
        *[_topic("rows", words)] * (controls == "grid"),
        *((key_word(words, role).upper(), words[f"window/{role}.help"]) for role in roles),
    ]


def _buttons(wiring: Board, words: Words) -> Lines:
    lines = []
    seats = [("window/alone", True, 0), ("table/white", False, 0), ("table/black", False, 1)]
    for title, is_alone, seat in seats[: 1 if wiring.is_for_one() else 3]:
        jobs = [
            f"{key_word(words, name).upper()} {key_word(words, _job(key))}"
            for name, key in zip(wiring.button_names(), wiring.key_map(is_alone), strict=True)
            if key >> SEAT_SHIFT == seat and (key != PREV_KEY or wiring.prev_rows[is_alone])
        ]
        starts = range(0, len(jobs), _JOBS_A_LINE)
        lines += _under(words[title], [", ".join(jobs[at : at + _JOBS_A_LINE]) for at in starts])
    held = [ROLE_NAMES[role] for role in (BACK_KEY, MENU_KEY) if role not in wiring.key_map()]
    return lines + _under(words["lessons/hold"], [words[f"window/hold.{role}"] for role in held])


def _job(key: int) -> str:
    return "jump" if key == JUMP_KEY else ROLE_NAMES[key & ROLE_BITS]
