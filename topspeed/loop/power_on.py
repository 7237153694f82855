"""From power-on to the first scene. All that this imports beyond the core is then let go.

The readers of the settings and of the save are each as large as a scene, so each goes at once.
"""

from __future__ import annotations

import gc
import os
from io import BytesIO

import board
from micropython import const

from topspeed.boards import board_named
from topspeed.device import wiring as opening
from topspeed.device.crashes import MAX_CRASHES, DeadEnd, count_crashes
from topspeed.device.keys import Keys
from topspeed.device.lights import Lights
from topspeed.device.modules import FOLDER, load, unload
from topspeed.device.presses import Presses
from topspeed.device.roles import MENU_KEY, PREV_KEY, ROLE_BITS
from topspeed.device.sound import Sound, Voice
from topspeed.game.session import Session
from topspeed.loop.app import App
from topspeed.rules.deal import ARROW_CARDS
from topspeed.rules.dice import Dice
from topspeed.rules.record import Record
from topspeed.scenes.parts import Parts
from topspeed.screen import pages
from topspeed.screen.opening import open_baked
from topspeed.screen.player import Screen
from topspeed.screen.race_light import OneLight, RaceLight
from topspeed.screen.table import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from topspeed.boards.board import Board
    from topspeed.device.panel import Panel

_REST_MS = const(2)


def power_on(on_panel: Callable[[Panel], None]) -> App:
    """`on_panel` hears of the display as soon as it works, so that a failure can show."""
    wiring, game, problems = _read_settings()
    unload()
    panel = _open_part("display", opening.open_panel, wiring, problems)
    on_panel(panel)
    if count_crashes() >= MAX_CRASHES:
        print(cause := f"The game hung or crashed {MAX_CRASHES} times in a row.")
        raise DeadEnd(cause)
    baked = open_baked(FOLDER + "pages.bin", wiring.width, wiring.height)
    saved = load("topspeed.game.loading").open_save(game)
    unload()
    gc.collect()
    screen = Screen(panel, baked)
    table, record = TableView(screen), Record()  # large buffers first, while there are gaps
    if saved.language not in baked.languages:
        saved.language = "en"
    seed = game.get("seed", int.from_bytes(os.urandom(7), "little"))
    scanner = _open_part("keys", opening.open_scanner, wiring, problems)
    key_maps = wiring.key_map(), wiring.key_map(alone=True)
    keys = Keys(scanner, Presses(Dice(seed, 1).below), key_maps, wiring.ghosting_columns())
    lights = _open_part("LEDs", opening.open_lights, wiring, problems, Lights(None))
    light = RaceLight(lights) if lights.count > 1 else OneLight(lights)
    voice = _open_part("sound", opening.open_voice, wiring, problems, Voice())
    sound = Sound(voice, [baked.table(place) for place in baked.numbers(pages.TUNES)])
    arrows = game.get("arrows", ARROW_CARDS)
    session = Session(saved, record, wiring.has_fixed_seats, seed, arrows, wiring.is_for_one())
    parts = Parts(wiring, panel, screen, table, keys, sound, light, session)
    # A SAMD51's sleep can collide with its key scanner, and put the clock three days on.
    app = App(parts, 0 if wiring.chip.startswith("samd") else _REST_MS)
    is_testing = _is_menu_held(keys) or game.get("self_test")
    if problems:
        app.go_to("problems", 0, (problems, "test" if is_testing else "done"))
    else:
        app.go_to("self_test" if is_testing else "ready")
    return app


def _read_settings() -> tuple[Board, dict[str, Any], list[str]]:
    with open(FOLDER + "board.txt") as named:
        name, *languages = named.read().split()
    wiring = board_named(name)
    wiring.languages = tuple(languages + _unbaked(languages))
    try:
        file: Any = open("settings.toml", "rb")  # noqa: SIM115
    except OSError:
        file = BytesIO()
    with file:
        if board.board_id in wiring.ids and not file.read(1):
            return wiring, {}, []
        read = load("topspeed.settings").read_settings  # only now: it takes 0.1 s
        settings = read(file, wiring, board.board_id, lambda pin: hasattr(board, pin))
    problems = []
    for line, text in settings.problems:
        problems.append(f"settings.toml line {line}: {text}" if line else f"settings.toml: {text}")
        print(problems[-1])
    return wiring, settings.game, problems


def _unbaked(baked: list[str]) -> list[str]:
    """The languages on the drive that only a PC can bake in. The save keeps its choice of one."""
    try:
        names = os.listdir(FOLDER + "languages")
    except OSError:
        return []
    codes = [name[:-4] for name in names if name[-4:] == ".txt" and name[0] != "."]
    codes = [code for code in codes if code not in baked]
    for code in codes:
        print(f"To use languages/{code}.txt, run `topspeed flash` on a PC.")
    return codes


def _open_part(
    name: str,
    opener: Callable[[Board], Any],
    wiring: Board,
    problems: list[str],
    stand_in: Any = None,
) -> Any:
    """A part that has a stand-in is one that the game can do without."""
    try:
        return opener(wiring)
    except (ValueError, RuntimeError, AttributeError) as error:
        problems.append(f"settings.toml: cannot use the pins of the {name} ({error})")
    print(problems[-1])
    if stand_in is None:
        raise DeadEnd(problems[-1], *problems[:-1])
    return stand_in


def _is_menu_held(keys: Keys) -> bool:
    keys.use(is_alone=True)
    asking = PREV_KEY if keys.number_of(MENU_KEY) < 0 else MENU_KEY
    return any(key & ROLE_BITS == asking for key in keys.find_held())
