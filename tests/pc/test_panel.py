"""The panel shows what its bus was sent, and Bitmaps behave as a board's."""

import random
import struct

import pytest

from topspeed.boards.tabletop import Tabletop
from topspeed.host.machine import Machine
from topspeed.host.machine.panel import Glass, Panel

RED, BLUE, CYAN, BLACK = (255, 0, 0), (0, 0, 255), (0, 255, 255), (0, 0, 0)
DISPLAY = """
import board, busio, displayio, fourwire, supervisor, time
from adafruit_st7789 import ST7789
{release}
spi = busio.SPI(board.GP10, board.GP11)
bus = fourwire.FourWire(spi, command=board.GP8, chip_select=board.GP9)
display = ST7789(bus, width=240, height=320, auto_refresh=False, backlight_pin=board.GP13)
"""


def after(code, release="displayio.release_displays()"):
    program = DISPLAY.format(release=release) + code
    with Machine(files={"code.py": program + "\ntime.sleep(9)", "boot.py": None}) as machine:
        machine.run(3000)
        return machine


def painted(madctl, window=(2, 2, 1, 1), pixels=b"\xf8\x00", inversion=0x21, **settings):
    profile = Tabletop()
    vars(profile).update(settings)
    panel = Panel(Glass.described_by(profile))
    spans = struct.pack(">HH", *window[:2]), struct.pack(">HH", *window[2:])
    sent = (0x36, bytes([madctl])), (0x2A, spans[0]), (0x2B, spans[1]), (0x2C, pixels)
    for command, data in ((0x11, b""), (0x29, b""), (inversion, b""), *sent):
        panel.command(command)
        panel.data(data, 0)
    return panel.image()


@pytest.mark.parametrize(
    ("madctl", "settings", "place"),
    [
        (0xC0, {}, (2, 1)),
        (0x00, {}, (237, 318)),
        (0x80, {}, (237, 1)),
        (0xA0, {}, (238, 2)),
        (0x60, {}, (1, 317)),
        (0x00, {"display_rotation": 180}, (2, 1)),
        (0xA0, {"display_rotation": 90}, (2, 1)),
        (0xC0, {"display_x_offset": 2}, (0, 1)),
    ],
)
def test_a_pixel_lands_where_madctl_and_the_mounting_put_it(madctl, settings, place):
    assert painted(madctl, **settings).getbbox() == (*place, place[0] + 1, place[1] + 1)


@pytest.mark.parametrize(
    ("madctl", "inversion", "settings", "colour"),
    [
        (0xC0, 0x21, {}, RED),
        (0xC8, 0x21, {}, BLUE),
        (0xC0, 0x20, {}, CYAN),
        (0xC8, 0x20, {"display_order": "BGR", "display_invert": False}, RED),
        (0x48, 0x20, {"display": "ili9341"}, RED),
    ],
)
def test_the_wrong_colour_order_or_inversion_shows(madctl, inversion, settings, colour):
    assert painted(madctl, inversion=inversion, **settings).getpixel((2, 1)) == colour


def test_pixels_past_the_windows_end_start_over_at_its_top():
    image = painted(0xC0, (0, 1, 0, 1), b"\xf8\x00" * 4 + b"\x00\x1f")
    assert [image.getpixel(place) for place in ((0, 0), (1, 0), (1, 1))] == [BLUE, RED, RED]


def test_a_bitmap_goes_through_the_bus_as_its_bytes():
    machine = after("""
bitmap = displayio.Bitmap(6, 2, 65536)
bitmap.fill(0x1F00)
bitmap[4, 1] = bitmap[5, 1] = 0x00F8
bus.send(0x2A, bytes((0, 10, 0, 15))); bus.send(0x2B, bytes((0, 20, 0, 21))); bus.send(0x2C, bitmap)
display.brightness = 0.25
""")
    image = machine.panel.image()
    assert [image.getpixel((x, 21)) for x in (9, 13, 14)] == [BLACK, BLUE, RED]
    assert [blit[1:] for blit in machine.panel.blits] == [(10, 20, 6, 2)]
    assert machine.panel.pixels_sent == 12
    assert machine.panel.brightness == pytest.approx(0.25, abs=0.001)


def test_auto_refresh_draws_a_real_label_while_the_program_sleeps():
    machine = after("""
import terminalio
from adafruit_display_text.label import Label
display.root_group = Label(terminalio.FONT, text="HH", color=0xFF0000, x=30, y=40)
display.auto_refresh = True
""")
    left, _, right, _ = machine.panel.image().getbbox()
    assert (left, right) == (30, 41)


@pytest.mark.parametrize(
    ("release", "errors"), [("", ["GP10 in use"]), ("displayio.release_displays()", [])]
)
def test_a_display_keeps_its_pins_over_a_reload_until_it_is_released(release, errors):
    machine = after("supervisor.reload()", release)
    assert [str(error) for error in machine.errors] == errors


@pytest.mark.parametrize("colours", [2, 16, 256, 65536])
def test_a_fill_sets_every_value_and_refuses_one_that_is_too_large(colours):
    machine = after(f"""
bitmap = displayio.Bitmap(7, 5, {colours})
bitmap.fill({colours - 1})
print(set(bitmap[index] for index in range(35)))
bitmap.fill({colours})
""")
    assert machine.console[0] == str({colours - 1})
    assert str(machine.errors[0]) == f"value must be 0-{colours - 1}"


def test_a_picture_is_the_same_however_it_is_cut_up_and_whenever_it_is_looked_at():
    def picture(piece, looks):
        dice, panel = random.Random(1), Panel(Glass.described_by(Tabletop()))
        panel.command(0x11)
        panel.command(0x29)
        for _ in range(200):
            x, y = dice.randrange(3), dice.randrange(3)
            for command, data in (
                (0x36, dice.choice([b"\xc0", b"\xe0", b"\x20"])),
                (0x2A, struct.pack(">HH", x, x + 2)),
                (0x2B, struct.pack(">HH", y, y + 1)),
                (0x2C, dice.randbytes(dice.randrange(40))),
            ):
                panel.command(command)
                for start in range(0, len(data), piece):
                    panel.data(data[start : start + piece], 0)
            if looks:
                panel.image()
        return panel.image().tobytes(), panel.pixels_sent

    assert picture(1, looks=True) == picture(13, looks=False) == picture(40, looks=False)


@pytest.mark.parametrize("pin", ["GP8", "GP9", "GP11"])
def test_a_bus_with_a_wrong_pin_does_not_reach_the_panel(pin):
    program = DISPLAY.format(release="").replace(pin + ",", "GP15,").replace(pin + ")", "GP15)")
    with Machine(files={"code.py": program + "bus.send(0x2C, bytes(2))"}) as machine:
        machine.run(3000)
        assert (machine.errors, machine.panel.pixels_sent) == ([], 0)
