"""Only `game` counts what outlasts a round: building a scene does not."""

import pytest

from firmware.scenes import SCENES
from firmware.table import Table

# It compares the state before and after the constructor of each scene.
WATCHER = """
from topspeed.main import Guard, run_guarded
from topspeed.scenes.scene import Scene

def state():
    session = guard.app.switch.session
    return list(session.saved.cells), list(session.match.wins), session.match.is_over

def watch(kind):
    build = kind.__init__
    def watched(*arguments):
        before = guard.app and state()
        build(*arguments)
        print("changed by" if before != (guard.app and state()) else "built", kind.__name__)
    kind.__init__ = watched

Scene.__init_subclass__ = classmethod(watch)
guard = Guard()
run_guarded(guard)
"""


@pytest.mark.parametrize("scene", SCENES)
def test_building_a_scene_changes_no_tally_match_or_record(scene):
    with Table(referee="book", loop_ms=5, files={"code.py": WATCHER}) as table:
        table.switch_on()
        SCENES[scene](table)
        assert table.printed("built")
        assert not table.printed("changed")
