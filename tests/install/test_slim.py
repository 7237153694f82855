"""The slimmed firmware does exactly what the source does, line for line."""

import ast
import subprocess
import sys
from textwrap import dedent

import pytest
from firmware.table import Table
from install.drives import put

from topspeed.host.bake import PAGES_FILE
from topspeed.host.install import bundle
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import Form
from topspeed.host.install.slim import slim
from topspeed.host.install.slim.packing import pack
from topspeed.host.machine import Machine, drive
from topspeed.host.sources import plain_firmware, shipped_firmware


@pytest.fixture
def unslimmed(monkeypatch):
    """From the call on, machines run the source as it is."""
    return lambda: monkeypatch.setattr(drive, "shipped_firmware", plain_firmware().__or__)


def an_evening():
    """All that can be seen and heard of a round, the menu's screens and a game alone."""
    pictures = []
    with Table("pybadge", referee="classic guided") as table:

        def look():
            pictures.append(table.panel.image().tobytes())

        table.start()
        table.play_out()
        for _ in ("scoring", "result"):
            table.run(3000)
            look()
            table.go_on()
        for lines in ("tutorial", "records", "device self_test", "game opponent", "trial"):
            table.reset()
            table.run_until("ready")
            table.open(lines)
            look()
            for button in ("a", "right", "down", "left", "b") * 3:
                table.set_button(button, True)
                table.run(40)
                table.set_button(button, False)
                table.run(200)
                look()
        return pictures, table.console, table.led_frames, table.tones, bytes(table.nvm)


def test_it_plays_like_the_source(unslimmed):
    evening = an_evening()
    assert "end of round" in evening[1]
    unslimmed()
    assert evening == an_evening()


def test_the_simulated_board_runs_the_text_that_the_compiler_is_given(monkeypatch):
    monkeypatch.setattr(bundle, "precompile", lambda files, compiler: files)
    given = drive_files("pybadge", Form(True, "a compiler"))
    simulated = drive.Drive("pybadge", {}).files
    assert {path for path in simulated if simulated[path] != given[path]} == {PAGES_FILE}  # marks
    with Table("pybadge") as table:
        assert not any(table.modules[name].__doc__ for name in table.modules if "topspeed" in name)


