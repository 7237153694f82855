"""`python -m hardware` writes hardware/files anew, unless KiCad finds a fault."""

import sys

from trimesh.exchange.stl import export_stl

from hardware.board.factory import NO_KICAD, Rejected, gerber_zip, kicad_python
from hardware.outputs import FILES, meshes, text_files
from topspeed.boards.tabletop import Tabletop

if not kicad_python():
    sys.exit(f"This {NO_KICAD}")
texts = text_files(Tabletop())
try:
    files = {"gerbers.zip": gerber_zip(texts["topspeed.kicad_pcb"])}
except Rejected as report:
    sys.exit(f"{report}The board breaks the design rules, so nothing was written.")
files |= {name: text.encode() for name, text in texts.items()}
files |= {name: export_stl(mesh) for name, mesh in meshes().items()}
for name, content in files.items():
    (FILES / name).write_bytes(content)
    print(f"Wrote {FILES / name}")
