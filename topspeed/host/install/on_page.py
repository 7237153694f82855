"""What the install page asks, and runs on MicroPython. page/install/on_page.d.ts has the types."""

from __future__ import annotations

import json

from topspeed.host.errors import BadInput
from topspeed.host.install.additions import additions_on
from topspeed.host.install.board import (
    board_on,
    check_settings_on,
    installed_on,
    profiles_for,
    refuse_taken_pins,
)
from topspeed.host.install.clones import SMALL_DRIVE, WITH_A_SMALL_DRIVE
from topspeed.host.install.contents import Contents
from topspeed.host.install.paths import SOURCE_MARK
from topspeed.host.install.plan import BackUp, RemoveFolder, Step, Write, plan
from topspeed.host.install.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Files:
    """A drive or a download. The page hands a file's bytes over through one file of its own."""

    def __init__(self, source: Any) -> None:
        self.name: str = source.name
        self._source = source

    def sizes(self, folder: str) -> dict[str, int | None]:
        return dict(json.loads(self._source.sizes(folder)))

    def read(self, path: str) -> bytes:
        with open(self._source.handOver(path), "rb") as file:
            return file.read()


def recognise(source: Any, build_sizes: str) -> str:
    def answer(drive: Contents) -> dict[str, object]:
        board = board_on(drive)
        profiles = profiles_for(board, installed_on(drive))
        if board.id in WITH_A_SMALL_DRIVE:
            sizes = json.loads(build_sizes)
            profiles = [name for name in profiles if sizes[name] <= SMALL_DRIVE]
        cautions = board.cautions() + ([say("source", {})] if drive.holds(SOURCE_MARK) else [])
        if added := additions_on(drive):
            cautions.append(say("additions", {"files": ", ".join(sorted(added))}))
        return {"title": str(board), "profiles": profiles, "cautions": cautions}

    return _answered(answer, source)


def prepare(source: Any, profile: str, download: Any) -> str:
    def answer(drive: Contents) -> dict[str, object]:
        board, build = board_on(drive), _Files(download)
        refuse_taken_pins(drive, profile, board)
        wanted = {path: build.read(path) for path in build.sizes("")}
        brought = [path.lower() for path in wanted]
        wanted |= {
            path: own for path, own in additions_on(drive).items() if path.lower() not in brought
        }
        steps = [_described(step, wanted) for step in plan(drive, wanted)]
        try:
            check_settings_on(drive, wanted, board)
        except BadInput as error:
            return {"steps": steps, "wrongSetting": str(error)}
        return {"steps": steps}

    return _answered(answer, source)


def _answered(answer: Any, source: Any) -> str:
    try:
        return json.dumps(answer(Contents(_Files(source))))
    except BadInput as error:
        return json.dumps({"refusal": str(error)})


def _described(step: Step, wanted: dict[str, bytes]) -> dict[str, object]:
    facts: dict[str, object] = {"kind": type(step).__name__, "path": step.path}
    if isinstance(step, Write) and step.content != wanted.get(step.path):
        facts["text"] = step.content.decode()
    elif isinstance(step, BackUp):
        facts["newPath"] = step.new_path
    elif isinstance(step, RemoveFolder):
        facts["isInTheWay"] = step.is_in_the_way
    return facts
