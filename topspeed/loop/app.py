"""The loop's one step: read the keys, let the scene answer, keep the sound going."""

from __future__ import annotations

import gc

from micropython import const

from topspeed.device.clock import TICKS_MASK
from topspeed.device.roles import BOT_KEY, NO_KEY, ROLE_BITS, SEAT_SHIFT
from topspeed.scenes.flow import FLOW, make_room_for, open_scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from topspeed.scenes.parts import Parts
    from topspeed.scenes.scene import Scene

PICK = const(16)  # a tap's action is a key's role, or this plus what the scene is to pick
_STILL_MS = const(700)  # the next key is then likely to be a while yet
_SLEEP_AFTER_MS = const(120_000)


class App:
    """The host may rest `rest_ms` while nothing is urgent. `taps` take a seat and an action."""

    def __init__(self, parts: Parts, rest_ms: int) -> None:
        self.parts = parts
        self._keys, self._sound, self._rest_ms = parts.keys, parts.sound, rest_ms
        self.scene: Scene | None = None
        self.taps: list[tuple[int, int]] = []
        self._touched_at = parts.keys.now
        self._is_asleep = self._is_untidy = False

    def go_to(self, name: str, seat: int = 0, argument: Any = None) -> None:
        """It opens a step later: in this one, stale words on the stack hold the last scene."""
        self.scene, self._name, self._handed = None, name, (seat, argument)
        make_room_for(name)

    def step(self) -> int:
        """One press, or else one small piece of other work."""
        keys, scene = self._keys, self.scene
        keys.poll()
        if not scene:
            self._open()
            return 0
        now, presses = keys.now, keys.presses
        key = presses.take(now) if presses.waiting else NO_KEY
        rest = 0
        if key != NO_KEY:
            if not self._is_asleep:
                scene.press(key, presses.time)
            if key & ROLE_BITS != BOT_KEY:
                self.wake()
        elif self.taps:
            self._tap(scene, now)
        else:
            rest = self._pass_time(scene, now)
        if scene.exit:
            self.go_to(FLOW[self._name][scene.exit], scene.seat, scene.argument)
            return 0
        return rest

    def wake(self) -> None:
        """The key that wakes it does nothing else."""
        self._touched_at, self._is_untidy = self._keys.now, True
        if self._is_asleep:
            self._is_asleep = False
            self._keys.forget_holds()
            self.parts.light_up()

    def _open(self) -> None:
        self.scene = scene = open_scene(self._name, self.parts, *self._handed)
        self._handed = 0, None
        self.parts.light_up(self._is_asleep)
        if not scene.is_urgent:
            self.parts.session.save()  # before its tune, which would put that off

    def _tap(self, scene: Scene, now: int) -> None:
        seat, action = self.taps.pop(0)
        if not self._is_asleep:
            if action < PICK:
                scene.press(seat << SEAT_SHIFT | action, now)
            else:
                scene.pick(action - PICK, seat, now)
        self.wake()

    def _pass_time(self, scene: Scene, now: int) -> int:
        sound = self._sound
        if sound.is_playing and sound.update(now):
            return 0
        still = (now - self._touched_at) & TICKS_MASK
        if still >= _SLEEP_AFTER_MS and not self._is_asleep:
            self._is_asleep = True
            scene.sleep(now)
            self.parts.light_up(is_asleep=True)
            return 0
        scene.update(now)
        if scene.is_urgent or scene.timer.due <= scene.timer.time:
            return 0
        if not sound.is_playing:
            self.parts.session.save(may_erase=still >= _STILL_MS)
            if self._is_untidy and still >= _STILL_MS:  # now, and not while somebody waits
                self._is_untidy = False
                gc.collect()
        return self._rest_ms
