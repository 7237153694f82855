"""Checks the coach's JSON against a replay by card names. It imports nothing from the game.

Only each action's outcome, and when freezes end, are taken from the referee.
"""

from collections import namedtuple
from statistics import median_high

PASS, BACK, TOP = 8, 9, 10
LANDED = ("played", "misplayed")
MOVED = (*LANDED, "passed", "taken-back")

# Just before an action. `row` is where a card lands or is lifted.
State = namedtuple("State", "time player action outcome row rows decks face_up thaws new_thaws")


def fits(card, row):
    words = "-".join(row).split("-")
    return len(row) < 7 and not any(word in words for word in card.split("-"))


def mistakes_in(row):
    return [card for place, card in enumerate(row) if not fits(card, row[:place])]


def states_of(decks, handicaps, judged):
    """`judged` has for each action its time, player, key, outcome, and both freezes' ends."""
    rows, decks = [()] * 8, list(map(tuple, decks))
    face_up, thaws, last_row, states = list(handicaps), (0, 0), {}, []
    for time, player, action, outcome, new_thaws in judged:
        row = action if outcome in LANDED else last_row[player] if outcome == "taken-back" else None
        tables = rows[:], decks[:], face_up[:]
        states.append(State(time, player, action, outcome, row, *tables, thaws, new_thaws))
        deck, thaws = decks[player], new_thaws
        if outcome == "passed":
            decks[player] = deck[1:] + deck[:1]
        elif outcome == "taken-back":
            decks[player], rows[row] = rows[row][-1:] + deck, rows[row][:-1]
        elif outcome in LANDED:
            decks[player], rows[row], last_row[player] = deck[1:], rows[row] + deck[:1], row
        if outcome in MOVED:
            waits = decks[player] and outcome != "taken-back"
            face_up[player] = time + (handicaps[player] if waits else 0)
    return states


