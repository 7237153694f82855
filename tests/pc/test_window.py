"""`topspeed play` in a window that nobody sees, frame by frame on a virtual clock."""

import sys
import threading
from array import array
from itertools import count, pairwise
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from topspeed.host.cli import main
from topspeed.host.window import pace
from topspeed.host.window.painter import Painter
from topspeed.host.window.speaker import wave

BOOK = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"\n'


class Desk:
    """The people at the window."""

    def __init__(self, game):
        self.game = game
        self.window = game._screen.window
        self.published = game._machine.published

    def send(self, kind, **details):
        self.game.handle(pygame.Event(kind, **details))

    def key(self, name, kind=pygame.KEYDOWN):
        # The letter that the layout gives is wrong on purpose: only the place may count.
        self.send(kind, scancode=getattr(pygame, f"KSCAN_{name}"), key=pygame.K_9)

    def tap(self, names):
        for name in names.split():
            self.key(name)
            self.key(name, pygame.KEYUP)
            self.game.advance(100)

    def push(self, pad, name):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.send(kind, instance_id=pad, button=button)
            self.game.advance(50)

    def click(self, name, ms=100, button=pygame.BUTTON_LEFT):
        """The middle of the uppermost target of that name, found by where the panel is drawn."""
        self.game.draw()
        x, y = [each for each in self.published.targets if each.name == name][-1].middle
        glass, (width, height) = self.game._picture.glass_place, self.game._machine.panel.size
        point = glass.x + x * glass.width // width, glass.y + y * glass.height // height
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, pos=point, button=button)
            self.game.advance(ms if kind == pygame.MOUSEBUTTONDOWN else 100)

    def words(self):
        return " ".join(mark.words for mark in self.published.shown)

    def start(self, names="Q U"):
        self.tap(names)
        self.game.advance(1600)

    def look(self, middle_only=False):
        self.game.draw()
        window = self.window.get_surface()
        area = window.get_rect().scale_by(0.35, 0.8) if middle_only else window.get_rect()
        return pygame.image.tobytes(window.subsurface(area), "RGB")


@pytest.fixture
def play(monkeypatch, capsys):
    """Run the command with `use(desk)` for its loop, and give the actions that were recorded."""

    def play(use, *options, settings=BOOK, encoding="utf-8"):
        Path("a.toml").write_text(settings, encoding)
        monkeypatch.setattr(pace, "run_show", lambda game: use(Desk(game)))
        assert main(["play", "--settings", "a.toml", *options]) == 0
        lines = capsys.readouterr().out.splitlines()
        return [line.split(maxsplit=1)[1] for line in lines if line[:1].isdigit()]

    return play


def tapping(names):
    def use(desk):
        desk.start()
        desk.tap(names)

    return use


@pytest.mark.parametrize(
    ("player", "keys"),
    [("white", "Q W E R A S D F Z X C"), ("black", "U I O P J K L SEMICOLON M COMMA PERIOD")],
)
def test_both_blocks_lie_alike_and_every_action_is_one_key_found_by_its_place(play, player, keys):
    words = [f"play {row}" for row in range(1, 9)] + ["pass", "back", "top"]
    assert play(tapping(keys), encoding="utf-16") == [f"{player} {word}" for word in words]


def test_the_settings_can_seat_the_players_opposite(play):
    assert play(tapping("U C"), settings=BOOK + "TOPSPEED_SEATING = opposite")[0] == "black play 8"


@pytest.mark.parametrize(
    ("board", "start", "keys", "actions"),
    [
        *(
            (board, "D L", "W D K L J", ["white play 7", "black play 2", "black pass"])
            for board in ("picosystem", "picopad", "pygamer")
        ),
        ("pico-lcd-2", "D", "W D A", ["white play 7", "white pass"]),
        ("wio-terminal", "L", "D L J", ["white play 5", "white pass"]),
    ],
)
def test_each_handheld_is_played_and_explained_in_the_window(play, board, start, keys, actions):
    def use(desk):
        desk.game.advance(20)  # a first save stops the scanner for longer than these taps last
        desk.start(start)
        desk.tap(keys)
        racing = desk.look()
        desk.tap("F1")
        assert desk.look() != racing
        desk.tap("F1")
        desk.key("O" if board == "wio-terminal" else "A")
        desk.game.advance(600)

    assert play(use, "--board", board)[: len(actions)] == actions


