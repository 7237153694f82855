"""The firmware's source, as far as a board runs it."""

import ast

from topspeed.host.sources import PACKAGE, firmware_files

MODULES = {path: file for path, file in firmware_files().items() if path.endswith(".py")}
ON_MICROPYTHON = PACKAGE / "host" / "web" / "board"  # the page's stand-ins for a board


def executed_nodes(node):
    """Like ast.walk, without annotations and what only a type checker reads."""
    yield node
    skipped = {"annotation", "returns"}
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        skipped.add("body")
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if field not in skipped and isinstance(child, ast.AST):
                yield from executed_nodes(child)


def imported_names(node):
    """The full dotted names that a statement imports."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + f"{node.module}.{alias.name}" for alias in node.names]
    return []
