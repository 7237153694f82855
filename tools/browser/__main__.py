"""Measures the page in Chromium, at a phone's size. Run it on a PC that has nothing else to do."""

from __future__ import annotations

import gzip
import statistics
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from playwright.sync_api import Browser

from tools.browser.visit import NO_BROWSER, PHONE, Visit, chromium, find_chromium, serving
from topspeed.host.web.site import site_files

# Under `book` no press is too early, so each one must change the screen.
SETTINGS = b'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"'
THROTTLING = 4
STARTS = 5
RACES = 4
ROUNDS = 100
_PROBES = Path(__file__).with_name("probes.js")


def download_size(site: Mapping[str, bytes]) -> int:
    """All but the install page and the boards' zips, gzipped."""
    paths = [path for path in site if "install" not in path and not path.startswith("boards/")]
    return sum(len(gzip.compress(site[path])) for path in paths)


def new_visit(browser: Browser, address: str, throttling: int, is_virtual: bool = False) -> Visit:
    visit = Visit(browser.new_context(**PHONE), is_virtual)
    visit.page.add_init_script(path=_PROBES)
    visit.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    visit.devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttling})
    visit.open(address)
    return visit


def metric(visit: Visit, name: str) -> float:
    metrics = visit.devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == name))


def measure_start(browser: Browser, address: str) -> None:
    seconds, busy = [], []
    for _ in range(STARTS):
        visit = new_visit(browser, address, THROTTLING)
        seconds.append(visit.page.evaluate("probes.readyAt") / 1000)
        busy.append(metric(visit, "ThreadTime"))
        visit.page.context.close()
    print(
        f"to `ready` with nothing cached, throttled {THROTTLING} times: "
        f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s; "
        f"the main thread's processor time: worst {max(busy):.2f} s"
    )


def measure_race(browser: Browser, address: str, throttling: int) -> None:
    visit = new_visit(browser, address, throttling)
    total: Counter[str] = Counter()
    for _ in range(RACES):
        total.update(visit.page.evaluate("probes.playRound()"))
    visit.page.context.close()
    print(
        f"two fingers dragging, throttled {throttling} times: "
        f"{total['inNextFrame']} of {total['presses']} moves in the next frame; "
        f"{total['frames'] / total['seconds']:.1f} frames a second"
    )


def measure_memory(browser: Browser, address: str) -> None:
    visit = new_visit(browser, address, 1, is_virtual=True)
    for number in range(1, ROUNDS + 1):
        visit.page.evaluate("probes.playRound()")
        if number in (ROUNDS // 10, ROUNDS // 2, ROUNDS):
            visit.devtools.send("Runtime.discardConsoleEntries")
            visit.devtools.send("HeapProfiler.collectGarbage")
            size = visit.page.evaluate("probes.memory.buffer.byteLength")
            print(
                f"after {visit.console.count('end of round')} rounds: "
                f"WebAssembly {size / 1e6:.1f} MB, "
                f"JavaScript {metric(visit, 'JSHeapUsedSize') / 1e6:.1f} MB"
            )


def main() -> None:
    if not find_chromium():
        raise SystemExit(NO_BROWSER)
    site = site_files(SETTINGS)
    print(f"download: {download_size(site) / 1000:.0f} kB")
    with serving(site) as server, chromium() as browser:
        print("Chromium", browser.version)
        measure_start(browser, server.address)
        for throttling in (1, THROTTLING):
            measure_race(browser, server.address, throttling)
        measure_memory(browser, server.address)


if __name__ == "__main__":
    main()