def test_a_pybadge_is_played_with_its_buttons(play):
    def use(desk):
        desk.start("D K")
        desk.tap("S D K")
        desk.key("L")
        desk.game.advance(600)

    assert play(use, "--board", "pybadge") == [
        "white play 2",
        "black play 1",
        "black pass",
        "black top",
    ]


def test_taps_that_a_busy_pc_hands_over_at_once_all_count(play):
    def use(desk):
        desk.start()
        for kind in (pygame.KEYDOWN, pygame.KEYUP) * 3:
            desk.key("Z", kind)
        desk.tap("C")

    assert play(use) == ["white pass"] * 3 + ["white top"]


def test_a_press_is_in_the_very_next_frame(play):
    def use(desk):
        desk.start()
        for name in "QUWI":
            before = desk.look(middle_only=True)
            desk.key(name)
            assert desk.look(middle_only=True) != before
            desk.game.advance(300)

    play(use)


def test_drawing_only_what_changed_gives_the_picture_of_a_full_repaint(play):
    def use(desk):
        desk.start()
        for name in ("Q", "F1", "ESCAPE", "F2", "ESCAPE", "U"):
            desk.tap(name)
            patched = desk.look()
            desk.send(pygame.WINDOWEXPOSED)
            assert desk.look() == patched

    play(use)


@pytest.mark.parametrize("size", [(1, 1), (333, 900), (1920, 1080)])
def test_the_window_takes_any_size(play, size):
    def use(desk):
        desk.window.size = size
        desk.send(pygame.WINDOWSIZECHANGED)
        assert len(desk.look()) == 3 * size[0] * size[1]

    play(use)


def test_full_screen_comes_and_goes(play):
    def use(desk):
        desk.game.advance(1000)  # the deal
        windowed = desk.look()
        desk.key("F11")
        assert desk.window.size == pygame.display.get_desktop_sizes()[0]
        desk.key("ESCAPE")
        assert desk.look() == windowed

    play(use)


def test_the_help_stops_the_clock_and_the_key_that_closes_it_plays_nothing(play):
    def use(desk):
        desk.tap("Q U")
        counting = desk.look()
        desk.tap("F1")
        desk.game.advance(5000)
        assert desk.look() != counting
        desk.tap("Q W")  # still in the countdown
        desk.game.advance(1500)
        desk.tap("F1 E C")

    assert play(use) == ["white top"]


def test_a_key_held_as_the_window_loses_focus_is_let_go(play):
    def use(desk):
        desk.start()
        desk.key("Z")
        desk.send(pygame.WINDOWFOCUSLOST)
        desk.game.advance(100)
        desk.tap("Z C")

    assert play(use) == ["white pass", "white pass", "white top"]


def test_changed_keys_swap_and_last_until_they_are_restored(play):
    play(lambda desk: desk.tap("F2 SPACE F2 R ESCAPE"))

    def use(desk):
        desk.start("W U")
        desk.tap("Q SPACE R E C")

    assert play(use) == ["white play 1", "white play 3", "white play 4", "white top"]
    play(lambda desk: desk.tap("F2 F3"))
    assert play(use) == ["white play 1", "white play 4", "white play 3", "white top"]


@pytest.mark.parametrize(
    "text",
    ["{", "[]", '{"white top": "q"}', '{"white top": [[]]}', '{"white top": [1]}', "[" * 99_999],
    ids=lambda text: text[:20],
)
def test_a_broken_file_of_keys_is_named(text, capsys):
    Path("data").mkdir()
    Path("data/tabletop-grid-keys.json").write_text(text)
    assert main(["play"]) == 2
    assert "tabletop-grid-keys.json: " in capsys.readouterr().err


