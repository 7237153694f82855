"""What the tests' visitors do, on a virtual clock."""

from tools.browser.visit import Visit

BOOK = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"'
WITH_KEYPADS = "if (location.host) localStorage.setItem('topspeed.keypads', 'true')"
HAND = "table/pass.short"
# On the screen: the far rows from the left, and then the near ones.
ROWS = [(x, y) for y in (250, 750) for x in (193, 292, 391, 490)]


class Player(Visit):
    def __init__(self, context, is_virtual, home):
        super().__init__(context, is_virtual)
        self.home = home

    def arrive(self, alone=False):
        self.open(self.home)
        if self.page.is_visible("#welcome"):
            self.page.click(f"#welcome [value={'alone' if alone else 'together'}]")
        self.advance(1000)
        assert (self.state("seating") == "alone") == alone
        return self

    def state(self, name):
        return self.page.get_attribute("body", f"data-{name}")

    def press(self, *keys, then=60):
        """Of the keypads, all in one touch event."""
        self.touch(*map(self.middle_of, keys))
        self.advance(40)
        self.touch()
        self.advance(then)

    def tap_at(self, *places, then=300):
        self.touch(*places)
        self.touch()
        self.advance(then)

    def tap(self, *targets, seat=0, then=300):
        """Each in turn, by its name or action."""
        for target in targets:
            self.tap_at(self.place_of(target, seat), then=then)

    def drag(self, rows, then=60):
        """Each of these seats' cards to its row, all at once. The fingers stop before they lift."""
        self.touch(*(self.place_of(HAND, seat) for seat in rows))
        self.touch(*(self.place_at(*ROWS[row]) for row in rows.values()), is_moving=True)
        self.advance(50)
        self.touch()
        self.advance(then)

    def start_race(self):
        seats = [0] if self.state("seating") == "alone" else [0, 1]
        self.tap_at(*(self.place_of("table/start", seat) for seat in seats), then=1800)
        assert self.state("scene") == "race"

    def finish_race(self):
        """Under `book`, where any call ends the round."""
        self.tap("table/top.short", then=1000)
        self.tap("coach/on", then=1000)  # skips the scoring
        assert self.state("scene") == "result"

    def play_round(self):
        self.start_race()
        self.drag({0: 0}, then=300)
        self.drag({1: 6}, then=300)
        self.finish_race()

    def hide_for_a_while(self):
        for is_hidden in ("true", "false"):
            self.page.evaluate(f"""
                Object.defineProperty(document, "hidden",
                    {{ value: {is_hidden}, configurable: true }});
                document.dispatchEvent(new Event("visibilitychange"));
                stall(900);
            """)

    def targets(self):
        """Their names."""
        return self.page.locator("#targets button").evaluate_all(
            "buttons => buttons.map((button) => button.dataset.name)"
        )

    def said(self):
        return self.page.locator("#said p").all_text_contents()

    def record(self):
        start = max(at for at, line in enumerate(self.console) if line == "topspeed 1")
        return self.console[start : self.console.index("end of round", start) + 1]

    def actions(self):
        """The last record's, as (time, words)."""
        lines = (line.split(" ", 1) for line in self.record() if line[0].isdigit())
        return [(int(time), words) for time, words in lines]

    def moves(self):
        return [words for _, words in self.actions()]

    def notices(self):
        return self.page.locator("#notices p").all_text_contents()

    def stored(self, key="topspeed.nvm"):
        return self.page.evaluate("key => localStorage.getItem(key)", key)
