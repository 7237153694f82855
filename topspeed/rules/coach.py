"""The coach plays a round through twice: to learn how it ended, and to see what led there."""

from __future__ import annotations

from micropython import const

from topspeed.rules.cards import DECK_SIZE, NO_CARD, NOBODY, owner_of
from topspeed.rules.help import Help
from topspeed.rules.moments import (
    BOUNCED_TOP,
    FALSE_TOP,
    FAULTLESS,
    GOOD_OPENING,
    OPENING,
    WON_ROW,
    Moment,
)
from topspeed.rules.notes import POINT, Notes
from topspeed.rules.referee import BOUNCED, BUMP_MS, CALLED, MISPLAYED, PASSED, TAKEN_BACK, judge
from topspeed.rules.round import GUIDED, TOP, Round
from topspeed.rules.score import TOP_POINTS
from topspeed.rules.table import ROWS
from topspeed.rules.timing import Timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from topspeed.rules.cards import Player
    from topspeed.rules.deal import Deal
    from topspeed.rules.moments import Actions
    from topspeed.rules.round import Level

_MOST_FAULTS = const(3)
_LATE_MS = const(1500)
_REFLEX_MS = const(800)
_MANY_CARDS = const(10)


def review(
    deal: Deal,
    levels: tuple[Level, Level],
    actions: Callable[[], Actions],
    player: Player,
    handicaps: tuple[int, int] = (0, 0),
) -> Iterator[Moment | None]:
    """Yields None after each small piece of work, then the costliest faults, then any praise."""
    end, outcomes = Round(deal, levels), bytearray()
    laid: list[list[int]] = [[] for _ in range(ROWS)]
    for index, (time, mover, action) in enumerate(actions()):
        card = end.decks[mover].top
        outcomes.append(judge(end, time, mover, action))
        if mover != player and outcomes[index] <= MISPLAYED:
            laid[action].append(index << 6 | card)
        yield None
        if end.caller != NOBODY:
            break
    round_ = Round(deal, levels)
    notes = Notes(round_, end, player, laid)
    timing = Timing(round_, Help(handicaps), player)
    is_faultless = levels[player] != GUIDED  # a record has no trace of what gentle help held back
    for index, (outcome, (time, mover, action)) in enumerate(zip(outcomes, actions())):
        notes.index, card = index, round_.decks[mover].top
        if mover != player:
            if outcome <= MISPLAYED or outcome == TAKEN_BACK:
                row = round_.last_row[mover] if outcome == TAKEN_BACK else action
                notes.seen_at[row] = time + BUMP_MS
        elif outcome == MISPLAYED:
            is_faultless = False
            notes.mistake(time, card, action)
        elif outcome == TAKEN_BACK:
            notes.take_back(time)
        elif outcome <= PASSED:
            yield from notes.choice(time, card, action)
        timing.play(index, time, mover, action)
        if mover == player and action == TOP and outcome in (CALLED, BOUNCED):
            is_faultless &= _is_true_top(notes, round_, player, time)
        yield None
    cards = DECK_SIZE - end.decks[player].count
    if is_faultless and not end.slips[player] and cards >= _MANY_CARDS:
        notes.keep(Moment(FAULTLESS, len(outcomes) - 1, cards), 6)
    _note_time(notes, timing, end, player)
    _note_opening(notes, timing.opening_ms, end, player, deal.decks[player][0])
    yield from _most_telling(notes)


def _is_true_top(notes: Notes, round_: Round, player: Player, time: int) -> bool:
    """Notes it if not."""
    card = round_.fitting_card(player)
    if card != NO_CARD:
        row = min(row for row in range(ROWS) if round_.table.fits(card, row))
        if round_.caller == player:
            notes.keep(Moment(FALSE_TOP, notes.index, TOP_POINTS, card, row), TOP_POINTS * POINT)
        else:
            ms = round_.frozen_until[player] - time
            notes.keep(Moment(BOUNCED_TOP, notes.index, ms, card, row), ms + POINT)
    return card == NO_CARD


def _note_time(notes: Notes, timing: Timing, end: Round, player: Player) -> None:
    late, slowest = timing.late_top, timing.slowest()
    if late and late.amount >= _LATE_MS and end.caller != NOBODY:
        notes.keep(late, late.amount + TOP_POINTS * POINT * (end.top_taker != player))
    if slowest:
        notes.keep(slowest, slowest.amount - slowest.other)
    if timing.freezes.amount:
        notes.keep(timing.freezes, 2 * timing.freezes.amount)


def _note_opening(notes: Notes, ms: int, end: Round, player: Player, card: int) -> None:
    table = end.table
    starters = [owner_of(table.card_at(row, 0)) for row in range(ROWS) if table.lengths[row]]
    own, other = starters.count(player), starters.count(1 - player)
    if own >= ROWS - 2:
        notes.keep(Moment(GOOD_OPENING, 0, own), own)
    elif other > ROWS // 2 and ms >= _REFLEX_MS * (own + 1):
        notes.keep(Moment(OPENING, 0, ms, card, other=other), (other - own) * POINT // 4)


def _most_telling(notes: Notes) -> list[Moment]:
    """No two faults are of one move. The ranking leaves no ties: a board's sort is not stable."""
    faults: list[Moment] = []
    praise: list[Moment] = []
    for moment in sorted(notes.kept.values(), key=lambda it: (-it.cost, it.index, it.kind, it.row)):
        if moment.kind >= WON_ROW:
            praise.append(moment)
        elif all(moment.index != told.index or moment.card != told.card for told in faults):
            faults.append(moment)
    return faults[:_MOST_FAULTS] + praise[:1]
