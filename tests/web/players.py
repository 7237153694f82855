"""What the tests' visitors do, on a virtual clock."""

from tools.browser.visit import Visit
from topspeed.device.roles import BLACKS, PASS_KEY, TOP_KEY

BOOK = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"'
UP_KEY, DOWN_KEY = 0, 4


class Player(Visit):
    def __init__(self, context, is_virtual, home):
        super().__init__(context, is_virtual)
        self.home = home

    def arrive(self, alone=False):
        self.open(self.home)
        if self.page.is_visible("#welcome"):
            self.page.click("#welcome .main" if alone else "#welcome [value=together]")
        self.advance(1000)
        assert (self.state("seating") == "alone") == alone
        return self

    def state(self, name):
        return self.page.get_attribute("body", f"data-{name}")

    def press(self, *keys, then=60):
        """All in one touch event."""
        self.touch(*map(self.middle_of, keys))
        self.advance(40)
        self.touch()
        self.advance(then)

    def tap(self, x, y, then=300):
        """On that pixel of an upright screen."""
        box = self.page.locator("#screen").bounding_box()
        scale = box["width"] / 240
        self.touch((box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale))
        self.touch()
        self.advance(then)

    def start_race(self):
        self.press(*([0] if self.state("seating") == "alone" else [0, BLACKS]), then=1400)
        self.until_scene("race")
        self.advance(300)

    def finish_race(self):
        """Under `book`, where any call ends the round."""
        self.press(TOP_KEY, then=1000)
        self.press(TOP_KEY, then=1000)  # skips the scoring
        assert self.state("scene") == "result"

    def play_round(self):
        self.start_race()
        self.press(0, then=300)
        self.press(BLACKS | 1, then=300)
        self.finish_race()

    def choose(self, *lines):
        """Those lines of a menu, and of the menus that they open."""
        for line in lines:
            for _ in range(abs(line)):
                self.press(DOWN_KEY if line > 0 else UP_KEY)
            self.press(PASS_KEY, then=300)

    def hide_for_a_while(self):
        for is_hidden in ("true", "false"):
            self.page.evaluate(f"""
                Object.defineProperty(document, "hidden",
                    {{ value: {is_hidden}, configurable: true }});
                document.dispatchEvent(new Event("visibilitychange"));
                stall(900);
            """)

    def record(self):
        start = max(at for at, line in enumerate(self.console) if line == "topspeed 1")
        return self.console[start : self.console.index("end of round", start) + 1]

    def actions(self):
        """The last record's, as (time, words)."""
        lines = (line.split(" ", 1) for line in self.record() if line[0].isdigit())
        return [(int(time), words) for time, words in lines]

    def notices(self):
        return self.page.locator("#notices p").all_text_contents()

    def stored(self, key="topspeed.nvm"):
        return self.page.evaluate("key => localStorage.getItem(key)", key)
