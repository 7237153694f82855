"""Shortens the names that the source itself shows to be private. A board keeps every name for good.

There is no list of exceptions. A name is left alone unless all its uses are in plain sight.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count
from string import ascii_letters


def shorten_attributes(modules: Sequence[ast.Module]) -> None:
    """Those with an underscore, which are only ever used as `self._name`."""
    classes = [node for node in _nodes(modules) if isinstance(node, ast.ClassDef)]
    inside = {id(node) for node in _nodes(classes) if _is_of_self(node)}
    exposed = set()
    for node in _nodes(modules):
        if isinstance(node, ast.Attribute) and id(node) not in inside:
            exposed.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            exposed.add(node.value)
    # What a class body reads by a bare name, and all that may be inherited from an unknown base.
    names, families = {each.name for each in classes}, _families(classes)
    for family in families:
        is_known = all(ast.unparse(base) in names for each in family for base in each.bases)
        for each in family:
            statements = [part for part in each.body if not isinstance(part, ast.FunctionDef)]
            exposed |= {node.id for node in _nodes(statements) if isinstance(node, ast.Name)}
            exposed |= set() if is_known else set(_members(each))

    for family in families:
        members = dict.fromkeys(name for each in family for name in _members(each))
        private = (name for name in members if is_private(name) and name not in exposed)
        short = dict(zip(private, _fresh_names(exposed), strict=False))
        for each in family:
            for method in each.body:
                if isinstance(method, ast.FunctionDef):
                    method.name = short.get(method.name, method.name)
            for node in walk(each):
                if isinstance(node, ast.Attribute) and _is_of_self(node):
                    node.attr = short.get(node.attr, node.attr)


def shorten_parameters(modules: Sequence[ast.Module], public: Iterable[ast.Module]) -> None:
    """Those that no call anywhere names."""
    nodes = list(_nodes([*modules, *public]))
    named = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    # A dict's key may become a keyword.
    named |= {getattr(key, "value", "") for node in nodes for key in getattr(node, "keys", ())}
    for module in modules:
        classes = (each.body for each in module.body if isinstance(each, ast.ClassDef))
        for function in (*module.body, *(method for body in classes for method in body)):
            if isinstance(function, ast.FunctionDef):
                given = (each.arg for each in function.args.args if each.arg != "self")
                fresh = _fresh_names(names_in([function]))
                plain = (name for name in given if name not in named)
                rename([*function.args.args, *function.body], dict(zip(plain, fresh, strict=False)))


def rename(trees: Sequence[ast.AST], new: dict[str, str]) -> None:
    """Bare names, wherever they stand. One that an import, `except` or keyword binds is kept."""
    new = dict(new)
    for node in _nodes(trees):
        if isinstance(node, ast.alias):
            new.pop(node.asname or node.name.partition(".")[0], None)
        elif isinstance(node, ast.ExceptHandler | ast.ClassDef):
            new.pop(node.name or "", None)
        elif isinstance(node, ast.keyword):
            new.pop(node.arg or "", None)
    methods = {
        id(part) for node in _nodes(trees) if isinstance(node, ast.ClassDef) for part in node.body
    }
    for node in _nodes(trees):
        if isinstance(node, ast.Name):
            node.id = new.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = new.get(node.arg, node.arg)
        elif isinstance(node, ast.FunctionDef) and id(node) not in methods:
            node.name = new.get(node.name, node.name)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("_")


def names_in(trees: Iterable[ast.AST]) -> set[str]:
    return {
        name
        for node in _nodes(trees)
        if isinstance(node, ast.Name | ast.arg | ast.FunctionDef | ast.ClassDef)
        for name in (getattr(node, field, None) for field in ("id", "arg", "name"))
        if name
    }


def _fresh_names(taken: set[str]) -> Iterator[str]:
    names = (f"_{letter}{lap or ''}" for lap in count() for letter in ascii_letters)
    return (name for name in names if name not in taken)


def _families(classes: list[ast.ClassDef]) -> list[list[ast.ClassDef]]:
    """Classes whose objects can share attributes. Two that share a name count as one."""
    families: list[tuple[set[str], list[ast.ClassDef]]] = []
    for each in classes:
        names, members = {each.name, *map(ast.unparse, each.bases)}, [each]
        for related in [family for family in families if family[0] & names]:
            families.remove(related)
            names, members = names | related[0], related[1] + members
        families.append((names, members))
    return [members for _, members in families]


def _members(cls: ast.ClassDef) -> Iterator[str]:
    yield from (method.name for method in cls.body if isinstance(method, ast.FunctionDef))
    for node in walk(cls):
        if isinstance(node, ast.Attribute) and _is_of_self(node):
            yield node.attr


def _is_of_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"


def _nodes(trees: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return chain.from_iterable(map(walk, trees))


@lru_cache(maxsize=4096)
def walk(tree: ast.AST) -> list[ast.AST]:
    """Kept, since renaming changes no tree's shape, and walking is most of the work."""
    return list(ast.walk(tree))
