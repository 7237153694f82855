"""From power-on to the first scene. All that is imported up here stays; the rest is let go."""

from __future__ import annotations

import os

import board
from micropython import const

from topspeed.app import App
from topspeed.device.keys import Keys
from topspeed.device.lights import Lights
from topspeed.device.log_state import LogState  # noqa: F401 (or it would keep the save's reader)
from topspeed.device.presses import Presses
from topspeed.device.roles import MENU_KEY, PREV_KEY, ROLE_BITS
from topspeed.device.sound import Sound, Voice
from topspeed.draw.canvas import Canvas
from topspeed.draw.font import Font  # noqa: F401 (or it would keep the art's reader in memory)
from topspeed.game.session import Session
from topspeed.languages import Language, language_codes
from topspeed.loader import FOLDER, keep, unload
from topspeed.rules.deal import ARROW_CARDS
from topspeed.rules.dice import Dice
from topspeed.scenes.scene import TO_READY, TO_SELF_TEST
from topspeed.scenes.switch import Switch
from topspeed.views import tunes  # noqa: F401 (nearly every scene plays one)
from topspeed.views.layouts.layout import Layout
from topspeed.views.race_light import RaceLight
from topspeed.views.table import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from topspeed.boards.board import Board
    from topspeed.device.panel import Panel

_PROBLEMS_MS = const(15_000)
_REST_MS = const(2)


def power_on(on_panel: Callable[[Panel], None], on_app: Callable[[App], None]) -> Iterator[int]:
    """Steps. `on_panel` hears of the display as soon as it works, so that a failure can show."""
    keep(but=__name__)
    wiring, game, problems = _read_settings()
    unload()
    seed = game.get("seed", int.from_bytes(os.urandom(7), "little"))
    panel, keys, sound, lights = _open_parts(wiring, problems, seed, on_panel)
    unload()
    table = _open_table(panel, wiring)
    if problems:
        yield from _show_problems(panel, table.canvas, keys, problems)
        problems.clear()  # a small heap needs all of that memory back
        unload()
    session = _open_session(wiring, game, seed)
    light, language = _open_light(lights, table), _open_language(wiring)
    switch = Switch(session, table, keys, sound, light, language, panel)
    switch.key_wires = wiring.key_wires()
    # A SAMD51's sleep can collide with its key scanner, and put the clock three days on.
    rest_ms = 0 if wiring.chip.startswith("samd") else _REST_MS
    keys.use(is_alone=True)
    asking = PREV_KEY if keys.number_of(MENU_KEY) < 0 else MENU_KEY
    is_asked = any(key & ROLE_BITS == asking for key in keys.find_held())
    app = App(switch, keys, sound, rest_ms)
    del wiring, panel
    switch.open(TO_SELF_TEST if is_asked or game.get("self_test") else TO_READY)
    switch.light_up()
    on_app(app)
    yield 0


def _read_settings() -> tuple[Board, dict[str, Any], list[str]]:
    from io import BytesIO

    from topspeed.boards import board_named

    with open(FOLDER + "board.txt") as named:
        wiring = board_named(named.read().strip())
    try:
        file: Any = open("settings.toml", "rb")  # noqa: SIM115
    except OSError:
        file = BytesIO()
    with file:
        if board.board_id in wiring.ids and not file.read(1):
            return wiring, {}, []
        from topspeed.settings import read_settings

        settings = read_settings(file, wiring, board.board_id, lambda name: hasattr(board, name))
    problems = []
    for line, text in settings.problems:
        problems.append(f"settings.toml line {line}: {text}" if line else f"settings.toml: {text}")
        print(problems[-1])
    return wiring, settings.game, problems


def _open_parts(
    wiring: Board, problems: list[str], seed: int, on_panel: Callable[[Panel], None]
) -> tuple[Panel, Keys, Sound, Lights]:
    from topspeed.device import wiring as parts
    from topspeed.device.crashes import MAX_CRASHES, DeadEnd, count_crashes

    def open_part(name: str, opener: Callable[[Board], Any], stand_in: Any = None) -> Any:
        """A part that has a stand-in is one that the game can do without."""
        try:
            return opener(wiring)
        except (ValueError, RuntimeError, AttributeError) as error:
            problems.append(f"settings.toml: cannot use the pins of the {name} ({error})")
        print(problems[-1])
        if stand_in is None:
            raise DeadEnd(problems[-1], *problems[:-1])
        return stand_in

    panel = open_part("display", parts.open_panel)
    on_panel(panel)
    if count_crashes() >= MAX_CRASHES:
        print(cause := f"The game hung or crashed {MAX_CRASHES} times in a row.")
        raise DeadEnd(cause)
    scanner = open_part("keys", parts.open_scanner)
    key_maps = wiring.key_map(), wiring.key_map(alone=True)
    keys = Keys(scanner, Presses(Dice(seed, 1).below), key_maps, wiring.ghosting_columns())
    lights = open_part("LEDs", parts.open_lights, Lights(None))
    return panel, keys, Sound(open_part("sound", parts.open_voice, Voice())), lights


def _show_problems(panel: Panel, canvas: Canvas, keys: Keys, problems: list[str]) -> Iterator[int]:
    """Until a key is pressed, but not for ever: the keys may be what is wrong."""
    from topspeed.device.clock import elapsed
    from topspeed.views.problems import draw_problems

    draw_problems(canvas, problems)
    panel.set_brightness(1)
    keys.poll()
    since, presses = keys.now, keys.presses
    while elapsed(keys.now, since) < _PROBLEMS_MS and not presses.waiting:
        yield 20
        keys.poll()
    while presses.waiting:
        presses.take(keys.now)


def _open_table(panel: Panel, wiring: Board) -> TableView:
    from topspeed.draw.art import Art

    canvas = Canvas(panel, wiring.width, wiring.height)
    canvas.use(Art(FOLDER + "art.bin", wiring.width, wiring.height, canvas.buffer))
    table = TableView(canvas, Layout(canvas, wiring.controls == "cursor"), bool(wiring.buttons))
    table.prev_rows = wiring.prev_rows
    return table


def _open_light(lights: Lights, table: TableView) -> RaceLight:
    if lights.count > 1:
        return RaceLight(lights)
    from topspeed.views.one_light import OneLight

    return OneLight(lights, table)


def _open_language(wiring: Board) -> Language:
    if kind := wiring.button_words:
        return Language((kind, kind + ".alone"))
    if not wiring.buttons:
        return Language((wiring.controls, wiring.controls))
    from topspeed.languages.buttons import ButtonLanguage

    return ButtonLanguage(wiring.buttons)


def _open_session(wiring: Board, game: dict[str, Any], seed: int) -> Session:
    from topspeed.game.loading import open_save

    saved = open_save(game)
    if saved.language not in language_codes():
        saved.language = "en"
    arrows = game.get("arrows", ARROW_CARDS)
    return Session(saved, wiring.has_fixed_seats, seed, arrows, wiring.is_for_one())
