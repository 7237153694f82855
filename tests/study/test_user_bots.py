"""A user's own bot: what it is shown, and what its faults look like."""

import json
import threading

import pytest
from rules.setups import Game
from study.samples import EXAMPLES

from topspeed.host.cli import main
from topspeed.host.errors import BadInput
from topspeed.host.study import workers
from topspeed.host.study.players import StrategyPlayer
from topspeed.host.study.simulation import Plan, Simulation
from topspeed.host.study.user_bot import UserBot
from topspeed.host.study.view import View
from topspeed.host.study.workers import play_batches
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.referee import MISPLAYED

MINE = "mine.py:Mine"


@pytest.fixture
def write_bot(tmp_path, monkeypatch):
    """Its move() is the one line `body`, which is line 3 of its file."""
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "mine.py"
    return lambda body: path.write_text(f"class Mine:\n def move(self, view):\n  {body}\n")


@pytest.fixture
def simulate(write_bot, capfd):
    def run(body, *options, white=MINE, black="club"):
        write_bot(body)
        status = main(["simulate", "--white", white, "--black", black, "--rounds", "3", *options])
        return status, *capfd.readouterr()

    return run


def test_the_example_bot_beats_a_novice_and_repeats_with_any_number_of_workers(simulate):
    one, two = (
        simulate(
            "pass",
            *("--rounds", "200", "--json", "--workers", count),
            white=f"{EXAMPLES / 'steady.py'}:Steady",
            black="novice",
        )
        for count in "12"
    )
    assert one[:2] == two[:2]
    assert json.loads(one[1])["wins"]["white"] > 150


def test_the_view_shows_the_table_from_the_players_seat():
    game = Game("red-circle red-flag", "blue-circle", rows={1: "red-moon"}, short=True)
    game.white(1000, 1)
    game.white(1200, 1)
    view = View(game.round, BLACK, Help())
    assert (view.card, view.cards_left, view.opponent_cards_left) == ("blue-circle", 1, 0)
    first, second = view.rows[:2]
    assert first.cards == ["red-moon", "red-circle", "red-flag"]
    assert (first.number, first.value, first.is_mine, first.fits) == (1, 5, False, False)
    assert (second.length, second.is_mine, second.fits) == (0, False, True)
    assert (view.colour, view.slips, first.owners) == ("black", 0, ["black", "white", "white"])
    view = View(game.round, WHITE, Help())
    view.time = 1500
    assert (view.card, view.frozen_ms) == (None, 1700)
    assert (view.colour, view.slips) == ("white", 2)
    assert (view.rows[0].is_mine, view.rows[1].fits) == (True, False)


def test_a_bot_is_not_told_of_its_mistake():
    heard = []

    class Listener:
        def move(self, view):
            heard.append((view.time, view.outcome))
            return 300, 1

    player = StrategyPlayer(Listener())
    player.start(Game().round, WHITE, Help())
    player.hear(MISPLAYED, 300)
    assert (heard, player.due) == ([(0, None), (300, "played")], 600)


def test_what_a_bot_prints_stays_out_of_the_report(simulate):
    status, out, err = simulate("print('hmm'); return 900.5, 'pass'", "--json")
    assert (status, json.loads(out)["wins"]["black"]) == (0, 3)
    assert "hmm" in err


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "mine.py:3: ZeroDivisionError: division by zero (in round 1)"),
        ("raise ValueError('two\\nlines')", "mine.py:3: ValueError: two lines"),
        ("raise SystemExit", "mine.py:3: SystemExit (in round 1)"),
        ("return self.move(view)", "mine.py:3: RecursionError"),
        ("return (", "mine.py:3: SyntaxError"),
        ("pass", f"{MINE}: move() returned None; it must return (ms, key)"),
        ("return 500, 9", "returned (500, 9)"),
        ("return 500, 1.5", "returned (500, 1.5)"),
        ("return '500', 1", "returned ('500', 1)"),
        ("return 500, 1, 1", "returned (500, 1, 1)"),
        ("return 0, 'pass'", "returned (0, 'pass')"),
        ("return float('nan'), []", "returned (nan, [])"),
        ("return 500, 'wait'", f"{MINE} never acts"),
        ("return 10**9, 'pass'", f"{MINE} never acts"),
    ],
)
def test_a_bots_fault_is_put_in_one_line(write_bot, body, cause):
    write_bot(body)
    with pytest.raises(BadInput) as error:
        Simulation(Plan((MINE, "club"), 3), lambda *_: None).play_batch(0)
    assert cause in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise SystemExit", "mine.py:3: SystemExit (in round 1)"),
        ("import os; os._exit(9)", f"a worker died inside {MINE} (exit status 9)"),
    ],
)
def test_that_line_is_all_that_the_command_prints(simulate, body, cause):
    assert simulate(body) == (2, "", f"topspeed: {cause}\n")


