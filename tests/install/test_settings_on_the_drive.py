"""settings.toml: the one on the drive is checked, and `build --settings` brings one."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from install.drives import boot_out, contents, put

from topspeed.host.install.bundle import drive_files

RIGHT = 'TOPSPEED_DISPLAY = "ili9341"\r\n'.encode("utf-16")
WRONG = b'# mine\nTOPSPEED_DISPLAY = "ili9431"\n'


@pytest.mark.parametrize("command", [["flash"], ["build", "--out"]], ids=["flash", "build"])
def test_a_wrong_setting_on_the_drive_is_named_each_time_and_the_game_installed(
    topspeed, refusal, pico, command
):
    put(pico, {"settings.toml": WRONG})
    for _ in ("install", "up to date"):
        assert "settings.toml:2: TOPSPEED_DISPLAY" in refusal(*command, pico)
    assert (drive_files("tabletop") | {"settings.toml": WRONG}).items() <= contents(pico).items()
    put(pico, {"settings.toml": RIGHT})
    assert topspeed(*command, pico).status == 0


def test_the_settings_are_checked_for_the_board_that_has_them(topspeed, refusal, pico):
    put(pico, {"settings.toml": b'TOPSPEED_LED_PIN = "D5"'})
    assert "no such pin" in refusal("flash", pico, "--dry-run")
    put(pico, {"boot_out.txt": boot_out("adafruit_feather_rp2040")})
    assert topspeed("flash", pico, "--dry-run", "--board", "tabletop").status == 0
    put(pico, {"settings.toml": WRONG})
    assert "TOPSPEED_DISPLAY" in refusal("flash", pico, "--dry-run", "--board", "tabletop")


def test_a_zip_carries_the_settings_unchanged_and_says_what_they_replace(topspeed, tmp_path):
    put(tmp_path, {"mine.toml": RIGHT})
    assert ", settings.toml." in topspeed("build", "--zip", "--settings", "mine.toml").out
    with ZipFile(tmp_path / "topspeed-tabletop.zip") as archive:
        assert archive.read("settings.toml") == RIGHT


def test_a_folders_own_settings_are_kept_and_an_update_leaves_the_new_ones(topspeed, tmp_path):
    put(tmp_path, {"mine.toml": RIGHT, "drive/settings.toml": WRONG})
    status, out, _ = topspeed("build", "--out", "drive", "--settings", "mine.toml")
    assert status == 0 and "move settings.toml to topspeed-backup/settings.toml" in out
    topspeed("build", "--out", "drive", "--source")
    built = contents(tmp_path / "drive")
    assert (built["settings.toml"], built["topspeed-backup/settings.toml"]) == (RIGHT, WRONG)


@pytest.mark.parametrize("target", [["--out", "drive"], ["--zip"]], ids=["folder", "zip"])
@pytest.mark.parametrize(
    ("name", "board", "reason"),
    [
        ("wrong.toml", "tabletop", ":2: TOPSPEED_DISPLAY"),
        ("right.toml", "pybadge", "cannot be changed on this board"),
        ("large.toml", "tabletop", "64 kB"),
        ("/dev/zero", "tabletop", "64 kB"),
        ("missing.toml", "tabletop", "No such file"),
    ],
)
def test_unfit_settings_are_refused_by_name_and_nothing_is_built(
    refusal, tmp_path, target, name, board, reason
):
    if name.startswith("/") and not Path(name).exists():
        pytest.skip(f"this system has no {name}")
    files = {"wrong.toml": WRONG, "right.toml": RIGHT, "large.toml": b"# remark\n" * 8000}
    put(tmp_path, files)
    message = refusal("build", *target, "--board", board, "--settings", name)
    assert name in message and reason in message
    assert {path.name for path in tmp_path.iterdir()} == files.keys()
