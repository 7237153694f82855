"""The benchmark's arithmetic, on made-up traces. No UF2 is needed."""

import pytest

from tools.benchmark.figures import Figure, merged
from tools.benchmark.hammering import count_faults
from tools.benchmark.layouts import layout_of
from tools.benchmark.moves import moves_of
from tools.benchmark.screens import drawing_time
from tools.emulator.players import Press
from tools.emulator.trace import Blit, Step, Trace
from tools.tour.recording import Stop
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import PASS

KEYED = [Press(100, WHITE, 0), Press(103, BLACK, 1), Press(200, WHITE, 2), Press(200.5, BLACK, 3)]
LAYOUT = layout_of("tabletop", is_alone=False)


def parts_of(player, row):
    places = LAYOUT.spot(row, 0), LAYOUT.chips[row], LAYOUT.hands[player], LAYOUT.plates[player]
    return [LAYOUT.absolute(place) for place in places]


def trace_of(*steps):
    """Each step is when it begins and what it draws, at 1 ms a picture."""
    trace = Trace(panel=None)
    for began, boxes in steps:
        trace.steps.append(Step(began, began + len(boxes)))
        for ms, box in enumerate(boxes, began):
            trace.blits.append(Blit(ms, ms + 1, box.x, box.y, box.width, box.height))
    return trace


@pytest.mark.parametrize(
    ("order", "faults"),
    [
        pytest.param([0, 1, 2, 3], 0, id="exact"),
        pytest.param([0, 1, 3, 2], 0, id="a tie either way"),
        pytest.param([0, 2, 3], 1, id="lost"),
        pytest.param([0, 0, 1, 2, 3], 1, id="doubled"),
        pytest.param([1, 0, 2, 3], 1, id="reordered"),
    ],
)
def test_faults_in_a_record_are_counted(order, faults):
    assert count_faults(KEYED, [KEYED[index] for index in order]) == faults


def test_a_move_lasts_from_its_contact_to_its_own_last_pixel():
    trace = trace_of((102, parts_of(WHITE, 0)), (106, parts_of(BLACK, 5)))
    moves = moves_of(trace, LAYOUT, [Press(100, WHITE, 0), Press(103, BLACK, 5)])
    assert [(move.laid, move.whole, move.apart) for move in moves] == [(3, 6, 3), (4, 7, 3)]


@pytest.mark.parametrize("missing", range(4))
def test_a_move_that_leaves_a_part_for_later_is_an_error(missing):
    parts = parts_of(WHITE, 0)
    del parts[missing]
    trace = trace_of((102, parts), (110, [parts_of(WHITE, 0)[missing]]))
    with pytest.raises(ValueError, match="not drawn"):
        list(moves_of(trace, LAYOUT, [Press(100, WHITE, 0), Press(900, BLACK, PASS)]))


def test_a_screen_lasts_to_the_end_of_the_step_that_draws_it_and_not_into_its_animation():
    whole, dot = LAYOUT.screen, LAYOUT.card
    trace = trace_of((102, [dot]), (150, [whole, dot, dot]), (200, [dot]))
    stop = Stop("menu", "menu", 500, None, asked_at=100, pixels=whole.width * whole.height)
    assert drawing_time(trace, stop) == 53
    with pytest.raises(ValueError, match="not drawn"):
        drawing_time(trace, stop._replace(at=140))


def test_languages_are_judged_together():
    figures = [Figure("menu", [90], at_most=100), Figure("menu", [110], at_most=100)]
    assert [figure.cells()[-1] for figure in merged(figures)] == ["NO"]


def test_a_median_has_a_target_of_its_own():
    assert Figure("lag", [1, 3, 4], at_most=4, usually=2.5).cells()[-2:] == ("2.5 / 4", "NO")
    assert Figure("lag", [1, 2, 4], at_most=4, usually=2.5).cells()[-1] == "yes"


def test_a_target_is_judged_by_the_worst_sample():
    assert Figure("lag", [5, 6, 9], at_most=8).cells()[2:] == ("5", "6", "9", "<= 8", "NO")
    assert Figure("room", [49, 60, 70], at_least=50).cells()[2:] == (
        "49",
        "60",
        "70",
        ">= 50",
        "NO",
    )
    assert Figure("room", [50], at_least=50).cells()[-1] == "yes"
