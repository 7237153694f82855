"""Keeps what one bot imports from another, as two versions may each have a `helper.py`."""

from __future__ import annotations

import sys
import sysconfig
from pathlib import Path
from types import ModuleType


class OwnImports:
    """Inside a `with` block, the files of `folder` can be imported. Outside, they are not there."""

    def __init__(self, folder: Path) -> None:
        self._shared_folders = {Path(entry).resolve() for entry in sys.path} - {folder}
        # The standard library comes first, or a board's code.py would hide its `code`.
        self._path = [sysconfig.get_path("stdlib"), str(folder), *sys.path]
        self._modules: dict[str, ModuleType] = {}
        self._shared_names = set(sys.modules)

    def __enter__(self) -> None:
        self._path, sys.path = sys.path, self._path
        sys.modules.update(self._modules)
        self._count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        if len(sys.modules) != self._count:
            self._modules = {
                name: module for name, module in list(sys.modules.items()) if self._is_own(name)
            }
        for name in self._modules:
            sys.modules.pop(name, None)
        self._path, sys.path = sys.path, self._path

    def _is_own(self, name: str) -> bool:
        """Installed packages stay shared: numpy, for one, cannot be loaded twice."""
        package = name.partition(".")[0]
        spec = getattr(sys.modules.get(package), "__spec__", None)
        if package in self._shared_names or not spec:
            return False
        places = spec.submodule_search_locations or [spec.origin] * spec.has_location
        own_folders = {Path(entry).resolve() for entry in sys.path} - self._shared_folders
        return any(Path(place).parent.resolve() in own_folders for place in places)
