"""`flash` tells what to install from the board's id, and from what the drive already holds."""

import pytest
from install.drives import boot_out, contents, put
from install.test_uf2 import as_uf2, program

from topspeed.boards import board_named, board_names
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.clones import TAKEN_PINS, WITH_A_SMALL_DRIVE
from topspeed.host.install.drive import Drive, Space
from topspeed.host.install.form import SOURCE
from topspeed.host.install.room import size_on_drive

PICO_W_KB = 490


def installed(root):
    return (root / "topspeed/board.txt").read_text().split()[0]


@pytest.mark.parametrize(
    ("board_id", "name"),
    [
        ("pygamer", "pygamer"),
        ("pimoroni_picosystem", "picosystem"),
        ("pajenicko_picopad", "picopad"),
        ("seeeduino_wio_terminal", "wio-terminal"),
        ("vcc_gnd_yd_rp2040", "tabletop"),
        ("pimoroni_pico_plus2", "tabletop"),
    ],
)
def test_a_board_is_known_by_its_id(topspeed, pico, board_id, name):
    put(pico, {"boot_out.txt": boot_out(board_id)})
    assert f"as {name}." in topspeed("flash", pico, "--dry-run").out


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "adafruit_feather_rp2040"])
def test_a_plain_flash_keeps_what_was_chosen_before(topspeed, pico, board_id):
    put(pico, {"boot_out.txt": boot_out(board_id)})
    topspeed("flash", pico, "--board", "tabletop-large")
    assert "up to date" in topspeed("flash", pico).out
    assert installed(pico) == "tabletop-large"
    topspeed("flash", pico, "--board", "tabletop")
    assert installed(pico) == "tabletop"
    assert not [path for path in contents(pico) if "st7796" in path or "large" in path]


@pytest.mark.parametrize("text", [b"pybadge\n", b"\xff\0", b""])
def test_a_choice_that_this_board_cannot_run_is_not_kept(topspeed, pico, text):
    put(pico, {"topspeed/board.txt": text})
    assert "as tabletop." in topspeed("flash", pico, "--dry-run").out


def test_a_clone_gets_a_picos_checks_of_its_pins(topspeed, pico):
    wrong = b'TOPSPEED_DISPLAY_SCK = "GP3"'
    put(pico, {"boot_out.txt": boot_out("weact_studio_pico"), "settings.toml": wrong})
    assert "DISPLAY_SCK must be GP2" in topspeed("flash", pico).err


@pytest.mark.parametrize(
    "board_id",
    ["challenger_rp2350_bconnect", "challenger_rp2350_wifi6_ble5", "weact_studio_rp2350b_core"],
)
def test_a_clone_with_psram_on_a_key_pin_is_refused_untouched(refusal, pico, board_id):
    put(pico, {"boot_out.txt": boot_out(board_id)})
    before = contents(pico)
    message = refusal("flash", pico, "--board", "tabletop")
    assert "needs GP0" in message and "for its own PSRAM" in message
    assert contents(pico) == before


def test_it_is_accepted_once_that_pin_is_free(topspeed, pico):
    put(pico, {"boot_out.txt": boot_out("weact_studio_rp2350b_core")})
    assert topspeed("flash", pico, "--dry-run", "--board", "pico-lcd-2").status == 0
    put(pico, {"settings.toml": b'TOPSPEED_WHITE_LINES = "GP2 GP1 GP4"\nTOPSPEED_LANGUAGE = "fi"'})
    assert topspeed("flash", pico, "--dry-run").status == 0


def test_the_tables_of_clones_name_only_known_boards():
    known = {board_id for name in board_names() for board_id in board_named(name).ids}
    assert {*TAKEN_PINS, *WITH_A_SMALL_DRIVE} <= known


def test_a_pico_w_is_told_that_the_large_screen_can_never_fit(refusal, pico, monkeypatch):
    whole = Space(PICO_W_KB * 1000, 512, PICO_W_KB * 1024)
    monkeypatch.setattr(Drive, "space", lambda drive: whole)
    assert "holds only 490 kB" in refusal("flash", pico, "--board", "tabletop-large")
    (pico.parent / "w.uf2").write_bytes(as_uf2(program("raspberry_pi_pico_w")))
    assert "holds only 490 kB" in refusal("build", "--uf2", "w.uf2", "--board", "tabletop-large")


@pytest.mark.parametrize(
    ("board", "most_kb"),
    [("tabletop", 470), ("picopad", 470), ("pico-lcd-2", 470), ("tabletop-large", 950)],
)
def test_a_build_leaves_room_on_the_smallest_drive_that_it_is_for(board, most_kb):
    assert size_on_drive(drive_files(board)) <= 1024 * most_kb


@pytest.mark.parametrize("board", board_names())
def test_a_build_has_no_other_boards_files(board):
    files = drive_files(board, SOURCE)
    own = f"topspeed/boards/{board.replace('-', '_')}.py"
    assert own in files
    assert sum(path.startswith("topspeed/boards/") for path in files) <= 4  # with the base classes
    assert ("topspeed/device/stick.py" in files) == (board == "pygamer")
