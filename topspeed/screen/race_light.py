"""What the LED strip shows. Nothing here allocates."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import DECK_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.lights import Lights
    from topspeed.rules.cards import Player

PALE = const(0x181818)
GREEN = const(0x00A000)
BLUE = const(0x000860)
GOLD = const(0x806000)
RED = const(0x900000)
ICY = const(0x0060A0)

_WHOLE = const(256)  # a reach counts in 256ths of an LED
_START_RED = const(0xFF0000)
_WHITES = const(0x555555)  # for each card or point of a lead, up to three
_BLACKS = const(0x551500)


class RaceLight:
    """Each picture waits for `lights.show()`. `turned`: White sits at the far end of the strip."""

    def __init__(self, lights: Lights) -> None:
        self.lights = lights
        self.turned = False

    def start_lights(self, lit: int, of: int) -> None:
        """Red, from both ends to the middle."""
        count = self.lights.count
        for index in range(count):
            is_lit = min(index, count - 1 - index) * 2 * of < count * lit
            self.lights.set(index, _START_RED if is_lit else 0)

    def race(self, white_left: int, black_left: int, player: Player, glow: int = 0) -> None:
        """One player's half: from their end towards the middle, as their deck shrinks."""
        strip, count = self.lights.strip, self.lights.count
        half = count * _WHOLE // 2
        white = half * (DECK_SIZE - white_left) // DECK_SIZE
        black = half * (DECK_SIZE - black_left) // DECK_SIZE
        reach, full = black if player else white, 0xFF3F00 if player else 0xFFFFFF
        index, step = count - 1 if player != self.turned else 0, -1 if player != self.turned else 1
        for _ in range(count // 2):
            if 0 < reach < 255:
                strip[index] = reach << 16 | reach >> 2 << 8 if player else reach * 0x010101
            else:
                strip[index] = full if reach > 0 else glow
            reach -= _WHOLE
            index += step
        if count & 1:  # the two share the middle one
            self._reach(white, black, count // 2, count // 2 + 1, glow)

    def tug_of_war(self, white_points: int, black_points: int) -> None:
        length = self.lights.count * _WHOLE
        total = white_points + black_points
        white = length * white_points // total if total else length // 2
        self._reach(white, length - white, 0, self.lights.count)

    def _reach(self, white: int, black: int, first: int, end: int, glow: int = 0) -> None:
        lights = self.lights
        last = lights.count - 1
        white -= first * _WHOLE
        black -= (last - first) * _WHOLE
        for index in range(first, end):
            snow = 0 if white < 0 else 255 if white > 255 else white
            ember = 0 if black < 0 else 255 if black > 255 else black
            red = snow + ember
            rgb = (255 if red > 255 else red) << 16 | snow + (ember >> 2) << 8 | snow
            lights.set(last - index if self.turned else index, rgb or glow)
            white -= _WHOLE
            black += _WHOLE


class OneLight(RaceLight):
    """For a device with one LED, or none. It has the colour of whoever leads."""

    def start_lights(self, lit: int, of: int) -> None:
        self.lights.fill(0xFF * lit // of << 16)

    def race(self, white_left: int, black_left: int, player: Player, glow: int = 0) -> None:
        self.tug_of_war(black_left, white_left)
        if glow:
            self.lights.fill(glow)

    def tug_of_war(self, white_points: int, black_points: int) -> None:
        lead = white_points - black_points
        self.lights.fill(min(3, abs(lead)) * (_WHITES if lead > 0 else _BLACKS))
