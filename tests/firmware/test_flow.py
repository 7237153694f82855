"""A board's memory holds the core and one scene."""

import pytest

from firmware.scenes import SCENES
from firmware.table import Table
from topspeed.scenes.flow import FLOW

MODULES = {"countdown": "race", "pause": "menu", "trial result": "trial_result"}


@pytest.mark.parametrize("scene", SCENES)
def test_only_the_open_scenes_code_is_loaded(scene):
    with Table(referee="book", loop_ms=5) as table:
        table.switch_on()
        SCENES[scene](table)
        loaded = {name for name in FLOW if f"topspeed.scenes.{name}" in table.modules}
        own = MODULES.get(scene, scene.replace("-", "_"))
        assert loaded - ({"race"} if own == "trial" else set()) == {own}, "a trial is a race"
        assert "topspeed.loop.power_on" not in table.modules
