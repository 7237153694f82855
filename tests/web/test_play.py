"""Rounds in a browser: by touch, keyboard and gamepad."""

from pathlib import Path

from tools.browser.visit import DESKTOP
from topspeed.boards import board_named
from topspeed.device.roles import BLACKS, PASS_KEY
from topspeed.host.cli import main
from topspeed.host.machine import Machine
from topspeed.host.machine.models import MODELS, Model
from topspeed.host.script import Shot, key_words, read_script

EXAMPLES = Path(__file__).parents[2] / "examples"
FAKE_GAMEPADS = """
window.pads = [null, null, null, null];
window.plugIn = (index, mapping = "standard") => {
  pads[index] = { index, mapping, buttons: Array.from({ length: 16 }, () => ({ value: 0 })) };
};
navigator.getGamepads = () => pads;
"""
HEAR_TONES = """
window.tones = [];
navigator.audioSession = { type: "auto" };
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (hertz, at) {
  tones.push(hertz);
  return set.call(this, hertz, at);
};
"""


def test_the_example_gives_the_record_of_the_pc(keypads, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    script = EXAMPLES / "round.script"
    assert main(["play", "--script", str(script), "--settings", str(EXAMPLES / "seed.toml")]) == 0
    steps = read_script(script, key_words(board_named("tabletop"), False, False))
    presses, now = [step for step in steps if not isinstance(step, Shot)], 0
    for time in sorted({step.time for step in presses}):
        keypads.advance(time - now)
        keypads.press(*(step.switch for step in presses if step.time == time), then=0)
        now = time + 40
    assert "\n".join(keypads.record()) in capsys.readouterr().out


def test_the_screen_is_the_one_that_the_pc_draws(phone, monkeypatch):
    monkeypatch.setitem(MODELS, "_phone", Model("_phone"))
    with Machine("_phone", settings="TOPSPEED_SEED = 7") as machine:
        machine.run_until("ready")
        machine.run(1000)
        expected = machine.panel.image()
    assert phone.picture().tobytes() == expected.tobytes()


def test_two_fingers_in_one_event_get_the_coin(by_the_book, keypads):
    keypads.start_race()
    for _ in range(12):
        keypads.press(PASS_KEY, BLACKS | PASS_KEY)
    keypads.finish_race()
    firsts, seconds = keypads.actions()[0:24:2], keypads.actions()[1:24:2]
    assert [time for time, _ in firsts] == [time for time, _ in seconds]
    assert {words for _, words in firsts} == {"white pass", "black pass"}


def test_no_chord_is_taken_for_a_ghost(by_the_book, keypads):
    keypads.start_race()
    keypads.press(0, 1, 4)
    keypads.finish_race()
    assert len(keypads.actions()) == 4


def test_presses_are_judged_by_their_timestamps_however_late_they_arrive(by_the_book, keypads):
    keypads.start_race()
    keypads.page.evaluate("stall(600)")
    for key, age in ((PASS_KEY, 350), (BLACKS | PASS_KEY, 500)):
        keypads.page.evaluate(f"eventAge = {age}")
        keypads.touch(keypads.middle_of(key))
        keypads.touch()
    keypads.page.evaluate("eventAge = 0")
    keypads.finish_race()
    (first, by_black), (second, by_white), _ = keypads.actions()
    assert (by_black, by_white, second - first) == ("black pass", "white pass", 150)


def test_the_computer_moves_at_the_same_ms_however_seldom_frames_come(by_the_book, new_tab):
    records = []
    for frame_ms in (1, 100):
        phone = new_tab().arrive(alone=True)
        phone.start_race()
        frame = f"stall({frame_ms}); advance(0)"
        phone.page.evaluate(f"for (let ms = 0; ms < 9000; ms += {frame_ms}) {{ {frame} }}")
        phone.finish_race()
        records.append(phone.actions())
    assert len(records[0]) > 3 and records[0] == records[1]


def test_a_press_is_on_the_canvas_in_the_next_frame(by_the_book, keypads):
    keypads.start_race()
    keypads.advance(2000)
    before = keypads.picture().tobytes()
    keypads.touch(keypads.middle_of(0))
    assert keypads.picture().tobytes() == before
    keypads.advance(0)
    assert keypads.picture().tobytes() != before


def test_every_press_counts_whatever_clock_stamps_it(by_the_book, keypads):
    keypads.start_race()
    keypads.advance(1000)
    ages = ["performance.now()", "-Date.now()", "3000"]  # stamped 0, from 1970, and behind
    for age in ages:
        keypads.page.evaluate(f"Object.defineProperty(window, 'eventAge', {{ get: () => {age} }})")
        for _ in range(5):
            keypads.press(PASS_KEY)
    keypads.finish_race()
    times = [time for time, _ in keypads.actions()]
    assert times == list(range(times[0], times[0] + 1600, 100))


def test_hiding_the_tab_pauses_a_countdown_or_a_race_and_its_time_stands(by_the_book, keypads):
    keypads.press(0, BLACKS, then=600)
    for _ in range(3):
        assert keypads.state("scene") == "race"
        keypads.hide_for_a_while()
        keypads.advance(2000)
        assert keypads.state("scene") == "pause"
        keypads.press(PASS_KEY, then=1600)
    keypads.finish_race()
    assert keypads.actions()[0][0] < 500


def test_space_or_enter_goes_on_and_a_hint_goes_with_its_screen(by_the_book, new_tab):
    desktop = new_tab(DESKTOP).arrive(alone=True)
    for key in ("Space", "Enter"):
        desktop.page.keyboard.press("q")
        desktop.advance(1800)
        for press, scene in ((key, "race"), ("c", "scoring"), (key, "result"), (key, "ready")):
            desktop.page.keyboard.press(press)
            desktop.advance(1000)
            assert desktop.state("scene") == scene
            assert desktop.page.is_visible("#hint") == (scene in ("race", "ready"))


def test_a_desktop_has_the_keys_and_gamepads_of_the_window(by_the_book, new_tab):
    desktop = new_tab(DESKTOP)
    desktop.page.add_init_script(FAKE_GAMEPADS + "plugIn(1); plugIn(2);")
    desktop.arrive()
    assert desktop.state("seating") == "side"
    desktop.page.click("#full")  # which must not keep Enter from the game
    for key, scene in (("Enter", "menu"), ("ArrowDown", "menu"), ("Escape", "ready")):
        before = desktop.picture().tobytes()
        desktop.page.keyboard.press(key)
        desktop.advance(1000)
        assert (desktop.state("scene"), desktop.picture().tobytes() != before) == (scene, True)
    for key in "qu":
        desktop.page.keyboard.press(key)
    desktop.advance(1800)
    for key in ("w", ";", "Control+e", "m"):
        desktop.page.keyboard.press(key)
        desktop.advance(50)
    for pad, button in ((1, 15), (2, 0), (2, 7)):
        for value in (1, 0.4, 1, 0):
            desktop.page.evaluate(f"pads[{pad}].buttons[{button}].value = {value}; advance(32)")
    assert [words for _, words in desktop.actions()] == [
        "white play 2",
        "black play 8",
        "black pass",
        "white play 4",
        "black play 6",
        "black top",
    ]


def test_a_gamepad_keeps_its_seat(by_the_book, new_tab):
    phone = new_tab()
    phone.page.add_init_script(FAKE_GAMEPADS + "plugIn(0, ''); plugIn(1); plugIn(2);")
    phone.arrive().start_race()
    expected = []
    for change, pad, player in (
        ("pads[1] = null", 2, "black"),  # before either has been used, and behind a phantom
        ("plugIn(1)", 1, "white"),
        ("pads[1] = pads[0] = null", 2, "black"),
        ("plugIn(3)", 3, "white"),
        ("plugIn(0)", 2, "black"),
        ("", 0, None),  # a third
    ):
        phone.page.evaluate(change)
        for value in (1, 0):
            phone.page.evaluate(f"pads[{pad}].buttons[15].value = {value}; advance(32)")
        expected += [player] if player else []
    phone.finish_race()
    assert [words.split()[0] for _, words in phone.actions()[:-1]] == expected


def test_the_game_runs_where_a_policy_forbids_all_that_it_can_do_without(host, new_tab):
    host.headers["Permissions-Policy"] = (
        "gamepad=(), fullscreen=(), screen-wake-lock=(), keyboard-map=(), web-share=(), autoplay=()"
    )
    phone = new_tab().arrive()
    phone.start_race()
    assert phone.notices() == []


def test_only_the_main_button_of_a_mouse_plays(by_the_book, new_tab):
    desktop = new_tab(DESKTOP).arrive(alone=True)
    desktop.start_race()
    for place in (desktop.place_of("pick 1"), desktop.middle_of(2)):
        for button in ("right", "middle", "left"):
            desktop.page.mouse.click(*place, button=button, delay=1)
            desktop.advance(100)
    desktop.finish_race()
    whites = [words for _, words in desktop.actions() if "white" in words]
    assert whites == ["white play 2", "white play 3", "white top"]


def test_a_round_has_lights_and_after_the_first_touch_sound(by_the_book, new_tab):
    phone = new_tab(has_keypads=True)
    phone.page.add_init_script(HEAR_TONES)
    phone.open(phone.home)
    leds = "[...document.querySelectorAll('#lights i')].map((led) => led.style.color)"
    waiting = phone.page.evaluate(leds)
    assert phone.page.evaluate("[tones, navigator.audioSession.type]") == [[], "auto"]
    phone.page.click("#welcome [value=together]")
    phone.start_race()
    phone.press(0, then=300)
    assert len(waiting) == 16 and phone.page.evaluate(leds) != waiting
    tones = phone.page.evaluate("tones")
    assert len(set(tones)) > 1 and all(100 < hertz < 8000 for hertz in tones)
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"  # past a silent switch
