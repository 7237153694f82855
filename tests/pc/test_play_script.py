"""`topspeed play --script`, with its settings and its save file."""

from pathlib import Path

import pytest
from PIL import Image

from topspeed.host.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
START = "0 white 1\n0 black 1\n"
BOOK = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"\n'


@pytest.fixture
def play(capsys):
    def play(script, settings=BOOK, *options):
        Path("a.script").write_bytes(script.encode() if isinstance(script, str) else script)
        Path("a.toml").write_text(settings)
        status = main(["play", "--script", "a.script", "--settings", "a.toml", *options])
        return status, *capsys.readouterr()

    return play


def actions(console):
    return [line for line in console.splitlines() if line[:1].isdigit()]


def test_the_example_plays_a_whole_round_with_exactly_its_presses(play):
    script = (EXAMPLES / "round.script").read_text()
    status, console, _ = play(script, (EXAMPLES / "seed.toml").read_text())
    presses = [line.split()[:3] for line in actions(script)[2:] if "shot" not in line]
    assert status == 0
    assert sorted(line.replace("play ", "") for line in actions(console)) == sorted(
        f"{int(time) - 2000} {player} {key}" for time, player, key in presses
    )
    with Image.open("race.png") as race, Image.open("result.png") as result:
        assert race.size == (240, 320)
        assert race.tobytes() != result.tobytes()
    assert not Path("data").exists()


@pytest.mark.parametrize("seating", ["", 'TOPSPEED_SEATING = "side"'])
def test_a_number_is_that_row_from_either_seat(play, seating):
    script = START + "2000 black 2\n2100 white 2\n2200 black top"
    assert actions(play(script, BOOK + seating)[1]) == [
        "500 black play 2",
        "600 white play 2",
        "700 black top",
    ]


def test_a_script_keeps_the_opposite_seating(play):
    pictures = []
    for seating in ("", 'TOPSPEED_SEATING = "opposite"', 'TOPSPEED_SEATING = "side"'):
        play("0 shot my shots/A.png", BOOK + seating)
        pictures.append(Path("my shots/A.png").read_bytes())
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_pybadge_takes_roles_buttons_and_holds(play):
    script = "0 white play\n0 black A\n2000 black next\n2100 black play\n2200 white pass 600"
    assert actions(play(script, BOOK, "--board", "pybadge")[1]) == [
        "600 black play 2",
        "700 white pass",
        "1200 white top",
    ]


def test_against_the_computer_white_has_all_of_a_pybadge(play):
    settings = BOOK + 'TOPSPEED_OPPONENT = "novice"'
    script = "0 white play\n1550 white prev\n1600 white play\n1650 white top"
    console = play(script, settings, "--board", "pybadge")[1]
    assert actions(console) == ["100 white play 8", "150 white top"]


def test_overlapping_presses_are_one_and_bounce_is_filtered_by_the_firmware(play):
    script = "2000 white pass 100\n2050 white pass 10\n2300 white pass 1\n2303 white pass\n"
    console = play(START + script + "2500 white top")[1]
    assert actions(console) == ["500 white pass", "800 white pass", "1000 white top"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_is_read_as_people_save_it(play, encoding):
    script = "# ä\r\n\r\n2000\tWhite  TOP # done\r\n0 BLACK 1\r\n0 white 1".encode(encoding)
    assert actions(play(script)[1]) == ["500 white top"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("soon white 1", "'soon' is not a whole number of ms"),
        ("-5 white 1", "'-5' is not a whole number of ms"),
        ("9" * 5000 + " white 1", "is not a whole number of ms"),
        ("5 white 1 0", "'0' is not a whole number of ms from 1"),
        ("5 green 1", "'green' is not white, black or shot"),
        ("5 white 9", "white has no key '9'; the keys are: 1 2 3 4 5 6 7 8 back menu pass top"),
        ("5 white", "is neither MS PLAYER KEY"),
        ("5 shot a.script", "a shot's name ends in .png"),
        ("x" * 70_000, "the line is too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named_before_anything_is_played(play, line, cause):
    status, console, error = play(START + line)
    assert (status, console, error.count("\n")) == (2, "", 1)
    assert error.startswith("topspeed: a.script:3: ") and cause in error


def test_a_bad_setting_is_one_line(play):
    status, console, error = play(START, '\nTOPSPEED_LED_PIN = "GP99"\nTOPSPEED_SEDE = 1')
    assert (status, console, error.count("\n")) == (2, "", 1)
    assert error.startswith("topspeed: a.toml:2: TOPSPEED_LED_PIN") and "1 more" in error


@pytest.mark.parametrize("path", ["long.toml", "/dev/zero"])
def test_settings_of_over_64_kb_are_refused_by_name(play, path):
    Path("long.toml").write_bytes(b"#" * 65_537)
    if not Path(path).exists():
        pytest.skip("this system has no endless file")
    status, _, error = play(START, BOOK, "--settings", path)
    assert status == 2
    assert error == f"topspeed: {path}: the file is over 64 kB, so none of it is used\n"


def test_other_wiring_plays_the_same(play):
    wiring = """
TOPSPEED_DISPLAY = "ili9341"
TOPSPEED_DISPLAY_ROTATION = 180
TOPSPEED_DISPLAY_X_OFFSET = 2
TOPSPEED_WHITE_LINES = "GP2 GP3 GP15"
"""
    results = []
    for settings in (BOOK, BOOK + wiring):
        console = play(START + "2000 white 3\n2100 shot a.png\n2200 white top", settings)[1]
        results.append((console, Path("a.png").read_bytes()))
    assert results[0] == results[1]


def test_a_save_file_grows_from_run_to_run(play):
    images = []
    for _ in range(2):
        play(START + "2000 white top", BOOK, "--save", "saves/a.nvm")
        images.append(Path("saves/a.nvm").read_bytes().rstrip(b"\xff"))
    assert images[0] and images[1].startswith(images[0]) and images[1] != images[0]


def test_a_file_that_is_no_save_is_left_alone(play):
    Path("diary.txt").write_text("mine")
    status, _, error = play(START, BOOK, "--save", "diary.txt")
    assert status == 2 and "diary.txt: not a tabletop save" in error
    assert Path("diary.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("path", "cause"), [("a.toml/a.nvm", "cannot be written"), (".", "is a folder")]
)
def test_a_save_that_cannot_be_written_is_named_before_play(play, path, cause):
    status, console, error = play(START, BOOK, "--save", path)
    assert (status, console) == (2, "") and cause in error
