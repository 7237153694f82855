"""The menu, which is also the pause. It faces whoever last pressed a key."""

from __future__ import annotations

from topspeed.device import roles
from topspeed.game import options
from topspeed.game.options import AT_ONCE, NEXT_MATCH, OPTIONS
from topspeed.languages import language_codes
from topspeed.rules.cards import NOBODY, PLAYERS, WHITE
from topspeed.scenes import scene as to
from topspeed.scenes.calm import Calm
from topspeed.scenes.scene import Scene
from topspeed.views import tunes
from topspeed.views.menu_list import ListView
from topspeed.views.pictures import CALLED_SIGN
from topspeed.views.sheet import draw_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from topspeed.device.sound import Sound
    from topspeed.game.play import Play
    from topspeed.game.session import Session
    from topspeed.languages import Language
    from topspeed.views.table import TableView

_LISTS = {
    "menu": "play tutorial trial records game device players quit",
    "paused": "resume game device quit",
    "game": "opponent white black length seating done",
    "device": "language sound leds screen patterns motion self_test done",
    "players": "white.who white.wait white.gentle black.who black.wait black.gentle done",
    "quit": "keep concede void",
    "void": "keep agree",
}
_EXITS = {
    "tutorial": to.TO_TUTORIAL,
    "trial": to.TO_TRIAL,
    "records": to.TO_RECORDS,
    "self_test": to.TO_SELF_TEST,
}


def _option_of(line: str) -> tuple[str, int]:
    """Its name, or "" for a line that is no option, and whose it is."""
    colour, _, name = line.partition(".")
    if colour in PLAYERS:
        return name or "level", PLAYERS.index(colour)
    return line * (line in OPTIONS), WHITE


class Menu(Scene):
    """`play` is the round that waits behind a pause. `apply` lets changed options take effect."""

    def __init__(
        self,
        table: TableView,
        sound: Sound,
        language: Language,
        session: Session,
        play: Play | None,
        seat: int,
        now: int,
        apply: Callable[[], None],
    ) -> None:
        super().__init__()
        self._canvas, self._has_cursors = table.canvas, table.layout.has_cursors
        self._sound, self._language, self._session = sound, language, session
        self._play, self.seat, self._apply = play, seat, apply
        self._home = "paused" if play else "menu"
        # Hands that were racing a moment ago must not work the menu.
        self._calm = Calm(now) if play else None
        self._words = language.words("menu")
        self._show(self._home)

    def press(self, key: int, at: int) -> None:
        seat, role = key >> roles.SEAT_SHIFT, key & roles.ROLE_BITS
        if role == roles.BOT_KEY or (self._calm and not self._calm.is_meant(key, at)):
            return
        self._calm = None
        if role == roles.PASS_KEY and self._has_cursors:
            role = roles.BACK_KEY
        if role == roles.JUMP_KEY and self._has_cursors:
            return
        if role == roles.MENU_KEY:
            self._accept("play", at)
        elif self._title == "void" and seat != self.seat:
            pass  # it is for the other player to answer
        elif seat != self.seat and self._session.seating.has_two_ends:
            self.seat = seat
            self._show(self._title, self.list.index)
        elif role == roles.BACK_KEY:
            self._accept("play" if self._title == self._home else "done", at)
        elif role < 8 or role in (roles.PREV_KEY, roles.NEXT_KEY):
            self.list.step(-1 if role < 4 or role == roles.PREV_KEY else 1)
            self._explain()
        else:
            self.seat = seat
            self._session.take_seat(seat)
            self._accept(self._names[self.list.index], at)

    def _show(self, title: str, index: int = 0) -> None:
        session, play, words = self._session, self._play, self._words
        hidden = ["self_test" if play else "" if session.match.is_under_way() else "quit"]
        hidden += ["seating"] * session.has_fixed_seats + ["void"] * session.seating.is_alone
        self._names = names = [name for name in _LISTS[title].split() if name not in hidden]
        if play and play.is_trial and title == "paused":
            names[-1] = "stop"  # a trial is no match, so there is little to lose
        self._title = title
        facing = self.seat if session.seating.has_two_ends else 0
        page = draw_sheet(self._canvas, facing, words[title + ".title"], CALLED_SIGN)
        self.list = ListView(page, [self._describe(name) for name in names], index, words["browse"])
        self._explain()

    def _describe(self, name: str) -> tuple[str, str]:
        words, (option, player), value = self._words, _option_of(name), ""
        if name == "language":
            value = self._language.words("table")["language"]
        elif option:
            value = options.value(self._session, option, player)
            is_ms = option == "wait" and value.isdigit()
            value = f"{int(value) / 1000:.1f} s" if is_ms else words[option + "." + value]
        return words[name], value

    def _explain(self) -> None:
        name = self._names[self.list.index]
        option, player = _option_of(name)
        if option == "level":
            option += "." + options.value(self._session, option, player)
        self.list.explain(self._words[(option or name) + ".help"])

    def _accept(self, name: str, at: int) -> None:
        session = self._session
        if name in _LISTS:
            self.seat ^= name == "void"
            self._show(name)
        elif name in ("done", "keep"):
            self._show(self._home)
        elif name in ("play", "resume") and self._play:
            self.leave(to.TO_COUNTDOWN, at)
        elif name == "play":
            session.take_seat(self.seat)
            self.leave(to.TO_READY)
        elif name == "concede":
            self.leave(to.TO_QUIT, WHITE if session.seating.is_alone else self.seat)
        elif name in ("agree", "stop"):
            self.leave(to.TO_QUIT, NOBODY)
        elif name in _EXITS:
            self.leave(_EXITS[name], self.seat)
        else:
            self._change(name)

    def _change(self, name: str) -> None:
        session, (option, player) = self._session, _option_of(name)
        if option:
            options.step(session, option, player)
            session.take_seat(self.seat)
        else:
            codes = language_codes()
            index = codes.index(session.saved.language) + 1
            session.saved.choose_language(codes[index % len(codes)])
        applies = options.applies(option) if option else AT_ONCE
        if applies == AT_ONCE:
            self._apply()
        self._sound.play(tunes.TICK)
        if option in ("", "who", "opponent"):  # which change the other lines too
            self._words = self._language.words("menu")
            self._show(self._title, self.list.index)
        else:
            self.list.change(*self._describe(name))
        if applies == NEXT_MATCH and session.is_in_match():
            self.list.explain(self._words["next_match"])
        elif applies != AT_ONCE and self._play:
            self.list.explain(self._words["next_round"])
        elif option == "level":
            self._explain()
