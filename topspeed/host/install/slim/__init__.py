"""A copy of the firmware that does the same in less memory, line for line.

A board keeps each name that it has ever read, and a table of globals for each module. So the copy
has no types and no docstrings, and a number in place of each `const()`. No function or class is
left out. `packing` takes it further.
"""

from __future__ import annotations

from collections.abc import Mapping

from topspeed.host.install.slim.constants import defined_constants
from topspeed.host.install.slim.module import Module, read_module

_PUBLIC_RULES = ["cards", "dice", "deal", "deck", "table", "round", "referee", "score", "record"]


def slim(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """All the modules are one program. Only the public rules keep what it does not use."""
    texts = {path: text for path, text in files.items() if path.endswith(".py")}
    constants = frozenset(
        (f"{module_name(path)}.{name}", value)
        for path in texts
        for name, value in defined_constants(texts[path]).items()
    )
    modules = {
        path: module
        for path, text in texts.items()
        if (module := read_module(path, text, constants))
    }
    words = set().union(*(module.words for module in modules.values()))
    mentioned = set().union(*(module.imports(constants_too=True) for module in modules.values()))
    asked = set().union(*(module.imports() for module in modules.values()))

    def is_open(name: str) -> bool:
        """It is loaded by its name, or with a star, so it may be asked for anything."""
        is_named = name in words or name.rpartition(".")[0] + "." in words
        return is_named or is_public(name) or name not in mentioned or f"{name}.*" in asked

    def unneeded(name: str, module: Module) -> set[str]:
        public = {each for each in module.own_constants if is_open(name) and each[0] != "_"}
        spare = module.spare - (words & module.own_constants.keys())
        return {each for each in spare - public if f"{name}.{each}" not in asked}

    gone = {path: unneeded(module_name(path), modules[path]) for path in modules}
    loaded = set().union(*(modules[path].imports(gone[path]) for path in modules))
    copy = dict(files)
    for path in gone:
        name, module = module_name(path), modules[path]
        copy[path] = module.text_without(gone[path])
        is_wanted = name in loaded or is_open(name) or path.endswith("/__init__.py")
        if not is_wanted and not module.text_without(module.spare):
            del copy[path]
    return copy


def is_public(name: str) -> bool:
    """A maker's own program on the drive may import it."""
    return name.removeprefix("topspeed.rules.") in _PUBLIC_RULES


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
