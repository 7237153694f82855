"""`topspeed build`: the folder, the zip file and precompiling."""

import ast
import sys
from importlib import metadata
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from install.drives import contents, put

from topspeed.boards import board_names
from topspeed.host.errors import BadInput
from topspeed.host.install import libraries, precompile
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import SOURCE
from topspeed.host.needs import without_unused
from topspeed.host.sources import ENTRY_FILES, ROOT, firmware_files, shipped_firmware


def imported_modules(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.fixture
def compiler(tmp_path):
    """Makes an mpy-cross that writes `header` and then the name of what it compiled."""
    if sys.platform == "win32":
        pytest.skip("the stand-in for mpy-cross is a shell script")

    def make(header, check=""):
        program = tmp_path / "mpy-cross"
        program.write_text(f'#!/bin/sh\n{check}\nprintf \'{header}%s\' "$2" > "$4"\n')
        program.chmod(0o755)
        return program

    return make


@pytest.mark.parametrize("board", board_names())
def test_a_build_holds_the_firmware_and_nothing_of_the_pc(topspeed, tmp_path, board):
    assert topspeed("build", "--out", "new/drive", "--board", board).status == 0
    built = contents(tmp_path / "new/drive")
    top_level = {path.split("/")[0] for path in built}
    assert top_level == {*ENTRY_FILES, "topspeed", "settings.example.toml"}
    assert built["code.py"] == shipped_firmware()["code.py"]
    assert not [path for path in built if "/host/" in path or "__pycache__" in path]
    assert ("topspeed/lib/adafruit_st7789.mpy" in built) == (
        board.startswith("pico") or board == "tabletop"
    )


def test_lib_holds_just_the_libraries_that_are_imported():
    files = drive_files("tabletop", SOURCE)
    sources = (content for path, content in files.items() if path.endswith(".py"))
    imported = {module for source in sources for module in imported_modules(source)}
    needed = {
        "topspeed/lib/" + file.as_posix()
        for package in metadata.distributions()
        if package.name.startswith("adafruit-circuitpython-")
        for file in package.files
        if file.as_posix().removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        in imported
    }
    built_in = {"topspeed/lib/adafruit_pixelbuf.py"}
    assert {path for path in files if path.startswith("topspeed/lib/")} == needed - built_in


def test_every_library_is_pinned_alike_and_comes_with_its_licence():
    files = drive_files("tabletop")
    project = (ROOT / "pyproject.toml").read_text()
    assert len(libraries.pinned_versions()) == 4
    for package, version in libraries.pinned_versions().items():
        assert f'"{package}=={version}"' in project
        _, notice = files["topspeed/licenses.txt"].split(f"\n{package}\n".encode())
        licence = next(file for file in metadata.files(package) if file.name == "LICENSE")
        assert set(licence.read_binary().splitlines()) <= set(notice.splitlines())


def test_a_library_of_another_version_is_refused_with_the_cure(refusal, monkeypatch):
    pins = libraries.pinned_versions() | {"adafruit-circuitpython-neopixel": "0.1"}
    monkeypatch.setattr(libraries, "pinned_versions", lambda: pins)
    assert "pip install adafruit-circuitpython-neopixel==0.1" in refusal("build", "--out", "drive")


def test_a_build_over_someones_files_names_what_it_moved(topspeed, tmp_path):
    put(tmp_path, {"drive/code.py": b"# mine\n"})
    assert "move code.py to topspeed-backup/code.py" in topspeed("build", "--out", "drive").out


def test_a_checkout_is_not_built_over(refusal, tmp_path):
    put(tmp_path, {"topspeed/host/cli.py": b"", "code.py": b"# edited\n"})
    assert "holds the game's source" in refusal("build", "--out", ".")
    assert (tmp_path / "code.py").read_bytes() == b"# edited\n"


def test_bad_arguments_get_one_line(refusal, tmp_path):
    put(tmp_path, {"notes.txt": b"mine"})
    assert "--out DIR, --zip or --uf2" in refusal("build")
    assert "'pico'" in refusal("build", "--out", "drive", "--board", "pico")
    assert "not allowed with" in refusal("build", "--zip", "--source", "--mpy-cross", "x")
    assert "notes.txt" in refusal("build", "--out", "notes.txt")
    assert contents(tmp_path) == {"notes.txt": b"mine"}


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ((), "topspeed-tabletop.zip"),
        (("--out", "dist"), "dist/topspeed-tabletop.zip"),
        (("--out", "dist/game.zip"), "dist/game.zip"),
    ],
)
def test_a_zip_unpacks_to_the_same_drive_with_code_py_last(topspeed, tmp_path, words, name):
    topspeed("build", "--zip", *words)
    with ZipFile(tmp_path / name) as archive:
        assert archive.namelist()[-1] == "code.py"
        archive.extractall(tmp_path / "drive")
    assert contents(tmp_path / "drive") == drive_files("tabletop")


