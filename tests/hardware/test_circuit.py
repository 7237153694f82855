"""The shipped Gerbers, traced as with a multimeter, make a device that plays.

The parts' pins are told by their places alone, so that a mirrored header cannot pass.
"""

import copy

import pytest
import shapely.affinity
from firmware.table import Table

from hardware.board.factory import NO_KICAD, gerber_zip, kicad_python
from hardware.dimensions import LEDS
from hardware.outputs import text_files
from tests.hardware.gerbers import Gerbers
from tools.emulator.players import settings_file
from tools.guide.wires import HEADER
from topspeed.boards.tabletop import Tabletop
from topspeed.device.roles import SEAT_SHIFT
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.round import BACK, PASS, TOP

DISPLAY_PINS = ("sck", "mosi", "dc", "cs", "reset", "backlight")


class Traced(Tabletop):
    """What a maker gets by soldering each part where it fits."""

    def __init__(self, gerbers):
        self._gerbers, self._nets = gerbers, gerbers.nets()
        # From above a Pico, its pins run anticlockwise from beside the USB socket. This one is on
        # the back, so from the front they run clockwise, and its socket is on the right.
        near, far = gerbers.rows(20)
        assert near[0].away(far[0]) == 17.78
        self._pico = dict(zip(near[::-1] + far, HEADER, strict=True))
        grounds = {self._nets[hole] for hole, name in self._pico.items() if name == "GND"}
        assert len(grounds) == 1, "the Pico's grounds are not joined"
        self._trace_display()
        self._trace_light()
        self._trace_sound()
        self._switches = list(self._trace_keys())

    def switches(self):
        return self._switches

    def _pin(self, hole):
        names = {self._pico[other] for other in self._nets[hole] if other in self._pico}
        assert len(names) < 2, f"a short between {sorted(names)}"
        return names.pop() if names else None

    def _across(self, hole, length):
        """The two legs of the part of this length that a hole's track leads to, the near first."""
        legs = self._gerbers.drilled(0.8)
        pairs = [(a, b) for a in legs if a in self._nets[hole] for b in legs if a.away(b) == length]
        # A resistor lies across the board and a diode along it. Neither is the chip.
        chip = sum(self._gerbers.rows(7), [])
        pairs = [(a, b) for a, b in pairs if a not in chip and (a.y == b.y) == (length > 10)]
        assert len(pairs) == 1, f"no part is joined to {hole}"
        return pairs[0]

    def _past_resistor(self, hole):
        return self._across(hole, 10.16)[1]

    def _trace_display(self):
        # Face up with its header at the bottom, a module has VCC on the left.
        ((vcc, gnd, cs, reset, dc, mosi, sck, led, *unused),) = self._gerbers.rows(14)
        assert (self._pin(vcc), self._pin(gnd)) == ("VSYS", "GND"), "the display has no power"
        assert not any(map(self._pin, unused))
        holes = sck, mosi, dc, cs, reset, self._past_resistor(led)
        for name, hole in zip(DISPLAY_PINS, holes, strict=True):
            setattr(self, "display_" + name, self._pin(hole))
        self.display, self.display_invert = "ili9341", True  # the IPS glass

    def _trace_light(self):
        ((plus, data, minus),) = self._gerbers.rows(3)
        near, far = self._gerbers.rows(7)
        chip = dict(enumerate(near + far[::-1], 1))  # with its notch on the left
        assert [self._pin(hole) for hole in (plus, chip[14])] == ["VSYS"] * 2
        low = minus, *(chip[number] for number in (1, 4, 5, 7, 9, 10, 12, 13))
        assert {self._pin(hole) for hole in low} == {"GND"}
        assert not any(self._pin(chip[output]) for output in (3, 6, 8, 11))
        assert chip[3] in self._nets[self._past_resistor(data)]
        self.led_pin, self.led_count = self._pin(chip[2]), LEDS
        legs = self._gerbers.drilled(0.8)
        left, right = next((a, b) for a in legs for b in legs if a.away(b) == 3.5)
        assert self._gerbers.ink(right.x + 1.6, right.y) > self._gerbers.ink(left.x - 1.6, left.y)
        assert (self._pin(left), self._pin(right)) == ("VSYS", "GND"), "the capacitor is reversed"

    def _trace_sound(self):
        (minus,) = self._gerbers.rows(2)
        plus = next(hole for hole in self._gerbers.drilled(1) if hole.away(minus[1]) == 7.62)
        assert {self._pin(hole) for hole in minus} == {"GND"}
        self.piezo_pin = self._pin(self._past_resistor(plus))

    def _trace_keys(self):
        """Each key, the pin at its diode's band, and the pin at the other end."""
        for seat, turn in enumerate((1, -1)):
            stems = [hole for hole in self._gerbers.drilled(4) if turn * hole.y < 0]
            stems.sort(key=lambda stem: (-turn * stem.y, turn * stem.x))
            for role, stem in enumerate(stems):
                left, right = (
                    self._hole_at(stem.x + turn * x, stem.y + turn * y)
                    for x, y in ((-3.81, 2.54), (2.54, 5.08))  # an MX switch, from above
                )
                near, far = self._across(right, 7.62)
                ends = [
                    (self._gerbers.ink(leg.x, 0.7 * leg.y + 0.3 * other.y), self._pin(hole))
                    for leg, other, hole in ((near, far, left), (far, near, far))
                ]
                (_, plain), (_, banded) = sorted(ends)
                yield seat << SEAT_SHIFT | role, banded, plain

    def _hole_at(self, *place):
        return next(hole for hole in self._nets if hole.away(place) == 0)


