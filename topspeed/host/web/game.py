"""The drive that the page runs, and what the page must know of the board around it."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

from topspeed.boards import USUAL_BOARD, board_named
from topspeed.device.roles import ROLE_NAMES
from topspeed.host.install import spare
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import Form
from topspeed.host.install.libraries import NOTICES
from topspeed.host.install.manifest import MANIFEST
from topspeed.host.install.paths import LIBRARIES
from topspeed.host.machine.flash import RP2_SIZE
from topspeed.host.machine.panel import Glass
from topspeed.host.sources import ENTRY_FILES, PACKAGE
from topspeed.host.window.caps import caps_of
from topspeed.host.window.menu_keys import MENU_ROLES
from topspeed.rules.cards import CARDS, card_name
from topspeed.rules.record import ACTION_WORDS, CAPACITY
from topspeed.rules.round import LEVELS
from topspeed.rules.table import ROWS
from topspeed.settings.lines import PREFIX, our_lines
from topspeed.settings.values import GAME

ON_MICROPYTHON = Path(__file__).with_name("board")
_REPLAY = PACKAGE / "host" / "machine" / "replay_code.py"
_OF_NO_USE = (LIBRARIES, spare.PATH, NOTICES, "settings.example.toml", MANIFEST, *ENTRY_FILES)


def game_drive(form: Form | None = None) -> dict[str, bytes]:
    """A board's own files and ours, without the libraries that the stand-ins replace."""
    ours = {f"web/{path.name}": path.read_bytes() for path in sorted(ON_MICROPYTHON.glob("*.py"))}
    ours[_REPLAY.name] = _REPLAY.read_bytes()
    return {
        # MicroPython's bytecode is CircuitPython's, under another letter.
        path: b"M" + content[1:] if path.endswith(".mpy") else content
        for path, content in drive_files(USUAL_BOARD, form, ours).items()
        if not path.startswith(_OF_NO_USE)
    }


def game_settings(data: bytes) -> tuple[dict[str, str], list[str]]:
    """The values of a checked file by name, and the settings that are about wiring instead."""
    values, wiring = {}, []
    for _, setting, words in our_lines(BytesIO(data)):
        if (name := setting.removeprefix(PREFIX).lower()) in GAME:
            values[name] = " ".join(words or ())
        else:
            wiring.append(setting)
    return values, wiring


def game_config(settings: bytes) -> dict[str, object]:
    """page/config.d.ts describes it."""
    board = board_named(USUAL_BOARD)
    key_map = board.key_map()
    return {
        "boardId": board.ids[0],
        "width": board.width,
        "height": board.height,
        "madctl": Glass.described_by(board).madctl,
        "ledCount": board.led_count,
        "nvmSize": RP2_SIZE,
        "caps": [
            {
                "key": cap.switch,
                "number": key_map.index(int(cap.switch)),
                "seat": cap.seat,
                "caption": cap.caption,
                "inputs": cap.usual_inputs,
            }
            for cap in caps_of(board)
        ],
        "menuKeys": {
            scene.replace("_", ""): {
                name: _first_role(roles, key_map) for name, roles in keys.items()
            }
            for scene, keys in MENU_ROLES.items()
        },
        "settings": game_settings(settings)[0],
        "cards": [card_name(card) for card in range(CARDS)],
        "levels": LEVELS,
        "actions": [f"play {row + 1}" for row in range(ROWS)] + list(ACTION_WORDS),
        "mostActions": CAPACITY,
    }


def _first_role(names: tuple[str, ...], key_map: bytes) -> int:
    return next(role for role in map(ROLE_NAMES.index, names) if role in key_map)
