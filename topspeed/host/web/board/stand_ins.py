"""Just enough of a board's modules for the game to run on MicroPython, in the page and in tests.

None allocates in a race. MicroPython skips annotations, so they need no `__future__` here.
"""

import os
import sys
from array import array
from collections import deque
from io import StringIO

from framebuf import RGB565, FrameBuffer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TICKS_PERIOD = 1 << 29
NVM_SIZE = 4096


class Outside:
    """All that leaves the board. Here it goes nowhere."""

    def send(self, command: int, data: Any) -> None:
        pass

    def set_backlight(self, share: float) -> None:
        pass

    def show_text(self, lines: list[str]) -> None:
        pass

    def show_leds(self, colours: array[int], brightness: float) -> None:
        pass

    def sound(self, hertz: int) -> None:
        pass

    def keep(self, nvm: bytearray) -> None:
        pass

    def reload(self) -> None:
        raise SystemExit("the game asked to start again")


class Namespace:
    def __init__(self, *_: Any, **names: Any) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class Clock:
    now = TICKS_PERIOD - 65_536  # as after a reset

    @classmethod
    def advance(cls, ms: int) -> None:
        cls.now = (cls.now + ms) % TICKS_PERIOD


class Scanner:
    """It is its own event queue."""

    only: "Scanner"
    overflowed = False

    def __init__(self, lines: Any = (), columns: Any = (), key_count: int = 0, **_: Any) -> None:
        self.key_count = key_count or len(lines) * len(columns)
        self.events = Scanner.only = self
        self._edges: deque[int] = deque((), 256)

    def change(self, key_number: int, pressed: bool, ms_ago: int = 0) -> None:
        """Two entries, as one integer for both would be a large one on 32 bits."""
        self._edges.append((Clock.now - ms_ago) % TICKS_PERIOD)
        self._edges.append(key_number << 1 | pressed)

    def get_into(self, event: Any) -> bool:
        if not self._edges:
            return False
        event.timestamp = self._edges.popleft()
        edge = self._edges.popleft()
        event.key_number, event.pressed = edge >> 1, edge & 1 == 1
        return True

    def clear(self) -> None:
        while self._edges:
            self._edges.popleft()

    def reset(self) -> None:
        pass


class Bitmap(array):  # type: ignore[type-arg]
    def __init__(self, width: int, height: int, value_count: int) -> None:
        super().__init__("H", bytes(2 * width * height))  # type: ignore[call-arg]
        self._frame = FrameBuffer(self, width, height, RGB565)

    def fill(self, value: int) -> None:
        self._frame.fill(value)


class Display:
    """displayio draws only text for the game, so the text is handed on as it is."""

    root_group: Any = None

    def __init__(self, bus: Outside, width: int = 160, height: int = 128, **_: Any) -> None:
        self.bus, self.width, self.height = bus, width, height

    brightness = property(None, lambda self, share: self.bus.set_backlight(share))

    def refresh(self) -> None:
        self.bus.show_text([label.text for label in self.root_group])


class NeoPixel:
    def __init__(self, outside: Outside, count: int) -> None:
        self._outside = outside
        self._colours = array("I", [0] * count)
        self.brightness = 0.0

    def __len__(self) -> int:
        return len(self._colours)

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    def fill(self, colour: int) -> None:
        for index in range(len(self._colours)):
            self._colours[index] = colour

    def show(self) -> None:
        self._outside.show_leds(self._colours, self.brightness)


class Pwm:
    def __init__(self, outside: Outside) -> None:
        self._outside = outside
        self.frequency = 0

    duty_cycle = property(None, lambda self, duty: self._outside.sound(duty and self.frequency))


class Nvm:
    def __init__(self, outside: Outside, content: bytes) -> None:
        self._outside = outside
        self._bytes = bytearray(content or b"\xff" * NVM_SIZE)

    def __len__(self) -> int:
        return len(self._bytes)

    def __getitem__(self, where: Any) -> Any:
        return self._bytes[where]

    def __setitem__(self, where: Any, value: Any) -> None:
        self._bytes[where] = value
        self._outside.keep(self._bytes)


class Pins(Namespace):
    def __getattr__(self, pin: str) -> str:
        return pin


def _nothing(_: Any = None) -> None:
    pass


def _format_exception(error: Exception) -> list[str]:
    text = StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def install(board_id: str, outside: Any = None, nvm: bytes = b"", urandom: Any = None) -> None:
    outside = outside or Outside()
    modules: dict[str, dict[str, Any]] = {
        "__future__": {"annotations": None},
        "adafruit_display_text": {"wrap_text_to_lines": lambda text, columns: [text]},
        "adafruit_display_text.label": {"Label": Namespace},
        "adafruit_st7789": {"ST7789": Display, "_INIT_SEQUENCE": b""},
        "audioio": {"AudioOut": lambda pin: Namespace(play=_nothing, stop=_nothing, playing=False)},
        "busio": {"SPI": Namespace},
        "digitalio": {
            "DigitalInOut": lambda pin: Namespace(switch_to_output=_nothing, value=False)
        },
        "displayio": {"Bitmap": Bitmap, "Group": list, "release_displays": _nothing},
        "fourwire": {"FourWire": lambda spi, **_: outside},
        "keypad": {
            "Event": lambda: Namespace(timestamp=0, key_number=0, pressed=False),
            "KeyMatrix": Scanner,
            "ShiftRegisterKeys": Scanner,
        },
        "microcontroller": {
            "nvm": Nvm(outside, nvm),
            "disable_interrupts": _nothing,
            "enable_interrupts": _nothing,
        },
        "neopixel": {"NeoPixel": lambda pin, count, **_: NeoPixel(outside, count)},
        "os": {
            "listdir": os.listdir,
            "uname": lambda: Namespace(sysname="rp2040", release="stand-in"),
            "urandom": urandom or os.urandom,
        },
        "pwmio": {"PWMOut": lambda pin, **_: Pwm(outside)},
        "supervisor": {
            "ticks_ms": lambda: Clock.now,
            "reload": outside.reload,
            "runtime": Namespace(),
        },
        "synthio": {
            "Synthesizer": lambda **_: Namespace(press=_nothing),
            "Note": Namespace,
            "midi_to_hz": abs,
        },
        "terminalio": {"FONT": None},
        "time": {"sleep": _nothing},
        "traceback": {"format_exception": _format_exception},
    }
    installed: dict[str, Any] = sys.modules
    for name, names in modules.items():
        installed[name] = Namespace(**names)
    installed["board"] = Pins(board_id=board_id, DISPLAY=Display(outside))
