"""Adafruit's PyGamer. White has the stick, and Black the four buttons."""

from topspeed.boards.pybadge import PyBadge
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


class PyGamer(PyBadge):
    ids = ("pygamer",)
    title = "Adafruit PyGamer"
    pins = PyBadge.pins.replace("PB07:TFT_CS", "PB12:TFT_CS PB07:JOYSTICK_X PB06:JOYSTICK_Y")

    buttons = (
        ("b", BLACKS | NEXT_KEY, PASS_KEY),
        ("a", BLACKS | PLAY_KEY, PLAY_KEY),
        ("start", BLACKS | PASS_KEY, TOP_KEY),
        ("select", BLACKS | PREV_KEY, MENU_KEY),
        ("left", PASS_KEY, BACK_KEY),
        ("right", PLAY_KEY, JUMP_KEY),
        ("up", PREV_KEY, PREV_KEY),
        ("down", NEXT_KEY, NEXT_KEY),
    )
    stick_pins = ("JOYSTICK_X", "JOYSTICK_Y")
    prev_rows = (2, 1)


BOARD = PyGamer
