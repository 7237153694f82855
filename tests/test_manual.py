"""The manual's commands work as they are written, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# These need a board, a download, or a person to close the window. Other tests cover them.
NEEDS_MORE = re.compile(r"\bflash\b|--uf2|--mpy-cross|--watch|--web|\bplay\b(?!.*--script)")


def blocks(language):
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        yield from re.findall(rf"```(?:{language})\n(.*?)```", text, re.DOTALL)


def commands():
    lines = (line.strip() for block in blocks("sh|console") for line in block.splitlines())
    in_tables = re.findall(r"\| `(python3 run\.py .*?)` \|", PAGES[0].read_text(encoding="utf-8"))
    ours = (
        re.sub(r"^python3? run\.py (?!test|check)", "topspeed ", line)
        for line in (*lines, *in_tables)
    )
    return sorted({line for line in ours if line.startswith("topspeed ")})


@pytest.mark.parametrize("command", [line for line in commands() if not NEEDS_MORE.search(line)])
def test_a_documented_command_succeeds_and_has_something_to_show(command, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    words = [sys.executable, "-m", *shlex.split(command, comments=True)]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout or len(list(tmp_path.iterdir())) > 1


@pytest.mark.parametrize("command", [line for line in commands() if NEEDS_MORE.search(line)])
def test_the_other_commands_use_only_options_that_exist(command):
    _, name, *rest = shlex.split(command, comments=True)
    usage = subprocess.check_output([sys.executable, "-m", "topspeed", name, "--help"], text=True)
    assert {word for word in rest if word.startswith("--")} <= set(re.findall(r"--[\w-]+", usage))


def test_the_example_of_the_python_interface_holds():
    examples = [block for block in blocks("python") if "assert" in block]
    assert examples
    for example in examples:
        exec(example, {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text(encoding="utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", line).replace(" ", "-") for line in headings]