def test_a_zip_names_what_it_will_replace_and_replaces_no_other_kind_of_file(
    topspeed, refusal, tmp_path
):
    assert "no backup: boot.py, code.py, safemode.py" in topspeed("build", "--zip").out
    put(tmp_path, {"notes.zip": b"mine"})
    assert "not a zip file" in refusal("build", "--zip", "--out", "notes.zip")
    assert (tmp_path / "notes.zip").read_bytes() == b"mine"


@pytest.mark.parametrize("board", board_names())
def test_all_but_the_entry_files_is_circuitpythons_bytecode(topspeed, tmp_path, board):
    topspeed("build", "--out", "drive", "--board", board)
    built = contents(tmp_path / "drive")
    assert {path for path in built if path.endswith(".py")} == set(ENTRY_FILES)
    assert {built[path][:4] for path in built if path.endswith(".mpy")} == {b"C\6\0\x1f"}


def test_source_is_the_repositorys_text(topspeed, tmp_path):
    topspeed("build", "--out", "drive")
    topspeed("build", "--out", "drive", "--source")
    built = contents(tmp_path / "drive")
    texts = {path: file.read_bytes() for path, file in firmware_files().items()}
    assert without_unused(texts, "tabletop").items() <= built.items()
    assert not [path for path in built if path.endswith(".mpy")]


@pytest.mark.parametrize("is_installed", [False, True], ids=["no wheel", "does not run"])
def test_a_pc_without_a_compiler_builds_source_and_says_so(
    topspeed, tmp_path, monkeypatch, is_installed
):
    put(tmp_path, {"mpy-cross": b"for another processor"})
    (tmp_path / "mpy-cross").chmod(0o755)
    package = SimpleNamespace(origin=tmp_path / "__init__.py") if is_installed else None
    monkeypatch.setattr(precompile, "find_spec", lambda name: package)
    status, _, err = topspeed("build", "--out", "drive")
    assert status == 0 and "no mpy-cross that runs on this PC, so the game goes on as source" in err
    assert (
        without_unused(shipped_firmware(is_packed=False), "tabletop").items()
        <= contents(tmp_path / "drive").items()
    )


def test_async_is_refused_since_the_two_compilers_differ_on_it():
    waiting = {"topspeed/waiting.py": b"\nasync def wait(event):\n    await event\n"}
    with pytest.raises(BadInput, match="topspeed/waiting.py:2: .* `async`"):
        drive_files("tabletop", changes=waiting)


@pytest.mark.parametrize("letter", "CM")
def test_another_compiler_can_be_named(topspeed, tmp_path, compiler, letter):
    topspeed("build", "--out", "drive")
    topspeed("build", "--out", "drive", "--mpy-cross", compiler(letter + r"\006"))
    built = contents(tmp_path / "drive")
    assert {path for path in built if path.endswith(".py")} == set(ENTRY_FILES)
    assert built["topspeed/lib/neopixel.mpy"] == b"C\6topspeed/lib/neopixel.py"
    assert len(built) == len(drive_files("tabletop"))


@pytest.mark.parametrize(
    ("header", "check", "reason"),
    [
        (r"C\005", "", "format of CircuitPython 9 and 10"),
        (r"C\006", "exit 0", "it wrote nothing"),
        (
            r"C\006",
            '[ "$2" = topspeed/lib/neopixel.py ] && echo Oops >&2 && exit 1',
            "neopixel.py: Oops",
        ),
    ],
)
def test_an_unfit_compiler_is_refused_with_the_reason(refusal, compiler, header, check, reason):
    program = compiler(header, check)
    assert reason in refusal("build", "--out", "drive", "--mpy-cross", program)
    assert not program.with_name("drive").exists()


def test_a_missing_compiler_is_named(refusal):
    assert "no-such is not there" in refusal("build", "--out", "drive", "--mpy-cross", "no-such")
