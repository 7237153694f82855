"""Blinka's Bitmap, made as a board's where the firmware leans on it."""

from __future__ import annotations

from array import array
from typing import Any

Bitmap = Any  # Blinka's, which is loaded at run time


def buffer_of(source: Any) -> memoryview:
    """`memoryview()` as on a board, where a Bitmap is a buffer too."""
    if not hasattr(source, "_bits_per_value"):
        return memoryview(source)
    cells = memoryview(source._data).cast("B")
    return cells.cast("H") if source._bits_per_value == 16 else cells


def fill(bitmap: Bitmap, value: int) -> None:
    if not 0 <= value <= bitmap._bitmask:
        raise ValueError(f"value must be 0-{bitmap._bitmask}")
    word = value * (0xFFFFFFFF // bitmap._bitmask)
    memoryview(bitmap._data)[:] = array("I", (word,)) * len(bitmap._data)
    bitmap.dirty()
