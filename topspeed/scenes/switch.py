"""Puts one scene in place of another, with as much of their code in memory as there is room for."""

from __future__ import annotations

import gc

from micropython import const

from topspeed.game.cells import LEDS, MOTION, PATTERNS, SCREEN, SOUND
from topspeed.loader import has_room, unload
from topspeed.scenes import scene as to
from topspeed.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from topspeed.device.keys import Keys
    from topspeed.device.panel import Panel
    from topspeed.device.sound import Sound
    from topspeed.game.session import Session
    from topspeed.languages import Language
    from topspeed.views.race_light import RaceLight
    from topspeed.views.table import TableView

_ROOM = const(36_000)  # bytes: the largest scene, and enough besides for gaps that are too small
_ROOM_AHEAD = const(46_000)
_ROOM_BESIDE = const(20_000)  # with less, an open scene needs even the flow's memory
_LED_SHARES = (0, 0.25, 0.5, 1)
_SCREEN_SHARES = (0.3, 0.6, 1)
_DOZING_SHARE = 0.08


class Switch:
    def __init__(
        self,
        session: Session,
        table: TableView,
        keys: Keys,
        sound: Sound,
        light: RaceLight,
        language: Language,
        panel: Panel,
    ) -> None:
        self.session, self.table, self.language = session, table, language
        self._keys, self._sound, self._light, self._panel = keys, sound, light, panel
        self.scene = Scene()
        self.key_wires = ""  # for the self-test
        self._ahead: Iterator[bool] | None = None
        self._owes_save = False
        self._follow_options()

    def close(self) -> None:
        """The next scene opens a step later: in this one, stale words on the stack hold the old."""
        exit, argument = self.scene.exit, self.scene.argument
        if exit == to.TO_RACE:  # at GO, when nothing may be allocated
            self.scene = argument
        else:
            self.scene = Scene()
            self.scene.leave(exit, argument)

    def open(self, exit: int, argument: Any = 0) -> None:
        if self._sound.is_playing:
            self._sound.stop()  # or its note would drone on while the scene loads
        self._keys.use(self.session.seating.is_alone)
        self.table.look_ahead(())
        if self._owes_save:
            self._owes_save = False
            unload()
            self.session.save()
        if not has_room(_ROOM):
            unload()
        from topspeed.scenes.flow import Flow, likeliest_scenes

        parts = self.session, self.table, self._keys, self._sound, self._light, self.language
        flow = Flow(*parts, self.key_wires, self._apply)
        try:
            self.scene = flow.scene(exit, argument)
        except MemoryError:
            if exit in (to.TO_END, to.TO_QUIT):  # which must not count a round twice
                raise
            unload()  # the first try's litter may have left no gap that is large enough
            self.scene = flow.scene(exit, argument)
        self._ahead = None
        if not self.scene.is_urgent:
            del flow, Flow
            if has_room(_ROOM_BESIDE):
                self._ahead = likeliest_scenes()
            else:
                del likeliest_scenes
                unload("topspeed.scenes.flow")

    def save(self, may_erase: bool = True) -> None:
        """If the open scene leaves no room for that, then as soon as it has closed."""
        try:
            if self._owes_save or not self.session.save(may_erase):
                return
        except MemoryError:
            self._owes_save = True
        if not has_room(_ROOM):
            unload()

    def load_ahead(self) -> None:
        """One more scene, so that it opens without reading the drive."""
        if self._ahead:
            gc.collect()  # now, and not while somebody waits
            if not (has_room(_ROOM_AHEAD) and next(self._ahead)):
                self._ahead = None

    def light_up(self, is_dozing: bool = False) -> None:
        get = self.session.saved.get
        self._panel.set_brightness(_DOZING_SHARE if is_dozing else _SCREEN_SHARES[get(SCREEN)])
        self._light.lights.set_brightness(0 if is_dozing else _LED_SHARES[get(LEDS)])

    def _apply(self) -> None:
        self._follow_options()
        self.light_up()

    def _follow_options(self) -> None:
        saved = self.session.saved
        self.language.code = saved.language
        self._sound.is_muted = not saved.get(SOUND)
        self.table.has_motion = saved.get(MOTION) == 1
        self.table.use_patterns(saved.get(PATTERNS) == 1)
