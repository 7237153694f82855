"""What must be known between two saves. A small heap holds the writing code only for a save."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


class LogState:
    """`preset` are the cells whose default is not 0. A change of `room` cells can go at `end`.

    Unless `nvm_has_save`, the spare file may be the only copy, and must not be written.
    """

    def __init__(self, preset: list[int], size: int) -> None:
        self.preset = preset
        self.image = bytearray(size)  # a heap that has been played in may have no gap for it
        self.end = self.room = 0
        self.nvm_has_save = False
        self.spare: BinaryIO | None = None
