"""The slim copy, made smaller still for the compiler: short private names, and fewer modules."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress

from topspeed.host.install.slim import is_public, module_name
from topspeed.host.install.slim.joining import join, plan_joins
from topspeed.host.install.slim.names import shorten_attributes, shorten_parameters, walk
from topspeed.host.install.slim.text import lines_in_place

LINES = "topspeed/lines.txt"  # where each module begins in its joined file; loop/crash.py reads it
_PLACED = rb"__file__|\nSCENE = "  # a module that knows its own path, or is a scene
_LOADED = rb"load\(['\"]([\w.]+\w)['\"]\)"


def pack(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """All the modules are one program. Only the public rules keep their names for others."""
    trees = {}
    for path in filter(lambda path: path.endswith(".py"), files):
        with suppress(SyntaxError, ValueError):  # that is for the compiler to report
            trees[path] = ast.parse(files[path])
    paths = {module_name(path): path for path in trees}
    modules = {name: trees[path] for name, path in paths.items()}
    public = [module for name, module in modules.items() if is_public(name)]
    shorten_attributes(list(modules.values()))
    shorten_parameters([each for each in modules.values() if each not in public], public)

    fixed = {name for name, path in paths.items() if is_public(name) or "__init__" in path}
    fixed |= modules.keys() - _imported_from(modules.values())  # by name, or as a whole
    fixed |= _imported_whole(modules.values())
    # code.py and its like stay source, so nothing is joined into them.
    fixed |= _imported_from(module for name, module in modules.items() if "/" not in paths[name])
    fixed |= {name for name, path in paths.items() if re.search(_PLACED, files[path])}
    fixed |= {name.decode() for text in files.values() for name in re.findall(_LOADED, text)}
    groups = plan_joins(modules, fixed)
    join(modules, groups)

    packed = dict(files)
    for name, module in modules.items():
        packed[paths[name]] = "".join(f"{line}\n" for line in lines_in_place(module)).encode()
    starts = []
    for group in groups:
        text = b""
        for member in group:
            starts.append(f"{paths[group[-1]]} {text.count(10)} {paths[member]}\n")
            text += packed.pop(paths[member])
        packed[paths[group[-1]]] = text
    return packed | {LINES: "".join(starts).replace("topspeed/", "").encode()}


def _imports(trees: Iterable[ast.Module]) -> list[ast.Import | ast.ImportFrom]:
    nodes = (node for tree in trees for node in walk(tree))
    return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]


def _imported_from(trees: Iterable[ast.Module]) -> set[str]:
    return {str(node.module) for node in _imports(trees) if isinstance(node, ast.ImportFrom)}


def _imported_whole(trees: Iterable[ast.Module]) -> set[str]:
    return {
        f"{node.module}.{each.name}" if isinstance(node, ast.ImportFrom) else each.name
        for node in _imports(trees)
        for each in node.names
    }
