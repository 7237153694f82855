"""The places on a drive that an install knows by name."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

ENTRY = "code.py"
SETTINGS = "settings.toml"
LIBRARIES = "topspeed/lib/"  # code.py has them searched first, so a maker's own lib/ is left alone
BOARD_FILE = "topspeed/board.txt"
SOURCE_MARK = "topspeed/source.txt"  # there after `--source`
OWN_ART = "topspeed/art.zip"  # there after `--art`
LANGUAGES = "topspeed/languages"
BACKUP = "topspeed-backup"
# A file is written under this name and then renamed, so that no half of one bears a real name.
SCRATCH = "topspeed.tmp"
BROWSER_SCRATCH_ENDING = ".crswap"


def copying_order(paths: Iterable[str]) -> list[str]:
    """What CircuitPython runs comes after what that imports, and code.py last of all."""
    return sorted(paths, key=lambda path: (path == ENTRY, "/" not in path, path))


def folders_above(path: str) -> list[str]:
    """From the outermost in."""
    names = path.split("/")
    return ["/".join(names[:depth]) for depth in range(1, len(names))]


def plain_text(content: bytes) -> str:
    """All that an install reads is ASCII. The page's Python cannot decode stray bytes."""
    return bytes(byte for byte in content if byte < 128).decode()
