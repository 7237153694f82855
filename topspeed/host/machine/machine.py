"""The simulated device from the outside: its switches, and all that can be seen and heard."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from topspeed.boards.board import Board
from topspeed.device.roles import key_name
from topspeed.host.machine.clock import Reset
from topspeed.host.machine.console import Console
from topspeed.host.machine.drive import Drive
from topspeed.host.machine.hardware import TICKS_AT_RESET, Colour, Hardware
from topspeed.host.machine.interpreter import Interpreter
from topspeed.host.machine.models import MODELS
from topspeed.host.machine.published import Mark

Switch = int | str  # a key, or the name of a built-in button


class Machine:
    """A device that is powered on by its first `run`. Use it in a `with` block.

    settings: the text of settings.toml. The device is built as it says, unless `wiring` is given.
    files: by path on the drive, what to add or replace. None leaves a file out.
    ticks: `supervisor.ticks_ms()` at power-on.
    loop_ms: what a pass through the firmware's loop costs. Nothing else does, but waits.
    entropy: seeds `os.urandom`. With None, no two runs are alike.
    on_save: gets the nvm after a `run` that wrote to it, before `on_line` gets that run's lines.
    """

    def __init__(
        self,
        board: str = "tabletop",
        *,
        settings: bytes | str | None = None,
        nvm: bytes | None = None,
        files: Mapping[str, bytes | str | None] | None = None,
        wiring: Board | None = None,
        ticks: int = TICKS_AT_RESET,
        loop_ms: float = 1,
        entropy: int | None = 0,
        on_line: Callable[[str], None] | None = None,
        on_save: Callable[[bytes], None] | None = None,
    ) -> None:
        drive = Drive(board, {"settings.toml": settings, **(files or {})})
        model = MODELS[board]
        self.wiring = wiring or model.read_settings(drive.files.get("settings.toml")).profile
        self._hardware = hardware = Hardware(model, self.wiring, nvm, loop_ms, entropy)
        self._clock = hardware.clock
        self._interpreter = Interpreter(hardware, drive, Console(self._hear), ticks)
        self._on_line = on_line
        self._on_save = on_save
        self._awaited: str | None = None

        self.console: list[str] = []
        self.panel = hardware.panel
        self.published = hardware.panel.published
        self.nvm = hardware.nvm
        self.files = drive.files
        self.led_frames = hardware.led_frames
        self.tones = hardware.tones
        self.resets = self._interpreter.resets  # the reason for each since power-on
        self.errors = self._interpreter.errors  # those that the firmware did not catch
        self._clock.start(self._interpreter.live)

    def __enter__(self) -> Machine:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._clock.stop()

    @property
    def now(self) -> int:
        """Milliseconds since power-on."""
        return self._clock.now

    @property
    def leds(self) -> list[Colour]:
        return self._hardware.leds

    @property
    def speaker_parts_on(self) -> set[str]:
        """Of "amplifier" and "output". Either can be on in silence, and draws on the battery."""
        return self._hardware.speaker_parts_on

    @property
    def halted(self) -> bool:
        """No program runs: it has ended, or the board is in safe mode, or has lost power."""
        return self._interpreter.is_halted

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The board's `sys.modules`."""
        return self._interpreter.modules

    @property
    def app(self) -> Any:
        """The game's `App`, or None while it does not run."""
        frame = self._clock.waiting_in
        while frame:
            # By its class, since packing shortens the names of variables.
            for each in frame.f_locals.values():
                if type(each).__name__ == "Guard":
                    return each.app
            frame = frame.f_back
        return None

    @property
    def usb_devices(self) -> set[str]:
        """The optional ones that boot.py has left on."""
        return self._interpreter.system.usb_devices

    def run(self, ms: int) -> None:
        heard, written = len(self.console), len(self.nvm.writes)
        try:
            self._clock.run_to(self.now + ms)
        finally:
            # Handed on here, so that an error in `on_line` is not the firmware's to catch.
            if self._on_save and len(self.nvm.writes) > written:
                self._on_save(bytes(self.nvm))
            if self._on_line:
                for line in self.console[heard:]:
                    self._on_line(line)

    def run_until(self, line: str, timeout: int = 60_000) -> None:
        """Run until the console next prints `line`, and on to the end of that millisecond."""
        self._awaited = line
        self.run(timeout)
        missed, self._awaited = self._awaited, None
        if missed is not None:
            ending = "\n".join(self.console[-20:])
            raise TimeoutError(f"no {line!r} in {timeout} ms. The console ends:\n{ending}")

    def stall(self, ms: int) -> None:
        """Let time pass as in a long garbage collection: keys are scanned, but not read."""
        self._clock.move_to(self.now + ms)

    def jump_clock(self, ms: int) -> None:
        """Add to `ticks_ms()` and the keys' stamps until the next reset, as a SAMD51 can."""
        self.run(0)
        self._hardware.jump_ticks(ms)

    def set_key(self, key: int, down: bool, alone: bool = False) -> None:
        """Close or open a key's switch. `alone`: its place when only White is a person."""
        circuit = self._hardware.circuit
        if self.wiring.buttons and key in self.wiring.key_map(alone):
            self.set_button(self.wiring.button_names()[self.wiring.key_map(alone).index(key)], down)
            return
        for wired_key, first, second in self.wiring.switches():
            if wired_key == key and (pin := circuit.pin(first)):
                change = circuit.closed.add if down else circuit.closed.discard
                change((pin, circuit.pin(second)))
                circuit.changes += 1
                return
        raise ValueError(f"this device has no {key_name(key)} key")

    def set_switch(self, switch: Switch, down: bool) -> None:
        if isinstance(switch, str):
            self.set_button(switch, down)
        else:
            self.set_key(switch, down)

    def set_button(self, button: str, down: bool) -> None:
        """Press or release a built-in button."""
        circuit, wiring = self._hardware.circuit, self.wiring
        number = wiring.button_names().index(button)
        (circuit.buttons.add if down else circuit.buttons.discard)(number)
        if wiring.button_pins and (pin := circuit.pin(wiring.button_pins[number])):
            (circuit.closed.add if down else circuit.closed.discard)((pin, None))
        if wiring.stick_pins and number >= (first := len(wiring.buttons) - 4):
            left, right, up, down = (first + way in circuit.buttons for way in range(4))
            self.lean_stick(right - left, down - up)
        circuit.changes += 1

    def tap_target(self, target: Mark) -> None:
        """As on a touch screen. A board has no such input, so this reaches into the game's loop."""
        if app := self.app:
            app.taps.append(target.tap)

    def lean_stick(self, x: float, y: float) -> None:
        """Each from -1 to 1: to the right, and down."""
        circuit = self._hardware.circuit
        for name, lean in zip(self.wiring.stick_pins, (x, y), strict=True):
            circuit.voltages[circuit.pin(name)] = round(0x7FFF * (1 + lean))

    def reset(self, reason: str = "POWER_ON", safe_mode: str = "NONE") -> None:
        """Restart the chip. The names are those of ResetReason and SafeModeReason."""
        self.run(0)
        self._clock.interruption = Reset(reason, safe_mode)
        self.run(0)

    def enter_safe_mode(self, reason: str = "BROWNOUT") -> None:
        self.reset("BROWNOUT" if reason == "BROWNOUT" else "SOFTWARE", reason)

    def forget(self) -> None:
        """Empty the logs, which otherwise grow for as long as the machine runs."""
        for log in (self.console, self.led_frames, self.tones, self.panel.blits, self.nvm.writes):
            log.clear()

    def _hear(self, line: str) -> None:
        self.console.append(line)
        if line == self._awaited:
            self._awaited = None
            self._clock.deadline = self.now
