"""The shipped pieces can be printed, and everything fits inside them."""

from itertools import combinations

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh

from hardware import dimensions as mm
from hardware.board.circuit import circuit
from hardware.case.assembly import assembled, printed
from hardware.case.keycaps import TRAVEL
from hardware.case.shell import RIM, SCREW_HEAD
from hardware.case.solids import circle, prism, rectangle, taper, union
from hardware.outputs import FILES
from topspeed.boards.tabletop import Tabletop

BODIES = {"tray": 1, "hood": 1, "plate": 1, "rail": 1, "keycaps": 12}
LAYER = 0.2
CRUMB = 0.01  # cubic millimetres: faces that touch


def solid_of(mesh):
    return Manifold(Mesh(np.array(mesh.vertices, np.float32), np.array(mesh.faces, np.uint32)))


def printing_faults(mesh):
    if not mesh.is_volume:
        return ["not watertight"]
    faults = ["larger than the bed"] if max(mesh.extents) > 220 else []
    solid = solid_of(mesh)
    below = solid.slice(LAYER / 2)
    for z in np.arange(1.5 * LAYER, mesh.bounds[1][2], LAYER):
        layer = solid.slice(z)
        # A printer manages 45 degrees, and bridges a gap of 6 mm, such as an engraving.
        overhang = layer - below
        if overhang.area() and (overhang - below.offset(3).offset(-3 + 1.1 * LAYER)).area() > 0.05:
            faults.append(f"needs support at {z:.1f}")
        below = layer
    return faults


def overlaps(device, changed):
    """Of the pairs that have one of the changed solids."""
    solids = device | changed
    pairs = (pair for pair in combinations(solids, 2) if changed.keys() & pair)
    return [(one, other) for one, other in pairs if (solids[one] ^ solids[other]).volume() > CRUMB]


def in_the_way(solids, probe):
    return [name for name, solid in solids.items() if (solid ^ probe).volume() > CRUMB]


@pytest.fixture(scope="module")
def device():
    return assembled(circuit(Tabletop()))


def test_the_shipped_pieces_are_the_generators():
    pieces = printed()
    assert pieces.keys() == BODIES.keys() == {file.stem for file in FILES.glob("*.stl")}
    for name, made in pieces.items():
        shipped = solid_of(trimesh.load(FILES / f"{name}.stl"))
        assert (made - shipped).volume() + (shipped - made).volume() < 1, "run: python -m hardware"


@pytest.mark.parametrize("name", BODIES)
def test_each_piece_is_watertight_fits_the_bed_and_needs_no_support(name):
    mesh = trimesh.load(FILES / f"{name}.stl")
    assert printing_faults(mesh) == []
    assert len(solid_of(mesh).decompose()) == BODIES[name]


def test_a_hole_in_a_mesh_an_overhang_and_too_long_a_piece_are_found():
    holed, upright, long = (trimesh.load(FILES / "rail.stl") for _ in range(3))
    holed.faces = holed.faces[1:]
    upright.apply_scale((1, -1, -1)).apply_translation(-upright.bounds[0])
    long.apply_scale((1, 3, 1))
    assert printing_faults(holed) == ["not watertight"]
    assert printing_faults(upright) == ["needs support at 3.1"]
    assert printing_faults(long) == ["larger than the bed"]


def test_nothing_overlaps(device):
    assert overlaps(device, device) == []


def test_every_key_can_be_pressed(device):
    caps = {name: s.translate((0, 0, -TRAVEL)) for name, s in device.items() if "keycaps" in name}
    assert overlaps(device, caps) == []


def test_a_wider_board_and_a_taller_capacitor_are_found(device):
    faulty = {"board": device["board"].scale((1.02, 1, 1)), "C1": device["C1"].scale((1, 1, 1.4))}
    assert {("tray", "board"), ("hood", "C1")} <= set(overlaps(device, faulty))


def test_the_finished_board_can_be_lowered_into_the_tray(device):
    inside = union(solid for name, solid in device.items() if name not in ("tray", "USB plug"))
    for lift in np.arange(0.5, RIM - mm.PICO_FACE + 5):
        assert (inside.translate((0, 0, lift)) ^ device["tray"]).volume() < CRUMB


def test_each_screw_goes_freely_through_tray_and_board_and_bites_above(device):
    for at in mm.SCREWS:
        head, shank = circle(at, 5.6), circle(at, 3)
        screw = taper((head, -30), (head, SCREW_HEAD), (shank, SCREW_HEAD + 1.5))
        (bitten,) = in_the_way(device, screw + prism(shank, SCREW_HEAD, SCREW_HEAD + 8))
        assert bitten in ("hood", "white plate", "black plate")
        assert not in_the_way(device, prism(circle(at, 2.4), -30, SCREW_HEAD + 8.5))


def test_a_pen_reaches_bootsel(device):
    # The button is 10.63 along the Pico from pin 1, and 5.39 in from that row.
    x, y = next(part for part in circuit(Tabletop()) if part.reference == "J1").pads[0].at
    pen = prism(circle((x - 10.63, y + 5.39), 5), -40, mm.PICO_FACE - 2)
    assert in_the_way(device, pen) == ["Pico"]


def test_the_whole_picture_is_seen_from_45_degrees_and_every_led_from_above(device):
    wider = [side + 40 for side in mm.PICTURE]
    levels = (mm.PICTURE, mm.GLASS_FACE), (wider, mm.GLASS_FACE + 20)
    assert not in_the_way(device, taper(*((rectangle((0, 0), size), z) for size, z in levels)))
    for at in mm.led_places():
        assert in_the_way(device, prism(circle(at, 4), mm.STRIP_FACE + 1, 40)) == ["strip"]
