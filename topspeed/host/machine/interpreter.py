"""What CircuitPython does between resets: which file runs when, and what it can import."""

from __future__ import annotations
import __future__

from importlib import import_module
from types import ModuleType
from typing import NoReturn

from topspeed.host.machine.bitmaps import buffer_of
from topspeed.host.machine.blinka import (
    BLINKA_MODULES,
    blinka_module,
    current_hardware,
    start_built_in_display,
)
from topspeed.host.machine.clock import PowerCut, Reset
from topspeed.host.machine.console import Console
from topspeed.host.machine.drive import Drive
from topspeed.host.machine.hardware import TICKS_AT_RESET, Hardware
from topspeed.host.machine.importer import Importer, Source, installed_source
from topspeed.host.machine.modules.audio import AUDIOIO, SYNTHIO
from topspeed.host.machine.modules.keypad import KEYPAD
from topspeed.host.machine.modules.pins import PIN_MODULES
from topspeed.host.machine.modules.standard import SHARED_WITH_PC, standard_modules
from topspeed.host.machine.modules.system import NextCode, Reload, RunReason, System

_LIBRARIES = (
    "adafruit_display_text", "adafruit_ili9341", "adafruit_pixelbuf", "adafruit_st7789", "neopixel",
)  # fmt: skip
# A board never evaluates annotations, and the Adafruit libraries count on that.
_NO_ANNOTATIONS = __future__.annotations.compiler_flag
_RESTART_MS = 100
_A_DAY_MS = 86_400_000


class Interpreter:
    def __init__(self, hardware: Hardware, drive: Drive, console: Console, ticks: int) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.resets: list[str] = []
        self.errors: list[Exception] = []
        self.is_halted = False
        self.system = System(hardware, Reset("POWER_ON"))
        self._hardware = hardware
        self._drive = drive
        self._console = console
        self._first_ticks = ticks
        self._built_in: dict[str, ModuleType] = {}

    def live(self) -> NoReturn:
        """From power-on until the simulation ends."""
        hardware = self._hardware
        current_hardware.set(hardware)
        hardware.reset(self._first_ticks)
        while True:
            try:
                try:
                    self._boot()
                except PowerCut:
                    hardware.reset(TICKS_AT_RESET)
                self.is_halted = True
                while True:
                    hardware.clock.spend(_A_DAY_MS)
            except Reset as reset:
                self.is_halted = False
                self.resets.append(reset.reason)
                self.system = System(hardware, reset)
                hardware.clock.interruption = None
                hardware.reset(TICKS_AT_RESET)

    def _boot(self) -> None:
        hardware, system = self._hardware, self.system
        self._drive.reset()
        if self.resets:
            hardware.clock.spend(_RESTART_MS)
        if hardware.wiring.display == "built-in":
            start_built_in_display(hardware)
        safe_mode = system.runtime.safe_mode_reason.name
        if safe_mode != "NONE":
            if safe_mode != "USER":
                self._run("safemode.py")
            self._console.print("Running in safe mode! Not running saved code.")
            return
        self._run("boot.py")
        system.has_usb_started = True
        while self._run_code():
            system.runtime.run_reason = RunReason.SUPERVISOR_RELOAD
            hardware.clock.spend(_RESTART_MS)

    def _run_code(self) -> bool:
        """Run code.py once, and tell whether it is to run again."""
        system = self.system
        # The options are read now, so those that this run sets apply only to the next.
        options = system.next_code
        ending = self._run(options.filename or "code.py")
        if system.next_code is options and not getattr(options, f"sticky_on_{ending}"):
            system.next_code = NextCode()
        if ending != "error":
            system.watchdog.mode = None
        if ending == "reload":
            return True
        self._console.print("Code done running.")
        return bool(getattr(options, f"reload_on_{ending}"))

    def _run(self, path: str) -> str:
        """Run a file on a fresh heap. It ends in "success", "error" or "reload"."""
        hardware, console = self._hardware, self._console
        own_builtins = {"memoryview": buffer_of, "open": self._drive.open, "print": console.print}
        importer = Importer(self._find, own_builtins, _NO_ANNOTATIONS)
        self.modules = importer.modules
        built_in = [KEYPAD, SYNTHIO, *PIN_MODULES.values(), *self.system.modules()]
        built_in += standard_modules(hardware, self._drive, console, importer.modules)
        built_in += [] if hardware.model.is_rp2 else [AUDIOIO]
        self._built_in = {module.__name__: module for module in built_in}
        ending = "success"
        try:
            if source := self._drive.source(path):
                importer.run(source, ModuleType("__main__"))
        except SystemExit:
            pass
        except Reload:
            ending = "reload"
            hardware.clock.interruption = None
        except Exception as error:
            ending = "error"
            self.errors.append(error)
            console.print_exception(error)
        hardware.release_pins()
        for display in hardware.displays:
            display.auto_refresh = True
        return ending

    def _find(self, name: str) -> Source | ModuleType | None:
        if name in self._built_in:
            return self._built_in[name]
        if name in BLINKA_MODULES:
            return blinka_module(name)
        if name in SHARED_WITH_PC:
            return import_module(name)
        if source := self._drive.module_source(name):
            return source
        return installed_source(name) if name.partition(".")[0] in _LIBRARIES else None
