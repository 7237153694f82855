"""The drive that the page runs, and what the page must know of the board around it."""

from __future__ import annotations

from io import BytesIO
from pathlib import Path

from topspeed.boards import USUAL_BOARD, board_named
from topspeed.device.roles import ROLE_BITS, ROLE_NAMES
from topspeed.game.cells import PEOPLE, SAVED_OPPONENTS
from topspeed.host.bake import board_files
from topspeed.host.bake.languages import own_languages
from topspeed.host.install import spare
from topspeed.host.install.bundle import EXAMPLE, drive_files
from topspeed.host.install.form import Form
from topspeed.host.install.libraries import NOTICES
from topspeed.host.install.manifest import MANIFEST
from topspeed.host.install.paths import LANGUAGES, LIBRARIES, OWN_ART
from topspeed.host.machine.flash import RP2_SIZE
from topspeed.host.machine.panel import Glass
from topspeed.host.sources import ENTRY_FILES, PACKAGE
from topspeed.host.window.caps import caps_of
from topspeed.rules.cards import CARDS, card_name
from topspeed.rules.record import ACTION_WORDS, CAPACITY
from topspeed.rules.round import LEVELS
from topspeed.rules.table import ROWS
from topspeed.settings.lines import PREFIX, our_lines
from topspeed.settings.values import GAME

BOARD = "_phone"
ON_MICROPYTHON = Path(__file__).with_name("board")
_REPLAY = PACKAGE / "host" / "machine" / "replay_code.py"
_OF_NO_USE = (LIBRARIES, spare.PATH, NOTICES, EXAMPLE, MANIFEST, LANGUAGES, OWN_ART, *ENTRY_FILES)


def game_drive(form: Form | None = None) -> dict[str, bytes]:
    """A board's own files and ours, without the libraries that the stand-ins replace."""
    ours = {f"web/{path.name}": path.read_bytes() for path in sorted(ON_MICROPYTHON.glob("*.py"))}
    ours[_REPLAY.name] = _REPLAY.read_bytes()
    files = drive_files(BOARD, form, ours) | board_files(BOARD, has_marks=True)
    return {
        # MicroPython's bytecode is CircuitPython's, under another letter.
        path: b"M" + content[1:] if path.endswith(".mpy") else content
        for path, content in files.items()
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
    board = board_named(BOARD)
    key_map = board.key_map()
    return {
        "width": board.width,
        "height": board.height,
        "madctl": Glass.described_by(board).madctl,
        "ledCount": board_named(USUAL_BOARD).led_count,
        "nvmSize": RP2_SIZE,
        "caps": [
            {
                "key": cap.switch,
                "number": key_map.index(int(cap.switch)),
                "seat": cap.seat,
                "role": ROLE_NAMES[int(cap.switch) & ROLE_BITS],
                "inputs": cap.usual_inputs,
            }
            for cap in caps_of(board)
        ],
        "roles": ROLE_NAMES,
        "words": {language.code: language.texts for language in own_languages()},
        "settings": game_settings(settings)[0],
        "cards": [card_name(card) for card in range(CARDS)],
        "levels": LEVELS,
        "actions": [f"play {row + 1}" for row in range(ROWS)] + list(ACTION_WORDS),
        "mostActions": CAPACITY,
        "faces": [*PEOPLE, *SAVED_OPPONENTS.split()[1:]],
    }
