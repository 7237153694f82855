"""For the maker: a test picture, the LEDs, a tune, and each key in turn. The console has it all."""

from __future__ import annotations

import gc
import os

from micropython import const

from topspeed import __version__
from topspeed.device.diagnosis import Diagnosis
from topspeed.device.roles import MENU_KEY, NO_KEY, PREV_KEY, ROLE_BITS, SEAT_SHIFT
from topspeed.scenes.scene import Scene
from topspeed.screen import pages, tunes
from topspeed.screen.timer import Job

MESSAGES = ("ask", "good", "swapped", "open", "shorted", "unclear", "stuck", "console")
_MESSAGE_LINES = const(3)
_STUCK_MS = const(3000)
_FIRST_MS = const(30_000)  # to answer in: there is the picture to look at first
_LATER_MS = const(5000)
_SETTLED_MS = const(15)
_CHASE_MS = const(120)
_CHASE = (("red", 0xFF0000), ("green", 0x00FF00), ("blue", 0x0000FF))


def _report(text: str) -> None:
    print("self-test:", text)


class SelfTest(Scene):
    """It watches contacts, not presses: a wrong wire may close one that is no key."""

    def open(self, seat: int, argument: None) -> None:
        keys, screen = self.keys, self.screen
        free = gc.mem_free() // 1000  # type: ignore[attr-defined]
        release = os.uname().release
        _report(
            f"Top Speed {__version__}, CircuitPython {release}, {screen.baked.size}, {free} kB free"
        )
        screen.turn = 0  # so that it shows which way up the panel is
        screen.show(pages.SELF_TEST, 0, f"{__version__}, CircuitPython {release}", free)
        self._lamps = bytearray(len(keys.key_map))
        for number in range(len(keys.key_map)):
            self._draw_key(number, pages.UNTRIED_LAMP)
        self._diagnosis = Diagnosis(self.parts.key_wires, keys.key_map)
        self._to_ask = self._diagnosis.numbers()
        self._menu_role = PREV_KEY if keys.number_of(MENU_KEY) < 0 else MENU_KEY
        self._closed: list[int] = []  # by the key that is down now
        self._last: list[int] = []
        self._closed_at = self._down_at = 0
        keys.find_held()
        self._stuck = [number for number, is_down in enumerate(keys.down) if is_down]
        self.sound.is_muted = False
        self.sound.play(tunes.WIN)
        _report("playing a tune; press each key that is named, or menu twice to leave")
        self._ask(0, _FIRST_MS)
        Job(self.timer, self._watch).start()
        if self.light.lights.count:
            Job(self.timer, self._run_along).start()

    def _watch(self, frame: int) -> int:
        now = self.timer.time
        # The lists are not made for nothing, as the collector would then run all the time.
        if (self._stuck or any(self.keys.down)) and (numbers := self._pressed()):
            self._hold(numbers, now)
        elif self._closed:
            if now - self._down_at > _SETTLED_MS:
                self._answer(now)
        elif self._to_ask and now >= self._due:
            self._answer(now)
        return 1

    def _pressed(self) -> list[int]:
        down = [number for number, is_down in enumerate(self.keys.down) if is_down]
        self._stuck = [number for number in self._stuck if number in down]
        return [number for number in down if number not in self._stuck]

    def _hold(self, numbers: list[int], now: int) -> None:
        if not self._closed:
            is_menu = self.keys.key_map[numbers[0]] & ROLE_BITS == self._menu_role
            if is_menu and numbers == numbers[:1] == self._last:
                self.parts.light_up()
                self.leave("done")
            self._closed_at = now
            self.sound.play(tunes.TICK)
        self._down_at = now
        for number in numbers:
            if number not in self._closed:
                self._closed.append(number)
                self._draw_key(number, pages.DOWN_LAMP)
        if now - self._closed_at > _STUCK_MS:
            self._stuck += numbers
            self._closed = []
            self._due = now + _LATER_MS
            _report(self._diagnosis.name_of(numbers[0]) + " is stuck")
            self._name_key("stuck", numbers[0])

    def _answer(self, now: int) -> None:
        closed, self._closed = sorted(self._closed), []
        for number in closed:
            self._draw_key(number, self._lamps[number])
        self._last = closed
        if self._to_ask:
            number = self._to_ask.pop(0)
            _report(f"{self._diagnosis.name_of(number)} {self._diagnosis.hear(number, closed)}")
            self._mark_key(number, pages.GOOD_LAMP if closed == [number] else pages.BAD_LAMP)
            self._ask(now, _LATER_MS)

    def _ask(self, now: int, ms: int) -> None:
        diagnosis = self._diagnosis
        self._due = now + ms
        if self._to_ask:
            _report("press " + diagnosis.name_of(self._to_ask[0]))
            self._mark_key(self._to_ask[0], pages.ASKED_LAMP)
            self._name_key("ask", self._to_ask[0])
            return
        self._last = []
        diagnosis.conclude(self._stuck)
        for _, _, sentence in diagnosis.faults or [("", "", "every key works")]:
            _report(sentence)
        if diagnosis.settings:
            _report("move those wires, or put this in settings.toml:")
            print("\n".join(diagnosis.settings))
        self._say([fault[:2] for fault in diagnosis.faults] or [("good", "")])

    def _mark_key(self, number: int, lamp: int) -> None:
        self._lamps[number] = lamp
        self._draw_key(number, lamp)

    def _draw_key(self, number: int, lamp: int) -> None:
        key = self.keys.key_map[number]
        if key != NO_KEY:
            place = number if self.parts.has_buttons else key
            self.screen.show_at(pages.AT_KEY, place, pages.KEY_LAMP, lamp)

    def _name_key(self, message: str, number: int) -> None:
        """A contact that is no key goes by its pins."""
        key = self.keys.key_map[number]
        self._say([(message, self._diagnosis.name_of(number) * (key == NO_KEY))])
        if key != NO_KEY:
            role = number if self.parts.has_buttons else key & ROLE_BITS
            self.screen.show(pages.KEY_NAME, 0, key >> SEAT_SHIFT, role)

    def _say(self, messages: list[tuple[str, str]]) -> None:
        """Each is one of MESSAGES, and what fills it. The console has those with no room."""
        if len(messages) > _MESSAGE_LINES:
            messages[_MESSAGE_LINES - 1 :] = [("console", "")]
        for line in range(_MESSAGE_LINES):
            name, filling = messages[line] if line < len(messages) else ("", "")
            index = MESSAGES.index(name) if name else len(MESSAGES)
            self.screen.show_at(pages.AT_MESSAGE, line, pages.MESSAGE, index, filling)

    def _run_along(self, frame: int) -> int:
        lights = self.light.lights
        lap, index = divmod(frame, lights.count)
        name, rgb = _CHASE[lap // (1 if lights.count > 1 else 8) % 3]
        if lap < 3 and not index and lights.count > 1:
            _report(f"{name} runs along {lights.count} LEDs from White's end")
        lights.fill(0)
        lights.set(index, rgb)
        lights.set_brightness(1)
        return _CHASE_MS


SCENE = SelfTest
