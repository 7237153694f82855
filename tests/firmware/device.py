"""A simulated device with people at it: its keys by name, and its screen from each seat."""

import io
from functools import cache

from game.bench import Bench

from firmware import eyes
from tools.emulator.players import settings_file
from topspeed.device.roles import ROLE_NAMES, SEAT_NAMES, SEAT_SHIFT
from topspeed.host.bake.box import Box, Place
from topspeed.host.bake.keys import KeyLegend
from topspeed.host.bake.languages import own_languages
from topspeed.host.bake.layout import Sideways, Upright
from topspeed.host.bake.lettering import PLAIN, TITLE
from topspeed.host.bake.words import Words
from topspeed.host.install import spare
from topspeed.host.machine import Machine
from topspeed.host.study.records import read_records
from topspeed.rules.cards import WHITE

CURSOR_KEYS = {
    "controls": "cursor",
    "keys": "direct",
    "white_keys": "GP0 GP1 GP4 GP5 GP6",
    "black_keys": "GP18 GP19 GP20 GP21 GP22",
}
_MACHINE_OPTIONS = ("settings", "nvm", "files", "wiring", "ticks", "loop_ms", "entropy")


def key(name):
    seat, role = name.split()
    return SEAT_NAMES.index(seat) << SEAT_SHIFT | ROLE_NAMES.index(role)


@cache
def layout_of(board, size, is_opposite):
    fonts = map(eyes.lettering_of(board).height, (PLAIN, TITLE))
    parts = Box(0, 0, *size), eyes.art_of(board).sizes, *fonts
    return Upright(*parts, is_opposite, finger=0) if size[1] > size[0] else Sideways(*parts)


