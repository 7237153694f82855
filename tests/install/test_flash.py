"""`topspeed flash`, as its user meets it."""

import errno
import os
import sys

import pytest
from install.drives import boot_out, contents, put

from topspeed.host.cli import main
from topspeed.host.install import mounts
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.drive import Drive
from topspeed.host.install.form import SOURCE
from topspeed.host.install.lock import alone_on
from topspeed.host.machine import Machine
from topspeed.host.sources import ENTRY_FILES

BOOTLOADER = {"INFO_UF2.TXT": b"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: RPI-RP2\n"}


def has_game(root, profile="tabletop", form=None):
    return drive_files(profile, form).items() <= contents(root).items()


def fail_to_write(monkeypatch, error):
    def write(drive, path, content):
        raise error

    monkeypatch.setattr(Drive, "write", write)


def test_it_installs_shows_progress_and_names_the_backup(topspeed, pico):
    status, out, _ = topspeed("flash", pico)
    steps = len(drive_files("tabletop")) + 4
    assert status == 0 and has_game(pico)
    assert "Raspberry Pi Pico with CircuitPython 10.0.0, as tabletop" in out
    assert "move code.py to topspeed-backup/code.py" in out
    assert f"[{steps}/{steps}] write code.py\nInstalled." in out
    assert "up to date" in topspeed("flash", pico).out


def test_a_terminal_gets_a_bar_and_still_the_backups_name(topspeed, pico, monkeypatch):
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    _, out, err = topspeed("flash", pico)
    assert "move code.py to topspeed-backup/code.py" in out and out.count("\n") == 3
    assert "0%|" in err and " steps" in err


def test_a_dry_run_lists_the_steps_and_changes_nothing(topspeed, pico):
    before = contents(pico)
    out = topspeed("flash", pico, "--dry-run").out
    assert "would move code.py to" in out and "would write topspeed/lib/neopixel.mpy" in out
    assert contents(pico) == before


def test_boot_out_chooses_the_profile(topspeed, pico):
    put(pico, {"boot_out.txt": boot_out("pybadge", "9.2.9", "Adafruit Pybadge")})
    topspeed("flash", pico)
    assert has_game(pico, "pybadge")
    assert not (pico / "topspeed/lib" / "adafruit_st7789.mpy").exists()


@pytest.mark.parametrize("version", ["9.2.1", "10.2.1", "10.3.0-alpha.4-12-gcd3da4a-dirty"])
def test_supported_versions_need_no_remark(topspeed, pico, version):
    put(pico, {"boot_out.txt": boot_out(version=version) + b"boot.py output:\r\n\xff\xfe"})
    status, out, _ = topspeed("flash", pico, "--dry-run")
    assert status == 0 and version in out and "may not run" not in out


def test_a_newer_circuitpython_gets_bytecode_and_a_warning(topspeed, pico):
    put(pico, {"boot_out.txt": boot_out(version="11.0.0")})
    assert "may not run" in topspeed("flash", pico).out
    assert has_game(pico)


def test_source_stays_until_bytecode_is_asked_for_and_each_replaces_the_other_whole(topspeed, pico):
    (pico / "code.py").unlink()
    for words, form in (((), None), (["--source"], SOURCE), ((), SOURCE), (["--bytecode"], None)):
        out = topspeed("flash", pico, *words).out
        assert ("--bytecode changes that" in out) == (form is SOURCE and not words)
        assert contents(pico) == drive_files("tabletop", form) | {"boot_out.txt": boot_out()}
    assert "up to date" in topspeed("flash", pico).out


def test_a_restored_backup_leaves_nothing_of_ours_running(topspeed, pico):
    program = (pico / "code.py").read_bytes()
    topspeed("flash", pico)
    put(pico, contents(pico / "topspeed-backup"))
    restored = {name: (pico / name).read_bytes() for name in ENTRY_FILES}
    assert restored["code.py"] == program
    with Machine(files=restored) as machine:
        machine.run(100)
        assert len(machine.usb_devices) == 2
        machine.enter_safe_mode("HARD_FAULT")
        machine.run(5000)
        assert machine.halted and not machine.nvm.writes


@pytest.mark.parametrize("command", [["flash"], ["build", "--out"]], ids=["flash", "build"])
def test_a_second_install_on_one_drive_is_refused(refusal, pico, monkeypatch, command):
    seen = []

    def write(drive, path, content):
        seen.append(refusal(*command, pico / ".." / pico.name))
        raise KeyboardInterrupt

    monkeypatch.setattr(Drive, "write", write)
    assert main([*command, str(pico)]) == 130
    assert len(seen) == 1 and "another install is at work" in seen[0]
    with alone_on(pico):
        assert (pico / "code.py").read_bytes() == b'print("Hello World!")\n'


