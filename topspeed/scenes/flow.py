"""What follows what. Beside the core, memory holds one scene and, but for a race, what the
others share. Each import costs a collection of garbage, so a scene is one file on a board.
"""

from __future__ import annotations

from topspeed.device.modules import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from topspeed.scenes.parts import Parts
    from topspeed.scenes.scene import Scene

# For each scene, its exits and where they lead.
FLOW = {
    "problems": {"done": "ready", "test": "self_test"},
    "ready": {"start": "race", "change": "ready", "menu": "menu"},
    "race": {"end": "scoring", "pause": "menu"},
    "scoring": {"done": "result"},
    "result": {"done": "ready", "coach": "coach"},
    "coach": {"done": "result"},
    "trial": {"end": "trial_result", "pause": "menu"},
    "trial_result": {"done": "ready", "again": "trial"},
    "tutorial": {"done": "ready", "start": "race"},
    "records": {"done": "ready", "back": "menu"},
    "self_test": {"done": "ready"},
    "menu": {
        "done": "ready",
        "resume": "race",
        "concede": "result",
        "trial": "trial",
        "tutorial": "tutorial",
        "records": "records",
        "self_test": "self_test",
    },
}


def make_room_for(name: str) -> None:
    unload(but="-" if name in ("race", "trial") else "topspeed.game")


def open_scene(name: str, parts: Parts, seat: int, argument: Any) -> Scene:
    """`seat` is that of whoever asked for it."""
    parts.sound.stop()  # or its note would drone on while the scene loads
    parts.keys.use(parts.session.seating.is_alone)
    parts.screen.turn = parts.session.seating.white_seat
    scene: Scene = load("topspeed.scenes." + name).SCENE(parts)
    scene.open(seat, argument)
    return scene