class Device(Machine):
    """Options are the Machine's, or else settings. Leaving the block checks the console.

    Unless it `expects_trouble`, no error may have been printed.
    """

    def __init__(self, board="tabletop", expects_trouble=False, **options):
        machine = {name: options.pop(name) for name in _MACHINE_OPTIONS if name in options}
        super().__init__(board, **{"settings": settings_file(**options)} | machine)
        self.board = board
        self.expects_trouble = expects_trouble
        self._held = {}
        self._seen = None

    def __exit__(self, failure, *rest):
        super().__exit__(failure, *rest)
        if not failure and not self.expects_trouble:
            assert not self.printed("Traceback"), "\n".join(self.console)
            assert not self.printed("settings.toml")

    @property
    def scene(self):
        return self.published.scene

    @property
    def is_alone(self):
        return self.published.seating == "alone" or self.wiring.is_for_one()

    @property
    def is_side_by_side(self):
        return self.published.seating == "side" or self.wiring.has_fixed_seats

    @property
    def white_seat(self):
        """One who plays alone may sit at Black's end."""
        return self.published.reader if self.is_alone else WHITE

    @property
    def has_grid(self):
        return self.wiring.controls == "grid"

    def has_key(self, name):
        return key(name) in self.wiring.key_map(self.is_alone)

    def hold(self, name, down=True):
        """The button that was pressed is let go, even if it means something else by then."""
        is_alone = self._held.pop(name, self.is_alone)
        self.set_key(key(name), down, is_alone)
        if down:
            self._held[name] = is_alone

    def tap(self, name, ms=40, then=60):
        self.hold(name)
        self.run(ms)
        self.hold(name, False)
        self.run(then)

    def taps(self, seat, roles):
        for role in roles.split():
            self.tap(f"{seat} {role}")

    def touch(self, name, seat=None, then=100):
        """Tap the middle of a target, which is given by its name, its words or its action."""
        found = [
            target
            for target in self.published.targets
            if name in (target.name, target.words, target.action) and seat in (None, target.seat)
        ]
        assert found, f"{self.scene} has no target {name}"
        self.tap_target(self.published.target_at(*found[-1].middle))
        self.run(then)

    def work(self, contacts):
        """Each is (ms from now, key, closed)."""
        start = self.now
        for time, name, is_closed in sorted(contacts):
            self.run(start + time - self.now)
            self.hold(name, is_closed)

    def idle(self, ms):
        """Like `run`, but with a slow loop, so that minutes and days go by quickly."""
        hardware = self._hardware
        usual, hardware.loop_ms = hardware.loop_ms, min(ms // 1000, 7900)
        self.run(ms - hardware.loop_ms)
        rest, hardware.loop_ms = hardware.loop_ms, usual
        self.run(rest)

    def printed(self, text):
        return [line for line in self.console if text in line]

    def records(self):
        return list(read_records(io.BytesIO("\n".join(self.console).encode())))

    def saved(self):
        """The game as the next power-on would find it."""
        return Bench(self.board, bytes(self.nvm), self.files.get(spare.PATH))

    def notes_since(self, time):
        return [tone.hertz for tone in self.tones if tone.time > time and tone.hertz]

    def say(self, name):
        """A text in the screen's language, with the names of this device's keys filled in."""
        languages = {language.code: language for language in own_languages()}
        keys = KeyLegend(self.wiring, eyes.art_of(self.board), not self.has_grid, self.is_alone)
        return Words(languages[self.published.language], languages["en"], keys.name, {})[name].text

    def said(self, name, seat=None):
        """The words that are published under that name, once they are seen to be there."""
        marks = [m for m in self.published.shown if m.name == name and seat in (None, m.seat)]
        assert all(map(self.bears_out, marks)), marks
        return marks[-1].words if marks else None

    def bears_out(self, mark):
        """The pixels have those words or that card, the right way up for the mark's seat."""
        sight = self.view().part(mark.x, mark.y, mark.width, mark.height)
        sight = sight.turned() if mark.seat else sight
        return (
            sight.cards() == [int(mark.words)] if mark.kind == "card" else sight.shows(mark.words)
        )

    def view(self, seat=WHITE):
        """The screen from that end of the table."""
        return self._from_end(seat and not self.is_side_by_side)

    def _from_end(self, end):
        if not self._seen or self._seen[0] != self.panel.changes:
            sight = eyes.Sight(self.panel.image(), self.board)
            self._seen = self.panel.changes, sight, sight.turned()
        return self._seen[1 + end]

    def shows(self, text, seat=WHITE):
        return self.view(seat).shows(text)

    @property
    def layout(self):
        return layout_of(self.board, self.panel.size, self.published.seating == "opposite")

    def look(self, place, reach=0):
        """As the one whom it faces sees it, with `reach` pixels of what lies around it."""
        box, facing = place
        return self._from_end(facing ^ self.published.reader).part(*box.inset(-reach, -reach))

    def look_as_white(self, place, reach=0):
        """Cards all lie that way up."""
        return self.look(Place(self.layout.absolute(place)), reach)

    def plate(self, player):
        return self.look(self.layout.plates[player])

    def hand_card(self, player):
        return self.look(self.layout.hands[player])

    def pile(self, player):
        return self.look(self.layout.piles[player])

    def hand(self, player):
        return self.look_as_white(self.layout.hands[player]).hand_card()

    def count(self, player):
        return self.plate(player).number()

    def points(self, player):
        """The running score."""
        return self.plate(player).part(*self.layout.score).figure()

    def notice(self, player):
        """The sign in place of that player's face, other than the one for GO."""
        sign = self.plate(player).sign()
        return None if sign == "go" else sign

    def slot(self, row, place, reach=0):
        return self.look_as_white(self.layout.spot(row, place), reach)

    def row(self, row):
        return [card for place in range(7) for card in self.slot(row, place).cards()]

    def arrows(self):
        """The value of each, or None where it lies face down."""
        chips = map(self._chip, range(8))
        return [None if chip is None else chip // 3 + 1 for chip in chips]

    def arrow_owner(self, row):
        return self._chip(row) % 3

    def _chip(self, row):
        return self.look(self.layout.chips[row]).which(eyes.art_of(self.board).chips)
