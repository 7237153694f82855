"""Writes the board and its design rules in KiCad 6's formats, which later versions also open."""

from __future__ import annotations

import json
from collections.abc import Iterator

from hardware.board.circuit import GROUND
from hardware.board.part import Label, Pad, Part, frame
from hardware.board.router import TRACK_WIDTH, Track
from hardware.dimensions import BOARD, BOARD_CORNER, BOARD_THICKNESS, Point

MIDDLE = (105, 148)  # where the origin lies on KiCad's page
_LAYERS = """(0 "F.Cu" signal) (31 "B.Cu" signal) (36 "B.SilkS" user) (37 "F.SilkS" user)
  (38 "B.Mask" user) (39 "F.Mask" user) (44 "Edge.Cuts" user) (48 "B.Fab" user) (49 "F.Fab" user)"""
# No finer than the cheapest two-layer service of the common factories.
_RULES = {
    "min_clearance": 0.2,
    "min_track_width": 0.2,
    "min_copper_edge_clearance": 0.5,
    "min_hole_clearance": 0.3,
    "min_hole_to_hole": 0.5,
    "min_through_hole_diameter": 0.3,
    "min_via_diameter": 0.6,
    "min_via_annular_width": 0.2,
    "min_silk_clearance": 0.15,
    "max_error": 0.03,  # of a curve; coarse ones keep the Gerbers small
}


def project_file() -> str:
    project = {"meta": {"version": 1}, "board": {"design_settings": {"rules": _RULES}}}
    return json.dumps(project, indent=2) + "\n"


def board_file(parts: list[Part], tracks: list[Track]) -> str:
    """The ground pours are left for KiCad to fill, which keeps the file small."""
    nets = ["", *sorted({pad.net for part in parts for pad in part.pads if pad.net})]
    edge = frame((0, 0), BOARD, BOARD_CORNER)
    lines = [
        "(kicad_pcb (version 20211014) (generator topspeed)",
        f'(general (thickness {BOARD_THICKNESS})) (paper "A4" portrait) (layers {_LAYERS})',
        *(f'(net {number} "{net}")' for number, net in enumerate(nets)),
        *(line for part in parts for line in _footprint(part, nets)),
        *(f'(gr_line {_ends(a, b)} (layer "Edge.Cuts") (width 0.1))' for a, b, _ in edge),
        *(_track(track, nets.index(track.net)) for track in tracks),
        f'(zone (net {nets.index(GROUND)}) (net_name "{GROUND}") (layers F&B.Cu) (hatch edge 0.5)',
        "  (connect_pads (clearance 0.5)) (min_thickness 0.4) (filled_areas_thickness no)",
        "  (fill (thermal_gap 0.5) (thermal_bridge_width 0.45))",
        f"  (polygon (pts {' '.join(f'(xy {_xy(line.start)})' for line in edge)})))",
    ]
    return "\n".join(lines) + "\n)\n"


def _xy(at: Point, part: Part | None = None) -> str:
    """On the page, or else from the part's own place. KiCad's y runs down."""
    x, y = (-part.at[0], part.at[1]) if part else MIDDLE
    return f"{round(x + at[0], 3) + 0:g} {round(y - at[1], 3) + 0:g}"


def _ends(start: Point, end: Point, part: Part | None = None) -> str:
    return f"(start {_xy(start, part)}) (end {_xy(end, part)})"


def _track(track: Track, net: int) -> str:
    if track.start == track.end:
        return f"(via (at {_xy(track.end)}) (size 0.8) (drill 0.4) (layers F.Cu B.Cu) (net {net}))"
    ends, side = _ends(track.start, track.end), "FB"[track.side]
    return f"(segment {ends} (width {TRACK_WIDTH}) (layer {side}.Cu) (net {net}))"


def _footprint(part: Part, nets: list[str]) -> Iterator[str]:
    side = "FB"[part.is_behind]
    value = part.product.description if part.product else ""
    yield f'(footprint "{part.reference}" (layer {side}.Cu) (at {_xy(part.at)}) (attr through_hole)'
    yield _text("reference", Label(part.at, part.reference), part, "Fab")
    yield _text("value", Label(part.at, value), part, "Fab", " hide")
    for label in part.labels:
        yield _text("user", label, part, "SilkS")
    for start, end, width in part.lines:
        yield f"  (fp_line {_ends(start, end, part)} (layer {side}.SilkS) (width {width}))"
    for pad in part.pads:
        yield _pad(pad, part, nets)
    yield ")"


def _text(role: str, label: Label, part: Part, layer: str, flag: str = "") -> str:
    # Text on the back turns the other way when it is seen through the board.
    side, angle = ("B", -label.angle) if part.is_behind else ("F", label.angle)
    font = f"(font (size {label.size} {label.size}) (thickness {0.16 * label.size:.2f}))"
    return (
        f'  (fp_text {role} "{label.words}" (at {_xy(label.at, part)} {angle % 360:g} unlocked)'
        f" (layer {side}.{layer}){flag} (effects {font}{' (justify mirror)' * part.is_behind}))"
    )


def _pad(pad: Pad, part: Part, nets: list[str]) -> str:
    place = f"(at {_xy(pad.at, part)}) (drill {pad.drill}) (layers *.Cu *.Mask)"
    if not pad.is_plated:
        room = f"(clearance {max(0.3, (pad.size - pad.drill) / 2):.1f})"
        return f'  (pad "" np_thru_hole circle {place} (size {pad.drill} {pad.drill}) {room})'
    shape = "rect" if pad.is_square else "circle"
    net = f' (net {nets.index(pad.net)} "{pad.net}")' if pad.net else ""
    return f'  (pad "{pad.name}" thru_hole {shape} {place} (size {pad.size} {pad.size}){net})'
