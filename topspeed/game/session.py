"""The game from power-on: the match, the seating, the next deal, and the round being played."""

from __future__ import annotations

from topspeed.device.crashes import forgive_crashes
from topspeed.game.cells import COMPUTER, HAS_PLAYED, LENGTH, OPPONENT, RIVAL, SEAT, SEATING
from topspeed.game.match import Match
from topspeed.game.pair import Pair
from topspeed.game.play import Play
from topspeed.game.save import SAVED_AS
from topspeed.game.seating import Seating, who_sits_at
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.round import CLASSIC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from topspeed.game.match import Verdict
    from topspeed.game.save import Save
    from topspeed.rules.bots import Bot
    from topspeed.rules.record import Record


class Session:
    """`who` has White's face and Black's. `handicaps` are those of the next round."""

    def __init__(
        self,
        saved: Save,
        record: Record,
        has_fixed_seats: bool,
        seed: int,
        arrows: tuple[tuple[int, int], ...],
        is_for_one: bool = False,
    ) -> None:
        self.saved, self.record = saved, record
        self.has_fixed_seats = has_fixed_seats
        self.is_for_one = is_for_one
        self.match = Match(1, 0, (0, 1))
        self.bot: Bot | None = None
        self.bot_dice = Dice(seed, 2)
        self.has_proved_itself = False
        self._arrows = arrows
        self._dealer = Dice(seed, 0)
        self.deal = shuffled_deal(self._dealer, arrows)
        self.set_up()

    def set_up(self, solo_seat: int = -1) -> None:
        """Let the options take effect for the next round, or for one person with no opponent."""
        self.play: Play | None = None  # the round that is under way, or has just ended
        self.verdict: Verdict | None = None
        if self.is_for_one and not self._next_opponent():
            self.swap_opponent(0)
        if not self.match.is_under_way():
            wins_needed = self.saved.get(LENGTH) + 1
            self.match = Match(wins_needed, self._next_opponent(), self.next_players())
        self.seating = self.next_seating(solo_seat)
        self.who = self.match.who if solo_seat < 0 else self._people(self.seating.white_seat)
        self.pair = Pair(self.saved, self.match.who)
        self.handicaps, self.is_auto = self.pair.handicaps(), self.pair.is_auto

    def begin(self, is_trial: bool = False) -> Play:
        """A trial is always `classic` and has no help, so that times compare."""
        help_ = Help() if is_trial else Help(self.handicaps, self.pair.gentle)
        levels = (CLASSIC, CLASSIC) if is_trial else self.pair.levels
        self.play = Play(self.deal, levels, help_, is_trial)
        self.record.start(self.deal, levels, help_.handicaps, help_.gentle)
        self.deal = shuffled_deal(self._dealer, self._arrows)
        return self.play

    def close(self) -> None:
        """The round has ended, or been given up."""
        self.bot = None
        for line in self.record.lines():
            print(line)

    def save(self, may_erase: bool = True) -> bool:
        """Never in a race: a write to flash stops the key scanner. False if none was made.

        An erase stops it for longer than a quick tap, so it should wait for a lull in the keys.
        """
        if self.has_proved_itself:
            self.has_proved_itself = False
            forgive_crashes()
        return self.saved.write(may_erase)

    def choose_opponent(self, opponent: int) -> None:
        if rival := SAVED_AS[opponent] or self.saved.get(OPPONENT):
            self.saved.put(RIVAL, rival)
        self.saved.put(OPPONENT, SAVED_AS[opponent])

    def swap_opponent(self, seat: int) -> None:
        """Between a person, and the computer opponent that was played last."""
        rival = SAVED_AS.index(self.saved.get(RIVAL)) or 1
        self.choose_opponent(0 if self._next_opponent() else rival)
        self.saved.put(SEAT, seat)

    def take_seat(self, seat: int) -> None:
        """One who plays alone sits where they last chose something."""
        if self._next_opponent():
            self.saved.put(SEAT, seat)

    def offers_tutorial(self) -> bool:
        return not self.saved.get(HAS_PLAYED)

    def end_tutorial(self) -> None:
        self.saved.put(HAS_PLAYED, 1)

    def tally(self) -> tuple[int, int]:
        return self.pair.tally()

    def is_in_match(self) -> bool:
        is_in_round = self.play and not (self.play.is_trial or self.verdict)
        return bool(is_in_round) or self.match.is_under_way()

    def next_seating(self, solo_seat: int = -1) -> Seating:
        has_two_ends = not (self.has_fixed_seats or self.saved.get(SEATING))
        if solo_seat >= 0:
            return Seating(has_two_ends, True, solo_seat)
        return Seating(has_two_ends, self._next_opponent() > 0, self.saved.get(SEAT))

    def next_players(self) -> tuple[int, int]:
        """Who has White's cards and Black's in the next round."""
        if self.is_in_match():
            return self.match.who
        white, black = self._people(self.next_seating().white_seat)
        opponent = self._next_opponent()
        return white, COMPUTER + opponent - 1 if opponent else black

    def _next_opponent(self) -> int:
        chosen = SAVED_AS.index(self.saved.get(OPPONENT))
        return self.match.opponent if self.is_in_match() else chosen

    def _people(self, white_seat: int) -> tuple[int, int]:
        return who_sits_at(self.saved, white_seat), who_sits_at(self.saved, 1 - white_seat)
