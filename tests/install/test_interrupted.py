"""The cable comes out at every step of an install."""

import sys
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from install.cases import BLANK
from install.drives import Folder, LooseCable, install, release

from topspeed.host.errors import BadInput
from topspeed.host.install.survey import PLACEHOLDER

OLD = release(
    {
        "code.py": b"# old code\n",
        "boot.py": b"# old boot\n",
        "topspeed/app.py": b"# old app\n",
        "topspeed/gone/scene.py": b"# old scene\n",
    }
)
NEW = release(
    {
        "code.py": b"# new code\n",
        "boot.py": b"# new boot\n",
        "topspeed/app.py": b"# new app\n",
        "topspeed/lib/neopixel.py": b"# neopixel\n",
    }
)
THEIRS = {"code.py": b"# their code\n", "topspeed/app/mine.py": b"# theirs\n"}
SETTINGS = {"settings.toml": b"TOPSPEED_SEED = 7\n"}


def is_cut_short(drive, files):
    try:
        install(drive, files)
    except BadInput as error:
        assert "the same command will complete it" in str(error)
        return True
    return False


def without_backups(files):
    return {path: data for path, data in files.items() if not path.startswith("topspeed-backup")}


@pytest.mark.parametrize("writes_late", [False, True], ids=["in order", "late"])
@pytest.mark.parametrize("before", [THEIRS, OLD], ids=["first install", "update"])
def test_a_rerun_repairs_it_and_nothing_is_lost(new_drive, before, writes_late):
    for changes in count():
        drive = new_drive(f"cut-after-{changes}")
        drive.put(before | SETTINGS)
        if not is_cut_short(LooseCable(drive, changes, writes_late), NEW):
            break
        install(drive, NEW)
        after = drive.contents()
        assert without_backups(after) == NEW | SETTINGS
        backups = [after[path] for path in after.keys() - without_backups(after).keys()]
        if before is THEIRS:
            blank = after["topspeed-backup/boot.py"]
            assert BLANK.startswith(blank)
            assert sorted(backups) == sorted([*THEIRS.values(), blank])
        elif not writes_late:  # with half a manifest, it keeps an old file to be safe
            assert backups == []
    assert changes > len(NEW)


def test_a_board_never_runs_a_mixture_of_old_and_new(new_drive):
    for changes in count(1):
        drive = new_drive(f"cut-after-{changes}")
        drive.put(OLD)
        if not is_cut_short(LooseCable(drive, changes), NEW):
            break
        assert drive.read("code.py") == PLACEHOLDER
    assert changes > len(NEW)


FOLDERS = [
    "",
    "topspeed/lib/",
    "topspeed/lib/neopixel/",
    "topspeed/",
    "topspeed/app/",
    "topspeed-backup/",
    "code.py/",
]
NAMES = [
    "code.py",
    "CODE.PY",
    "code.txt",
    "lib",
    "topspeed",
    "neopixel.mpy",
    "neopixel.py",
    "app.py",
]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    paths=st.lists(st.tuples(st.sampled_from(FOLDERS), st.sampled_from(NAMES)).map("".join)),
    cuts=st.lists(st.integers(0, 12), max_size=3),
)
def test_no_file_is_lost_whatever_is_on_the_drive(tmp_path_factory, paths, cuts):
    drive = Folder(tmp_path_factory.mktemp("any") / "drive")
    for path in paths:
        with suppress(OSError):  # a file and a folder cannot share a name
            drive.put({path: f"their {path}".encode()})
    theirs = set(drive.contents().values())
    for changes in cuts:
        is_cut_short(LooseCable(drive, changes), NEW)
    install(drive, NEW)
    assert NEW.items() <= drive.contents().items()
    assert theirs <= set(drive.contents().values())
    assert install(drive, NEW) == []


def test_a_half_installed_board_says_so_and_blinks(monkeypatch, capsys):
    light = []
    led = SimpleNamespace(switch_to_output=light.append)
    monkeypatch.setitem(sys.modules, "board", SimpleNamespace(LED="LED"))
    monkeypatch.setitem(sys.modules, "digitalio", SimpleNamespace(DigitalInOut={"LED": led}.get))

    def sleep(seconds):
        if len(light) == 4:
            raise KeyboardInterrupt

    monkeypatch.setitem(sys.modules, "time", SimpleNamespace(sleep=sleep))
    with pytest.raises(KeyboardInterrupt):
        exec(PLACEHOLDER, {"__name__": "__main__"})
    assert "half installed. Run `topspeed flash` again" in capsys.readouterr().out
    assert light == [True, False, True, False]
