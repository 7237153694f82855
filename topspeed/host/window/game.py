"""People at a PC, in real time: keys work the machine's switches, and the mouse its targets."""

from __future__ import annotations

import pygame

from topspeed.device.roles import SEAT_SHIFT
from topspeed.host.machine import Machine
from topspeed.host.machine.machine import Switch
from topspeed.host.machine.published import Mark
from topspeed.host.window.bindings import WINDOW_KEYS, Bindings
from topspeed.host.window.caps import Cap
from topspeed.host.window.help import help_for
from topspeed.host.window.inputs import Inputs, printed_on_keys
from topspeed.host.window.picture import Picture
from topspeed.host.window.screen import Screen
from topspeed.host.window.speaker import Speaker
from topspeed.host.window.targets import keys_of, switch_for, target_for
from topspeed.host.window.words import key_word

# The machine needs this long to scan a switch, read it and draw the move.
_ANSWER_MS = 3
_OPEN_MS = 15  # longer than what the firmware takes for bounce
# Each a key, and the name of its words.
_HINTS = (("F1", "window/help"), ("F2", "window/remap"), ("F11", "window/full"))
_REMAP_HINTS = (("F2", "window/remap.keep"), ("F3", "window/remap.usual"), ("Esc", "menu/done"))


class Game:
    """The machine stands still while the help is open or keys are being changed."""

    def __init__(self, screen: Screen, machine: Machine, bindings: Bindings) -> None:
        self._screen = screen
        self._machine = machine
        self._bindings = bindings
        self._is_for_one = machine.wiring.is_for_one()
        self._picture = Picture(screen)
        self._inputs = Inputs()
        self._speaker = Speaker()
        self._printed = printed_on_keys()
        self._due = machine.now  # where the wall clock has got to, in the machine's time
        self._answered_at = 0
        self._pressed: set[Cap] = set()
        self._free_at: dict[Switch, int] = {}  # when each switch may next move
        self._last_seat = 0
        self._held_by_mouse: Switch | None = None
        self._is_helping = False
        self._to_remap: list[Cap] = []

    def advance(self, ms: int) -> None:
        if self._is_covered:
            self._speaker.sound(0)
        else:
            self._due += ms
            self._run_to(self._due)

    def handle(self, event: pygame.Event) -> None:
        self._screen.follow(event)
        if event.type == pygame.KEYMAPCHANGED:
            self._printed = printed_on_keys()
        self._follow_mouse(event)
        pressed = self._inputs.read(event)
        if pressed and not self._is_covered and self._work_menu(pressed):
            return
        if pressed in WINDOW_KEYS:
            self._obey(pressed)
        elif pressed and self._to_remap:
            self._bindings.bind(self._to_remap.pop(0), pressed)
            self._inputs.held.clear()
        elif pressed and self._is_helping:
            self._is_helping = False
            self._inputs.held.clear()
        self._work_switches()

    def draw(self) -> None:
        # A press made just before this frame is still answered in it.
        self._run_to(self._answered_at)
        picture = self._picture
        picture.device(self._machine, self._is_covered)
        for seat in {cap.seat for cap in self._bindings.caps}:
            picture.tray(seat, is_named=not self._is_for_one)
        for cap in self._bindings.caps:
            key = self._bindings.key_for(cap)
            is_lit = cap in self._pressed or cap in self._to_remap[:1]
            picture.cap(cap, self._printed.get(key, key.upper()), is_lit)
        self._draw_words()
        picture.show()

    def _draw_words(self) -> None:
        picture, words = self._picture, self._picture.words
        hints = [(key, words[name]) for key, name in _HINTS]
        if not all(map(self._bindings.knows_unmapped, self._inputs.unmapped)):
            hints.insert(0, (words["window/unknown_pad"], words["window/unknown_pad.help"]))
        picture.footer(hints)
        if self._to_remap:
            parts = self._to_remap[0].name.replace("-", " ").split()
            lines = [("", words["window/remap.press"]), ("", "")]
            lines += [(key, words[name].lower()) for key, name in _REMAP_HINTS]
            picture.sheet(" ".join(key_word(words, part) for part in parts), lines, 220)
        elif self._is_helping:
            picture.sheet(words["menu/tutorial"], help_for(self._machine.wiring, words), 304)

    @property
    def _is_covered(self) -> bool:
        return self._is_helping or bool(self._to_remap)

    def _obey(self, key: str | None) -> None:
        if key == "f1":
            self._is_helping, self._to_remap = not self._is_helping, []
        elif key == "f2":
            self._is_helping = False
            self._to_remap = self._to_remap[1:] if self._to_remap else list(self._bindings.caps)
        elif key == "f3" and self._to_remap:
            self._bindings.restore()
            self._to_remap = []
        elif key == "f11":
            self._screen.set_full(not self._screen.is_full)
        elif key == "escape":
            if not self._is_covered:
                self._screen.set_full(False)
            self._is_helping, self._to_remap = False, []

    def _work_menu(self, key: str) -> bool:
        if self._bindings.pressed_by({key}):
            return False
        self._run_to(self._answered_at)  # the last press may have left the menu
        target = target_for(key, self._machine.published, self._last_seat)
        if target:
            self._tap(target)
        return target is not None

    def _follow_mouse(self, event: pygame.Event) -> None:
        is_left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and is_left:
            self._click(event.pos)
        elif event.type == pygame.WINDOWFOCUSLOST or (
            event.type == pygame.MOUSEBUTTONUP and is_left
        ):
            if self._held_by_mouse is not None:
                self._move(self._held_by_mouse, False)
            self._held_by_mouse = None

    def _click(self, point: tuple[int, int]) -> None:
        if self._is_covered:
            self._is_helping = False
            return
        self._run_to(self._answered_at)
        machine = self._machine
        target = machine.published.target_at(*self._picture.on_panel(point, machine.panel.size))
        if target and target.action.startswith("hold"):
            self._held_by_mouse = switch_for(target, keys_of(machine.wiring, machine.published))
            if self._held_by_mouse is not None:
                self._move(self._held_by_mouse, True)
        elif target:
            self._tap(target)

    def _tap(self, target: Mark) -> None:
        self._machine.tap_target(target)
        self._last_seat = target.seat
        self._answered_at = self._machine.now + _ANSWER_MS

    def _work_switches(self) -> None:
        machine, pressed = self._machine, self._bindings.pressed_by(self._inputs.held)
        for cap in pressed ^ self._pressed:
            self._move(cap.switch, cap in pressed)
            if cap in pressed:
                key = keys_of(machine.wiring, machine.published).get(cap.switch, 0)
                self._last_seat = key >> SEAT_SHIFT
        self._pressed = pressed

    def _move(self, switch: Switch, is_down: bool) -> None:
        machine = self._machine
        # On a busy PC several taps arrive at once. Each must last, and none look like bounce.
        self._run_to(self._free_at.get(switch, 0))
        machine.set_switch(switch, is_down)
        self._free_at[switch] = machine.now + (1 if is_down else _OPEN_MS)
        if is_down:
            self._answered_at = machine.now + _ANSWER_MS

    def _run_to(self, time: int) -> None:
        machine = self._machine
        if time > machine.now:
            machine.run(time - machine.now)
            if machine.tones:
                self._speaker.sound(machine.tones[-1].hertz)
            machine.forget()
