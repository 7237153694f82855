"""What every scene is handed: the device's parts and the session, kept in step with each other."""

from __future__ import annotations

from topspeed.game import cells
from topspeed.screen import format

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.boards.board import Board
    from topspeed.device.keys import Keys
    from topspeed.device.panel import Panel
    from topspeed.device.sound import Sound
    from topspeed.game.session import Session
    from topspeed.screen.player import Screen
    from topspeed.screen.race_light import RaceLight
    from topspeed.screen.table import TableView

_LED_SHARES = (0, 0.25, 0.5, 1)
_SCREEN_SHARES = (0.3, 0.6, 1)
_ASLEEP_SHARE = 0.08


class Parts:
    """Of the `wiring` it keeps only a few facts, so that the board's code can go."""

    def __init__(
        self,
        wiring: Board,
        panel: Panel,
        screen: Screen,
        table: TableView,
        keys: Keys,
        sound: Sound,
        light: RaceLight,
        session: Session,
    ) -> None:
        self._panel, self.screen, self.table, self.keys = panel, screen, table, keys
        self.sound, self.light, self.session = sound, light, session
        self.has_cursors, self.has_buttons = wiring.controls == "cursor", bool(wiring.buttons)
        self.has_touch = wiring.has_touch
        self.prev_rows, self.key_wires = wiring.prev_rows, wiring.key_wires()
        self._edition: tuple[object, ...] = ()
        self.seat_players()

    def seat_players(self, solo_seat: int = -1) -> None:
        """For the next round, or with their seat for one person who has no opponent."""
        session = self.session
        session.set_up(solo_seat)
        self.screen.turn = session.seating.white_seat
        self.light.turned = session.seating.white_seat == 1
        self.table.faces = session.who
        self.follow_options()

    def follow_options(self) -> None:
        saved, seating, screen = self.session.saved, self.session.seating, self.screen
        together = format.OPPOSITE if seating.is_opposite else format.SIDE_BY_SIDE
        arrangement = format.ALONE if seating.is_alone else together
        screen.has_motion = saved.get(cells.MOTION) == 1
        screen.baked.has_patterns = saved.get(cells.PATTERNS) == 1
        self.sound.is_muted = not saved.get(cells.SOUND)
        edition = saved.language, arrangement, self.has_cursors or self.has_touch
        if edition != self._edition:
            self._edition = edition
            screen.baked.choose(*edition)
            self.table.arrange()

    def light_up(self, is_asleep: bool = False) -> None:
        get = self.session.saved.get
        share = _ASLEEP_SHARE if is_asleep else _SCREEN_SHARES[get(cells.SCREEN)]
        self._panel.set_brightness(share)
        self.light.lights.set_brightness(0 if is_asleep else _LED_SHARES[get(cells.LEDS)])
