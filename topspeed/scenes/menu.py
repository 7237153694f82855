"""The menu, which is also the pause."""

from __future__ import annotations

from topspeed.device.roles import MENU_KEY, ROLE_BITS, SEAT_SHIFT
from topspeed.game.options import AT_ONCE, NEXT_MATCH, applies, step, value, values
from topspeed.game.results import abandon, concede
from topspeed.rules.cards import WHITE
from topspeed.scenes.browsing import Browsing
from topspeed.scenes.lists import FIRST_OPTION, LINES, LISTS, TITLES
from topspeed.scenes.scene import seconds
from topspeed.screen import pages, tunes


class Menu(Browsing):
    def open(self, seat: int, argument: None) -> None:
        self._play = self.session.play  # the round that waits behind a pause
        self._home = "paused" if self._play else "menu"
        self._is_hushed = self._play is not None  # hands that were racing must not work it
        self._lines, self._index = LINES.split(), 0
        self.face(seat)
        self._show(self._home, "tutorial" * self.session.offers_tutorial())

    def press(self, key: int, at: int) -> None:
        if self._is_hushed and not self.is_meant(key, at):
            return
        self._is_hushed = False
        # Whether to call the match off is for the other player to answer.
        if self._title != "void" or key >> SEAT_SHIFT == self.seat or key & ROLE_BITS == MENU_KEY:
            super().press(key, at)

    def pick(self, choice: int, seat: int, at: int) -> None:
        name = self._lines[choice]
        if name in self._names and (not self._is_hushed or self.is_meant(seat << SEAT_SHIFT, at)):
            self._is_hushed = False
            if self.faces_both:
                self.face(seat)
            self.step(self._names.index(name) - self._index)
            self.accept(0, at)

    def draw(self) -> None:
        self.screen.show(pages.LIST, TITLES.index(self._title))
        self._pages = [self._page_of(name) for name in self._names]
        for index in range(len(self._names)):
            self._draw_line(index)
        self._draw_focus(True)

    def step(self, by: int) -> None:
        self._draw_focus(False)
        self._index = (self._index + by) % len(self._names)
        self._draw_focus(True)

    def back(self, at: int) -> None:
        if self._title == self._home:
            self.close(at)
        else:
            above = LISTS[TITLES.index(self._title)].split()[1]
            self._show(self._home if above == "-" else above, self._title)

    def close(self, at: int) -> None:
        if self._play:
            self.leave("trial" if self._play.is_trial else "resume", self.seat, at)
        else:
            self.session.take_seat(self.seat)
            self.leave("done")

    def accept(self, key: int, at: int) -> None:
        session, name = self.session, self._names[self._index]
        session.take_seat(self.seat)
        if name in TITLES:
            self.face(self.seat ^ (name == "void"))
            self._show(name)
        elif name in ("done", "keep"):
            self.back(at)
        elif name in ("play", "resume"):
            self.close(at)
        elif name == "concede":
            concede(session, WHITE if session.seating.is_alone else self.seat)
            self.leave(name)
        elif name in ("agree", "stop"):
            abandon(session)
            self.leave("done")
        elif name == "language" or self._is_option(name):
            self._change(name)
        else:
            self.leave(name, self.seat)

    def _show(self, title: str, marked: str = "") -> None:
        session, play = self.session, self._play
        hidden = ["self_test" if play else "" if session.match.is_under_way() else "quit"]
        hidden += ["seating"] * session.has_fixed_seats + ["void"] * session.seating.is_alone
        hidden += ["self_test"] * (not self.parts.key_wires) + ["leds"] * self.parts.has_touch
        if session.seating.is_alone:  # the computer has no face to choose, and is no child
            hidden += ["black.who", "black.kind"]
        names = [name for name in LISTS[TITLES.index(title)].split()[2:] if name not in hidden]
        if title == "paused" and play and play.is_trial:
            names[-1] = "stop"  # a trial is no match, so there is little to lose
        self._title, self._names = title, names
        self._index = names.index(marked) if marked in names else 0
        self._is_pause = title == "paused"
        self.faces_both = self._is_pause and session.seating.is_opposite
        self.draw()

    def _is_option(self, name: str) -> bool:
        return self._lines.index(name) >= self._lines.index(FIRST_OPTION)

    def _page_of(self, name: str) -> tuple[int, str]:
        """The index of a line's page, and the seconds of a wait."""
        index, wait = self._lines.index(name) * pages.MOST_VALUES, ""
        if self._is_option(name):
            option = name.rpartition(".")[2]
            chosen, offered = value(self.session, option, name[0] == "b"), values(option)
            if option == "wait" and chosen.isdigit():
                index, wait = index + 2, seconds(int(chosen))
            else:
                index += offered.index(chosen) if chosen in offered else len(offered)
        return index, wait

    def _draw_line(self, index: int) -> None:
        place = index + pages.LIST_LINES * self._is_pause
        self.screen.show_at(pages.AT_LINE, place, pages.LINE, *self._pages[index])

    def _draw_focus(self, is_there: bool) -> None:
        screen, place = self.screen, self._index + pages.LIST_LINES * self._is_pause
        screen.show_at(pages.AT_LINE, place, pages.FOCUS, is_there)
        if is_there:
            index = self._pages[self._index][0]
            screen.show_at(pages.AT_HELP, self._is_pause, pages.HELP, index)

    def _change(self, name: str) -> None:
        session, screen, option = self.session, self.screen, name.rpartition(".")[2]
        if name == "language":
            codes = screen.baked.languages
            following = (codes.index(session.saved.language) + 1) % len(codes)
            session.saved.choose_language(codes[following])
        else:
            step(session, option, name[0] == "b")
        when = AT_ONCE if name == "language" else applies(option)
        if when == AT_ONCE:
            self.parts.follow_options()
            self.parts.light_up()
        self.sound.play(tunes.TICK)
        if name == "language":
            self.draw()
        for index, line in enumerate(self._names):  # one choice can change other lines too
            if (page := self._page_of(line)) != self._pages[index]:
                self._pages[index] = page
                screen.show_at(pages.AT_LINE, index, pages.LINE_GAP)
                self._draw_line(index)
        self._draw_focus(True)
        if when == NEXT_MATCH and session.is_in_match():
            screen.show_at(pages.AT_HELP, 0, pages.LATER, True)
        elif when != AT_ONCE and self._play:
            screen.show_at(pages.AT_HELP, 0, pages.LATER, False)


SCENE = Menu
