"""A board allocates for an integer from 2**30 up. A PC's MicroPython has 64 bits, and does not."""

import ast

import pytest
from portability.source import MODULES

from tools.emulator.players import settings_file
from tools.tour import racing
from tools.tour.recording import Recording
from tools.tour.visitor import Visitor
from topspeed.host.machine import Machine

WATCH = """
def _watched(value, place):
    if isinstance(value, int) and not -(2**30) <= value < 2**30:
        print("large integer at", place)
    return value
"""


class Watcher(ast.NodeTransformer):
    def __init__(self, path):
        self.path = path

    def visit_BinOp(self, node):
        place = ast.Constant(f"{self.path}:{node.lineno}")
        return ast.Call(ast.Name("_watched"), [self.generic_visit(node), place], [])


def watched(path, source):
    tree = Watcher(path).visit(ast.parse(source))
    futures = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
    tree.body = (
        futures + ast.parse(WATCH).body + [each for each in tree.body if each not in futures]
    )
    return ast.unparse(tree)


@pytest.fixture(scope="module")
def firmware():
    return {path: watched(path, file.read_bytes()) for path, file in MODULES.items()}


def large_integers(files, board="tabletop", opponent="master"):
    """From the waiting table to the end of a round, during which the clock wraps."""
    settings = settings_file(opponent=opponent)
    with Machine(board, files=files, settings=settings, ticks=2**29 - 6000, loop_ms=5) as machine:
        visitor = Visitor(machine, Recording(board, settings))
        racing.start(visitor)
        if visitor.is_alone:
            machine.run_until("end of round")
        else:
            racing.play(visitor)
            machine.run(100)
        assert "end of round" in machine.console
        since_ready = machine.console[machine.console.index("ready") :]
        return {line for line in since_ready if line.startswith("large integer")}


@pytest.mark.parametrize("opponent", ["human", "novice", "champion"])
@pytest.mark.parametrize("board", ["tabletop", "pybadge"])
def test_no_arithmetic_of_a_race_leaves_the_small_integers(firmware, board, opponent):
    assert large_integers(firmware, board, opponent) == set()


def test_one_that_does_is_noticed(firmware):
    path = "topspeed/rules/dice.py"
    source = (
        MODULES[path]
        .read_text()
        .replace("(first & _LOW_BITS) + (second & _LOW_BITS)", "first + second")
    )
    (line,) = large_integers(firmware | {path: watched(path, source)})
    assert path in line