def test_each_gamepad_takes_a_seat_and_a_trembling_trigger_presses_once(play, monkeypatch):
    def pad(index):
        joystick = SimpleNamespace(get_instance_id=lambda: 70 + index)
        return SimpleNamespace(as_joystick=lambda: joystick)

    def use(desk):
        for index in range(3):
            desk.send(pygame.CONTROLLERDEVICEADDED, device_index=index)
        desk.start()
        desk.push(70, "DPAD_UP")
        desk.push(71, "A")
        desk.push(72, "A")
        desk.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=70)
        desk.send(pygame.CONTROLLERDEVICEADDED, device_index=3)
        desk.push(73, "RIGHTSHOULDER")
        trigger = pygame.CONTROLLER_AXIS_TRIGGERRIGHT
        for value in (20_000, 15_000, 20_000, 0):
            desk.send(pygame.CONTROLLERAXISMOTION, instance_id=71, axis=trigger, value=value)
            desk.game.advance(50)
        desk.tap("C")

    monkeypatch.setattr("pygame._sdl2.controller.Controller", pad)
    settings = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book guided"'
    assert play(use, settings=settings) == [
        "white play 3",
        "black play 6",
        "white pass",
        "black top",
        "white top",
    ]


@pytest.fixture
def texts(monkeypatch):
    """Those that the window has drawn."""
    drawn, paint = [], Painter._text
    monkeypatch.setattr("topspeed.host.window.painter.lru_cache", lambda _: lambda draw: draw)
    monkeypatch.setattr(
        Painter, "_text", lambda self, text, *how: drawn.append(text) or paint(self, text, *how)
    )
    return drawn


def test_a_gamepad_with_no_mapping_is_announced_and_f2_binds_it(play, monkeypatch, texts):
    def work(desk):
        for kind, details in [
            (pygame.JOYAXISMOTION, {"axis": 2, "value": -1.0}),  # a trigger at rest
            (pygame.JOYBUTTONDOWN, {"button": 3}),
            (pygame.JOYBUTTONUP, {"button": 3}),
            (pygame.JOYHATMOTION, {"hat": 0, "value": (0, -1)}),
            (pygame.JOYHATMOTION, {"hat": 0, "value": (0, 0)}),
            (pygame.JOYAXISMOTION, {"axis": 2, "value": 1.0}),
            (pygame.JOYAXISMOTION, {"axis": 2, "value": -1.0}),
        ]:
            desk.send(kind, instance_id=70, **details)
            desk.game.advance(50)

    def is_announced(desk):
        desk.send(pygame.JOYDEVICEADDED, device_index=0)
        texts.clear()
        desk.look()
        return "Unknown gamepad" in texts

    def bind(desk):
        assert is_announced(desk)
        desk.tap("F2")
        work(desk)

    def use(desk):
        assert not is_announced(desk)
        desk.start()
        work(desk)
        desk.tap("C")

    monkeypatch.setattr("pygame._sdl2.controller.is_controller", lambda index: False)
    monkeypatch.setattr(
        "pygame.joystick.Joystick", lambda index: SimpleNamespace(get_instance_id=lambda: 70)
    )
    play(bind)
    assert play(use) == ["white play 1", "white play 2", "white play 3", "white top"]


DEVICES = {
    "grid": ((), "", "Q U"),
    "cursor": (
        (),
        "TOPSPEED_CONTROLS = cursor\nTOPSPEED_KEYS = direct\n"
        "TOPSPEED_WHITE_KEYS = 0 1 4 5 6\nTOPSPEED_BLACK_KEYS = 18 19 20 21 22",
        "D L",
    ),
    "pybadge": (("--board", "pybadge"), "", "D K"),
    "pybadge alone": (("--board", "pybadge"), "TOPSPEED_OPPONENT = novice", "K"),
}


