"""Imports run one way, from the PC's side down to the rules and the device, with no cycle."""

import ast
import re
from graphlib import CycleError, TopologicalSorter

import pytest
from portability.source import MODULES, ON_MICROPYTHON, executed_nodes, imported_names

from topspeed.host.sources import PACKAGE

# A part of the package may import itself and the parts on later lines.
LAYERS = (
    ("__main__",),
    ("host",),
    ("boot", "code", "safemode"),
    ("main",),
    ("loop",),
    ("scenes", "settings", "device.wiring"),
    ("screen", "game"),
    ("boards",),
    ("rules", "device"),
)
DEPTHS = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
# Below them, but none of their business.
STRANGERS = {"screen": {"boards"}, "game": {"boards"}}
PURE_MODULES = {"__future__", "array", "micropython", "topspeed"}
LOADING = re.compile(r"(?<![.\w])(load|__import__)\(|import_module\(")
PC_TELLS = ("sys.platform", "sys.implementation.name")

FILES = MODULES | {
    path.relative_to(PACKAGE.parent).as_posix(): path
    for path in PACKAGE.rglob("*.py")
    if path.parent != ON_MICROPYTHON  # which is a package of its own on the page
}
SOURCES = {
    path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): file.read_text("utf-8")
    for path, file in FILES.items()
}


def imports_of(module, source):
    """Wherever they stand: at the top, in a function, under TYPE_CHECKING, or in a string."""
    nodes = list(ast.walk(ast.parse(source)))
    names = {name for node in nodes for name in imported_names(node)}
    assert not any(name.startswith(".") for name in names), f"{module} has a relative import"
    found = {name if name in SOURCES else name.rpartition(".")[0] for name in names}
    if module != "topspeed.device.modules" and LOADING.search(source):
        texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
        starts = tuple(text for text in texts if str(text).startswith("topspeed."))
        assert starts or ".host." in module, f"there is no telling what {module} loads"
        found |= {name for name in SOURCES if name.startswith(starts)}
    return found & SOURCES.keys() - {module, "topspeed"}


def part_of(module):
    name = module.removeprefix("topspeed.")
    return name if name in DEPTHS else name.split(".")[0]


def faults(graph):
    found = [
        f"{module} imports {other}"
        for module, others in graph.items()
        for other in others
        if (own := part_of(module)) != (part := part_of(other))
        and (DEPTHS[part] <= DEPTHS[own] or part in STRANGERS.get(own, ()))
    ]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as cycle:
        found.append("a cycle: " + ", ".join(cycle.args[1]))
    return found


@pytest.fixture(scope="module")
def graph():
    return {module: imports_of(module, source) for module, source in SOURCES.items()}


def test_imports_run_one_way(graph):
    assert faults(graph) == []


@pytest.mark.parametrize(
    ("module", "line", "fault"),
    [
        ("rules.cards", "import topspeed.device.clock", "imports topspeed.device.clock"),
        ("screen.note", "from topspeed.game import cells", "imports topspeed.game.cells"),
        ("game.match", "def f(): from topspeed.screen.tunes import GO", "imports topspeed.screen"),
        ("device.clock", "load('topspeed.boards.' + name)", "imports topspeed.boards"),
        ("scenes.scene", "if TYPE_CHECKING: from topspeed.scenes.menu import Menu", "a cycle"),
        ("boards.pybadge", "from topspeed.boards import board_named", "a cycle"),
    ],
)
def test_an_import_the_wrong_way_is_found(graph, module, line, fault):
    module = "topspeed." + module
    spoilt = graph | {module: imports_of(module, SOURCES[module] + line)}
    assert any(fault in each for each in faults(spoilt))


def nodes_of(path):
    return executed_nodes(ast.parse(MODULES[path].read_bytes()))


@pytest.mark.parametrize("path", [path for path in MODULES if path.startswith("topspeed/rules/")])
def test_the_rules_import_no_hardware_and_no_clock(path):
    names = {name for node in nodes_of(path) for name in imported_names(node)}
    assert {name.split(".")[0] for name in names} <= PURE_MODULES


def test_only_the_drivers_are_imported_inside_a_function():
    """What a scene needs comes with it, and goes with it. code.py has to catch its own import."""
    importing = {
        path
        for path in MODULES
        for function in nodes_of(path)
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if imported_names(node)
    }
    assert importing == {"topspeed/device/wiring.py", "topspeed/main.py", "code.py"}


def test_nothing_has_a_plan_for_a_lack_of_memory():
    handling = {
        path
        for path in MODULES
        for node in nodes_of(path)
        if isinstance(node, ast.Name) and node.id == "MemoryError"
    }
    assert handling == set()


def test_the_firmware_never_asks_whether_it_is_on_a_pc():
    asking = {
        path
        for path in MODULES
        for node in nodes_of(path)
        if isinstance(node, ast.Attribute) and ast.unparse(node) in PC_TELLS
    }
    assert asking == set()
