"""The core and any one scene fit the smallest board's heap, on a MicroPython of 32 bits."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from portability.source import ON_MICROPYTHON

from tools.benchmark.heap import PROBE, readings
from tools.tour.chapters import SEED, TOUR, walk
from topspeed.boards import board_named
from topspeed.host.install.bundle import drive_files
from topspeed.host.sources import plain_firmware
from topspeed.host.web.runtime import runtime_files

HERE = Path(__file__).parent
SCRIPTS = (HERE / "on_micropython" / "tour_on_wasm.py", ON_MICROPYTHON / "stand_ins.py", PROBE)
SETTINGS = SEED + 'TOPSPEED_LANGUAGE = "fi"\nTOPSPEED_REFEREE = "guided"\n'
# In bytes. docs/measurements.md says what they come to on a board.
BUDGET = 106_000


class Heap(NamedTuple):
    used: dict[str, int]  # the most at each stop, by its name
    allocated: list[int]  # in each race


def calls_for(recording):
    timed = [(stop.at, [["collect"], ["used"]]) for stop in recording.stops]
    # The countdown's own collection waits for a return to JavaScript, and must not fall after GO.
    timed += [(at, []) for at in range(0, recording.stops[-1].at, 200)]
    for at, number, hold in recording.touches:
        timed += [(at, [["switch", number, True]]), (at + hold, [["switch", number, False]])]
    calls = [["install", board_named(recording.board).ids[0]], ["collect"], ["used"], ["power_on"]]
    for at, then in sorted(timed, key=lambda each: each[0]):
        calls += [["run_to", at], *then]
    return calls


def replayed(recording, folder, changes=None):
    node = shutil.which("node") or pytest.skip("needs Node.js")
    for name, content in runtime_files().items():
        (folder / name.replace(".js", ".mjs")).write_bytes(content)
    added = {script.name: script.read_bytes() for script in SCRIPTS} | (changes or {})
    drive = drive_files(recording.board, changes=added | {"settings.toml": SETTINGS.encode()})
    for path, content in drive.items():
        file = folder / "drive" / path
        file.parent.mkdir(parents=True, exist_ok=True)
        # MicroPython's bytecode is CircuitPython's, under another letter.
        file.write_bytes(b"M" + content[1:] if path.endswith(".mpy") else content)
    plan = {"files": list(drive), "calls": calls_for(recording)}
    (folder / "calls.json").write_text(json.dumps(plan))
    command = [node, HERE / "tour_on_wasm.mjs", folder]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.returncode == 0 and "Traceback" not in result.stdout, (
        result.stdout[-2000:] + result.stderr[-2000:]
    )
    console = result.stdout.splitlines()
    for line in ("ready", "end of round"):
        assert console.count(line) == recording.console.count(line), "it has lost its way"
    stand_ins, *answers = (int(line.split()[1]) for line in console if line.startswith("@answer"))
    used = {}
    for stop, answer in zip(recording.stops, answers, strict=True):
        used[stop.name] = max(used.get(stop.name, 0), answer - stand_ins)
    return Heap(used, [allocated for _, allocated in readings(console)])


@pytest.fixture(scope="module", params=["tabletop", "pybadge"])
def heap(request, tmp_path_factory):
    recording = walk(request.param, TOUR, SETTINGS, loop_ms=5)
    return replayed(recording, tmp_path_factory.mktemp("wasm"))


def over_budget(heap):
    return {name: used for name, used in heap.used.items() if used > BUDGET}


def test_the_core_and_any_one_scene_are_within_the_budget(heap):
    print(heap.used)  # for `pytest -s`
    assert over_budget(heap) == {}
    assert max(heap.used.values()) > 0.8 * BUDGET, "the budget has become too wide to guard"


def test_no_race_allocates(heap):
    assert heap.allocated == [0] * 5  # the round on either side of its pause, and three more


def test_a_scene_that_grows_and_a_race_that_allocates_are_noticed(tmp_path):
    source, race, menu = plain_firmware(), "topspeed/scenes/race.py", "topspeed/scenes/menu.py"
    changes = {
        menu: source[menu] + b"BALLAST = bytearray(50_000)\n",
        race: source[race].replace(b"        return outcome\n", b"        return [outcome][0]\n"),
    }
    heap = replayed(walk("tabletop", ["trial"], SETTINGS, loop_ms=5), tmp_path, changes)
    assert "menu" in over_budget(heap) and "first table" not in over_budget(heap)
    assert min(heap.allocated) > 0
