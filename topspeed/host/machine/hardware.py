"""A board with its panel, keys, LEDs and sounder, wired as a profile describes."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass
from typing import Any, NamedTuple

from topspeed.boards.board import Board
from topspeed.host.machine.circuit import Circuit
from topspeed.host.machine.clock import Clock
from topspeed.host.machine.flash import Flash
from topspeed.host.machine.models import Model
from topspeed.host.machine.panel import Glass, Panel

TICKS_PERIOD = 1 << 29
TICKS_AT_RESET = TICKS_PERIOD - 65_536
# A program that asks the time this often, with none passing, is waiting for it in a loop.
_READINGS_A_MS = 50

Colour = tuple[int, int, int]


class Tone(NamedTuple):
    """What sounds from this time on. 0 Hz is silence."""

    time: int
    hertz: int


@dataclass(eq=False)
class Pin:
    """Named as the chip names it. Its state is set by the owner that has claimed it."""

    name: str
    hardware: Hardware
    owner: object = None
    level: bool | None = None  # None is an input
    pulled_up: bool = False
    hertz: float = 0  # of a wave on the pin
    duty: float = 0

    def __repr__(self) -> str:
        names = self.hardware.model.pins
        return "board." + next(alias for alias in names if names[alias] == self.name)

    def read(self) -> bool:
        for other in self.hardware.circuit.joined_to(self):
            if other is None:
                return False
            if other.level is not None:
                return other.level
        return self.pulled_up

    def release(self) -> None:
        self.owner, self.level, self.pulled_up, self.hertz, self.duty = None, None, False, 0, 0
        self.hardware.follow_output(self)


class Hardware:
    def __init__(
        self, model: Model, wiring: Board, nvm: bytes | None, loop_ms: float, entropy: int | None
    ) -> None:
        self.model = model
        self.wiring = wiring
        self.loop_ms = loop_ms
        self.entropy = random.Random(entropy)
        self.clock = clock = Clock()
        self.circuit = Circuit(model.pins, lambda name: Pin(name, self), wiring.diodes)
        self.panel = Panel(Glass.described_by(wiring))
        self.nvm = Flash(
            nvm, model.is_rp2, lambda: clock.now, lambda ms: clock.spend(ms, not model.is_rp2)
        )
        self.sleep_memory = bytearray()  # outlasts a reset; power-on fills it with noise
        self.leds: list[Colour] = [(0, 0, 0)] * wiring.led_count
        self.led_frames: list[list[Colour]] = []
        self.tones: list[Tone] = []
        self.hertz = 0
        # Blinka's objects, which outlive a reload as they do on a board.
        self.displays: list[Any] = []
        self.display_buses: list[Any] = []
        self.inherited_spis: list[Any] = []
        self.interrupt_locks = 0
        self.unlocked_queue_calls = 0  # on a board, each could put the key queue out of step
        self.clock_risks = 0  # sleeps, and readings with interrupts on: a SAMD51's clock may jump
        self.reset_at = 0
        self._ticks_at_reset = TICKS_AT_RESET
        self._read_at = self._readings = 0

        display_pins = (
            wiring.display_sck, wiring.display_mosi, wiring.display_dc,
            wiring.display_cs, wiring.display_backlight,
        )  # fmt: skip
        self.display_pins = [self.circuit.pin(name) for name in display_pins]
        self._sck, self._mosi, self._dc, self._cs, self._backlight = self.display_pins
        has_strip = wiring.led_pin and wiring.led_count
        self._lamp = [] if has_strip else [self.circuit.pin(name) for name in wiring.lamp_pins]
        if self._lamp:
            self.leds = [(0, 0, 0)]
        self._sounder = self.circuit.pin(wiring.piezo_pin or wiring.speaker_pin)
        self._amplifier = self.circuit.pin(wiring.speaker_pin and "SPEAKER_ENABLE")
        self.panel.brightness = float(self._backlight is None)

    def reset(self, ticks: int) -> None:
        self.displays.clear()
        self.display_buses.clear()
        self.release_pins()
        self.clock.watchdog_due = math.inf
        self.reset_at, self._ticks_at_reset = self.clock.now, ticks

    def release_pins(self) -> None:
        """Free all that a program leaves behind, except what displayio holds."""
        self.clock.scanners.clear()
        self.interrupt_locks = 0
        self.inherited_spis = [bus._spi for bus in self.display_buses]
        holders = self.displays + self.display_buses
        kept = [part for holder in holders for part in vars(holder).values()]
        for pin in self.circuit.pins.values():
            if not any(pin.owner is part for part in kept):
                pin.release()

    @property
    def speaker_parts_on(self) -> set[str]:
        parts = {
            "amplifier": self._amplifier and self._amplifier.level,
            "output": self._sounder and getattr(self._sounder.owner, "playing", False),
        }
        return {name for name, is_on in parts.items() if is_on}

    def ticks(self) -> int:
        return (self._ticks_at_reset + self.clock.now - self.reset_at) % TICKS_PERIOD

    def jump_ticks(self, ms: int) -> None:
        self._ticks_at_reset += ms

    def read_ticks(self) -> int:
        """The ticks as a program reads them, which must not stand still for one that waits."""
        self.clock_risks += not self.interrupt_locks
        self._readings = self._readings + 1 if self._read_at == self.clock.now else 0
        self._read_at = self.clock.now
        if self._readings >= _READINGS_A_MS:
            self.wait(1)
        return self.ticks()

    def sleep(self, seconds: float) -> None:
        self.clock_risks += 1
        self.wait(seconds * 1000)

    def wait(self, ms: float) -> None:
        for display in self.displays:
            display._background()
        self.clock.spend(ms)

    def reaches_panel(self, sck: Pin, mosi: Pin | None, dc: Pin, cs: Pin | None) -> bool:
        """A bus on these pins does."""
        return sck is self._sck and mosi is self._mosi and dc is self._dc and self._cs in (None, cs)

    def send_spi(self, sck: Pin, mosi: Pin | None, data: bytes) -> None:
        is_selected = self._cs is None or self._cs.level is False
        if sck is self._sck and mosi is self._mosi and self._dc and is_selected:
            if self._dc.level:
                self.panel.data(data, self.clock.now)
            else:
                for command in data:
                    self.panel.command(command)

    def send_leds(self, pin: Pin, data: bytes) -> None:
        if pin is self.circuit.pin(self.wiring.led_pin):
            order = self.wiring.led_order
            red, green, blue = (data[order.index(part) :: len(order)] for part in "RGB")
            sent = list(zip(red, green, blue, strict=False))[: len(self.leds)]
            self.leds = sent + self.leds[len(sent) :]
            self.led_frames.append(self.leds)

    def follow_output(self, pin: Pin) -> None:
        if pin is self._backlight:
            level = pin.duty if pin.hertz else float(bool(pin.level))
            self.panel.brightness = level if self.wiring.display_dims else float(level > 0.99)
        elif pin in self._lamp:
            red, green, blue = (round(255 * part.duty) for part in self._lamp if part)
            self.leds = [(red, green, blue)]
            self.led_frames.append(self.leds)
        elif self._sounder and pin in (self._sounder, self._amplifier):
            is_heard = 0 < self._sounder.duty < 1 and (not self._amplifier or self._amplifier.level)
            hertz = round(self._sounder.hertz) if is_heard else 0
            if hertz != self.hertz:
                self.hertz = hertz
                self.tones.append(Tone(self.clock.now, hertz))
