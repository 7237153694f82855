"""From the scanner's edges to presses: debounced with no delay, and stamped by the scanner."""

from __future__ import annotations

import keypad
from microcontroller import disable_interrupts, enable_interrupts
from micropython import const
from supervisor import ticks_ms

from topspeed.device.clock import TICKS_MASK, elapsed, later
from topspeed.device.roles import BLACKS, HELD_FOR, MENU_KEY, NO_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.presses import Presses

# A contact counts at once if its switch has been open this long. Bounce lasts up to 8 ms, and
# a finger needs 30 ms or more to come back.
_SETTLED_MS = const(12)
HOLD_MS = const(500)
# The watchdog allows no step to take this long, so it is the clock that has jumped.
_JUMP_MS = const(3_600_000)


class Keys:
    """`now` is the game's clock. `down` and `key_map` go by the scanner's key numbers.

    `key_maps` are for two people and for one. `columns` are those of a matrix that has no diodes,
    or 0. Nothing here allocates in play.
    """

    def __init__(
        self,
        scanner: keypad.KeyMatrix | keypad.Keys | keypad.ShiftRegisterKeys,
        presses: Presses,
        key_maps: tuple[bytes, bytes],
        columns: int,
    ) -> None:
        self._scanner = scanner
        self._events = scanner.events
        self._event = getattr(scanner, "event", None) or keypad.Event()  # a Stick has its own
        self._key_maps = key_maps
        self._columns = columns
        self._opened_at = [-1] * scanner.key_count
        self._hold_due = [-1] * scanner.key_count
        self._fresh = bytearray(scanner.key_count)  # the contacts of one scan
        self._holds = self._closed = self._lead = 0
        self.now = ticks_ms()
        self.presses = presses
        self.down = bytearray(scanner.key_count)
        self.use(is_alone=False)

    def use(self, is_alone: bool, with_holds: bool = False) -> None:
        """`with_holds`: a seat with no key for take back or TOP holds another, as for the menu."""
        self.key_map = key_map = self._key_maps[is_alone]
        self._held_map = bytearray(bytes((NO_KEY,)) * len(key_map))
        self.forget_holds()
        for role in HELD_FOR if with_holds else (MENU_KEY,):
            for seat in (0, BLACKS):
                number = self.number_of(seat | HELD_FOR[role])
                if number >= 0 > self.number_of(seat | role):
                    self._held_map[number] = seat | role

    def number_of(self, key: int) -> int:
        """-1 if no switch is that key."""
        return self.key_map.find(bytes((key,)))

    def poll(self) -> None:
        """Hand on all that has happened, and set `now`."""
        event, down = self._event, self.down
        count = at = 0
        while self._read_edge():
            if self._events.overflowed:
                self._start_afresh()
                return
            stamp = (event.timestamp - self._lead) & TICKS_MASK
            if (self.now - stamp) & TICKS_MASK > _JUMP_MS:
                stamp = self.now
            if count and stamp != at:
                count = self._press(count, at)
            at = stamp
            if self._holds:
                self._fire_holds(at)
            number, is_pressed = event.key_number, event.pressed
            self._closed += is_pressed - down[number]
            down[number] = is_pressed
            opened_at = self._opened_at[number]
            if not is_pressed:
                self._opened_at[number] = at
            elif opened_at < 0 or (at - opened_at) & TICKS_MASK >= _SETTLED_MS:
                self._fresh[count] = number
                count += 1
        if count:
            self._press(count, at)
        if self._holds:
            self._fire_holds(self.now)

    def find_held(self) -> list[int]:
        """The keys that are down now. The scanner keeps quiet about those down from the start."""
        disable_interrupts()
        try:
            self._events.clear()
            self._scanner.reset()
        finally:
            enable_interrupts()
        self.down[:] = bytes(len(self.down))
        while self._read_edge():
            self.down[self._event.key_number] = self._event.pressed
        self._closed = sum(self.down)
        return [key for number, key in enumerate(self.key_map) if self.down[number]]

    def forget_holds(self) -> None:
        """Keys that are down now will not become holds."""
        for number in range(len(self._hold_due) if self._holds else 0):
            self._hold_due[number] = -1
        self._holds = 0

    def _read_edge(self) -> bool:
        """The scanner runs in an interrupt, and takes no lock. An edge that came during a read
        could be left out of its queue's count, and on a SAMD51 one that came while the clock is
        read could put that three days on. `now` does not follow such a jump.
        """
        disable_interrupts()
        try:
            is_there = self._events.get_into(self._event)
            ticks = ticks_ms()
        finally:
            enable_interrupts()
        now = (ticks - self._lead) & TICKS_MASK
        if (now - self.now) & TICKS_MASK > _JUMP_MS:
            self._lead = (ticks - self.now) & TICKS_MASK
        else:
            self.now = now
        return is_there

    def _press(self, count: int, at: int) -> int:
        """A whole scan's contacts, since it takes them all to tell a ghost. None is left."""
        for index in range(count):
            number = self._fresh[index]
            if self._closed > 2 and self._columns and self._may_be_ghost(number):
                continue
            key = self.key_map[number]
            if key != NO_KEY:
                self.presses.add(key, at)
            if self._held_map[number] != NO_KEY:
                self._holds += self._hold_due[number] < 0
                self._hold_due[number] = later(at, HOLD_MS)
        return 0

    def _may_be_ghost(self, number: int) -> bool:
        """Three corners of a rectangle close the fourth, and nothing tells which one that is."""
        down, columns = self.down, self._columns
        column = number % columns
        line = number - column
        for other_line in range(0, len(down), columns):
            for other in range(columns):
                if (
                    other_line != line
                    and other != column
                    and down[line + other] + down[other_line + column] + down[other_line + other]
                    > 1
                ):
                    return True
        return False

    def _fire_holds(self, now: int) -> None:
        for number in range(len(self._hold_due)):
            due = self._hold_due[number]
            if due >= 0 and elapsed(now, due) >= 0:
                self._hold_due[number] = -1
                self._holds -= 1
                if self.down[number]:
                    self.presses.add(self._held_map[number], due)

    def _start_afresh(self) -> None:
        """Edges were lost, so those that are left cannot be trusted."""
        disable_interrupts()
        try:
            self._events.clear()
        finally:
            enable_interrupts()
        self.forget_holds()
        self._closed = 0
        for number in range(len(self.down)):
            self.down[number] = False
            self._opened_at[number] = self.now
