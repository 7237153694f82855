"""The core: all that stays in memory. Beside it there is only power-on, or one scene."""

# ruff: noqa: F401
from topspeed.device.keys import Keys
from topspeed.device.lights import Lights
from topspeed.device.log_state import LogState
from topspeed.device.panel import Panel
from topspeed.device.presses import Presses
from topspeed.device.sound import Sound
from topspeed.game.session import Session
from topspeed.loop.app import App
from topspeed.rules.record import Record
from topspeed.scenes.controls import Controls
from topspeed.scenes.parts import Parts
from topspeed.scenes.scene import Scene
from topspeed.screen.baked import Baked
from topspeed.screen.player import Screen
from topspeed.screen.race_light import RaceLight
from topspeed.screen.table import TableView
