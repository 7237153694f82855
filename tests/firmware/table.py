"""People who know the game and its menu, and play it through the device's switches."""

from firmware.device import Device
from tools.emulator.players import SEED
from topspeed.device.roles import ROLE_NAMES, SEAT_NAMES
from topspeed.rules.cards import BLACK, MASKS, NO_CARD, NOBODY, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.referee import judge
from topspeed.rules.round import BACK, CLASSIC, LEVELS, PASS, TOP, Round

COUNTDOWN_MS = 1500
HOLD_MS = 500
CALM_MS = 800  # after this long, a press is no longer taken for hammering


class Table(Device):
    """`round` is the players' own idea of the round, kept with the rules alone."""

    def __init__(self, board="tabletop", **options):
        super().__init__(board, **options)
        referee = options.get("referee", "classic").split()
        self.levels = LEVELS.index(referee[0]), LEVELS.index(referee[-1])
        self._seed = options.get("seed", SEED)
        self._dealer = Dice(self._seed, 0)

    @property
    def play_key(self):
        return "far-1" if self.has_grid else "play"

    def switch_on(self):
        if not self.now:
            self.run_until("ready")
            self.run(10)

    def power_cycle(self):
        self.reset()
        self.run_until("ready")
        self._dealer = Dice(self._seed, 0)

    def start(self, levels=None):
        """From power-on or the waiting table to 250 ms after GO, when the first card may go."""
        self.switch_on()
        if not self.is_alone:
            self.tap(f"black {self.play_key}")
        self.tap(f"{SEAT_NAMES[self.white_seat]} {self.play_key}", then=0)
        self.await_go(levels or self.levels, COUNTDOWN_MS - 39)
        self.run(250)

    def await_go(self, levels, ms):
        self.run(ms)
        self.go = self.now
        self.round = Round(shuffled_deal(self._dealer), levels)
        self._cursors = [0, 0]

    def key_for(self, player, action):
        is_mirrored = action < PASS and player == BLACK and not self.is_side_by_side
        seat = SEAT_NAMES[player ^ self.white_seat]
        return f"{seat} {ROLE_NAMES[7 - action if is_mirrored else action]}"

    def act(self, player, action, then=220):
        """Press the key or keys for an action. Return the outcome that the rules promise."""
        name = self.key_for(player, action)
        seat = name.split()[0]
        if not self.has_grid and action < PASS:
            self.point(player, action)
            name = f"{seat} play"
        elif not self.has_grid and action > PASS and not self.has_key(name):
            if action == TOP:
                self._judge(player, PASS)
            else:
                self._cursors[player] = (self._cursors[player] + 1) % 8
            self.tap(f"{seat} {'next' if action == BACK else 'pass'}", HOLD_MS + 2, 0)
            outcome = judge(self.round, self.now - 1 - self.go, player, action)
            self.run(then)
            return outcome
        outcome = self._judge(player, action)
        self.tap(name, then=then)
        return outcome

    def point(self, player, row):
        """Move the player's cursor there, if the device has cursors."""
        for _ in range(0 if self.has_grid else (row - self._cursors[player]) % 8):
            self.tap(f"{SEAT_NAMES[player ^ self.white_seat]} next", 20, 20)
        self._cursors[player] = row

    def _judge(self, player, action):
        return judge(self.round, self.now + 1 - self.go, player, action)

    def top_card(self, player):
        return self.round.decks[player].top

    def laid(self, row):
        table = self.round.table
        return [table.card_at(row, place) for place in range(table.lengths[row])]

    def row_where(self, player, fits=True):
        table, card = self.round.table, self.top_card(player)
        rows = [row for row in range(8) if table.fits(card, row) == fits and table.lengths[row] < 7]
        return min(rows, key=table.lengths.__getitem__, default=None)

    def row_worth(self, value):
        return self.round.table.values.index(value)

    def find_card(self, player, like, clashes=True):
        """Pass until the top card clashes with the card `like`, or until it does not."""
        while bool(MASKS[self.top_card(player)] & MASKS[like]) != clashes:
            self.act(player, PASS)

    def play_well(self, player, then=220):
        if self.round.fitting_card(player) == NO_CARD:
            return self.act(player, TOP, then)
        row = self.row_where(player)
        return self.act(player, PASS if row is None else row, then)

    def misplay(self, player, then=220):
        """Some row must have a card already. Return the outcome and the row."""
        while (row := self.row_where(player, fits=False)) is None:
            self.act(player, PASS)
        self.run(500)  # too late for a bump
        return self.act(player, row, then), row

    def play_out(self, players=(WHITE, BLACK)):
        while self.round.caller == NOBODY:
            for player in players:
                if self.round.caller == NOBODY:
                    self.play_well(player, then=220 // len(players))

    def clear_deck(self, then=220, keep=0):
        while self.round.decks[WHITE].count > keep:
            row = self.row_where(WHITE)
            self.act(WHITE, PASS if row is None else row, then)

    def play_a_draw(self):
        """For `book` players. Stop at its result."""
        self.start()
        self.act(WHITE, self.row_worth(5))
        self.act(BLACK, self.row_worth(2))
        self.act(WHITE, TOP)
        self.go_on()

    def lose(self, player):
        """The shortest round there is, for a `book` player: a false TOP. Stop at its result."""
        self.start()
        self.act(player, TOP)
        self.go_on()

    def go_on(self, seat="white"):
        """From the scoring to the result, or from there to the waiting table."""
        self.run(CALM_MS)
        self.tap(f"{seat} pass")

    def choose(self, steps, presses=1, seat="white"):
        """In the menu: go down so many lines (up, if negative), and press OK."""
        up, down, ok = ("far-1", "middle-1", "pass") if self.has_grid else ("prev", "next", "play")
        self.taps(seat, f"{down} " * steps + f"{up} " * -steps + f"{ok} " * presses)

    def chosen_line(self):
        """The target that has the focus."""
        return self.published.target_at(*self.published.focus.middle)

    def is_chosen(self, name):
        return self.chosen_line().name == "menu/" + name

    def lines(self):
        """The names of the menu's lines, from the top."""
        return list(dict.fromkeys(t.name.removeprefix("menu/") for t in self.published.targets))

    def pick(self, names, presses=1, seat="white"):
        """In the menu: go to each of these lines in turn and press OK, on the last one as asked."""
        for name in names.split():
            assert name in self.lines(), f"{self.scene} has no {name}, but {self.lines()}"
            for _ in range(len(self.lines()) + 1):  # the first may only turn the screen
                if not self.is_chosen(name):
                    self.choose(1, 0, seat)
            assert self.is_chosen(name)
            self.choose(0, presses if name == names.split()[-1] else 1, seat)

    def menu_key(self, seat="white"):
        if self.has_key("white menu"):
            self.tap("white menu" if self.wiring.buttons else f"{seat} menu")
        else:
            self.tap(f"{seat} prev", HOLD_MS + 20)

    def open(self, names, presses=1, seat="white"):
        """From power-on or the waiting table, by way of the menu."""
        self.switch_on()
        self.menu_key(seat)
        self.pick(names, presses, seat)

    def set_up(self, names, presses=1, seat="white"):
        """Change a line of the menu, and go back to the table."""
        self.open(names, presses, seat)
        self.menu_key(seat)

    def go_solo(self, name, seat="white"):
        """Open the tutorial or the trial."""
        self.open(name, seat=seat)

    def start_trial(self, seat="white"):
        self.go_solo("trial", seat)
        self.await_trial()

    def await_trial(self):
        """From the tap that asked for it."""
        self.await_go((CLASSIC, CLASSIC), COUNTDOWN_MS - 99)
        self.run(250)

    def pause(self, seat="white"):
        """The clock of `round` runs on, so its guards may be out of step afterwards."""
        self.menu_key(seat)
        self.run(CALM_MS)

    def resume(self, seat="white"):
        self.menu_key(seat)
        self.run(COUNTDOWN_MS)

    def abandon(self):
        """From a race, through the pause, to the table. Return the actions of its record."""
        seat = SEAT_NAMES[self.white_seat]
        self.pause(seat)
        if "stop" in self.lines():  # a trial ends with no question
            self.pick("stop", seat=seat)
        elif self.is_alone:
            self.pick("quit concede", seat=seat)
            self.go_on(seat)
        else:
            self.call_off()
        return self.records()[-1].actions

    def call_off(self, seat="white"):
        """In the menu: one asks, and the other agrees."""
        self.pick("quit void", seat=seat)
        self.pick("agree", seat=SEAT_NAMES[seat == "white"])

    def score(self, seat=WHITE):
        """The points on the two cards of a result, which are its first figures."""
        end = int(seat and not self.is_side_by_side) ^ self.white_seat
        figures = [m for m in self.published.shown if m.seat == end and m.words.isdigit()][:2]
        assert self.scene == "result" and all(map(self.bears_out, figures))
        return tuple(int(mark.words) for mark in figures)

    def prize(self):
        """The sign between the two cards of a result."""
        return self.view(self.white_seat).sign()
