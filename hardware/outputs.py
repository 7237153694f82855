"""The files that a maker needs, by their names in hardware/files."""

from __future__ import annotations

from pathlib import Path

from manifold3d import Manifold
from trimesh import Trimesh

from hardware.board.circuit import circuit
from hardware.board.kicad_files import board_file, project_file
from hardware.board.router import route
from hardware.case.assembly import printed
from hardware.parts_list import parts_list
from hardware.schematic.page import schematic
from hardware.sheet import sheet
from topspeed.boards.tabletop import Tabletop

FILES = Path(__file__).with_name("files")


def text_files(pins: Tabletop) -> dict[str, str]:
    parts = circuit(pins)
    return {
        "topspeed.kicad_pcb": board_file(parts, route(parts)),
        "topspeed.kicad_pro": project_file(),
        "parts.csv": parts_list(parts),
        "schematic.svg": schematic(pins),
        "full-size.svg": sheet(parts),
    }


def meshes() -> dict[str, Trimesh]:
    return {f"{name}.stl": _mesh(solid) for name, solid in printed().items()}


def _mesh(solid: Manifold) -> Trimesh:
    mesh = solid.simplify(0.005).to_mesh()
    return Trimesh(mesh.vert_properties, mesh.tri_verts)
