"""Each player's ladder, best times and pace. It faces whoever last pressed a key."""

from __future__ import annotations

from micropython import const

from topspeed.device import roles
from topspeed.device.clock import elapsed
from topspeed.draw.colours import NIGHT
from topspeed.game import records
from topspeed.game.cells import PEOPLE
from topspeed.rules.cards import WHITE
from topspeed.scenes.scene import TO_MENU, TO_READY, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.device.keys import Keys
    from topspeed.game.session import Session
    from topspeed.languages import Language
    from topspeed.views.table import TableView

_PAGES = "ladder best pace erase sure"
_ERASE = const(3)  # from here on, a page asks a question


class Records(Scene):
    """`names` are those of the faces' words."""

    def __init__(
        self,
        table: TableView,
        language: Language,
        keys: Keys,
        session: Session,
        seat: int,
        names: str,
    ) -> None:
        super().__init__()
        self._table, self._keys, self._session, self._seat = table, keys, session, seat
        self._language, self._names = language, names
        self._who = session.who[WHITE if session.seating.is_alone else seat]
        self._page = -1  # until the first `update` has loaded the view
        self._held, self._held_at = -1, 0  # the switch that is down on the last "yes"
        table.canvas.cover(table.canvas.whole(), NIGHT)

    def update(self, now: int) -> None:
        if self._page < 0:
            from topspeed.views.records import RecordsView

            words = self._language.words("table")
            names = [words[name] for name in self._names.split()]
            words = self._language.words("players")
            self._view = RecordsView(self._table, self._keys, words, names, self._session.saved)
            self._show(0)
        if self._held >= 0 and not self._keys.down[self._held]:
            self._held = -1
        if self._held >= 0 and elapsed(now, self._held_at) >= records.ERASE_HOLD_MS:
            self._held = -1
            records.Records(self._session.saved, self._who).erase()
            self._show(0)

    def press(self, key: int, at: int) -> None:
        self._held = -1
        self.update(at)
        seat, role, view = key >> roles.SEAT_SHIFT, key & roles.ROLE_BITS, self._view
        saved, page = self._session.saved, self._page
        if role == roles.PASS_KEY and self._table.layout.has_cursors:
            role = roles.BACK_KEY
        if role == roles.MENU_KEY:
            self.leave(TO_READY)
        elif seat != self._seat and self._session.seating.has_two_ends:
            self._seat = seat
            self._show(page)
        elif role == roles.BACK_KEY:
            self.leave(TO_MENU, seat)
        elif role < 8 or role in (roles.PREV_KEY, roles.NEXT_KEY):
            if page >= _ERASE:
                view.draw_answers(not view.is_yes)
            else:
                step = -1 if role < 4 or role == roles.PREV_KEY else 1
                self._who = (self._who + step) % len(PEOPLE)
                self._show(page)
        elif page > _ERASE and view.is_yes:
            self._held, self._held_at = self._keys.number_of(key), at
        else:
            self._seat = seat
            goes_on = view.is_yes if page >= _ERASE else True
            if page + 1 >= _ERASE:
                goes_on &= not records.Records(saved, self._who).is_empty()
            self._show(page + 1 if goes_on else 0)

    def _show(self, page: int) -> None:
        self._page = page
        facing = self._seat if self._session.seating.has_two_ends else 0
        self._view.draw(self._seat, facing, self._who, _PAGES.split()[page])
