"""The loop's one step: read the keys, let the scene answer, keep the sound going."""

from __future__ import annotations

from micropython import const

from topspeed.device.clock import TICKS_MASK
from topspeed.device.roles import BOT_KEY, NO_KEY, ROLE_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.keys import Keys
    from topspeed.device.sound import Sound
    from topspeed.scenes.switch import Switch

_STILL_MS = const(700)  # the next key is then likely to be a while yet
_DOZE_AFTER_MS = const(120_000)


class App:
    """The host may rest `rest_ms` while nothing is urgent."""

    def __init__(self, switch: Switch, keys: Keys, sound: Sound, rest_ms: int) -> None:
        self.switch = switch
        self._keys = keys
        self._sound = sound
        self._rest_ms = rest_ms
        self._touched_at = keys.now
        self._is_dozing = False

    def step(self) -> int:
        """One press, or else one small piece of other work."""
        keys, scene = self._keys, self.switch.scene
        keys.poll()
        if scene.exit:  # the gap between two scenes
            self.switch.open(scene.exit, scene.argument)
            scene = self.switch.scene
            if scene.may_save and not scene.is_urgent:
                self.switch.save()  # before its tune, which would put that off
            return 0
        now, presses = keys.now, keys.presses
        key = presses.take(now) if presses.waiting else NO_KEY
        rest = 0
        if key == NO_KEY:
            rest = self._pass_time(now)
        elif not self._is_dozing:
            scene.press(key, presses.time)
        if key & ROLE_BITS != BOT_KEY:  # which NO_KEY has too
            self._touched_at = now
            if self._is_dozing:  # the key that wakes it does nothing else
                self._is_dozing = False
                keys.forget_holds()
                self.switch.light_up()
        if scene.exit:
            self.switch.close()
            return 0
        return rest

    def stay_awake(self) -> None:
        self._touched_at = self._keys.now

    def silence(self) -> None:
        self._sound.stop()

    def _pass_time(self, now: int) -> int:
        scene = self.switch.scene
        if self._sound.is_playing and self._sound.update(now):
            return 0
        still = (now - self._touched_at) & TICKS_MASK
        if still >= _DOZE_AFTER_MS and not self._is_dozing:
            self._is_dozing = True
            scene.doze(now)
            self.switch.light_up(is_dozing=True)
            return 0
        scene.update(now)
        if scene.is_urgent:
            return 0
        if scene.may_save and not self._sound.is_playing:
            self.switch.save(may_erase=still >= _STILL_MS)
            if still >= _STILL_MS:
                self.switch.load_ahead()
        return self._rest_ms