def test_no_name_is_left_undefined_even_where_no_test_goes(tmp_path):
    put(tmp_path, shipped_firmware())
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select=F821,F823"]
    result = subprocess.run([*command, "topspeed"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_every_function_stays_and_every_statement_keeps_its_line():
    kinds = (ast.FunctionDef, ast.Return, ast.Raise, ast.For, ast.While, ast.AugAssign, ast.Try)

    def statements(files):
        trees = {path: ast.parse(text) for path, text in files.items() if path.endswith(".py")}
        for tree in trees.values():
            tree.body = [node for node in tree.body if "TYPE_CHECKING" not in head(node)]
        return {
            (path, node.lineno, type(node))
            for path, tree in trees.items()
            for node in ast.walk(tree)
            if isinstance(node, kinds)
        }

    def head(node):
        return ast.unparse(node.test) if isinstance(node, ast.If) else ""

    assert statements(shipped_firmware(is_packed=False)) == statements(plain_firmware())


def printed_by(files):
    """As they are, with none of the firmware."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            drive, "shipped_firmware", lambda changes: {"topspeed/__init__.py": b""} | files
        )
        with Machine() as machine:
            machine.run(100)
            return machine.console


def shipped(files):
    return pack(slim(files))


def encoded(files):
    return {path: dedent(text).encode() for path, text in files.items()}


TRAPS = {
    "code.py": """
        from topspeed.base import ASKED_FOR
        from topspeed.child import show
        print(ASKED_FOR)
        show()
    """,
    "topspeed/base.py": """
        from micropython import const
        ASKED_FOR = const(1)
        BELOW = const(-2)
        SHADOWED = const(BELOW * 3)
        PASSED_ON = const(4)
        BY_NAME = const(5)

        class Base:
            def __init__(self):
                self._inherited = "base's"
            def tell(self):
                return self._inherited, self._hook()
            def _hook(self):
                "Only a docstring."
    """,
    "topspeed/middle.py": """
        from topspeed.base import PASSED_ON, Base as Parent
        class Middle(Parent):
            pass
    """,
    "topspeed/child.py": """
        from topspeed import base
        from topspeed.base import BELOW, SHADOWED
        from topspeed.middle import PASSED_ON, Middle
        word = "global"
        _total = 0

        class Child(Middle):
            def __init__(self):
                super().__init__()
                self._also, self._own, self._by_string = "also", "own", "string"
            def _hook(self):
                return self._also, self._own

        def _pair(first, second, SHADOWED=0):
            return first, second, SHADOWED

        def _add(more):
            global _total
            _total += more

        def show():
            print(BELOW**2, 1 - BELOW, SHADOWED, PASSED_ON, base.BELOW, getattr(base, "BY_NAME"))
            print(Child().tell(), getattr(Child(), "_by_string"))
            print(_pair(second=1, **{"first": 2}), _pair(3, 4, 5))
            print([word for word in "ab"], word)
            width: int = 6
            print((lambda extra, width=width: width + extra)(1), f"{{{word!r:>{width + 4}}}}")
            _add(width)
            try:
                raise ValueError(_total)
            except ValueError as error:
                print(error)
    """,
}


def test_names_that_mean_two_things_are_not_mixed_up():
    source = encoded(TRAPS)
    assert b"BELOW" not in slim(source)["topspeed/child.py"]
    slimmed = printed_by(shipped(source))
    assert "4 3 -6 4 -2 5" in slimmed and "6" in slimmed
    assert slimmed == printed_by(source)


JOINED = {
    "code.py": "from topspeed.top import show\nshow()",
    "topspeed/top.py": """
        from topspeed.left import left
        from topspeed.right import right
        def show():
            print(left(), right())
    """,
    "topspeed/left.py": '_word = "left"\ndef left():\n    return _word',
    "topspeed/right.py": '_word = "right"\ndef right():\n    return _word, len("ab")',
}


@pytest.mark.parametrize("clash", ["", "len = 3", "def right(): pass"])
def test_modules_are_joined_unless_a_name_would_change_its_meaning(clash):
    files = encoded(JOINED)
    files["topspeed/left.py"] += f"\n{clash}\n".encode()
    packed = pack(files)
    assert ("topspeed/left.py" in packed) == bool(clash)
    assert printed_by(packed)[0] == "left ('right', 2)"


def test_a_constant_that_two_modules_have_keeps_them_apart_only_if_it_differs():
    for other, is_joined in ((8, True), (9, False)):
        files = encoded(JOINED)
        files["topspeed/left.py"] += b"\nROWS = 8\n"
        files["topspeed/right.py"] += b"\nROWS = %d\n" % other
        assert ("topspeed/left.py" not in pack(files)) == is_joined


def test_what_stays_loaded_is_one_module():
    """A clash of names would undo that without a word, and cost a board 5 kB."""
    core = {f"topspeed/{name}.py" for name in ("device/keys", "game/session", "screen/player")}
    assert core <= plain_firmware().keys()
    assert not core & shipped_firmware().keys()


def test_the_public_rules_keep_their_modules_and_names_on_a_board():
    program = """
        from topspeed.rules import cards, referee, round, deal, dice
        game = round.Round(deal=deal.shuffled_deal(dice.Dice(7)))
        call = dict(round_=game, time=640, player=cards.WHITE, action=0)
        print(referee.OUTCOMES[referee.judge(**call)], cards.DECK_SIZE, round.NO_ROW)
    """
    with Machine(files={"boot.py": None}) as machine:
        machine._interpreter._drive.files["code.py"] = dedent(program).encode()
        machine.run(100)
        assert machine.console[0] == "played 21 8"


def test_a_traceback_names_the_file_and_line_of_the_source():
    path = "topspeed/screen/player.py"
    lines = plain_firmware()[path].decode().split("\n")
    method = next(
        node
        for node in ast.walk(ast.parse("\n".join(lines)))
        if getattr(node, "name", "") == "show"
    )
    number = method.body[-1].lineno
    lines.insert(number - 1, "        1 / 0")
    assert path not in shipped_firmware()
    with Machine(files={path: "\n".join(lines)}) as machine:
        machine.run(3000)
        assert f'  File "{path}", line {number}' in machine.console


SMALL_GAME = {
    "code.py": """
        from topspeed.top import show
        show()
    """,
    "topspeed/parts/__init__.py": '"""Only a docstring."""',
    "topspeed/parts/numbers.py": """
        from __future__ import annotations
        from micropython import const
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            Card = int
        ROWS = const(8)
        LAST: Card = const(ROWS - 1)
    """,
    "topspeed/parts/late.py": """
        from .numbers import LAST
        class Late:
            row = LAST
        class Unused:
            def nobody_calls(self): return 1
    """,
    "topspeed/sizes/__init__.py": "",
    "topspeed/sizes/small.py": """
        from micropython import const
        from topspeed.parts.numbers import ROWS
        WIDTH = const(160)
        HEIGHT = const(128)
        COLUMNS = ROWS
    """,
    "topspeed/sizes/tall.py": """
        from topspeed.sizes.small import WIDTH
        HEIGHT = WIDTH * 2
    """,
    "topspeed/top.py": """
        from __future__ import annotations
        import sys
        from topspeed.parts import numbers
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from topspeed.parts.numbers import Card

        def size(name):
            __import__(f"topspeed.sizes.{name}")
            return sys.modules["topspeed.sizes." + name]

        def last() -> Card:
            if True:
                from topspeed.parts.numbers import LAST
            return LAST

        def show():
            from topspeed.parts.late import Late
            from topspeed.parts.numbers import LAST
            print(Late.row, LAST, last(), numbers.ROWS, size("small").COLUMNS, size("tall").HEIGHT)
            print([getattr(size(name), "height".upper()) for name in ("small", "tall")])
            print(
                "a long call"
            )
            raise ValueError(f"row {LAST}")
    """,
}


def test_late_imports_modules_loaded_by_name_and_tracebacks_are_as_in_the_source():
    source = encoded(SMALL_GAME)
    slimmed = printed_by(shipped(source))
    assert slimmed[:2] == ["7 7 7 8 8 320", "[128, 320]"]
    assert '  File "topspeed/top.py", line 26, in show' in slimmed
    assert slimmed == printed_by(source)


def test_a_module_of_constants_is_not_shipped_and_all_else_is():
    copy = slim(encoded(SMALL_GAME))
    assert SMALL_GAME.keys() - copy.keys() == {"topspeed/parts/numbers.py"}
    assert b"nobody_calls" in copy["topspeed/parts/late.py"]
    assert not any(b"Card" in text or b"TYPE_CHECKING" in text for text in copy.values())
