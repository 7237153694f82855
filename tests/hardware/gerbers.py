"""The board as a factory would make it: only copper, ink and holes, read from the Gerber zip.

Nothing here comes from the generator or from KiCad. Places are in millimetres from the middle.
"""

import io
import warnings
import zipfile
from functools import cache
from math import dist
from typing import NamedTuple

import shapely
from gerbonara import ExcellonFile, GerberFile
from gerbonara.graphic_objects import Line
from gerbonara.utils import MM


class Hole(NamedTuple):
    x: float
    y: float
    drill: float
    is_plated: bool

    def away(self, other):
        return round(dist(self[:2], other[:2]), 2)


def _shapes(thing):
    for primitive in thing.to_primitives(MM):
        if hasattr(primitive, "r"):
            yield shapely.Point(primitive.x, primitive.y).buffer(primitive.r, 4)
        else:
            yield shapely.Polygon(primitive.to_arc_poly().outline).buffer(0)


@cache
def _layer(text):
    """Boards that are made in one run have most of their layers in common."""
    things = GerberFile.from_string(text).objects
    assert all(thing.polarity_dark for thing in things)
    lines = [thing for thing in things if isinstance(thing, Line)]
    ends = [((line.x1, line.y1), (line.x2, line.y2)) for line in lines]
    radii = [line.aperture.equivalent_width(MM) / 2 for line in lines]
    strokes = shapely.buffer(shapely.linestrings(ends), radii, quad_segs=4) if lines else []
    others = [shape for thing in things if not isinstance(thing, Line) for shape in _shapes(thing)]
    return shapely.union_all([*strokes, *others])


class Gerbers:
    def __init__(self, packed):
        archive = zipfile.ZipFile(io.BytesIO(packed))
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
        self.layers, drilled = {}, []
        for name, text in texts.items():
            if name.endswith(".drl"):
                # KiCad puts a harmless G90 after the header.
                with warnings.catch_warnings():
                    warnings.filterwarnings("ignore", ".*G90")
                    drills = ExcellonFile.from_string(text).objects
                drilled += [(drill, "NPTH" not in name) for drill in drills]
            else:
                self.layers[name.rpartition(".")[2]] = _layer(text)
        x, y = self.layers["gm1"].envelope.centroid.coords[0]
        for name, layer in self.layers.items():
            self.layers[name] = shapely.transform(layer, lambda points: points - (x, y))
        self.holes = sorted(
            Hole(round(drill.x - x, 3), round(drill.y - y, 3), drill.tool.diameter, is_plated)
            for drill, is_plated in drilled
        )

    def differences(self, other):
        """By shape, since another processor may round a pour's corners differently."""
        pairs = ((name, shape, other.layers[name]) for name, shape in self.layers.items())
        layers = {name for name, a, b in pairs if a != b and (a ^ b).area > 0.2}
        return layers if self.holes == other.holes else {*layers, "holes"}

    def drilled(self, drill):
        return [hole for hole in self.holes if hole.drill == drill]

    def rows(self, count):
        """Each run of just so many holes that lie 2.54 mm apart, from the left."""
        rows = []
        no_vias = (hole for hole in self.holes if hole.drill > 0.4)
        for hole in sorted(no_vias, key=lambda hole: (hole.y, hole.x)):
            if not rows or hole.y != rows[-1][-1].y or hole.away(rows[-1][-1]) != 2.54:
                rows.append([])
            rows[-1].append(hole)
        return [row for row in rows if len(row) == count]

    def nets(self):
        """For each plated hole, all those that copper joins it to."""
        plated = [hole for hole in self.holes if hole.is_plated]
        nets = {hole: frozenset([hole]) for hole in plated}
        for island in shapely.get_parts([self.layers["gtl"], self.layers["gbl"]]):
            on_it = shapely.contains_xy(island, [hole[:2] for hole in plated])
            net = frozenset().union(*(nets[plated[index]] for index in on_it.nonzero()[0]))
            nets |= dict.fromkeys(net, net)
        return nets

    def ink(self, x, y):
        """The area that is printed on the front within half a millimetre."""
        return self.layers["gto"].intersection(shapely.Point(x, y).buffer(0.5)).area
