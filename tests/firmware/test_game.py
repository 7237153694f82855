"""Only `game` counts what outlasts a round: a scene that opens does not."""

import pytest

from firmware.scenes import SCENES
from firmware.table import Table

# It compares the state before and after each scene opens.
WATCHER = """
from topspeed.main import run_guarded
from topspeed.scenes.scene import Scene

def state(session):
    return list(session.saved.cells), list(session.match.wins), session.match.is_over

def watch(kind):
    build = kind.open
    def watched(scene, *arguments):
        before = state(scene.session)
        build(scene, *arguments)
        print("changed by" if before != state(scene.session) else "built", kind.__name__)
    kind.open = watched

Scene.__init_subclass__ = classmethod(watch)
run_guarded()
"""
SETTLED_BY = {
    "scoring": "Scoring",
    "result": "Scoring",
    "coach": "Scoring",
    "trial result": "TrialResult",
}


@pytest.mark.parametrize("scene", SCENES)
def test_only_the_end_of_a_round_changes_a_tally_match_or_record(scene):
    with Table(referee="book", loop_ms=10, files={"code.py": WATCHER}) as table:
        table.switch_on()
        SCENES[scene](table)
        if scene == "coach":
            table.menu_key()  # the result opens a second time
        assert table.printed("built")
        assert table.printed("changed") == [
            f"changed by {name}" for name in SETTLED_BY.get(scene, "").split()
        ]
