"""Each board's zip, and the installer's own Python, with which the install page plans."""

from __future__ import annotations

import json
from base64 import b64encode
from hashlib import sha256

from topspeed.boards import USUAL_BOARD, board_named, board_names
from topspeed.host.install.archive import zipped
from topspeed.host.install.board import OLDEST_VERSION
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import Form
from topspeed.host.install.room import size_on_drive
from topspeed.host.sources import PACKAGE, plain_firmware

# All that install/on_page.py needs of topspeed/host.
_PLANNER = (
    "errors",
    "machine/models",
    "install/additions",
    "install/board",
    "install/clones",
    "install/contents",
    "install/manifest",
    "install/on_page",
    "install/paths",
    "install/placeholder",
    "install/plan",
    "install/settings",
    "install/spare",
    "install/survey",
)
_STAND_INS = {
    "__future__.py": b"annotations = True\n",
    "topspeed/host/install/words.py": b"import json, page\n"
    b"def say(name, blanks): return page.say(name, json.dumps(blanks))\n",
}


def download_files(form: Form | None) -> dict[str, bytes]:
    """Their paths are the same in every version, so that one can link to them."""
    files = {}

    def offer(path: str, content: dict[str, bytes]) -> dict[str, str]:
        files[path] = zipped(content)
        return {"zip": path, "integrity": integrity(files[path])}

    boards = []
    for name in sorted(board_names(), key=lambda name: name != USUAL_BOARD):
        board, build = board_named(name), drive_files(name, form)
        title = f"{board.title}, {board.width}×{board.height}"
        facts = {"name": name, "title": title, "size": size_on_drive(build)}
        boards.append(facts | offer(f"boards/topspeed-{name}.zip", build))
    planner = offer("boards/planner.zip", _planner_files())
    catalogue = {"boards": boards, "oldest": OLDEST_VERSION, "planner": planner}
    return files | {"boards/index.json": json.dumps(catalogue).encode()}


def integrity(content: bytes) -> str:
    """Given this, a browser's `fetch` yields the whole of that content or nothing."""
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def _planner_files() -> dict[str, bytes]:
    """With the firmware, which knows the boards and reads settings.toml."""
    files = {path: text for path, text in plain_firmware().items() if "/" in path}
    for name in _PLANNER:
        files[f"topspeed/host/{name}.py"] = (PACKAGE / "host" / f"{name}.py").read_bytes()
    return files | _STAND_INS
