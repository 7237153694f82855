"""Which inputs press which cap, as the players have chosen and as it is kept between runs."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from topspeed.host.errors import BadInput
from topspeed.host.outputs import write_file
from topspeed.host.window.caps import Cap
from topspeed.host.window.inputs import is_input, is_on_pad

WINDOW_KEYS = ("escape", "f1", "f2", "f3", "f11")


class Bindings:
    """The file is a JSON object, from a cap's name to the list of inputs that press it."""

    def __init__(self, caps: Sequence[Cap], path: Path) -> None:
        self.caps = caps
        self._path = path
        saved = self._read() if path.exists() else {}
        self._inputs = {cap: saved.get(cap.name, list(cap.usual_inputs)) for cap in caps}

    def pressed_by(self, held: set[str]) -> set[Cap]:
        return {cap for cap, inputs in self._inputs.items() if not held.isdisjoint(inputs)}

    def key_for(self, cap: Cap) -> str:
        return next((name for name in self._inputs[cap] if not is_on_pad(name)), "")

    def knows_unmapped(self, pad: str) -> bool:
        """Whether an input that has only a number, on this gamepad, presses any cap."""
        starts = (f"{pad} button-", f"{pad} axis-", f"{pad} hat-")
        return any(name.startswith(starts) for inputs in self._inputs.values() for name in inputs)

    def bind(self, cap: Cap, name: str) -> None:
        """Replace the cap's key, or its gamepad button. A cap that had `name` gets the old one."""
        old = [each for each in self._inputs[cap] if is_on_pad(each) == is_on_pad(name)]
        if name not in old:
            for other, inputs in self._inputs.items():
                if name in inputs:
                    self._inputs[other] = [each for each in inputs if each != name] + old[:1]
            self._inputs[cap] = [each for each in self._inputs[cap] if each not in old] + [name]
            self._write()

    def restore(self) -> None:
        self._inputs = {cap: list(cap.usual_inputs) for cap in self.caps}
        self._write()

    def _write(self) -> None:
        named = {cap.name: inputs for cap, inputs in self._inputs.items()}
        write_file(self._path, json.dumps(named, indent=2).encode() + b"\n")

    def _read(self) -> dict[str, list[str]]:
        try:
            saved = json.loads(self._path.read_bytes())
        except (ValueError, RecursionError) as error:
            raise self._broken(str(error)) from error
        if not isinstance(saved, dict) or not all(isinstance(v, list) for v in saved.values()):
            raise self._broken("each key needs a list of inputs")
        for name in (name for inputs in saved.values() for name in inputs):
            if not isinstance(name, str) or not is_input(name) or name in WINDOW_KEYS:
                raise self._broken(f"{name!r} is no input that can be used")
        return saved

    def _broken(self, cause: str) -> BadInput:
        return BadInput(f"{self._path}: {cause}; mend the file, or delete it for the usual keys")