@pytest.mark.parametrize("device", DEVICES)
def test_arrows_enter_and_esc_work_the_menu(play, device):
    def use(desk):
        table = desk.look(middle_only=True)
        desk.tap("RETURN")
        menu = desk.look(middle_only=True)
        desk.tap("DOWN")
        assert desk.look(middle_only=True) not in (table, menu)
        desk.tap("UP")
        assert desk.look(middle_only=True) == menu
        desk.tap("UP UP RETURN")
        assert "Language" in desk.words()
        desk.tap("ESCAPE DOWN DOWN")
        assert desk.look(middle_only=True) == menu
        desk.tap("ESCAPE")
        assert desk.published.scene == "ready"

    options, settings, _ = DEVICES[device]
    play(use, *options, settings=BOOK + settings)


@pytest.mark.parametrize("device", DEVICES)
def test_they_do_nothing_in_a_race(play, device):
    def use(desk):
        desk.start(start)
        tapped = []
        desk.game._machine.tap_target = tapped.append
        desk.tap("UP DOWN LEFT RIGHT RETURN KP_ENTER ESCAPE")
        assert (desk.published.scene, tapped) == ("race", [])

    options, settings, start = DEVICES[device]
    play(use, *options, settings=BOOK + settings)


@pytest.mark.parametrize(("menu_key", "seat"), [("V", "White"), ("SLASH", "Black")])
def test_they_act_for_whoever_last_pressed_a_key_so_nobody_concedes_for_another(
    play, menu_key, seat
):
    def use(desk):
        desk.start()
        desk.tap(menu_key)
        desk.game.advance(800)
        desk.tap("UP RETURN DOWN RETURN")
        assert f"{seat} gave up" in desk.words()

    play(use)


def test_enter_goes_on_from_the_scoring_and_the_result(play):
    def use(desk):
        tapping("C")(desk)
        for scene in ("result", "ready"):
            desk.game.advance(800)
            desk.tap("RETURN")
            assert desk.published.scene == scene

    play(use)


@pytest.mark.parametrize("board", ["tabletop", "pybadge"])
def test_the_left_mouse_button_lays_a_card_in_a_window_of_any_shape(play, board):
    def use(desk):
        desk.window.size = 900, 1000
        desk.send(pygame.WINDOWSIZECHANGED)
        desk.click("table/start" + ".short" * (board == "pybadge"))
        desk.game.advance(1500)
        desk.click("table/row", button=pygame.BUTTON_RIGHT)
        desk.send(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=pygame.BUTTON_LEFT)
        desk.tap("F1")
        for name in ("row", "row", "pass.short", "top.short"):  # the first closes the help
            desk.click("table/" + name)

    actions = play(use, "--board", board, settings=BOOK + "TOPSPEED_OPPONENT = rookie")
    assert [each for each in actions if "white" in each] == [
        "white play 8",
        "white pass",
        "white top",
    ]


@pytest.mark.parametrize("device", ["grid", "pybadge"])
def test_only_a_held_mouse_button_erases_records(play, device):
    def has_erasing_page(desk):
        for _ in range(4):
            desk.click("players/page")
        return "Erase" in desk.words()

    def use(desk):
        desk.start(start)
        desk.click("table/top.short")
        for _ in range(2):
            desk.game.advance(800)
            desk.tap("RETURN")
        desk.tap("RETURN")
        desk.click("menu/records")
        assert has_erasing_page(desk)
        desk.click("players/erase.hold")
        desk.game.advance(3400)
        assert has_erasing_page(desk)
        desk.click("players/erase.hold", 3400)
        assert not has_erasing_page(desk)

    options, settings, start = DEVICES[device]
    play(use, *options, settings=BOOK + settings)


