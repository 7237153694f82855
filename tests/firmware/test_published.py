"""What a screen publishes is true, and publishing it changes no pixel."""

import pytest

from firmware.device import CURSOR_KEYS
from firmware.scenes import SCENES
from firmware.table import Table
from topspeed.boards import board_names
from topspeed.host.bake import board_files

DEVICES = {name: {"board": name} for name in board_names()} | {
    "side by side": {"seating": "side"},
    "cursors": CURSOR_KEYS,
    "alone": {"opponent": "rookie"},
}


def visit(scene, table):
    """Stop at the scene as it opens, and twice while it goes on."""
    table.switch_on()
    SCENES[scene](table)
    for ms in (20, 1400, 1400):
        table.run(ms)
        yield


@pytest.mark.parametrize("language", ["en", "fi"])
@pytest.mark.parametrize("device", DEVICES)
def test_every_published_word_and_card_is_on_the_screen(device, language):
    options = DEVICES[device] | {"referee": "book", "language": language, "loop_ms": 10}
    untrue, seen = set(), set()
    for scene in SCENES:
        with Table(**options) as table:
            for _ in visit(scene, table):
                marks = table.published.shown
                untrue |= {(scene, mark.words) for mark in marks if not table.bears_out(mark)}
                seen.update(marks)
    assert not untrue
    assert len(seen) > 80


def test_words_that_are_misspelt_moved_or_turned_are_not_borne_out():
    with Table() as table:
        table.open("")
        mark = next(mark for mark in table.published.shown if mark.words == "Time trial")
        assert table.bears_out(mark)
        for change in ({"words": "Time tria"}, {"y": mark.y + 3}, {"seat": 1}):
            assert not table.bears_out(mark._replace(**change))


class Twins(Table):
    """A table whose every switch is also that of a board with the file that it really gets."""

    def __init__(self, board, **options):
        super().__init__(board, **options)
        self.twin = Table(board, files=board_files(board), **options)

    def set_key(self, *arguments):
        super().set_key(*arguments)
        self.twin.set_key(*arguments)

    def run(self, ms):
        super().run(ms)
        self.twin.run(self.now - self.twin.now)


@pytest.mark.parametrize("scene", SCENES)
def test_a_file_with_marks_draws_the_same_pixels_as_a_boards(board, scene):
    with Twins(board, referee="book", loop_ms=2) as table, table.twin as plain:
        for _ in visit(scene, table):
            assert table.view() == plain.view()
        assert table.panel.pixels_sent == plain.panel.pixels_sent
        assert table.scene
        assert not plain.scene
