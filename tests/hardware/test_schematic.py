"""The shipped schematic, followed as with a finger, joins what the Gerbers' copper joins."""

import re
from xml.etree import ElementTree

import pytest
import shapely

from hardware.board.circuit import circuit
from hardware.schematic.symbols import WIRE
from topspeed.boards.tabletop import Tabletop


def place(element, x="x1", y="y1"):
    return float(element.get(x)), float(element.get(y))


def drawn_nets(svg):
    """Sets of pins. Wires join at their ends, at dots and by name, but not where they cross."""
    picture = ElementTree.fromstring(svg)
    lines = picture.findall(".//{*}line")
    dots = [place(dot, "cx", "cy") for dot in picture.findall(f".//{{*}}circle[@fill='{WIRE}']")]
    links = [{line.get("id"), place(line)} for line in lines if line.get("id")]
    pins = {line.get("id") for line in lines if line.get("id")}
    for name in picture.findall("{*}g[@class='net']"):
        links.append({name.find("{*}text").text, place(name.find("{*}line"))})
    for wire in (line for line in lines if line.get("stroke") == WIRE):
        ends = place(wire), place(wire, "x2", "y2")
        on_it = shapely.intersects_xy(shapely.LineString(ends), dots)
        links.append({*ends, *(dots[index] for index in on_it.nonzero()[0])})
    nets = {}
    for link in links:
        net = frozenset(link).union(*(nets.get(thing, ()) for thing in link))
        nets |= dict.fromkeys(net, net)
    return {nets[pin] & pins for pin in pins}


@pytest.fixture(scope="module")
def copper_nets(gerbers):
    pins = {
        (round(pad.at[0], 3), round(pad.at[1], 3)): f"{part.reference}.{pad.name}"
        for part in circuit(Tabletop())
        for pad in part.pads
    }
    nets = set(gerbers.nets().values())
    return {frozenset(pins[hole[:2]] for hole in net if hole.drill > 0.4) for net in nets}


@pytest.fixture
def svg(shipped):
    return shipped("schematic.svg").decode()


def test_the_schematic_has_the_nets_of_the_copper(svg, copper_nets):
    assert drawn_nets(svg) == copper_nets


@pytest.mark.parametrize(
    ("right", "wrong", "pin"),
    [
        ('"bold">GP28<', '"bold">GP17<', "U1.2"),
        (r'(?s)"D7\.A"(.*)"D7\.K"', r'"D7.K"\1"D7.A"', "D7.K"),
        (r'(id="R3.2"/>\n)<line .*', r"\1", "BZ1.+"),
        ('<line .*id="J3.14"/>', "", "J3.14"),
        ("</svg>", f'<circle cx="217" cy="1040" fill="{WIRE}"/></svg>', "SW2.1"),
    ],
    ids=["a wrong name", "a reversed diode", "no wire", "no pin", "a dot on a crossing"],
)
def test_a_slip_in_the_schematic_is_found(svg, copper_nets, right, wrong, pin):
    missed = copper_nets - drawn_nets(re.sub(right, wrong, svg, count=1))
    assert any(pin in net for net in missed)
