"""A simulated device with people at it: its keys by name, and its screen from each seat."""

import io

from firmware import eyes, words
from firmware.bench import Bench
from tools.emulator.players import settings_file
from topspeed.device.roles import ROLE_NAMES, SEAT_NAMES, SEAT_SHIFT
from topspeed.draw.window import FAR
from topspeed.game.seating import Seating
from topspeed.host.install import spare
from topspeed.host.machine import Machine
from topspeed.host.study.records import read_records
from topspeed.rules.cards import BLACK, WHITE
from topspeed.views import pictures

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


class Device(Machine):
    """Options are the Machine's, or else settings. Leaving the block checks the console.

    Unless it `expects_trouble`, no error may have been printed, and no text been too long.
    """

    def __init__(self, board="tabletop", expects_trouble=False, **options):
        machine = {name: options.pop(name) for name in _MACHINE_OPTIONS if name in options}
        super().__init__(board, **{"settings": settings_file(**options)} | machine)
        self.board = board
        self.expects_trouble = expects_trouble
        self.language = options.get("language", "en")
        self.is_alone = options.get("opponent", "human") != "human" or self.wiring.is_for_one()
        self.is_side_by_side = self.wiring.has_fixed_seats or options.get("seating") == "side"
        self.white_seat = WHITE  # one who plays alone may sit at Black's end
        self._seen = None

    def __exit__(self, failure, *rest):
        super().__exit__(failure, *rest)
        if not failure and not self.expects_trouble:
            assert not self.printed("Traceback"), "\n".join(self.console)
            assert not self.printed("does not fit:")
            assert not self.printed("settings.toml")

    @property
    def has_grid(self):
        return self.wiring.controls == "grid"

    def has_key(self, name):
        return key(name) in self.wiring.key_map(self.is_alone)

    def hold(self, name, down=True):
        self.set_key(key(name), down, self.is_alone)

    def tap(self, name, ms=40, then=60):
        self.hold(name)
        self.run(ms)
        self.hold(name, False)
        self.run(then)

    def taps(self, seat, roles):
        for role in roles.split():
            self.tap(f"{seat} {role}")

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

    @property
    def kind_of_keys(self):
        if self.wiring.button_words:
            return self.wiring.button_words + ".alone" * self.is_alone
        return "buttons" if self.wiring.buttons else self.wiring.controls

    def say(self, name):
        if self.kind_of_keys == "buttons":
            return words.say_with_buttons(name, self.language, self.wiring.buttons, self.is_alone)
        return words.say(name, self.language, self.kind_of_keys)

    def view(self, seat=WHITE):
        """The screen from that end of the table."""
        if not self._seen or self._seen[0] != self.panel.changes:
            sight = eyes.Sight(self.panel.image(), self.board)
            self._seen = self.panel.changes, sight, sight.turned()
        return self._seen[2 if seat == BLACK and not self.is_side_by_side else 1]

    def shows(self, text, seat=WHITE):
        return self.view(seat).shows(text)

    @property
    def layout(self):
        seating = Seating(not self.is_side_by_side, self.is_alone, self.white_seat)
        return eyes.art_of(self.board).layout(seating, not self.has_grid)

    def look(self, box, reach=0):
        """Upright, with `reach` pixels of what lies around it."""
        area = box.x - reach, box.y - reach, box.width + 2 * reach, box.height + 2 * reach
        return self.view(box.facing & FAR).part(*area)

    def plate(self, player):
        return self.look(self.layout.plates[player])

    def hand_card(self, player):
        return self.look(self.layout.hands[player])

    def pile(self, player):
        return self.look(self.layout.piles[player])

    def hand(self, player):
        return self.hand_card(player).hand_card()

    def count(self, player):
        return self.plate(player).number()

    def notice(self, player):
        """The sign in place of that player's face, other than the one for GO."""
        sign = self.plate(player).sign()
        return None if sign == "go" else sign

    def slot(self, row, place, reach=0):
        return self.look(self.layout.lanes[row].place(place), reach)

    def row(self, row):
        lane = self.layout.lanes[row]
        return [card for place in range(7) for card in self.look(lane.place(place)).cards()]

    def arrows(self):
        """The value of each, or None where it lies face down."""
        chips = map(self._chip, range(8))
        return [None if chip is None else chip // 3 + 1 for chip in chips]

    def arrow_owner(self, row):
        return self._chip(row) % 3

    def _chip(self, row):
        return self.look(self.layout.lanes[row].arrow).which(pictures.CHIP)