def test_a_bot_of_ones_own_is_played_in_the_window_and_the_tally_counts_its_wins(play):
    def use(desk):
        desk.start("Q")
        desk.game.advance(1500)
        desk.tap("C")
        desk.game.advance(800)
        desk.tap("RETURN")
        assert "Black wins" in desk.words() and "0-1" in desk.words()

    steady = Path(__file__).parents[2] / "examples" / "steady.py"
    assert play(use, "--opponent", f"{steady}:Steady")[0].startswith("black play")


def test_an_arrow_that_a_player_has_bound_is_theirs(play):
    def use(desk):
        desk.tap("F2 DOWN ESCAPE RETURN")  # Down is now far-1, which goes up
        menu = desk.look(middle_only=True)
        desk.tap("DOWN A")
        assert desk.look(middle_only=True) == menu

    play(use)


@pytest.mark.parametrize("device", ["grid", "cursor", "pybadge"])
def test_the_windows_words_follow_the_language_of_the_device(play, device, texts):
    def words(desk):
        texts.clear()
        for key in ("F1", "F2", "ESCAPE"):
            desk.tap(key)
            desk.look()
        return {text for text in texts if len(text) > 3}

    def use(desk):
        english = words(desk)
        desk.tap("RETURN UP UP RETURN RETURN")  # the device's list, and in it the language
        finnish = words(desk)
        assert {"WHITE", "HOW TO PLAY"} <= english and {"VALKOINEN", "NÄIN PELATAAN"} <= finnish
        assert english & finnish <= {"START", "SELECT"}

    options, settings, _ = DEVICES[device]
    play(use, *options, settings=BOOK + settings)


def test_the_piezo_is_heard(play):
    def use(desk):
        assert not pygame.mixer.get_busy()
        desk.key("Q")
        desk.game.advance(15)
        assert pygame.mixer.get_busy()

    play(use)


def test_a_wave_has_its_pitch():
    samples = array("h", wave(440))
    rises = sum(before <= 0 < after for before, after in pairwise(samples))
    assert rises / len(samples) * 44_100 == pytest.approx(440, abs=0.5)


def test_a_pc_without_sound_plays_on(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert play(tapping("C")) == ["white top"]


def test_the_nvm_is_kept_in_the_data_folder_as_soon_as_it_is_written(play):
    def use(desk):
        assert set(Path("data/tabletop.nvm").read_bytes()) == {0xFF}
        tapping("C")(desk)
        desk.game.advance(500)  # the tune of TOP plays first
        assert set(Path("data/tabletop.nvm").read_bytes()) != {0xFF}

    play(use)


def test_with_no_screen_it_points_to_scripts(monkeypatch, capsys):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert main(["play"]) == 2
    error = capsys.readouterr().err
    assert "no screen" in error and "--script" in error
    assert not Path("data").exists()


def test_every_pygame_call_is_made_on_the_main_thread(play):
    callers = set()

    def note(frame, event, callee):
        files = frame.f_code.co_filename, getattr(callee, "__module__", None) or ""
        if event in ("call", "c_call") and any("pygame" in name for name in files):
            callers.add(threading.current_thread())

    threading.setprofile(note)
    sys.setprofile(note)
    try:
        play(lambda desk: (desk.tap("Q U"), desk.look()))
    finally:
        sys.setprofile(None)
        threading.setprofile(None)
    assert callers == {threading.main_thread()}


def test_the_loop_draws_60_frames_a_second_and_skips_the_time_that_a_pc_sleeps(monkeypatch):
    now, naps, played, frames = [0.0], count(1), [], []

    def sleep(seconds):
        nap = next(naps)
        now[0] += 3600 if nap == 1000 else seconds
        if nap == 1001:
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(pace, "time", SimpleNamespace(sleep=sleep, perf_counter=lambda: now[0]))
    pygame.display.init()
    show = SimpleNamespace(advance=played.append, handle=id, draw=lambda: frames.append(now[0]))
    pace.run_show(show)
    pygame.quit()
    assert len([time for time in frames if time < 1]) == 60
    assert sum(played) == pytest.approx(1250, abs=2)
