"""An emulated Pico with a device's wiring. Its time passes only in `run` and `run_until`."""

from __future__ import annotations

import json
import os
import random
import re
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from tools.emulator import parts
from tools.emulator.trace import Line, Trace
from topspeed.boards.board import Board
from topspeed.boards.tabletop import Tabletop
from topspeed.device.roles import NO_KEY, key_name
from topspeed.host.machine.models import pins_of
from topspeed.host.machine.panel import Glass, Panel

_BOARD = Path(__file__).parent / "board" / "main.mjs"
_CRASH = re.compile("^Traceback|safe mode")
_TRACEBACK_MS = 600  # enough to print the rest of it
_QUOTED_LINES = 20
_CHATTER_MS = (0.1, 0.9)  # how long a bouncing contact stays open or closed


class BoardFault(Exception):
    """The board crashed, reset, or never printed what was awaited. It quotes the console."""


class Pico:
    """Use it in a `with`. `flash` comes from `flash_image`, or from an earlier `power_off`."""

    def __init__(self, flash: bytes, profile: Board | None = None, fast_path: bool = True):
        profile = profile or Tabletop()
        self.now = 0.0  # ms since power-on
        self.trace = Trace(Panel(Glass.described_by(profile)))
        self.profile = profile
        self._pins = pins_of(profile)
        _gpio = self._gpio
        self._switches = {
            key: (_gpio(first), _gpio(second)) if second else (None, _gpio(first))
            for key, first, second in profile.switches()
        }
        self._changes: list[tuple[float, int | None, int | None, bool]] = []
        self._chatter = random.Random(0)
        command = [parts.program("node"), str(_BOARD)]
        environment = os.environ | {"NODE_PATH": str(parts.node_modules())}
        boot_rom = parts.boot_rom()

        self._folder = tempfile.TemporaryDirectory(prefix="pico-")
        self._flash_file = Path(self._folder.name, "flash.bin")
        self._flash_file.write_bytes(flash)
        rom_file = Path(self._folder.name, "rom.bin")
        rom_file.write_bytes(boot_rom)
        setup = {
            "flash": str(self._flash_file),
            "boot_rom": str(rom_file),
            "fast_path": fast_path,
            "panel": {
                pin: _gpio(getattr(profile, f"display_{pin}")) for pin in ("sck", "dc", "cs")
            },
            "leds": _gpio(profile.led_pin if profile.led_count else None),
            "piezo": _gpio(profile.piezo_pin),
        }
        self._node = subprocess.Popen(
            [*command, json.dumps(setup)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            encoding="utf-8",
        )

    def __enter__(self) -> Pico:
        return self

    def __exit__(self, *_: object) -> None:
        with self._node, self._folder:
            self._node.kill()

    def power_off(self) -> bytes:
        """The flash, as the next power-on finds it."""
        self._node.communicate()
        return self._flash_file.read_bytes()

    def tap(
        self,
        key: str,
        at: float | None = None,
        hold: float = 40,
        bounce: float = 0,
        is_alone: bool = False,
    ) -> None:
        """Plan a press of a key such as "white far-1", for now or a later time since power-on.

        Both the press and the release chatter for `bounce` ms. `is_alone`: the switch that is
        that key while only White is a person.
        """
        keys = [key_name(each) if each != NO_KEY else "" for each in self.profile.key_map(is_alone)]
        self.close_switch(keys.index(key), self.now if at is None else at, hold, bounce)

    def close_switch(self, number: int, pressed: float, hold: float, bounce: float = 0) -> None:
        """The same, by the scanner's number for it."""
        pins = self._switches[self.profile.key_map()[number]]
        for edge, is_closed in ((pressed, True), (pressed + hold, False)):
            self._changes.append((edge, *pins, is_closed))
            ms = edge + self._chatter.uniform(*_CHATTER_MS)
            while ms < edge + bounce:
                back = min(ms + self._chatter.uniform(*_CHATTER_MS), edge + bounce)
                self._changes += [(ms, *pins, not is_closed), (back, *pins, is_closed)]
                ms = back + self._chatter.uniform(*_CHATTER_MS)

    def run(self, ms: float) -> None:
        self._run_checked(ms, _CRASH.pattern)

    def run_until(self, start: str, within: float = 20_000) -> Line:
        """Run to the next console line that begins with `start`."""
        for line in self._run_checked(within, f"^{re.escape(start)}|{_CRASH.pattern}"):
            if line.text.startswith(start):
                return line
        raise self.fault(f"no `{start}` within {within:g} ms")

    def screenshot(self) -> Image.Image:
        """What the panel shows now. Its `save` writes a PNG."""
        return self.trace.panel.image()

    def _run_checked(self, ms: float, pattern: str) -> list[Line]:
        known = len(self.trace.lines)
        self._advance(ms, pattern)
        lines = self.trace.lines[known:]
        if any(_CRASH.search(line.text) for line in lines):
            self._advance(_TRACEBACK_MS, _CRASH.pattern)
            raise self.fault("the program crashed")
        return lines

    def _advance(self, ms: float, pattern: str) -> None:
        assert self._node.stdin and self._node.stdout
        request = {"switches": self._changes, "until_ms": self.now + ms, "until_line": pattern}
        print(json.dumps(request), file=self._node.stdin, flush=True)
        self._changes = []
        text = self._node.stdout.readline()
        if not text:
            raise self.fault("the emulator stopped")
        answer = json.loads(text)
        self.now = answer["ms"]
        for event in answer["events"]:
            self.trace.add(*event)
        if answer["fault"]:
            raise self.fault(answer["fault"])

    def fault(self, reason: str) -> BoardFault:
        ending = "\n".join(line.text for line in self.trace.lines[-_QUOTED_LINES:])
        return BoardFault(f"at {self.now:.0f} ms: {reason}. The console ends:\n{ending}")

    def _gpio(self, name: str | None) -> int | None:
        return int(self._pins[name].removeprefix("GPIO")) if name else None
