"""The content of a Pico's flash chip: CircuitPython below, and the drive in the upper half."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from folder2uf2 import SECTOR, FatBuilder, Geometry, Node, read_uf2

from topspeed.host.errors import BadInput

NVM = 0xFF000  # the last sector before the drive
_FLASH_ADDRESS = 0x10000000
_FLASH_SIZE = 2 << 20
_DRIVE_OFFSET = 1 << 20
_RP2040_FAMILY = 0xE48BFF56
_FILE_TIME = 1_700_000_000  # any will do, as long as runs repeat exactly


def flash_image(
    uf2: Path, files: Mapping[str, bytes] | None = None, drive_kib: int = 1024
) -> bytes:
    """A blank chip after `uf2` was dragged onto it, and then `files` on a drive of that size."""
    try:
        blocks, family = read_uf2(uf2)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read a UF2: {error}") from None
    if family != _RP2040_FAMILY:
        raise BadInput(f"{uf2} is not for an RP2040; take the one for the Raspberry Pi Pico")
    flash = bytearray(b"\xff" * _FLASH_SIZE)
    for address, data in blocks:
        offset = address - _FLASH_ADDRESS
        flash[offset : offset + len(data)] = data
    if files is not None:
        drive = _drive_image(files, 1024 * drive_kib)
        flash[_DRIVE_OFFSET : _DRIVE_OFFSET + len(drive)] = drive
    return bytes(flash)


def _drive_image(files: Mapping[str, bytes], size: int) -> bytes:
    folders = {"": Node("", is_dir=True, ts=_FILE_TIME)}

    def add(path: str, content: bytes | None) -> Node:
        parent, _, name = path.rpartition("/")
        if parent not in folders:
            folders[parent] = add(parent, None)
        node = Node(name, is_dir=content is None, data=content, ts=_FILE_TIME)
        folders[parent].children.append(node)
        return node

    for path in sorted(files):
        add(path, files[path])
    geometry = Geometry(size // SECTOR)
    builder = FatBuilder(geometry, volume_id=1, build_ts=_FILE_TIME)
    builder.layout(folders[""])
    return bytes(builder.image)
