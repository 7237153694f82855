"""What the page plays as. No device is built so, and the _ keeps it from `--board`."""

from topspeed.boards.tabletop import Tabletop


class Phone(Tabletop):
    width = 540
    height = 1000
    has_touch = True
    diodes = True
    led_count = 0

    def key_wires(self) -> str:
        return ""


BOARD = Phone
