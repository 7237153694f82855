"""A person who takes the tutorial's lessons, asks the coach and climbs the ladder."""

from firmware.table import CALM_MS, HOLD_MS, Table
from topspeed.device.roles import ROLE_NAMES, SEAT_NAMES
from topspeed.rules.cards import BLACK, DECK_SIZE, WHITE
from topspeed.rules.coach import review
from topspeed.rules.round import BACK, CLASSIC, PASS, TOP

ANY_KEY = None
# Each lesson, and a move that is right in it.
LESSONS = {
    "lay": 5,
    "colour": 6,
    "symbol": 7,
    "far": 1,
    "fit": 5,
    "last": 4,
    "worth": 7,
    "opening": 4,
    "pass": PASS,
    "stuck": PASS,
    "go": 5,
    "bumped": ANY_KEY,
    "mistakes": ANY_KEY,
    "frozen": ANY_KEY,
    "back": BACK,
    "oops": BACK,
    "top": TOP,
    "cards": 6,
    "empty": TOP,
    "two.back": ANY_KEY,
    "two.top": ANY_KEY,
    "rookie": ANY_KEY,
}
CHOICES = ("fit", "worth", "opening", "stuck", "oops", "cards", "empty")  # the learner's own
MOVE_MS = 400  # it is shown before anything is said of it
LESSON_MS = 2300  # from then until the next lesson takes a key
ERROR_MS = 3200
REVIEW_STEPS = 400  # of the loop, in which the coach goes through a round


class Pupil(Table):
    def __init__(self, board="tabletop", **options):
        super().__init__(board, **{"loop_ms": 10} | options)

    @property
    def lessons(self):
        is_shared = self.wiring.buttons and not self.wiring.is_for_one()
        return [name for name in LESSONS if is_shared or not name.startswith("two.")]

    def enrol(self, seat="white", until="lay"):
        """Open the tutorial, and take its lessons up to that one."""
        self.go_solo("tutorial", seat)
        self.run(300)
        self.take(self.lessons[: self.lessons.index(until)])

    def take(self, lessons):
        for name in lessons:
            self.learn(LESSONS[name])
            self.run(LESSON_MS)

    def learn(self, action):
        """A cursor starts at the first of the four rows that the lesson shows."""
        self.make(action, WHITE, steps=(action or 0) % 4)
        self.run(MOVE_MS)

    def make(self, action, player, steps):
        """A move that is part of no round. A cursor is so many `steps` from its row."""
        seat = SEAT_NAMES[player ^ self.white_seat]
        if action is ANY_KEY:
            self.tap(f"{seat} pass")
        elif action < PASS and not self.has_grid:
            self.taps(seat, "next " * steps + "play")
        elif action > PASS and not self.has_key(self.key_for(player, action)):
            self.tap(f"{seat} {'next' if action == BACK else 'pass'}", HOLD_MS + 50)
        else:
            self.tap(self.key_for(player, action))

    def touch_move(self, action, player=WHITE):
        if action is ANY_KEY:
            self.touch("coach/on")
        elif action < PASS:
            self.touch(f"pick {action}")
        else:
            self.touch(ROLE_NAMES[action], player)

    def noted_cards(self):
        """Those beside the words of a lesson or of the coach, in the order of drawing."""
        marks = [m for m in self.published.shown if m.kind == "card"]
        assert all(map(self.bears_out, marks))
        return [int(mark.words) for mark in marks]

    def is_taught(self, name):
        return self.shows(self.say("lessons/" + name), self.white_seat)

    def pointed_rows(self):
        """Those with an arrow where their next card would lie."""
        area = self.layout.card.width * self.layout.card.height
        ends = {row: len(self.row(row)) for row in range(8)}
        slots = {row: self.slot(row, place) for row, place in ends.items() if place < 7}
        return [
            row
            for row, slot in slots.items()
            if slot.area_of("amber") > area // 32 < slot.area_of("lane")
        ]

    def ask_the_coach(self, player):
        """From the result to the final table."""
        self.run(CALM_MS)
        seat = SEAT_NAMES[player ^ self.white_seat]
        self.tap(f"{seat} {'back' if self.has_grid else 'next'}")
        self.run(REVIEW_STEPS * self._hardware.loop_ms)

    def turn_page(self, pages=1):
        self.taps(SEAT_NAMES[self.white_seat], f"{self.play_key} " * pages)

    def moments(self, player):
        """What the rules say of the last record on the console."""
        record = self.records()[-1]
        found = review(record.deal, record.levels, lambda: record.actions, player)
        return list(filter(None, found))

    def beat_the_computer(self, level):
        """It is slow, and the few cards that it lays are read from the screen."""
        self.start((level, CLASSIC))
        seen = 0
        while self.round.caller != WHITE:
            if self.count(BLACK) != DECK_SIZE - seen:
                for row in range(8):
                    for card in self.row(row)[len(self.laid(row)) :]:
                        self.round.table.lay(card, row)
                        seen += 1
            self.play_well(WHITE, then=170)
        self.go_on(SEAT_NAMES[self.white_seat])
