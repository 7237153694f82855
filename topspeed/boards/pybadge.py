"""Adafruit's PyBadge. White has the cross, and Black the buttons on the right."""

from topspeed.boards.board import Board
from topspeed.device.roles import (
    BACK_KEY,
    BLACKS,
    JUMP_KEY,
    MENU_KEY,
    NEXT_KEY,
    PASS_KEY,
    PLAY_KEY,
    PREV_KEY,
    TOP_KEY,
)


class PyBadge(Board):
    ids = ("pybadge",)
    title = "Adafruit Pybadge"
    chip = "samd51j19"
    pins = (
        "PA02:A0,SPEAKER PA05:A1 PB08:A2 PB09:A3 PA04:A4 PA06:A5 PB03:D2 PB02:D3 PA16:D5 PA18:D6 "
        "PA15:D8,NEOPIXEL PA19:D9 PA20:D10 PA21:D11 PA22:D12 PA23:D13,LED PA27:SPEAKER_ENABLE "
        "PB00:BUTTON_LATCH PB30:BUTTON_OUT PB31:BUTTON_CLOCK "
        "PA01:TFT_LITE PB15:TFT_MOSI PB13:TFT_SCK PA00:TFT_RST PB07:TFT_CS PB05:TFT_DC"
    )

    width = 160
    height = 128
    has_fixed_seats = True
    display_addressing = 0xA0
    display_sck, display_mosi, display_dc, display_cs = "TFT_SCK", "TFT_MOSI", "TFT_DC", "TFT_CS"
    display_backlight = "TFT_LITE"

    controls = "cursor"
    keys = "shift"
    buttons: tuple[tuple[str, int, int], ...] = (
        ("b", BLACKS | NEXT_KEY, PASS_KEY),
        ("a", BLACKS | PLAY_KEY, PLAY_KEY),
        ("start", BLACKS | PASS_KEY, TOP_KEY),
        ("select", MENU_KEY, MENU_KEY),
        ("right", PLAY_KEY, JUMP_KEY),
        ("down", NEXT_KEY, NEXT_KEY),
        ("up", PREV_KEY, PREV_KEY),
        ("left", PASS_KEY, BACK_KEY),
    )
    prev_rows = (0, 1)  # Black has no button for it

    led_pin = "NEOPIXEL"
    led_count = 5
    speaker_pin = "SPEAKER"


BOARD = PyBadge