def wires(board):
    """The scanner pulls a line low, so in `switches` a diode's band must come first too."""
    display = [getattr(board, "display_" + name) for name in DISPLAY_PINS]
    return *display, board.led_pin, board.piezo_pin, board.switches()


def test_the_copper_is_wired_as_the_firmware_expects(gerbers):
    assert wires(Traced(gerbers)) == wires(Tabletop())


def play(table):
    table.start()
    for player in (WHITE, BLACK):
        for action in (PASS, player, BACK):
            table.act(player, action)
    table.play_out((BLACK, WHITE))


def test_a_round_is_played_on_the_board_with_its_settings_file(gerbers, shipped):
    settings = shipped("settings.toml").decode() + settings_file()
    with Table(loop_ms=2) as breadboard:
        play(breadboard)
    with Table(wiring=Traced(gerbers), settings=settings, loop_ms=2) as table:
        play(table)
        (record,) = table.records()
        assert record.replay()[0].table.cards == table.round.table.cards
        assert record.actions == breadboard.records()[0].actions
        assert record.actions[-1][2] == TOP
        assert table.panel.brightness > 0.9
        assert len(table.panel.image().getcolors(1 << 16)) > 6
        assert table.panel.image() == breadboard.panel.image()
        assert table.notes_since(0)
        # The start lights come from both ends of the strip.
        assert any(leds == leds[::-1] and leds[0] > leds[LEDS // 2] for leds in table.led_frames)


def test_the_picture_is_midway_and_both_players_have_the_same_reach(gerbers):
    ((vcc, *_),) = gerbers.rows(14)
    # The module is 50 by 86. Its header is 2 from the bottom, and its picture 9.3 from the top.
    left, top = vcc.x - 8.49, vcc.y - 2 + 86
    assert (left + 25, top - 9.3 - 57.6 / 2) == pytest.approx((0, 0), abs=0.01)
    for x, y in ((3, 3), (47, 3), (3, 79.08), (47, 79.08)):
        assert any(hole.away((left + x, top - y)) == 0 for hole in gerbers.drilled(3.2))
    stems = {hole[:2] for hole in gerbers.drilled(4)}
    assert len(stems) == 24
    assert stems == {(-x, -y) for x, y in stems}


@pytest.fixture(scope="module")
def another_board():
    """With other pins, and another word on both sides."""
    if not kicad_python():
        pytest.skip(NO_KICAD)
    moved = Tabletop()
    moved.piezo_pin, moved.white_lines = "GP17", ("GP2", "GP3", "GP15")
    board = text_files(moved)["topspeed.kicad_pcb"].replace('"WHITE"', '"WHALE"')
    return moved, Gerbers(gerber_zip(board))


def test_a_pin_that_moves_in_the_firmware_moves_on_the_board(another_board):
    moved, made = another_board
    assert wires(Traced(made)) == wires(moved) != wires(Tabletop())


def test_gerbers_of_another_board_are_noticed(another_board, gerbers):
    _, made = another_board
    assert made.differences(gerbers) - {"holes"} == {"gtl", "gbl", "gto", "gbo"}


def _spoilt(gerbers, **layers):
    spoilt = copy.copy(gerbers)
    spoilt.layers = gerbers.layers | layers
    return spoilt


def test_a_solder_bridge_is_found(gerbers):
    ((_, _, cs, reset, *_),) = gerbers.rows(14)
    bridge = shapely.LineString((cs[:2], reset[:2])).buffer(0.2)
    with pytest.raises(AssertionError, match="a short between"):
        Traced(_spoilt(gerbers, gtl=gerbers.layers["gtl"] | bridge))


def test_a_mirrored_header_is_found(gerbers):
    mirrored = copy.copy(gerbers)
    mirrored.rows = lambda count: [row[:: -1 if count == 14 else 1] for row in gerbers.rows(count)]
    with pytest.raises(AssertionError, match="the display has no power"):
        Traced(mirrored)


def test_a_diode_that_is_printed_backwards_is_found(gerbers):
    silk, body = gerbers.layers["gto"], shapely.box(-1.5, -62.5, 1.5, -56.88)
    turned = shapely.affinity.rotate(silk & body, 180, (0, -59.69))
    traced = Traced(_spoilt(gerbers, gto=(silk - body) | turned))
    assert set(traced.switches()) - set(Tabletop().switches()) == {(1, "GP6", "GP0")}
