"""A private copy of Blinka's displayio, on simulated pins, mended where it is unlike a board."""

from __future__ import annotations

from array import array
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from topspeed.host.machine import bitmaps
from topspeed.host.machine.hardware import Hardware
from topspeed.host.machine.importer import Importer, Source, installed_source, module_of
from topspeed.host.machine.modules.pins import PIN_MODULES, SPI

BLINKA_MODULES = ("busdisplay", "displayio", "fontio", "fourwire", "terminalio", "vectorio")
_PRIVATE = (*BLINKA_MODULES, "adafruit_bitmap_font", "i2cdisplaybus", "paralleldisplaybus")
_DISPLAYIO_NAMES = (
    "Bitmap", "ColorConverter", "Colorspace", "Group", "OnDiskBitmap", "Palette", "TileGrid",
    "release_displays",
)  # fmt: skip
_TYPE_NAMES = ("I2C", "SPI", "Pin", "ReadableBuffer", "WriteableBuffer")
# Wake, 16-bit colour, display on, and an addressing, whose byte follows.
_BUILT_IN_START = b"\x11\x00\x3a\x01\x05\x29\x00\x36\x01"
_BACKLIGHT_HERTZ = 50_000

# The copy serves every machine in the process. Each one's thread names its own hardware here.
current_hardware: ContextVar[Hardware] = ContextVar("hardware")


def blinka_module(name: str) -> ModuleType:
    module = _blinka().load(name)
    if name == "displayio":
        return module_of(name, **{public: getattr(module, public) for public in _DISPLAYIO_NAMES})
    return module


def start_built_in_display(hardware: Hardware) -> object:
    """What CircuitPython does for `board.DISPLAY` before any program runs."""
    sck, mosi, dc, cs, light = hardware.display_pins
    assert sck, "a board's file names its display's pins"
    bus = blinka_module("fourwire").FourWire(SPI(sck, mosi), command=dc, chip_select=cs)
    width, height = hardware.panel.size
    start = _BUILT_IN_START + bytes([hardware.wiring.display_addressing])
    return blinka_module("busdisplay").BusDisplay(
        bus, start, width=width, height=height, backlight_pin=light
    )


def _find(name: str) -> Source | ModuleType | None:
    if name.partition(".")[0] in _PRIVATE:
        return installed_source(name)
    if name in ("busio", "microcontroller", "circuitpython_typing"):  # for its annotations only
        return module_of(name, **dict.fromkeys(_TYPE_NAMES, Any))
    if name in PIN_MODULES:
        return PIN_MODULES[name]
    return import_module(name)


@cache
def _blinka() -> Importer:
    blinka = Importer(_find, {})
    displayio = blinka.load("displayio")
    # Its refresh thread goes by the wall clock. Hardware.wait() does that work instead.
    displayio._stop_background()
    vars(displayio).update(allocate_display=_add_display, release_displays=_release_displays)
    _mend_buses(blinka)
    _mend_backlight(blinka)
    _mend_bitmaps(blinka)
    return blinka


def _add_display(display: object) -> None:
    displays = current_hardware.get().displays
    if displays:
        raise RuntimeError("Too many displays")
    displays.append(display)


def _release_displays() -> None:
    """An SPI made by this program stays in use, as on a board: it is the program's to deinit."""
    hardware = current_hardware.get()
    parts = [vars(display).get("_backlight") for display in hardware.displays]
    for bus in hardware.display_buses:
        parts += bus._dc, bus._chip_select, bus._reset
    for part in filter(None, parts + hardware.inherited_spis):
        part.deinit()
    for display in hardware.displays:
        display._release()
    hardware.displays.clear()
    hardware.display_buses.clear()


def _mend_buses(blinka: Importer) -> None:
    virtual_time = module_of(
        "time",
        sleep=lambda seconds: current_hardware.get().clock.spend(seconds * 1000),
        monotonic=lambda: current_hardware.get().clock.now / 1000,
    )
    for name in ("busdisplay", "fourwire", "displayio._displaycore"):
        vars(blinka.load(name)).update(time=virtual_time)

    four_wire = blinka.load("fourwire").FourWire
    start_bus = four_wire.__init__

    def start_and_hold_bus(bus: object, *arguments: object, **options: object) -> None:
        buses = current_hardware.get().display_buses
        if buses:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        start_bus(bus, *arguments, **options)
        buses.append(bus)

    four_wire.__init__, four_wire.send = start_and_hold_bus, _send


def _send(bus: Any, command: int, data: object) -> None:
    """In one go. Blinka's works each pin in turn, which takes longer than all of the game."""
    sck = bus._spi._live_pin()
    hardware, select = sck.hardware, bus._chip_select
    pins = sck, bus._spi._mosi, bus._dc._live_pin(), select and select._live_pin()
    mode = 2 * bus._polarity + bus._phase
    if hardware.reaches_panel(*pins) and hardware.panel.follows(bus._frequency, mode):
        hardware.panel.command(command)
        hardware.panel.data(bitmaps.buffer_of(data).tobytes(), hardware.clock.now)


def _mend_backlight(blinka: Importer) -> None:
    """Its PWM is as fast as on a board, where that decides what may share its timer."""
    bus_display = blinka.load("busdisplay").BusDisplay
    start = bus_display.__init__

    def start_faster(display: object, *arguments: object, **options: Any) -> None:
        start(display, *arguments, **options)
        if pin := options.get("backlight_pin"):
            pin.hertz = _BACKLIGHT_HERTZ

    bus_display.__init__ = start_faster


def _mend_bitmaps(blinka: Importer) -> None:
    bitmap = blinka.load("displayio._bitmap")
    # Blinka asks for C longs, which on most PCs are twice a board's words and pad every line.
    vars(bitmap).update(array=lambda _, words: array("I", words))
    bitmap.Bitmap.fill = bitmaps.fill

    font = blinka.load("terminalio").FONT
    any_glyph = font.get_glyph
    # Only ASCII is in every board's font.
    font.get_glyph = lambda code: any_glyph(code) if 0x20 <= code < 0x7F else None
