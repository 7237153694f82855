"""Tunes that play while the game goes on."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import elapsed, later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pwmio import PWMOut

REST = const(0)
_TOP_OCTAVE = const(9)
_TOP_OCTAVE_HZ = (4186, 4435, 4699, 4978, 5274, 5588, 5920, 6272, 6645, 7040, 7459, 7902)


class Voice:
    """The voice of a device that has none."""

    def sing(self, note: int) -> None:
        """Hold a MIDI note until the next call. REST is silence."""


class Piezo(Voice):
    def __init__(self, pwm: PWMOut) -> None:
        self._pwm = pwm

    def sing(self, note: int) -> None:
        if note != REST:
            self._pwm.frequency = _TOP_OCTAVE_HZ[note % 12] >> _TOP_OCTAVE - note // 12
        self._pwm.duty_cycle = 0 if note == REST else 0x8000


class Sound:
    """A tune is bytes in pairs: a note, and its length in hundredths of a second."""

    def __init__(self, voice: Voice, tunes: list[bytes]) -> None:
        self._voice, self._tunes = voice, tunes
        self._tune = b""
        self._place = self._due = 0
        self.is_playing = False
        self.is_muted = False

    def play(self, tune: int) -> None:
        """It starts with the next `update`, and cuts short whatever was playing."""
        if not self.is_muted:
            self._tune = self._tunes[tune]
            self._place = 0
            self.is_playing = True

    def update(self, now: int) -> bool:
        """Call it while `is_playing`. False if there was nothing to do."""
        place = self._place
        if place and elapsed(now, self._due) < 0:
            return False
        if place == len(self._tune):
            self.stop()
            return True
        self._voice.sing(self._tune[place])
        self._due = later(now, 10 * self._tune[place + 1])
        self._place = place + 2
        return True

    def stop(self) -> None:
        self._voice.sing(REST)
        self.is_playing = False