def test_a_bot_that_hangs_is_named_and_stopped(simulate, monkeypatch):
    monkeypatch.setattr(workers, "PATIENCE_S", 0.5)
    status, _, err = simulate("while True: pass", white="club", black=MINE)
    assert (status, err) == (2, f"topspeed: {MINE} hangs: no answer in 0.5 s\n")


def test_bots_that_never_call_top_are_stopped(simulate):
    status, _, err = simulate("return 500, 'pass'", black=MINE)
    assert status == 2
    assert "did not end the round with 'top' in 10 minutes of play" in err


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.py:Mine", "gone.py: No such file"), ("mine.py:Other", "mine.py has no class Other")],
)
def test_a_bot_that_cannot_be_loaded_leaves_earlier_records_alone(simulate, tmp_path, name, cause):
    (tmp_path / "old.round").write_text("topspeed 1 kept")
    status, _, err = simulate("pass", "--records", "old.round", white=name)
    assert (status, (tmp_path / "old.round").read_text()) == (2, "topspeed 1 kept")
    assert cause in err


def test_the_long_records_of_a_fast_bot_are_handed_on_round_by_round(tmp_path):
    bot = tmp_path / "fast.py"
    bot.write_text("class Fast:\n    def move(self, view):\n        return 1, 'pass'\n")
    plan = Plan((f"{bot}:Fast", "master"), rounds=3, keeps_records=True)
    parts = [part for part in play_batches(plan, 1, threading.Event()) if part.records]
    assert [(part.tally.rounds, part.records.count("end of round")) for part in parts] == [
        (1, 1)
    ] * 3


def moves_of(*files):
    """Each bot's first move, twice over, as they take turns in one process."""
    bots = [UserBot(f"{file}:Mine", lambda _: None) for file in files]
    for bot in bots:
        bot(Dice(0))
    return [bot.move(None) for bot in bots * 2]


@pytest.mark.parametrize(
    ("helper", "at_the_top", "in_move"),
    [
        ("helper.py", "import helper", "pass"),
        ("helper.py", "", "import helper"),
        ("parts/helper.py", "", "from parts import helper"),
        ("lib/helper.py", "sys.path.append(__file__[:-6] + 'lib')", "import helper"),
    ],
)
def test_two_versions_of_a_bot_each_have_their_own_helper(
    tmp_path, monkeypatch, helper, at_the_top, in_move
):
    for version, ms in (("", 3000), ("new", 300)):
        (tmp_path / version / helper).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / version / helper).write_text(f"ms = {ms}")
        (tmp_path / version / "bot.py").write_text(
            f"import sys\n{at_the_top}\nclass Mine:\n def move(self, view):\n"
            f"  {in_move}\n  helper.ms += 1\n  return helper.ms, 1"
        )
    monkeypatch.syspath_prepend(tmp_path)  # as `python -m topspeed` does with the current folder
    moves = moves_of(tmp_path / "bot.py", tmp_path / "new" / "bot.py")
    assert [ms for ms, _ in moves] == [3001, 301, 3002, 302]


@pytest.mark.parametrize(
    "move", ["np.int64(700), np.argmax([0, 1]) + 1", "np.float32(700.2), 2", "np.array([700, 2])"]
)
def test_a_move_may_be_made_of_numpys_numbers(tmp_path, move):
    pytest.importorskip("numpy")
    bot = tmp_path / "bot.py"
    bot.write_text(f"import numpy as np\nclass Mine:\n def move(self, view): return {move}")
    assert repr(moves_of(bot)[0]) == "(700, 2)"
