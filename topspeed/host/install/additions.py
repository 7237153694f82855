"""A maker's own languages and art, which lie on the drive so that every update can bake them in.

No manifest lists them: they are the owner's. The install page runs this on MicroPython.
"""

from __future__ import annotations

from topspeed.host.install.contents import Contents
from topspeed.host.install.manifest import fingerprint
from topspeed.host.install.paths import LANGUAGES, OWN_ART

# English and Finnish, as the first two releases put them there.
_RELEASED = {
    "en.txt": ("401f3bdb7a4bbfb7", "9733a5a4eab09f2c"),
    "fi.txt": ("4213a632120b304a", "fb38e28330f2bd58"),
}


def additions_on(drive: Contents) -> dict[str, bytes]:
    """By their paths. A language's name keeps its letter case, which is that of its code."""
    found = {}
    for path in filter(drive.is_file, drive.inside(LANGUAGES)):
        name = drive.spelling(path).rpartition("/")[2]
        if path.endswith(".txt") and not name.startswith("."):
            content = drive.read(path) or b""
            if not _is_released(name, content):
                found[f"{LANGUAGES}/{name}"] = content
    if drive.is_file(OWN_ART):
        found[OWN_ART] = drive.read(OWN_ART) or b""
    return found


def _is_released(name: str, content: bytes) -> bool:
    """A checkout on Windows may have changed its line ends."""
    return fingerprint(content.replace(b"\r\n", b"\n")) in _RELEASED.get(name, ())
