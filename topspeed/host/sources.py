"""The firmware's files, in a checkout and in an installed package. A process reads them once."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from topspeed.host.cache import remembered
from topspeed.host.install.slim import slim
from topspeed.host.install.slim.packing import pack

PACKAGE = Path(__file__).resolve().parent.parent
_PACKAGED_ROOT = PACKAGE / "host" / "root"
ROOT = _PACKAGED_ROOT if _PACKAGED_ROOT.is_dir() else PACKAGE.parent
ART = ROOT / "art"
ENTRY_FILES = ("boot.py", "safemode.py", "code.py")
_PC_ONLY = ("host", "__main__.py")


@cache
def firmware_files() -> dict[str, Path]:
    """Our own code, by path on the drive."""
    files = {name: ROOT / name for name in ENTRY_FILES}
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE)
        if path.suffix == ".py" and inside.parts[0] not in _PC_ONLY:
            files[f"topspeed/{inside.as_posix()}"] = path
    return files


def plain_firmware() -> dict[str, bytes]:
    return dict(_contents())


def shipped_firmware(
    changes: Mapping[str, bytes] | None = None, is_packed: bool = True
) -> dict[str, bytes]:
    """What the compiler is given and the simulated board runs, with `changes` added or replaced.

    A board that has to compile it by itself has no memory for the long files of a packed one.
    """
    changes = changes or {}
    code = frozenset(item for item in changes.items() if item[0].endswith(".py"))
    if not any("topspeed" in path or b"topspeed" in text for path, text in code):
        code = frozenset()  # programs that ask nothing of the firmware need no packing afresh
    files = _packed(code) if is_packed else _slimmed(code)
    return files | dict(changes.items() - code)


@cache
def _contents() -> dict[str, bytes]:
    return {path: file.read_bytes() for path, file in firmware_files().items()}


@lru_cache(maxsize=16)
def _slimmed(code: frozenset[tuple[str, bytes]]) -> dict[str, bytes]:
    return slim(_contents() | dict(code))


@lru_cache(maxsize=16)
def _packed(code: frozenset[tuple[str, bytes]]) -> dict[str, bytes]:
    packer = (PACKAGE / "host" / "install" / "slim").glob("*.py")
    return remembered((_contents(), sorted(code)), packer, lambda: pack(_slimmed(code)))
