"""How fast the unchanged firmware answers in a race, with each of the options that cost time."""

from __future__ import annotations

import random
from pathlib import Path
from statistics import median

from tools.benchmark.displayio_move import time_with_displayio
from tools.benchmark.figures import Figure
from tools.benchmark.layouts import layout_of
from tools.benchmark.moves import Move, is_within, moves_of
from tools.emulator.players import (
    TURN_MS,
    Players,
    Press,
    players_at,
    running_game,
)
from tools.tour.chapters import walk
from topspeed.host.bake.layout import Layout
from topspeed.rules.cards import BLACK, NOBODY, WHITE
from topspeed.rules.referee import TAKEN_BACK
from topspeed.rules.round import BOOK, LEVELS, TOP
from topspeed.rules.table import ROWS

_BOUNCE_MS = 5
_TIED_SHARE = 0.15
_ALONE_MS = 7  # presses that are further apart do not wait for each other's move
_WIDEST_GAP_MS = 40  # so that the second press also falls on the chores that follow a move


def two_people(uf2: Path, board: str, count: int, referee: str, has_patterns: bool) -> list[Figure]:
    moves, go_leads = _rounds(uf2, board, count, referee, has_patterns)
    name = referee + ", patterns" * has_patterns + ": "
    lead = Figure(name + "GO, between the first cards", list(map(abs, go_leads)), "ms", at_most=3)
    return [*_latencies(name, moves), lead]


def bouncing(uf2: Path, board: str) -> list[Figure]:
    moves, _ = _rounds(uf2, board, 1, "guided", has_patterns=True, bounce=_BOUNCE_MS)
    times = [move.whole for move in _alone(moves)]
    return [Figure(f"guided, patterns: whole move, {_BOUNCE_MS} ms of bounce", times, "ms")]


def against_displayio(uf2: Path, board: str) -> list[Figure]:
    alone = _alone(_rounds(uf2, board, 1, "classic", has_patterns=False)[0])
    middling = sorted(alone, key=lambda move: move.whole)[len(alone) // 2]
    ratio = median(time_with_displayio(uf2, board, middling)) / middling.whole
    return [Figure("the median move against displayio", [ratio], "times", at_least=6)]


def _rounds(
    uf2: Path, board: str, count: int, referee: str, has_patterns: bool, bounce: float = 0
) -> tuple[list[Move], list[float]]:
    """Until `count` cards were laid while no other move was being drawn; and the leads at GO."""
    dice, layout = random.Random(1), layout_of(board, is_alone=False)
    moves: list[Move] = []
    go_leads = []
    nvm = _with_patterns(board) if has_patterns else b""
    with running_game(uf2, board, nvm=nvm, referee=referee) as pico:
        players = players_at(pico, bounce=bounce)
        pico.run_until("ready")
        while len(_alone(moves)) < count:
            if moves:
                players.return_to_table()
            moves += _race_in_pairs(players, layout, LEVELS.index(referee), dice)
            go_leads.append(_white_lead_at_go(players, layout))
    return moves, go_leads


def against_the_computer(uf2: Path, board: str, count: int) -> list[Figure]:
    """White plays blind and by the book, so that every card lands whatever the computer does."""
    dice = random.Random(2)
    layout = layout_of(board, is_alone=True)
    moves: list[Move] = []
    # A guided opponent takes no card back.
    nvm = _with_patterns(board)
    with running_game(uf2, board, nvm=nvm, opponent="champion", referee="book guided") as pico:
        players = players_at(pico, is_alone=True)
        pico.run_until("ready")
        while len(moves) < count:
            players.start((BOOK, BOOK))
            plan_blind_play(players, dice)
            moves += moves_of(pico.trace, layout, _changes_on_record(players), (WHITE,))
            players.return_to_table()
        if pico.profile.piezo_pin and not pico.trace.tones:
            raise pico.fault("the sound was off")
    return _latencies("`champion`, patterns: ", moves)


def plan_blind_play(players: Players, dice: random.Random) -> None:
    """White lays all cards, on the shortest row as far as they know, and calls."""
    at = players.go
    lengths = players.round.table.lengths
    while players.round.decks[WHITE].count:
        at += dice.uniform(TURN_MS, TURN_MS + 40)
        players.press(WHITE, min(range(ROWS), key=lengths.__getitem__), at)
    players.press(WHITE, TOP, at + TURN_MS)


def _race_in_pairs(players: Players, layout: Layout, level: int, dice: random.Random) -> list[Move]:
    """Both press at nearly the same time, on different rows, until one of them calls."""
    players.start((level, level))
    at = players.go
    while players.round.caller == NOBODY:
        at += TURN_MS + dice.random()
        first = dice.choice((WHITE, BLACK))
        action = players.good_action(first)
        players.press(first, action, at)
        if action != TOP and (reply := players.good_action(1 - first, action)) != TOP:
            at += 0 if dice.random() < _TIED_SHARE else dice.uniform(0, _WIDEST_GAP_MS)
            players.press(1 - first, reply, at)
    players.await_record()
    return list(moves_of(players.pico.trace, layout, players.presses))


def _changes_on_record(players: Players) -> list[Press]:
    """White's true contacts, and the computer's moves at the times that the record gives."""
    record = players.await_record()
    keyed = iter(players.presses)
    presses = [
        next(keyed) if player == WHITE else Press(players.go + time, player, action)
        for time, player, action in record.actions
    ]
    _, outcomes = record.replay()
    return [one for one, outcome in zip(presses, outcomes, strict=True) if outcome <= TAKEN_BACK]


def _with_patterns(board: str) -> bytes:
    return walk(board, ["patterns"]).nvm


def _alone(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.apart > _ALONE_MS]


def _latencies(name: str, moves: list[Move]) -> list[Figure]:
    alone = _alone(moves)
    together = [move.whole for move in moves if move.apart <= _ALONE_MS]
    figures = [
        Figure(name + "laid card", [move.laid for move in alone], "ms", at_most=4, usually=2.5),
        Figure(name + "whole move", [move.whole for move in alone], "ms", at_most=6, usually=4.5),
        Figure(name + "whole move, both at once", together, "ms", at_most=10),
    ]
    return [figure for figure in figures if figure.samples]


def _white_lead_at_go(players: Players, layout: Layout) -> float:
    blits = players.pico.trace.blits_between(players.go - 2, players.go + TURN_MS - 2)
    white, black = (
        next(blit for blit in blits if is_within(blit, hand, layout)) for hand in layout.hands
    )
    return black.ended - white.ended
