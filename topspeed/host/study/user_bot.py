"""A user's own bot, named as `file.py:Name`. Whatever goes wrong in it becomes one clear line."""

from __future__ import annotations

import operator
import random
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from topspeed.host.errors import BadInput
from topspeed.host.study.own_imports import OwnImports
from topspeed.host.study.players import KEYS, Move, Player, StrategyPlayer
from topspeed.host.study.view import View
from topspeed.rules.dice import Dice

_SEED_SIDES = 0x8000

Watch = Callable[[bool], None]
"""Told True before each call into the user's code and False after it, so that a hang shows."""


def file_of(name: str) -> Path:
    return Path(name.rpartition(":")[0]).expanduser()


class UserBot:
    """A PlayerMaker."""

    def __init__(self, name: str, watch: Watch) -> None:
        self._name = name
        self._watch = watch
        file, _, class_name = name.rpartition(":")
        self._path = file_of(name)
        self._imports = OwnImports(self._path.resolve().parent)
        self._class: Any = getattr(self._load(), class_name, None)
        if not callable(getattr(self._class, "move", None)):
            raise BadInput(f"{file} has no class {class_name} with a method move(self, view)")

    def __call__(self, dice: Dice) -> Player:
        # A new instance and a new seed each round: then no round depends on who played the last.
        random.seed(dice.below(_SEED_SIDES) * _SEED_SIDES + dice.below(_SEED_SIDES))
        self._strategy = self._guarded(self._class)
        return StrategyPlayer(self)

    def move(self, view: View) -> Move:
        move = self._guarded(self._strategy.move, view)
        with suppress(TypeError, ValueError, LookupError):
            # By what they do and not by their types, so that numpy's numbers and arrays will do.
            ms = move[0]
            key = move[1] if isinstance(move[1], str) else operator.index(move[1])
            if len(move) == 2 and 1 <= ms < 1e15 and key in KEYS:
                return round(float(ms)), key
        raise BadInput(
            f"{self._name}: move() returned {reprlib.repr(move)}; it must return (ms, key), with "
            "ms from 1, and as key a row from 1 to 8, 'pass', 'back', 'top' or 'wait'"
        )

    def _load(self) -> ModuleType:
        try:
            source = self._path.read_bytes()
        except OSError as error:
            raise BadInput(f"{self._path}: {error.strerror}") from None
        module = ModuleType(f"topspeed_bot_{id(self)}")
        module.__file__ = str(self._path)
        sys.modules[module.__name__] = module  # dataclasses look for it there
        random.seed(0)
        self._guarded(lambda: exec(compile(source, self._path, "exec"), vars(module)))
        return module

    def _guarded(self, function: Callable[..., Any], *arguments: object) -> Any:
        self._watch(True)
        try:
            with self._imports:
                return function(*arguments)
        except BaseException as error:  # sys.exit() included
            cause = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
            raise BadInput(f"{self._place_of(error)}: {cause}") from None
        finally:
            self._watch(False)

    def _place_of(self, error: BaseException) -> str:
        file = str(self._path)
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        if isinstance(error, SyntaxError) and error.filename == file:
            lines.append(error.lineno)
        return f"{file}:{lines[-1]}" if lines else self._name
