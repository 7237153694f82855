"""One file for a Pico's bootloader: CircuitPython, and a drive with the game on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import folder2uf2

from topspeed.boards import board_name_for
from topspeed.host.errors import BadInput
from topspeed.host.install.board import DOWNLOADS, identify
from topspeed.host.install.room import size_on_drive, too_large

Block = tuple[int, bytes]  # an address in flash, and what goes there

_PICOS = [board_id for board_id in folder2uf2.BOARDS if board_name_for(board_id)]
_BLOCK = 256
_ERASE_SECTOR = 4096


class CircuitPython:
    """CircuitPython's own UF2 for one of the Picos."""

    def __init__(self, path: Path) -> None:
        try:
            self._blocks: list[Block] = folder2uf2.read_uf2(path)[0]
        except ValueError:
            raise BadInput(f"{path} is not a whole UF2 file; get one from {DOWNLOADS}") from None
        board = identify(
            b"".join(data for _, data in self._blocks).decode("latin-1"), "BOARD=", str(path)
        )
        if not board or board.id not in _PICOS:
            raise BadInput(
                f"{path} is not CircuitPython for a Pico ({', '.join(_PICOS)}); get that from "
                f"{DOWNLOADS}, or use --zip for another board"
            )
        self.board = board
        self._family, offset, flash_size = folder2uf2.BOARDS[board.id]
        self._drive_address = folder2uf2.XIP_BASE + offset
        self._drive_size = flash_size - offset
        if len(self._blocks) != _promised_blocks(path):
            raise BadInput(f"{path} is cut short; download it again from {DOWNLOADS}")
        if max(address for address, _ in self._blocks) >= self._drive_address:
            raise BadInput(f"{path} holds a drive already; use the plain one from {DOWNLOADS}")

    def with_drive(self, files: Mapping[str, bytes]) -> bytes:
        """The content of the combined UF2."""
        drive = folder2uf2.image_blocks(_fat_image(files, self._drive_size), self._drive_address)
        with TemporaryDirectory() as folder:
            combined = Path(folder, "combined.uf2")
            folder2uf2.write_uf2_blocks(
                combined, _whole_sectors(self._blocks + drive), self._family
            )
            return combined.read_bytes()


def _promised_blocks(path: Path) -> int:
    with path.open("rb") as file:
        return int.from_bytes(file.read(28)[24:], "little")


def _fat_image(files: Mapping[str, bytes], size: int) -> bytes:
    """A drive as CircuitPython would format it, up to its last used byte."""
    geometry = folder2uf2.Geometry(size // folder2uf2.SECTOR)
    builder = folder2uf2.FatBuilder(geometry)
    with TemporaryDirectory() as folder:
        for path, content in files.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(content)
        try:
            builder.layout(folder2uf2.build_tree(folder))
        except ValueError:
            room = geometry.cluster_count * geometry.cluster_bytes
            raise too_large("that board's drive", room, size_on_drive(files)) from None
    return bytes(builder.image[: builder.used_bytes()])


def _whole_sectors(blocks: Iterable[Block]) -> list[Block]:
    """An RP2040 erases by counting blocks, so a part-filled sector would damage all later ones.

    That is erratum RP2040-E14, and CircuitPython's UF2 ends in such a sector.
    """
    given = dict(blocks)
    sectors = sorted({address - address % _ERASE_SECTOR for address in given})
    return [
        (address, given.get(address, b"\xff" * _BLOCK))
        for sector in sectors
        for address in range(sector, sector + _ERASE_SECTOR, _BLOCK)
    ]
