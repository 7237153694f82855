"""The Adafruit libraries that a board needs, taken from the packages installed on this PC."""

from __future__ import annotations

from importlib import metadata

from topspeed.boards import board_named
from topspeed.host.errors import BadInput
from topspeed.host.install.paths import LIBRARIES
from topspeed.host.sources import ROOT

NOTICES = "topspeed/licenses.txt"
_TERMS = b"Permission is hereby granted"  # where an MIT licence goes on after its copyrights
_FOR_EVERY_BOARD = {
    "adafruit-circuitpython-display-text": (
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/label.py",
    ),
    "adafruit-circuitpython-neopixel": ("neopixel.py",),
}
_DISPLAY_DRIVERS = ("ili9341", "st7789")


def pinned_versions() -> dict[str, str]:
    lines = (ROOT / "lib" / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pins = (line.partition("==") for line in lines if not line.startswith("#"))
    return {package: version for package, _, version in pins if version}


def library_files(board: str) -> dict[str, bytes]:
    """The modules, and all licence notices in one file, by path on the drive."""
    needed = dict(_FOR_EVERY_BOARD)
    for display in board_named(board).displays:  # settings.toml chooses on the board
        if display in _DISPLAY_DRIVERS:
            needed[f"adafruit-circuitpython-{display}"] = (f"adafruit_{display}.py",)
    files = {}
    notices = {"topspeed": (ROOT / "LICENSE").read_bytes()}
    for package, modules in needed.items():
        installed = _installed_files(package, pinned_versions()[package])
        for module in modules:
            files[LIBRARIES + module] = installed[module].read_binary()
        notice = next(file for file in installed.values() if file.name == "LICENSE")
        notices[package] = notice.read_binary()
    return files | {NOTICES: _joined(notices)}


def _joined(notices: dict[str, bytes]) -> bytes:
    """Terms that several share stand once, after all their copyrights: a small drive is full."""
    copyrights: dict[bytes, bytes] = {}
    for package, notice in notices.items():
        heading, start, rest = notice.replace(b"\r", b"").partition(_TERMS)
        terms = (start + rest).strip()
        copyrights[terms] = copyrights.get(terms, b"") + f"{package}\n\n".encode() + heading
    return b"\n".join(headings + terms + b"\n" for terms, headings in copyrights.items())


def _installed_files(package: str, version: str) -> dict[str, metadata.PackagePath]:
    cure = f"run: pip install {package}=={version}"
    try:
        distribution = metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise BadInput(f"{package} is not installed; {cure}") from None
    if distribution.version != version:
        raise BadInput(f"{package} is at {distribution.version}, not {version}; {cure}")
    return {file.as_posix(): file for file in distribution.files or ()}