@pytest.mark.parametrize(
    ("files", "cause", "cure"),
    [
        ({"holiday.jpg": b""}, "not a CircuitPython drive", "topspeed build --out"),
        (BOOTLOADER, "in its bootloader", "circuitpython.org"),
        ({"boot_out.txt": b""}, "does not say which board", "plug it in again"),
        ({"boot_out.txt": boot_out(version="9.2.0")}, "9.2.0", "needs 9.2.1 or later"),
        ({"boot_out.txt": boot_out(version="6.3.0").splitlines()[0]}, "6.3.0", "9.2.1 or later"),
        ({"boot_out.txt": boot_out("pyportal")}, "pyportal is not a board", "need a file in"),
    ],
)
def test_an_unfit_drive_is_left_alone_with_advice(refusal, tmp_path, files, cause, cure):
    put(tmp_path / "drive", files)
    message = refusal("flash", tmp_path / "drive")
    assert cause in message and cure in message
    assert contents(tmp_path / "drive") == files


def test_a_missing_drive_is_not_made(refusal, tmp_path):
    assert "CIRCUITPI is not a folder" in refusal("flash", "CIRCUITPI")
    assert not (tmp_path / "CIRCUITPI").exists()


def test_an_unknown_board_can_be_made_a_tabletop(topspeed, pico):
    put(pico, {"boot_out.txt": boot_out("adafruit_feather_rp2040")})
    topspeed("flash", pico, "--board", "tabletop")
    assert has_game(pico)


def test_a_profile_that_the_firmware_would_not_choose_is_refused(refusal, pico):
    assert "runs as tabletop, not as pybadge" in refusal("flash", pico, "--board", "pybadge")


def test_a_read_only_drive_is_told_before_anything_moves(refusal, pico, monkeypatch):
    before = contents(pico)
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # root may write anywhere
    assert "is read-only; if it is a board, unplug" in refusal("flash", pico)
    assert contents(pico) == before


def test_a_drive_that_turns_read_only_is_told_too(refusal, pico, monkeypatch):
    fail_to_write(monkeypatch, OSError(errno.EROFS, "Read-only file system"))
    assert "is read-only; if it is a board, unplug" in refusal("flash", pico)


def test_ctrl_c_says_how_to_finish(topspeed, pico, monkeypatch):
    fail_to_write(monkeypatch, KeyboardInterrupt())
    status, _, err = topspeed("flash", pico)
    assert status == 130 and "the same command will complete it" in err


def test_a_reader_that_has_gone_does_not_cut_the_install_short(pico, monkeypatch):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w", buffering=1) as pipe, monkeypatch.context() as piped:
        piped.setattr(sys, "stdout", pipe)
        main(["flash", str(pico)])
    assert has_game(pico)


def test_a_renamed_drive_is_found_among_others(topspeed, mounted, pico, tmp_path):
    put(tmp_path / "RPI-RP2", BOOTLOADER)
    put(tmp_path / "CIRCUITPY 1", {"holiday.jpg": b""})
    board = pico.rename(tmp_path / "MY GAME")
    mounted += [*tmp_path.iterdir(), board, tmp_path / "empty card reader"]
    topspeed("flash")
    assert has_game(board)


def test_a_virtual_drive_that_windows_cannot_resolve_stops_nothing(
    topspeed, mounted, pico, monkeypatch
):
    def unrecognised(path, **_):
        raise OSError(errno.EINVAL, "The volume does not contain a recognized file system")

    mounted += ["G:\\", pico]
    with monkeypatch.context() as windows:
        windows.setattr(os.path, "realpath", unrecognised)
        assert topspeed("flash").status == 0
    assert has_game(pico)


def test_two_boards_are_both_named_and_neither_is_touched(refusal, mounted, pico, tmp_path):
    put(tmp_path / "CIRCUITPY1", contents(pico))
    mounted += [pico, tmp_path / "CIRCUITPY1"]
    assert f"2 boards, at {pico} and {pico}1; name the one" in refusal("flash")
    assert not any((root / "topspeed").exists() for root in mounted)


def test_no_board_and_a_board_in_its_bootloader_are_told_apart(refusal, mounted, tmp_path):
    assert "a cable that carries data" in refusal("flash")
    put(tmp_path / "RPI-RP2", BOOTLOADER)
    mounted.append(tmp_path / "RPI-RP2")
    assert "RPI-RP2 is a board in its bootloader" in refusal("flash")


def test_each_system_is_searched_where_it_mounts_drives(monkeypatch, tmp_path):
    put(tmp_path, {"Volumes/CIRCUITPY/boot_out.txt": b""})
    monkeypatch.setattr(mounts, "_DESKTOP_MOUNTS", [f"{tmp_path}/Volumes/*"])
    monkeypatch.setattr(mounts, "_MOUNT_TABLE", tmp_path / "mounts")
    assert mounts.mounted_drives("darwin") == [f"{tmp_path}/Volumes/CIRCUITPY"]
    put(tmp_path, {"mounts": b"/dev/a / ext4 rw 0 0\n/dev/b /mnt/MY\\040GAME vfat rw 0 0\n"})
    assert mounts.mounted_drives("linux")[1:] == ["/mnt/MY GAME"]
    assert "E:\\" in mounts.mounted_drives("win32")
