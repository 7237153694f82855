"""Tells which board a drive belongs to, and whether the game can run on it."""

from __future__ import annotations

import re

from topspeed.boards import USUAL_BOARD, board_name_for, board_named, board_names
from topspeed.host.errors import BadInput
from topspeed.host.install.clones import TAKEN_PINS
from topspeed.host.install.contents import Contents
from topspeed.host.install.paths import BOARD_FILE, LANGUAGES, SETTINGS, plain_text
from topspeed.host.install.settings import check_settings
from topspeed.host.install.words import say
from topspeed.host.machine.models import MODELS

BOOT_OUT = "boot_out.txt"
BOOTLOADER_INFO = "INFO_UF2.TXT"
DOWNLOADS = "https://circuitpython.org/downloads"
OLDEST_VERSION = "9.2.1"  # 9.2.0 has `keypad`'s reset the wrong way round
_NEWEST_MAJOR_VERSION = 10

# CircuitPython introduces itself with this line, in boot_out.txt and inside its UF2 alike.
_BANNER = re.compile(r"Adafruit CircuitPython ((\d+\.\d+\.\d+)\S*) on \S+; (.+?) with ")


class Board:
    def __init__(self, board_id: str, name: str, version: str) -> None:
        self.id = board_id
        self.name = name
        self.version = version

    def __str__(self) -> str:
        return say("board", {"name": self.name, "version": self.version})

    def cautions(self) -> list[str]:
        if int(self.version.split(".")[0]) <= _NEWEST_MAJOR_VERSION:
            return []
        return [say("newer", {"newest": str(_NEWEST_MAJOR_VERSION)})]


def identify(text: str, id_label: str, source: str) -> Board | None:
    """The board that `text` describes, if any. A CircuitPython that is too old is refused."""
    banner = _BANNER.search(text)
    if not banner:
        return None
    version = banner.group(1)
    if _numbers(banner.group(2)) < _numbers(OLDEST_VERSION):
        blanks = {"source": source, "version": version, "oldest": OLDEST_VERSION}
        raise BadInput(say("older", blanks | {"address": DOWNLOADS}))
    board_id = re.search(id_label + " ?([-A-Za-z0-9_.]+)", text)
    return Board(board_id.group(1), banner.group(3), version) if board_id else None


def board_on(drive: Contents) -> Board:
    if not drive.holds(BOOT_OUT):
        cause = "bootloader" if drive.holds(BOOTLOADER_INFO) else "no_board"
        raise BadInput(say(cause, {"drive": drive.name, "address": DOWNLOADS}))
    board = identify(plain_text(drive.read(BOOT_OUT) or b""), "Board ID:", drive.name)
    if not board:
        raise BadInput(say("nameless", {"drive": drive.name}))
    return board


def installed_on(drive: Contents) -> str:
    """What the game on that drive was built for."""
    return plain_text(drive.read(BOARD_FILE) or b"").strip().partition(" ")[0]


def profiles_for(board: Board, preferred: str | None) -> list[str]:
    """Those that the board can run: first the preferred one, or else the usual one."""
    usual = board_name_for(board.id)
    fitting = [name for name in board_names() if board.id in board_named(name).ids]
    if not usual:
        # With pins from settings.toml, any board can pass for one that is wired by hand.
        fitting = [name for name in board_names() if not board_named(name).buttons]
        if preferred not in fitting:
            raise BadInput(say("unknown", {"id": board.id}))
    return sorted(fitting, key=lambda name: (name != preferred, name != usual, name))


def profile_for(board: Board, asked: str | None, installed: str | None = None) -> str:
    """The one asked for, the one that it has, or else the usual one."""
    profile = profiles_for(board, asked or installed)[0]
    if asked and asked != profile:
        usual = board_name_for(board.id) or USUAL_BOARD
        raise BadInput(f"{board.name} runs as {usual}, not as {asked}; leave out --board")
    return profile


def refuse_taken_pins(drive: Contents, profile: str, board: Board) -> None:
    """The game must not drive a pin that a part of the board itself is wired to."""
    if board.id not in TAKEN_PINS:
        return
    part, numbers = TAKEN_PINS[board.id]
    wiring = MODELS[profile].read_settings(drive.read(SETTINGS)).profile
    used = {pin for switch in wiring.switches() for pin in switch[1:]}
    used |= {wiring.display_sck, wiring.display_mosi, wiring.display_dc, wiring.display_cs}
    used |= {wiring.display_reset, wiring.display_backlight, wiring.piezo_pin}
    used |= {wiring.led_pin} if wiring.led_count else set()
    taken = ", ".join(f"GP{number}" for number in numbers if f"GP{number}" in used)
    if taken:
        blanks = {"name": board.name, "pins": taken, "part": part, "profile": profile}
        raise BadInput(say("taken", blanks))


def check_settings_on(drive: Contents, build: dict[str, bytes], board: Board | None = None) -> None:
    """It is the last step, since the game is worth having even with a wrong setting."""
    content = drive.read(SETTINGS)
    if content is not None:
        profile, *languages = build[BOARD_FILE].decode().split()
        languages += [path[len(LANGUAGES) + 1 : -4] for path in build if path.startswith(LANGUAGES)]
        unknown_id = board.id if board and not board_name_for(board.id) else None
        codes = sorted(set(languages))
        check_settings(content, f"{drive.name}/{SETTINGS}", profile, codes, unknown_id)


def _numbers(version: str) -> list[int]:
    return [int(number) for number in version.split(".")]
