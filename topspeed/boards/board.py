"""What a board's file may say. Pins are names in `board`, and None is not connected."""

from __future__ import annotations

from topspeed.device.roles import BLACKS, NO_KEY, ROLES, SEAT_NAMES, SEAT_SHIFT


class Board:
    """settings.toml can change the wiring: a setting is TOPSPEED_ and the attribute's name."""

    ids: tuple[str, ...]  # as `board.board_id`; the PC simulates the first
    title: str
    chip: str
    pins: str  # for the PC: each of the chip's pins, a colon, and its names in `board`

    languages: tuple[str, ...] = ("en", "fi")  # a build says which it has baked
    width = 240
    height = 320
    has_fixed_seats = False  # the players hold it side by side
    has_touch = False  # the pages that would show cursors show buttons for fingers

    display = "built-in"
    displays: tuple[str, ...] = ()  # the controllers that settings.toml may choose from
    display_addressing = 0  # the MADCTL that CircuitPython gives a built-in display
    display_dims = True  # a backlight that has no PWM goes dark instead
    display_sck: str | None = None
    display_mosi: str | None = None
    display_dc: str | None = None
    display_cs: str | None = None
    display_reset: str | None = None
    display_backlight: str | None = None
    display_rotation = 0
    display_invert: bool | None = None  # None, here and below: as is usual for the controller
    display_order: str | None = None
    display_speed: int | None = None
    display_x_offset = 0
    display_y_offset = 0

    controls = "grid"
    keys = "matrix"  # or "direct", or "shift" for a shift register
    white_lines: tuple[str, ...] = ()
    white_columns: tuple[str, ...] = ()
    black_lines: tuple[str, ...] = ()
    black_columns: tuple[str, ...] = ()
    white_keys: tuple[str | None, ...] = ()
    black_keys: tuple[str | None, ...] = ()
    diodes = False
    # Built-in buttons, in the scanner's order: the name, its key for two people, and for one.
    buttons: tuple[tuple[str, int, int], ...] = ()
    button_pins: tuple[str, ...] = ()  # where they are "direct"
    stick_pins: tuple[str, ...] = ()  # x and y. The last buttons are its left, right, up and down.
    prev_rows = (1, 1)  # how far `prev` moves a cursor: for two people, and for one

    led_pin: str | None = None
    led_count = 0
    led_order = "GRB"
    lamp_pins: tuple[str, ...] = ()  # of one RGB LED, which lights when they are high
    piezo_pin: str | None = None
    speaker_pin: str | None = None

    def switches(self) -> list[tuple[int, str, str | None]]:
        """Each key that is wired to the chip, with the two pins that it joins. None is ground."""
        found: list[tuple[int, str, str | None]]
        found = [(key, pin, None) for (_, key, _), pin in zip(self.buttons, self.button_pins)]
        for seat, (lines, columns, pins) in enumerate((
            (self.white_lines, self.white_columns, self.white_keys),
            (self.black_lines, self.black_columns, self.black_keys),
        )):  # fmt: skip
            pairs: list[tuple[str | None, str | None]]
            if self.keys == "matrix":
                pairs = [(line, column) for line in lines for column in columns]
            else:
                pairs = [(pin, None) for pin in pins]
            for role, (first, second) in zip(ROLES[self.controls], pairs):
                if first:
                    found.append((seat << SEAT_SHIFT | role, first, second))
        return found

    def key_map(self, alone: bool = False) -> bytes:
        """The key for each of the scanner's key numbers. `alone`: only White is a person."""
        if self.buttons:
            return bytes(for_one if alone else for_two for _, for_two, for_one in self.buttons)
        if self.keys == "direct":
            return bytes(key for key, _, _ in self.switches())
        lines = self.white_lines + self.black_lines
        columns = self.white_columns + self.black_columns
        keys = bytearray([NO_KEY] * (len(lines) * len(columns)))
        for key, line, column in self.switches():
            keys[lines.index(line) * len(columns) + columns.index(column)] = key
        return bytes(keys)

    def ghosting_columns(self) -> int:
        """Those of a matrix in which three keys can close a fourth, or else 0."""
        can_ghost = self.keys == "matrix" and not self.diodes
        return len(self.white_columns + self.black_columns) if can_ghost else 0

    def is_for_one(self) -> bool:
        return not any(BLACKS <= key < NO_KEY for key in self.key_map())

    def key_wires(self) -> str:
        """A line for each list of the keys' pins, or for the buttons: its name, then theirs."""
        if self.buttons:
            return " ".join(["buttons"] + self.button_names())
        kinds = ("_keys",) if self.keys == "direct" else ("_lines", "_columns")
        names = [seat + kind for seat in SEAT_NAMES for kind in kinds]
        return "\n".join(
            " ".join([name] + [pin or "none" for pin in getattr(self, name)]) for name in names
        )

    def button_names(self) -> list[str]:
        return [name for name, _, _ in self.buttons]
