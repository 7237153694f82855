"""Drives before and after an install. `flash` and the install page are both held to them."""

from pathlib import Path

from install.drives import release

from topspeed.host.install import spare
from topspeed.host.install.manifest import MANIFEST
from topspeed.host.install.survey import PLACEHOLDER

FILES = {
    "code.py": b"# the game's code\n",
    "boot.py": b"# the game's boot\n",
    "topspeed/board.txt": b"tabletop en fi\n",
    "topspeed/app.py": b"# app\n",
    "topspeed/screens/race.py": b"# race\n",
    "topspeed/lib/neopixel.py": b"# neopixel\n",
}
GAME = release(FILES) | {spare.PATH: spare.blank()}
MINE = b"# the owner's\n"
BLANK = b"# You had no such file. Copied back, this one switches Top Speed's off.\n"
SAVED = spare.blank()[:-4] + b"save"
BYTECODE = release(
    {path.replace(".py", ".mpy") if "/" in path else path: FILES[path] for path in FILES}
)
RELEASED = Path(__file__).parents[1] / "firmware" / "released" / "ed95e23"
LIB_AT_THE_TOP = release(
    dict.fromkeys(("code.py", "lib/neopixel.py", "lib/text/label.py"), b"old")
    | {f"topspeed/languages/{file.name}": file.read_bytes() for file in RELEASED.iterdir()}
)


def mine(*paths):
    return dict.fromkeys(paths, MINE)


def backed_up(*paths):
    return {f"topspeed-backup/{path}": MINE for path in paths}


OTHERS = mine("settings.toml", "main.py", "neopixel.py", "lib/neopixel.mpy", "topspeed/mine.py")
OTHERS["settings.toml"] = b"TOPSPEED_SEED = 7\n"
LANGUAGES = mine("topspeed/languages/sv.txt", "topspeed/languages/fi.txt")

# What the drive holds before, and what it then holds besides GAME or in its place.
CASES = {
    "empty": ({}, {}),
    "other files and libraries stay": (OTHERS, OTHERS),
    "a program and its boot.py": (mine("code.py", "boot.py"), backed_up("code.py", "boot.py")),
    "a program with no boot.py": (
        mine("CODE.PY", "code.txt"),
        backed_up("CODE.PY", "code.txt") | {"topspeed-backup/boot.py": BLANK},
    ),
    "what would be imported instead": (
        mine("topspeed/app/__init__.py", "topspeed/app/deep/x.py", "topspeed/lib/neopixel.mpy"),
        backed_up(
            "topspeed/app/__init__.py", "topspeed/app/deep/x.py", "topspeed/lib/neopixel.mpy"
        ),
    ),
    "a file for a folder": (mine("topspeed"), backed_up("topspeed")),
    "an edit, and an earlier backup": (
        GAME | mine("topspeed/app.py") | {"topspeed-backup/topspeed/app.py": b"earlier"},
        {"topspeed-backup/topspeed/app.py": b"earlier", "topspeed-backup-2/topspeed/app.py": MINE},
    ),
    "bytecode": (BYTECODE, {}),
    "an added and an edited language": (LIB_AT_THE_TOP | LANGUAGES, LANGUAGES),
    "a package that became a module": (release({"topspeed/app/deep/x.py": b"old"}), {}),
    "a save in the spare file": (BYTECODE | {spare.PATH: SAVED}, {spare.PATH: SAVED}),
    "half a spare file": (GAME | {spare.PATH: spare.blank()[:5000]}, {}),
    "another file as the spare": (GAME | mine(spare.PATH), backed_up(spare.PATH)),
    "cut short": (
        {"code.py": PLACEHOLDER, "topspeed/app.py": b"# a"}
        | dict.fromkeys(("topspeed.tmp", "topspeed/app.py.crswap"), b"half"),
        {},
    ),
    "a damaged manifest": (
        {MANIFEST: b"\xff\n00 ../../x\n"} | mine("topspeed/app.mpy"),
        backed_up("topspeed/app.mpy"),
    ),
}
TWINS = (
    mine("boot.py", "._boot.py", "._lib", "topspeed/app/x.py", "topspeed/app/._x.py")
    | release({"topspeed/gone/old.py": b"old"})
    | {"topspeed/gone/._old.py": b"twin"},
    mine("._lib") | backed_up("boot.py", "._boot.py", "topspeed/app/x.py", "topspeed/app/._x.py"),
)
