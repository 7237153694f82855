"""Whether a drive has room for an install."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from topspeed.host.errors import BadInput
from topspeed.host.install.contents import Contents
from topspeed.host.install.drive import Space
from topspeed.host.install.paths import folders_above
from topspeed.host.install.plan import BackUp, Step, Write

# A name takes one entry in its folder, and one more for each so many letters.
_FAT_ENTRY = 32
_LETTERS_PER_ENTRY = 13


class NoRoom(BadInput):
    """A smaller build might do."""


def check_room(
    drive: Contents, space: Space, steps: list[Step], wanted: Mapping[str, bytes]
) -> None:
    needed = _space_needed(drive, steps, space.cluster)
    if needed <= space.free:
        return
    whole = size_on_drive(wanted, space.cluster)
    if whole > space.total:
        raise too_large(drive.name, space.total, whole)
    raise NoRoom(
        f"{drive.name} is too full: the game needs {needed // 1024} kB and "
        f"{space.free // 1024} kB are free; move {-((space.free - needed) // 1024)} kB of "
        "files off it, empty its trash, and try again"
    )


def too_large(drive: str, holds: int, takes: int) -> NoRoom:
    return NoRoom(
        f"{drive} holds only {holds // 1024} kB, and this build takes {-(-takes // 1024)} kB; it "
        "needs a board with a larger drive, or a smaller screen, less art or fewer languages"
    )


def size_on_drive(files: Mapping[str, bytes], cluster: int = 512) -> int:
    """With its folders, but for the top one, which has a place of its own."""
    lists: Counter[str] = Counter()
    for named in {each for path in files for each in (path, *folders_above(path))}:
        folder, _, name = named.rpartition("/")
        lists[folder] += _name_size(name)
    sizes = [size + 2 * _FAT_ENTRY for folder, size in lists.items() if folder]
    return sum(_in_clusters(size, cluster) for size in (*sizes, *map(len, files.values())))


def _name_size(name: str) -> int:
    return _FAT_ENTRY * (1 - -len(name) // _LETTERS_PER_ENTRY)


def _in_clusters(size: int | None, cluster: int) -> int:
    return -(-(size or 0) // cluster) * cluster


def _space_needed(drive: Contents, steps: list[Step], cluster: int) -> int:
    """The most bytes that the steps hold at any moment, beyond what the drive holds now."""
    sizes = {step.path.lower(): drive.size(step.path) for step in steps}
    new_folders: set[str] = set()
    names: Counter[str] = Counter()  # bytes by which each folder's list has grown
    held = peak = 0

    def count_name(path: str, change: int) -> None:
        folder, _, name = path.lower().rpartition("/")
        names[folder] += change * _name_size(name)

    for step in steps:
        size = sizes.pop(step.path.lower(), None)
        if not isinstance(step, Write | BackUp):
            held -= _in_clusters(size, cluster)
            count_name(step.path, -1)
            continue
        target = step.new_path if isinstance(step, BackUp) else step.path
        for folder in {up for up in folders_above(target) if not drive.holds(up)} - new_folders:
            new_folders.add(folder)
            count_name(folder, 1)
            names[folder.lower()] += 2 * _FAT_ENTRY  # . and ..
        if size is None or isinstance(step, BackUp):
            count_name(target, 1)
        if isinstance(step, Write):
            sizes[step.path.lower()] = len(step.content)
            held += _in_clusters(len(step.content), cluster)
        peak = max(peak, held + sum(_in_clusters(grown, cluster) for grown in (+names).values()))
        if isinstance(step, Write):
            held -= _in_clusters(size, cluster)  # the old file goes only once the new one is whole
    return peak
