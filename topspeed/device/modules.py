"""A board's memory holds the core and one scene, so other code is loaded by name and let go."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = __file__[: __file__.rindex("device")]  # a board has no os.path
_kept: set[str] = set()


def load(name: str) -> Any:
    __import__(name)
    return sys.modules[name]


def keep() -> None:
    """What is loaded now stays for good."""
    _kept.update(sys.modules)


def unload(but: str = "-") -> None:
    """Objects that are still in use keep their module alive."""
    for name in list(sys.modules):
        if name not in _kept and name.startswith("topspeed.") and not name.startswith(but):
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
