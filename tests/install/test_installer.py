"""What an install does to a drive. Each test runs on a folder and on a real FAT image."""

import os
import shutil
from types import SimpleNamespace

import pytest
from install.cases import CASES, FILES, GAME, MINE, SAVED, TWINS
from install.drives import FatImage, Folder, install, release

from topspeed.host.errors import BadInput
from topspeed.host.install import spare
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.manifest import MANIFEST
from topspeed.host.install.survey import PLACEHOLDER


def test_the_whole_game_arrives_with_code_py_last(drive):
    game = drive_files("tabletop")
    steps = install(drive, game)
    assert drive.contents() == game
    assert str(steps[-1]) == "write code.py"


@pytest.mark.parametrize("case", CASES)
def test_each_drive_ends_as_it_should_and_a_second_install_does_nothing(drive, case):
    before, after = CASES[case]
    drive.put(before)
    install(drive, GAME)
    assert drive.contents() == GAME | after
    assert install(drive, GAME) == []


def test_a_macs_twin_goes_with_its_file(tmp_path):
    drive, (before, after) = Folder(tmp_path / "drive"), TWINS
    drive.put(before)
    install(drive, GAME)
    assert drive.contents() == GAME | after
    assert "gone" not in drive.sizes("topspeed")


def test_a_real_update_keeps_an_added_language_and_the_spare_save(tmp_path):
    """A module topspeed/languages.mpy, for one, would have that folder moved to the backup."""
    drive, game = Folder(tmp_path / "drive"), drive_files("tabletop")
    theirs = {"topspeed/languages/sv.txt": MINE, spare.PATH: SAVED}
    drive.put(theirs)
    install(drive, game)
    assert drive.contents() == game | theirs


def test_an_update_copies_only_what_differs(drive):
    install(drive, GAME)
    update = GAME | release({**FILES, "topspeed/app.py": b"# new app\n"})
    steps = install(drive, update)
    assert {step.path for step in steps} == {"topspeed/app.py", MANIFEST, "code.py"}
    assert drive.contents() == update


def test_an_edited_file_of_ours_is_kept_and_no_backup_overwrites_another(drive):
    for edit in (b"first", b"second"):
        drive.put({"topspeed/app.py": edit})
        install(drive, GAME)
    assert drive.contents() == {
        **GAME,
        "topspeed-backup/topspeed/app.py": b"first",
        "topspeed-backup-2/topspeed/app.py": b"second",
    }


def test_the_litter_of_macos_confuses_nothing(drive):
    install(drive, GAME)
    litter = ("._code.py", "lib/._neopixel.py", "topspeed/.DS_Store", ".fseventsd/no_log")
    drive.put(dict.fromkeys(litter, b"\0\5\26\7"))
    assert install(drive, GAME) == []


def test_a_manifest_cannot_name_a_file_outside_the_drive(tmp_path):
    drive = Folder(tmp_path / "drive")
    (tmp_path / "outside.txt").write_bytes(MINE)
    drive.put({MANIFEST: release({"../outside.txt": MINE})[MANIFEST] + b"\xff\xfe damaged"})
    install(drive, GAME)
    assert (tmp_path / "outside.txt").read_bytes() == MINE
    assert drive.contents() == GAME


def test_a_full_drive_is_refused_untouched_and_the_room_asked_for_is_enough(tmp_path):
    drive, game = FatImage(tmp_path / "drive"), drive_files("tabletop")
    drive.put({"code.py": MINE})
    filler = drive.space().free - 20 * 1024
    drive.put({"song.wav": bytes(filler)})
    before = drive.root.read_bytes()
    with pytest.raises(BadInput, match="too full.* 20 kB are free") as refused:
        install(drive, game)
    assert drive.root.read_bytes() == before

    to_move = int(str(refused.value).split("move ")[1].split()[0]) * 1024
    drive.put({"song.wav": bytes(filler - to_move)})
    install(drive, game)
    assert game.items() <= drive.contents().items()
    assert drive.space().free < 20 * 1024, "it asked for far more than it needed"


def test_an_update_needs_room_only_for_what_changes(tmp_path):
    drive, large = FatImage(tmp_path / "drive"), {**FILES, "topspeed/art.txt": bytes(50_000)}
    install(drive, release(large))
    drive.put({"song.wav": bytes(drive.space().free - 4096)})
    install(drive, release({**large, "topspeed/app.py": b"# new app\n"}))
    assert drive.read("topspeed/app.py") == b"# new app\n"


def test_a_pico_w_is_updated_though_two_versions_do_not_fit_side_by_side(tmp_path):
    def version(ending, module_size, art_kb, filling):
        files = {f"topspeed/scenes/scene_{n}.{ending}": filling * module_size for n in range(20)}
        return release({**FILES, **files, "topspeed/pages.bin": filling * (art_kb << 10)})

    drive = FatImage(tmp_path / "drive", kb=508)
    drive.put(version("py", 15000, 12, b"a"))  # with its clusters 312 kB, and the others 470
    for update in (version("mpy", 10000, 260, b"b"), version("mpy", 10000, 260, b"c")):
        first, *_ = install(drive, update)
        assert (first.path, first.content) == ("code.py", PLACEHOLDER)
        assert drive.contents() == update


def test_a_drive_that_reports_no_size_is_not_called_full(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda root: SimpleNamespace(total=0, free=0))
    drive = Folder(tmp_path / "drive")
    install(drive, GAME)
    assert drive.contents() == GAME


def test_a_file_that_reads_back_wrong_is_not_called_installed(drive, monkeypatch):
    write = drive.write
    with (
        monkeypatch.context() as worn,
        pytest.raises(BadInput, match="app.py: it reads back wrong"),
    ):
        worn.setattr(drive, "write", lambda path, data: write(path, data.replace(b"# app", b"?")))
        install(drive, GAME)
    install(drive, GAME)
    assert drive.contents() == GAME


def test_every_file_is_flushed_before_the_next_is_begun(tmp_path, monkeypatch):
    drive, flushed = Folder(tmp_path / "drive"), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(os.fstat(descriptor)))
    for path, content in GAME.items():
        flushed.clear()
        drive.write(path, content)
        assert any(os.path.samestat(each, (drive.root / path).stat()) for each in flushed)
