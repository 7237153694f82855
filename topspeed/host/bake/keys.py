"""A device's keys as pages show them: their pictures, and their names in any language."""

from __future__ import annotations

import re

from topspeed.boards.board import Board
from topspeed.device.roles import BLACKS, HELD_FOR, PASS_KEY, ROLE_NAMES
from topspeed.host.bake.art import Art
from topspeed.host.bake.picture import Picture
from topspeed.host.bake.words import Words

_ARMS = ("up", "down", "left", "right", "push")


class KeyLegend:
    """A role is named as in ROLE_NAMES. "middle-1" stands for all of a grid's row keys."""

    def __init__(self, board: Board, art: Art, has_cursors: bool, is_alone: bool) -> None:
        self._art, self._has_cursors = art, has_cursors
        self._buttons = {one if is_alone else two: name for name, two, one in board.buttons}
        self.has_buttons = bool(board.buttons)
        self.lay = "play" if has_cursors else "middle-1"
        self.accept, self.back = ("play", "pass") if has_cursors else ("pass", "back")
        self.up, self.down = ("prev", "next") if has_cursors else ("far-1", "middle-1")
        self.coach = "next" if has_cursors else "back"

    def has(self, role: str, seat: int = 0) -> bool:
        """Of built-in buttons. A maker's own keys are known only on the board."""
        return seat * BLACKS | ROLE_NAMES.index(role) in self._buttons

    def picture(self, role: str, seat: int = 0) -> Picture | None:
        """None for a maker's own cursor keys, which could lie anywhere."""
        number = ROLE_NAMES.index(role)
        if self.has_buttons:
            name = self._button(number, seat) or self._button(HELD_FOR.get(number, number), seat)
            return self._art.button(name) if name else None
        if self._has_cursors or seat:
            return None
        return self._art.grid_key(range(8) if number < PASS_KEY else (number,))

    def name(self, words: Words, key: str) -> str:
        """What a text's <key> stands for."""
        if not self.has_buttons:
            return words.plain(f"keys.{'cursor' if self._has_cursors else 'grid'}/{key}")
        key = "next" if key == "review" else key
        if key in ROLE_NAMES and key != "play":
            return self._button_names(words, key, (0, 1))
        text = words.plain(f"keys.buttons/{key}")
        return re.sub(r"\((\w+)\)", lambda role: self._button_names(words, role[1], (0,)), text)

    def button_name(self, words: Words, name: str) -> str:
        return words.plain("keys.buttons/" + name) if name in _ARMS else name.capitalize()

    def _button(self, role: int, seat: int) -> str | None:
        return self._buttons.get(seat * BLACKS | role)

    def _button_names(self, words: Words, role: str, seats: tuple[int, ...]) -> str:
        if role not in ROLE_NAMES:
            raise KeyError(role)
        number, is_held = ROLE_NAMES.index(role), not self.has(role)
        buttons = [
            self._button(HELD_FOR.get(number, number) if is_held else number, s) for s in seats
        ]
        names = [self.button_name(words, name) for name in filter(None, buttons)]
        text = f" {words.plain('keys.buttons/or')} ".join(names)
        return words.plain("keys.buttons/held").replace("{}", text) if is_held else text
