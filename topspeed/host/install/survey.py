"""What is on a drive already: what is current, what is ours but old, and what is in the way."""

from __future__ import annotations

from topspeed.host.install import spare
from topspeed.host.install.contents import Contents
from topspeed.host.install.manifest import MANIFEST, fingerprint, parse_manifest
from topspeed.host.install.paths import (
    BOARD_FILE,
    BROWSER_SCRATCH_ENDING,
    ENTRY,
    LANGUAGES,
    OWN_ART,
    SCRATCH,
    SETTINGS,
    SOURCE_MARK,
    folders_above,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

with open(__file__[: -len("survey.py")] + "placeholder.py", "rb") as _file:
    PLACEHOLDER = _file.read()
CHOICES = (BOARD_FILE, SOURCE_MARK, OWN_ART)  # what the next install takes over
_MODULE_ENDINGS = ("", ".py", ".mpy")  # in CircuitPython's order of preference


class Survey:
    """Its results are spelt as on the drive, and all else is in lower case."""

    def __init__(self, drive: Contents, wanted: Mapping[str, bytes]) -> None:
        self._drive = drive
        self._wanted = {path.lower(): content for path, content in wanted.items()}
        listed = parse_manifest(drive.read(MANIFEST) or b"")
        self._listed = {(path.lower(), mark) for path, mark in listed}
        known = set(self._wanted) | {path for path, _ in self._listed} | set(CHOICES)
        found = {path: drive.read(path) or b"" for path in known if drive.is_file(path)}
        if spare.PATH in wanted and drive.size(spare.PATH) == len(wanted[spare.PATH]):
            found[spare.PATH] = wanted[spare.PATH]  # whatever the game has saved in it
        scratch = [SCRATCH] + [path + BROWSER_SCRATCH_ENDING for path in sorted(known)]
        scratch = [path for path in scratch if drive.is_file(path)]
        self._ours = {path for path in found if self._is_ours(path, found[path])} | set(scratch)
        clashes = self._clashes()
        old = [path for path in found if path in self._ours]
        old = [path for path in old if found[path] != self._wanted.get(path)]

        def spelt(paths: list[str]) -> list[str]:
            """But for those that move with a folder."""
            staying = (path for path in paths if not set(folders_above(path)) & set(clashes))
            return [drive.spelling(path) for path in sorted(staying)]

        self.missing = [path for path in wanted if found.get(path.lower()) != wanted[path]]
        self.has_placeholder = found.get(ENTRY) == PLACEHOLDER
        self.scratch = spelt(scratch)
        self.old = spelt(old)
        # The owner's files and folders that must give way, each with the reason.
        self.clashes = [(path, clashes[path.lower()]) for path in spelt(list(clashes))]

    def is_in_the_way(self, path: str) -> bool:
        return any(path.lower() in [each] + _rivals(each) for each in self._wanted)

    def _is_ours(self, path: str, content: bytes) -> bool:
        """Ours means that nothing is lost with it. A file of ours that was edited is not."""
        return (
            path == MANIFEST
            or path in CHOICES
            or (path, fingerprint(content)) in self._listed
            # Identical, or what a pulled cable left of it.
            or (path == ENTRY and PLACEHOLDER.startswith(content))
            or (path in self._wanted and self._wanted[path].startswith(content))
        )

    def _is_theirs(self, path: str) -> bool:
        if self._drive.is_folder(path):
            inside = self._drive.inside(path)
            return not inside or any(self._is_theirs(each) for each in inside)
        return self._drive.holds(path) and path not in self._ours

    def _clashes(self) -> dict[str, str]:
        clashes = {}
        for path in sorted(self._wanted):
            for rival in filter(self._is_theirs, _rivals(path)):
                clashes[rival] = f"it clashes with {path}"
            for folder in folders_above(path):
                if self._drive.is_file(folder) and self._is_theirs(folder):
                    clashes[folder] = "the game needs a folder of that name"
        for path in filter(self._is_theirs, self._wanted):
            is_given = path == SETTINGS or path.startswith(LANGUAGES)
            clashes[path] = "another was asked for" if is_given else "the game has its own"
        return clashes


def _rivals(path: str) -> list[str]:
    """The other paths that CircuitPython could take for this one."""
    module, _, ending = path.rpartition(".")
    if path == ENTRY:
        return ["code.txt"]
    if ending in ("py", "mpy") and "/" in path:
        return [module + other for other in _MODULE_ENDINGS if module + other != path]
    return []
