"""The shipped files are the generator's, and the board keeps a factory's rules."""

import pytest
import shapely

from hardware.board.circuit import circuit
from hardware.board.factory import NO_KICAD, Rejected, gerber_zip, kicad_python
from hardware.outputs import FILES, text_files
from tests.hardware.gerbers import Gerbers
from topspeed.boards.tabletop import Tabletop

STALE = "run: python -m hardware"
needs_kicad = pytest.mark.skipif(not kicad_python(), reason=NO_KICAD)


def adding(board, item):
    return board.removesuffix(")\n") + item + ")"


def track(start, end, width=0.4):
    return f"(segment (start {start}) (end {end}) (width {width}) (layer F.Cu) (net 1))"


@pytest.fixture
def board(shipped):
    return shipped("topspeed.kicad_pcb").decode()


def test_the_shipped_files_are_the_generators():
    texts = text_files(Tabletop())
    assert not [n for n, text in texts.items() if (FILES / n).read_text("utf-8") != text], STALE
    names = {*texts, "gerbers.zip", "settings.toml"}
    assert {file.name for file in FILES.iterdir() if file.suffix != ".stl"} == names


@needs_kicad
def test_the_board_keeps_the_design_rules_and_gives_the_shipped_gerbers(board, gerbers):
    assert not Gerbers(gerber_zip(board)).differences(gerbers), STALE


@needs_kicad
def test_each_planted_fault_breaks_its_rule(board):
    lines = board.splitlines(keepends=True)
    lines.remove(next(line for line in lines if line.startswith("(segment")))
    faults = {
        "clearance": track("88.49 193.9", "96.11 193.9"),  # along the display's pins
        "track_width": track("70 148", "70 150", 0.15),
        "copper_edge_clearance": track("58 140", "58 142"),
        "silk_over_copper": '(gr_text "X" (at 88.49 193.9) (layer F.SilkS))',
        "unconnected_items": "",
    }
    with pytest.raises(Rejected) as report:
        gerber_zip(adding("".join(lines), "".join(faults.values())))
    assert not [rule for rule in faults if f"[{rule}]" not in str(report.value)]


def test_the_gerbers_have_the_outline_and_every_hole_with_a_bare_ring_to_solder(gerbers):
    assert gerbers.layers["gm1"].bounds == pytest.approx((-47.5, -105.5, 47.5, 105.5), abs=0.06)
    pads = [pad for part in circuit(Tabletop()) for pad in part.pads]
    holes = [hole for hole in gerbers.holes if hole.drill > 0.4]  # the rest are vias
    assert holes == sorted((*(round(v, 3) for v in p.at), p.drill, p.is_plated) for p in pads)
    for name in ("gtl", "gbl", "gts", "gbs"):
        shapely.prepare(layer := gerbers.layers[name])
        for x, y, drill, is_plated in holes:
            assert layer.contains(shapely.Point(x, y).buffer(drill / 2 + 0.3)) == is_plated


def test_the_silkscreen_names_every_part_on_its_own_side():
    parts = circuit(Tabletop())
    for part in (part for part in parts if any(pad.is_plated for pad in part.pads)):
        labels = (label for p in parts if p.is_behind == part.is_behind for label in p.labels)
        assert any(part.reference in label.words.split() for label in labels), part.reference
