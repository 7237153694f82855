"""One tab on the site, worked as a visitor would."""

from __future__ import annotations

import os
import shutil
import time
from base64 import b64decode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, BrowserContext, sync_playwright

from topspeed.host.web.server import Server

PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
DESKTOP: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}}
NO_BROWSER = "needs Chromium: put it on the PATH, or its path in TOPSPEED_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_PATIENCE_S = 60  # only a failure waits this long
_PLACE_OF = """([what, seat]) => {
    const [top] = [...document.querySelectorAll("#targets button")]
        .filter(({ dataset }) => [dataset.name, dataset.action].includes(what))
        .filter(({ dataset }) => seat === null || dataset.seat == seat)
        .sort((one, other) => other.style.zIndex - one.style.zIndex);
    const box = top?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_PLACE_AT = """([x, y]) => {
    const [from, to] = ["origin", "across"].map(
        (id) => document.getElementById(id).getBoundingClientRect());
    const { width } = document.getElementById("screen");
    const [a, b] = [(to.x - from.x) / width, (to.y - from.y) / width];
    return [from.x + a * x - b * y, from.y + b * x + a * y];
}"""


def find_chromium() -> str | None:
    return os.environ.get("TOPSPEED_CHROMIUM") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[Server]:
    with Server(files) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class Visit:
    """With `is_virtual`, the page's time passes only in `advance` and `until`."""

    def __init__(self, context: BrowserContext, is_virtual: bool = True) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(_PATIENCE_S * 1000)
        self.devtools = context.new_cdp_session(self.page)
        self.console: list[str] = []
        self.errors: list[str] = []
        self.page.on("console", lambda message: self.console.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        if is_virtual:
            self.page.add_init_script(path=Path(__file__).with_name("virtual_clock.js"))

    def open(self, address: str, scene: str = "ready") -> None:
        self.page.goto(address)
        self.until_scene(scene)

    def until(self, condition: str) -> None:
        deadline = time.monotonic() + _PATIENCE_S
        while not self.page.evaluate(f"async () => await ({condition}) || window.advance?.(16)"):
            if self.errors or time.monotonic() > deadline:
                raise TimeoutError(f"never {condition}: {self.errors or self.console[-20:]}")
            time.sleep(0.002)

    def until_scene(self, scene: str) -> None:
        self.until(f"document.body?.dataset.scene === '{scene}'")

    def advance(self, ms: int) -> None:
        self.page.evaluate(f"advance({ms})")

    def middle_of(self, key: int) -> tuple[float, float]:
        box = self.page.locator(f"[data-key='{key}']").bounding_box()
        assert box, f"key {key} is hidden"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def place_of(self, what: str, seat: int | None = None) -> tuple[float, float]:
        """The middle of the uppermost target that has this name or action."""
        place = self.page.evaluate(_PLACE_OF, [what, seat])
        assert place, f"no target {what} for seat {seat}"
        return place[0], place[1]

    def place_at(self, x: float, y: float) -> tuple[float, float]:
        """Where that pixel of the screen is, however it is turned."""
        left, top = self.page.evaluate(_PLACE_AT, [x, y])
        return left, top

    def touch(self, *places: tuple[float, float], is_moving: bool = False) -> None:
        """A finger on each place, all in one event. With none, they are lifted."""
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        kind = "touchMove" if is_moving else "touchStart" if places else "touchEnd"
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def picture(self) -> Image.Image:
        address = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")