class Auditor:
    """For one player of a round that ended with TOP. There is a method for each kind."""

    def __init__(self, states, values, player):
        self.states, self.values, self.player = states, values, player
        self.own = set(states[0].decks[player])
        self.end = states[-1]

    def check(self, claim):
        self.claim, self.at, self.card = claim, claim["action"], claim["card"]
        self.then = self.states[self.at]
        self.row = claim["row"] and claim["row"] - 1
        getattr(self, claim["kind"].replace("-", "_"))()

    def holder(self, row):
        cards = self.end.rows[row]
        if cards:
            wrong = mistakes_in(cards)
            is_own = wrong[0] not in self.own if wrong else cards[-1] in self.own
            return self.player if is_own else 1 - self.player
        return None

    def later_cards(self, row):
        return [
            state.decks[state.player][0]
            for state in self.states[self.at :]
            if state.player != self.player and state.outcome in LANDED and state.row == row
        ]

    def won_where_it_went(self):
        row = self.then.row
        return self.values[row] if row is not None and self.holder(row) == self.player else 0

    def would_win(self, row):
        """The four conditions of the rules, and no later mistake to decide the row anyway."""
        cards = self.then.rows[row]
        return (
            fits(self.card, cards)
            and not mistakes_in(cards)
            and self.holder(row) == 1 - self.player
            and not any(fits(later, (*cards, self.card)) for later in self.later_cards(row))
            and self.values[row] > self.won_where_it_went()
            and not mistakes_in(self.end.rows[row])
        )

    def closes(self):
        after = (*self.then.rows[self.row], self.card)
        return not any(fits(card, after) for card in self.then.decks[1 - self.player])

    def free_ms(self, at):
        """From the action before, but for freezes and the handicap."""
        state, before = self.states[at], self.states[at - 1].time if at else 0
        return max(
            0, state.time - max(before, state.face_up[self.player], state.thaws[self.player])
        )

    def starters(self):
        return [cards[0] in self.own for cards in self.end.rows if cards]

    def was_in_hand(self, *outcomes):
        then = self.then
        assert (then.player, then.decks[self.player][0]) == (self.player, self.card)
        assert then.outcome in outcomes

    def was_in_sight(self):
        for state in self.states[: self.at]:
            if state.player != self.player and state.row == self.row:
                assert self.then.time - state.time >= 500

    def any_fit_is_right(self):
        rows = [row + 1 for row, cards in enumerate(self.then.rows) if fits(self.card, cards)]
        assert self.claim["right_rows"] == rows

    def clashed(self):
        self.was_in_hand("misplayed")
        self.any_fit_is_right()
        assert self.then.row == self.row
        assert self.claim["clashes_with"] in self.then.rows[self.row]
        assert not fits(self.card, [self.claim["clashes_with"]])

    def mistake(self):
        self.clashed()
        assert mistakes_in(self.end.rows[self.row])[0] == self.card
        assert self.claim["points"] == self.values[self.row]

    def taken_back(self):
        self.clashed()
        later = self.states[self.at + 1 :]
        back = next(it for it in later if it.player == self.player and it.outcome in MOVED)
        assert (back.outcome, back.time - self.then.time) == ("taken-back", self.claim["ms"])

    def could_win(self):
        self.was_in_hand("played")
        self.was_in_sight()
        assert self.would_win(self.row)
        assert self.claim["laid_on"] == self.then.row + 1
        assert self.claim["points"] == self.values[self.row]
        assert self.claim["blocked"] == self.later_cards(self.row)
        assert self.claim["right_rows"] == [row + 1 for row in range(8) if self.would_win(row)]

    def could_take(self):
        self.could_win()
        assert self.then.rows[self.row][-1] not in self.own

    def could_close(self):
        self.could_win()
        assert self.closes()

    def passed_fit(self):
        self.was_in_hand("passed")
        self.was_in_sight()
        self.any_fit_is_right()
        assert self.claim["row"] in self.claim["right_rows"]
        assert self.claim["points"] == self.values[self.row] * self.would_win(self.row)

    def called_too_soon(self, outcome):
        assert (self.then.player, self.then.action, self.then.outcome) == (
            self.player,
            TOP,
            outcome,
        )
        assert self.card in self.then.decks[self.player]
        assert fits(self.card, self.then.rows[self.row])

    def false_top(self):
        self.called_too_soon("called")
        assert self.claim["points"] == 3

    def bounced_top(self):
        self.called_too_soon("bounced")
        assert self.claim["ms"] == self.then.new_thaws[self.player] - self.then.time

    def is_stuck(self, state):
        return not any(fits(card, row) for card in state.decks[self.player] for row in state.rows)

    def late_top(self):
        assert not self.is_stuck(self.states[self.at - 1])
        assert all(map(self.is_stuck, self.states[self.at :]))
        assert self.claim["ms"] == sum(map(self.free_ms, range(self.at, len(self.states)))) >= 1500

    def slowest(self):
        self.was_in_hand(*LANDED, "passed")
        looks, first = {}, 0
        for at, state in enumerate(self.states):
            if state.player == self.player and state.outcome in MOVED:
                if state.action != BACK:
                    looks[at] = sum(map(self.free_ms, range(first, at + 1)))
                first = at + 1
        assert self.claim["usual_ms"] == median_high(looks.values())
        assert self.claim["ms"] == looks.pop(self.at) >= 2 * self.claim["usual_ms"]
        assert self.claim["ms"] >= max(looks.values()) + 1000

    def frozen(self):
        player = self.player
        spans = [
            (it.time, it.new_thaws[player])
            for it in self.states
            if it.thaws[player] != it.new_thaws[player] > it.time
        ]
        starts = [start for start, _ in spans[1:]] + [self.end.time]
        ms = sum(min(end, cut) - start for (start, end), cut in zip(spans, starts, strict=True))
        assert (self.claim["ms"], self.claim["freezes"]) == (ms, len(spans))
        assert self.claim["time"] == spans[0][0]

    def opening(self):
        assert self.claim["rows"] == self.starters().count(False) > 4
        open_at = [at for at, state in enumerate(self.states) if not all(state.rows)]
        assert self.claim["ms"] == sum(map(self.free_ms, open_at))
        assert self.claim["ms"] >= 800 * (self.starters().count(True) + 1)

    def won_row(self):
        self.was_in_hand("played")
        cards = self.end.rows[self.row]
        assert (self.then.row, cards[-1], mistakes_in(cards)) == (self.row, self.card, [])
        assert self.claim["points"] == self.values[self.row]

    def closed_row(self):
        self.won_row()
        assert self.closes() and self.then.decks[1 - self.player]

    def good_opening(self):
        assert self.claim["rows"] == self.starters().count(True) >= 6

    def faultless(self):
        outcomes = [state.outcome for state in self.states if state.player == self.player]
        assert not {"misplayed", "bounced"} & set(outcomes)
        assert self.end.player != self.player or self.is_stuck(self.end)
        assert self.claim["cards"] == outcomes.count("played") >= 10

    def answer_holds(self, row, answer, culprit):
        """For the claim that was checked last: what the coach says of trying that row."""
        if row == PASS:
            return answer == ("fits" if self.claim["right_rows"] else "right")
        cards = self.then.rows[row]
        if answer == "clash":
            return culprit in cards and not fits(self.card, [culprit])
        if answer == "followed":
            return culprit in self.later_cards(row) and fits(culprit, (*cards, self.card))
        if answer == "decided":
            return bool(mistakes_in(cards) or mistakes_in(self.end.rows[row]))
        if answer == "not-lost":
            return self.holder(row) != 1 - self.player
        if answer == "no-gain":
            return self.values[row] <= self.won_where_it_went()
        return answer == "right" and row + 1 in self.claim["right_rows"]
