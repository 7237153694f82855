"""Measures `topspeed simulate` as a user runs it: speed, memory and the balance of the bots.

    python -m tools.simulation_benchmark [PART ...]

The parts are speed, memory, zoo, balance, ladder, fairness and board. It needs Linux or macOS, and
for `speed` a machine with nothing else to do. `zoo` needs the extra of that name. `board` needs the
emulator, and a CircuitPython UF2 in TOPSPEED_UF2.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from topspeed.host.study.roster import BOTS
from topspeed.host.study.summary import Summary, share_text
from topspeed.rules.opponents import OPPONENTS

_BALANCE_ROUNDS = 100_000
_FEWER_ROUNDS = 20_000
_SPEED_ROUNDS = 25_000
_SPEED_TRIES = 3
_ZOO_STEPS = 2000
_CHEATS = ("dumper", "masher", "quitter", "shadow", "tapper")
_ON_A_BOARD = Path(__file__).with_name("rules_on_a_board.py")
_RSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Run:
    summary: Summary
    rounds_a_second: float  # by the wall clock, start-up included
    cores: float  # CPU time over wall-clock time: fewer than the workers on a busy machine
    peak_mb: float  # of the largest process


def simulate(white: str, black: str, rounds: int, *options: str) -> Run:
    words = ["simulate", "--white", white, "--black", black, "--rounds", str(rounds), "--json"]
    started = time.perf_counter()
    command = [sys.executable, "-m", "topspeed", *words, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"topspeed {' '.join(words)} failed")
    seconds = time.perf_counter() - started
    cores = (usage.ru_utime + usage.ru_stime) / seconds
    return Run(json.loads(output), rounds / seconds, cores, usage.ru_maxrss / _RSS_PER_MB)


def speed() -> None:
    print("Rounds a second, best of 3 (targets: 1,500 on one core, 1.7 times that on two)")
    for white, black in (("master", "club"), ("shadow", "club")):
        one, two = (_fastest(white, black, workers) for workers in "12")
        print(
            f"  {white} against {black}: {one.rounds_a_second:,.0f} on {one.cores:.1f} cores, "
            f"{two.rounds_a_second:,.0f} on {two.cores:.1f}, "
            f"{two.rounds_a_second / one.rounds_a_second:.2f} times as many"
        )


def _fastest(white: str, black: str, workers: str) -> Run:
    runs = (
        simulate(white, black, _SPEED_ROUNDS, "--workers", workers) for _ in range(_SPEED_TRIES)
    )
    return max(runs, key=lambda run: run.rounds_a_second)


def memory() -> None:
    print("Peak memory of the largest process (target: the same for both)")
    for rounds in (10_000, 100_000):
        run = simulate("club", "club", rounds, "--records", os.devnull, "--csv", os.devnull)
        print(f"  {rounds:,} rounds: {run.peak_mb:.1f} MB")


def zoo() -> None:
    from pettingzoo.classic.connect_four import connect_four

    from topspeed.host.zoo import TopSpeedEnv, env

    print("Steps in a second of CPU time, best of 3 (target: more than connect_four_v3)")
    envs = {
        "connect_four_v3": connect_four.env(),
        "two agents": env(),
        "connect_four_v3, unwrapped": connect_four.raw_env(),
        "two agents, unwrapped": TopSpeedEnv(),
        **{f"against {name}": env(opponent=name) for name in BOTS},
    }
    tries = [list(map(_steps_a_second, envs.values())) for _ in range(_SPEED_TRIES)]
    for name, *speeds in zip(envs, *tries, strict=True):
        print(f"  {name}: {max(speeds):,.0f}")


def _steps_a_second(env: Any) -> float:
    """Each step observes, and takes any action of the mask. Resets are timed too."""
    hands = random.Random(0)
    env.reset(seed=0)
    started = time.process_time()
    for _ in range(_ZOO_STEPS):
        while any(env.terminations.values()) or any(env.truncations.values()):
            env.reset()
        seen, *_ = env.last()
        env.step(hands.choice(seen["action_mask"].nonzero()[0].tolist()))
    return _ZOO_STEPS / (time.process_time() - started)


def balance() -> None:
    middle = ("novice", "casual", "club", "master")
    cheats = [(cheat, "club") for cheat in _CHEATS]
    for title, referee, pairs in (
        ("Equals (target: 50 +- 0.5 %)", "classic", [(name, name) for name in middle]),
        ("Tactics (target: 70 %)", "classic", [("master", "aimless")]),
        ("Cheats (target: at most 15 %)", "classic", cheats),
        ("Cheats without the guards", "book", cheats),
    ):
        _compare(title, referee, pairs, _BALANCE_ROUNDS)


def ladder() -> None:
    rungs = [(high, low) for low, high in pairwise(OPPONENTS)]
    for referee in ("classic", "guided", "strict"):
        _compare("Rungs (target: at most 85 %)", referee, rungs, _FEWER_ROUNDS)
    equals = [(name, name) for name in ("rookie", "keen", "ace", "champion")]
    _compare("Equals", "classic", equals, _FEWER_ROUNDS)
    for referee in ("book", "classic"):
        _compare("The gambler", referee, [("gambler", "club")], _FEWER_ROUNDS)
    for opponent, most in (("club", 5), ("novice", 20)):
        pairs = [(cheat, opponent) for cheat in (*_CHEATS, "gambler")]
        _compare(f"Cheats (target: at most {most} %)", "strict", pairs, _FEWER_ROUNDS)


def _compare(title: str, referee: str, pairs: Sequence[tuple[str, str]], rounds: int) -> None:
    print(f"{title}: White's wins in {rounds:,} rounds under {referee}")
    for white, black in pairs:
        summary = simulate(white, black, rounds, "--referee", referee).summary
        print(
            f"  {white} against {black}: {share_text(summary, 'white')}, "
            f"{summary['wins']['draw']} draws, {summary['seconds_per_card']['white']} s a card"
        )


def fairness() -> None:
    print(f"White's wins in {_FEWER_ROUNDS:,} rounds (target: 50 +- 10 %, for auto from round 4)")
    as_child, auto = ("--referee", "guided classic", "--gentle", "white"), ("--handicap", "auto")
    for white, black, options in (
        ("child", "rookie", as_child),
        ("guesser", "rookie", as_child),
        *(("child", opponent, as_child + auto) for opponent in OPPONENTS),
        ("club", "club", auto),
        ("child", "child", ("--referee", "guided", *auto)),
    ):
        summary = simulate(white, black, _FEWER_ROUNDS, *options).summary
        print(f"  {white} against {black}, {' '.join(options)}: {share_text(summary, 'white')}")
        for number, place in enumerate(summary["sitting"], 1):
            share = place["wins"]["white"] / place["rounds"]
            print(f"    round {number}: {share:.1%} with {place['handicap']}")


def board() -> None:
    if not (uf2 := os.environ.get("TOPSPEED_UF2", "").split(os.pathsep)[0]):
        print("The emulated Pico is left out: put the path of a UF2 in TOPSPEED_UF2")
        return
    from tools.emulator.pico import Pico
    from tools.emulator.players import installed_game

    print("On an emulated Pico (targets: about 1 ms a bot's call, 8 kB for the coach)")
    with Pico(installed_game(Path(uf2), {"code.py": _ON_A_BOARD.read_text("utf-8")})) as pico:
        pico.run_until("done", within=600_000)
        print(*(line.text for line in pico.trace.lines if line.text.startswith("  ")), sep="\n")


def main() -> None:
    in_order = (speed, memory, zoo, balance, ladder, fairness, board)
    parts = {part.__name__: part for part in in_order}
    parser = argparse.ArgumentParser(description="Measure topspeed simulate.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(parts)}; default all")
    names = parser.parse_args().parts or list(parts)
    if unknown := set(names) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for name in names:
        parts[name]()


if __name__ == "__main__":
    main()
