"""Three, two, one: the start of a race, on the screen and the lights."""

from __future__ import annotations

import gc

from micropython import const

from topspeed.rules.cards import DECK_SIZE
from topspeed.screen import pages, tunes
from topspeed.screen.timer import Clip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.game.play import Play
    from topspeed.scenes.scene import Scene

_BEATS = const(3)
_BEAT_MS = const(500)
COUNTDOWN_MS = const(1500)
_TURN_MS = const(240)
_LIGHTS_OUT_MS = const(15)


def draw_empty_table(scene: Scene, play: Play) -> None:
    screen, table, match = scene.screen, scene.table, scene.session.match
    counts = [deck.count for deck in play.round.decks[: 2 - play.is_trial]]
    table.draw(play.round.table.values, counts, hides_inner=not play.has_begun)
    table.draw_half(0)
    table.draw_half(1)
    screen.show(pages.SCENE, pages.RACING)
    for player in range(len(counts)):
        if player not in scene.session.seating.people:
            screen.show_at(pages.AT_HAND, player, pages.HAND_BACK, player)
    if not play.is_trial:
        table.draw_pips(match.wins, match.wins_needed)
    _draw_beat(scene, _BEATS, tunes.TICK)


def count_down(scene: Scene, play: Play) -> Iterator[int]:
    """After the first beat, each step yields how many ms before GO the next is due."""
    screen, turn = scene.screen, Clip(scene.timer, scene.screen)
    for player in range(2 - play.is_trial):
        count = play.round.decks[player].count
        screen.show_at(pages.AT_PILE, player, pages.PILE, (DECK_SIZE + 1) * player + count)
        if not play.is_trial:
            scene.table.draw_score(player, 0)
    yield 2 * _BEAT_MS
    _draw_beat(scene, 2, tunes.TICK)
    yield _BEAT_MS
    turns = screen.has_motion and not play.has_begun
    _draw_beat(scene, 1, tunes.TURN if turns else tunes.TICK)
    gc.collect()
    yield _TURN_MS
    if turns:
        turn.play(pages.TURN, 0, pages.AT_SCREEN, 0)
    yield _LIGHTS_OUT_MS
    turn.stop()
    _light_lamps(scene, 0)
    yield 0


def _draw_beat(scene: Scene, beat: int, tune: int) -> None:
    for player in scene.session.seating.people:
        scene.table.draw_number(player, beat)
    _light_lamps(scene, _BEATS + 1 - beat)
    scene.light.lights.show()
    scene.sound.play(tune)


def _light_lamps(scene: Scene, lit: int) -> None:
    """A device with no strip has them on the empty table."""
    scene.light.start_lights(lit, _BEATS)
    if scene.light.lights.count < 2:
        scene.screen.show(pages.LAMPS, lit)
