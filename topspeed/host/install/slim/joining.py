"""Joins modules that always load together. Each costs a board 300 bytes, and 14 ms to import."""

from __future__ import annotations

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import count

from topspeed.host.install.slim.names import is_private, names_in, rename, walk

Modules = Mapping[str, ast.Module]
# All that the first of these imports stays loaded. The second must load even if that cannot.
_CORE, _CRASH = "topspeed.loop.core", "topspeed.loop.crash"
# Scenes share these, which stay loaded until a race. They need only the core and each other.
_COMMON = {
    f"topspeed.{name}"
    for name in (
        *("game.options", "game.records", "game.results", "rules.trial", "rules.moments"),
        *("scenes.browsing", "screen.note", "screen.scored_row"),
    )
}
_COMMON_HOME = "topspeed.game.results"  # scenes/flow.py keeps what is in that package
_CONSTANT = re.compile(r"([A-Z_]+) = (-?\d+)")


def plan_joins(modules: Modules, fixed: Set[str]) -> list[list[str]]:
    """Each group in the order of its imports. It goes by its last name, as the `fixed` ones must.

    Modules are grouped by which entrances lead to them, so the groups import one another one way.
    """
    late = {
        str(node.module)
        for module in modules.values()
        for node in walk(module)
        if isinstance(node, ast.ImportFrom) and node not in module.body and node.module in modules
    }
    resident = set(_after_its_imports(_CORE, modules, set())) - {_CORE}
    entrances = late - resident | fixed & modules.keys()
    ways_in = defaultdict(set)
    for entrance in entrances:
        is_early = entrance in resident or entrance in (_CORE, _CRASH)
        for name in _after_its_imports(entrance, modules, set()):
            if is_early or name not in resident:
                ways_in[name].add(entrance)
    ways_in[_CORE] = {""}  # it is let go, and the others stay
    for name in _COMMON - resident - fixed:
        ways_in[name] = {"common"}

    groups, seen = defaultdict(list), set[str]()
    for entrance in sorted(entrances):
        for name in _after_its_imports(entrance, modules, seen):
            groups[frozenset(ways_in[name])].append(name)
    groups[frozenset({"common"})].sort(key=_COMMON_HOME.__eq__)
    return [group for group in groups.values() if len(group) > 1 and _can_share(group, modules)]


def join(modules: Modules, groups: Sequence[Sequence[str]]) -> None:
    """Makes each member ready to follow the one before, and points all imports to the groups."""
    homes = {member: group[-1] for group in groups for member in group}
    for group in groups:
        taken = names_in(modules[member] for member in group)
        fresh = (name for number in count() if (name := f"_{number}") not in taken)
        for member in group:
            private = [name for name in _globals(modules[member]) if is_private(name)]
            rename([modules[member]], dict(zip(private, fresh, strict=False)))
    imported: defaultdict[str, set[str]] = defaultdict(set)
    for name in [*(member for group in groups for member in group), *modules.keys() - homes.keys()]:
        module, home = modules[name], homes.get(name, name)
        for node in walk(module):
            if isinstance(node, ast.ImportFrom):
                node.module = homes.get(str(node.module), node.module)
        _merge_imports(module, home, imported[home])


def _merge_imports(module: ast.Module, home: str, imported: set[str]) -> None:
    """One statement for each module that it needs, and no name twice: a board is slow at these."""
    first: dict[str | None, ast.ImportFrom] = {}
    for node in [each for each in module.body if isinstance(each, ast.ImportFrom)]:
        new = [
            each for each in node.names if node.module != home and ast.dump(each) not in imported
        ]
        imported.update(map(ast.dump, new))
        if new and node.module not in first:
            first[node.module], node.names = node, new
        else:
            module.body.remove(node)
            if new:
                first[node.module].names += new


def _after_its_imports(name: str, modules: Modules, seen: set[str]) -> Iterator[str]:
    if name in modules and name not in seen:
        seen.add(name)
        for node in modules[name].body:
            if isinstance(node, ast.ImportFrom):
                for each in (
                    str(node.module),
                    *(f"{node.module}.{one.name}" for one in node.names),
                ):
                    yield from _after_its_imports(each, modules, seen)
        yield name


def _can_share(group: Sequence[str], modules: Modules) -> bool:
    """No public name means two things, and none hides a built-in that another member uses."""
    meanings: defaultdict[str, set[str]] = defaultdict(set)
    for member in group:
        own = _globals(modules[member])
        for name, meaning in own.items():
            meanings[name] |= set() if is_private(name) else {meaning or member}
        for name in names_in([modules[member]]) & vars(builtins).keys() - own.keys():
            meanings[name].add("builtins")
    return all(len(each) < 2 for each in meanings.values())


def _globals(module: ast.Module) -> dict[str, str]:
    """Each with the module that it comes from, a constant's number, or "" for its own."""
    found = {}
    for node in module.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = ""
        elif isinstance(node, ast.ImportFrom | ast.Import):
            for each in node.names:
                source = getattr(node, "module", each.name)
                found[each.asname or each.name] = source + f" {each.name}" * bool(each.asname)
        elif constant := _CONSTANT.fullmatch(ast.unparse(node)):
            found[constant[1]] = constant[2]
        else:
            stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            found |= {each.id: "" for each in stored if isinstance(each.ctx, ast.Store)}
    return found
