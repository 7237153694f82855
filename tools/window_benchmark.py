"""Measures the window in a race: its frame rate, and how soon a press is in the picture.

Run it as `python -m tools.window_benchmark`, where a window can open.
"""

from __future__ import annotations

import argparse
import random
import statistics
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from topspeed.device.roles import SEAT_SHIFT
from topspeed.host.machine import Machine
from topspeed.host.machine.published import Mark
from topspeed.host.window.bindings import Bindings
from topspeed.host.window.caps import caps_of
from topspeed.host.window.game import Game
from topspeed.host.window.pace import FRAMES_A_SECOND, run_show
from topspeed.host.window.screen import Screen

# Under `book` no press is too early, so each one must change that player's hand card.
SETTINGS = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"\nTOPSPEED_SEATING = "side"'
PRESSES_EACH = 150
PRESSES_A_SECOND = 15
PLAY_EVERY = 8  # the others pass, so that the decks last
ROW_KEYS = (("Q", "W", "E", "R"), ("J", "K", "L", "SEMICOLON"))
PASS_KEYS = ("Z", "M")


class MeasuredGame(Game):
    def __init__(self, screen: Screen, folder: Path, machine: Machine) -> None:
        bindings = Bindings(caps_of(machine.wiring), folder / "keys.json")
        super().__init__(screen, machine, bindings)
        self.frames: list[tuple[float, float]] = []
        self.hand_changes: tuple[list[int], list[int]] = [], []  # by the number of the frame
        self._hands = [b"", b""]
        super().draw()  # the first frame paints every shape, and no race is on by then
        hands = [target for target in machine.published.targets if target.action == "pass"]
        self._hand_areas = [self._area_of(hand) for hand in hands]

    def _area_of(self, target: Mark) -> pygame.Rect:
        glass = self._picture.glass_place
        zoom = glass.width / self._machine.panel.size[0]
        box = target.x, target.y, target.width, target.height
        return pygame.Rect([pixels * zoom for pixels in box]).move(glass.topleft)

    def draw(self) -> None:
        start = time.perf_counter()
        super().draw()
        self.frames.append((start, time.perf_counter()))
        for seat, area in enumerate(self._hand_areas):
            hand = pygame.image.tobytes(self._screen.surface.subsurface(area), "RGB")
            if hand != self._hands[seat]:
                self._hands[seat] = hand
                self.hand_changes[seat].append(len(self.frames) - 1)


def hammer(seat: int, pressed_at: list[float]) -> None:
    dice = random.Random(seat)
    time.sleep(0.5)
    for number in range(PRESSES_EACH):
        play, rest = divmod(number, PLAY_EVERY)
        letter = PASS_KEYS[seat] if rest else ROW_KEYS[seat][play % 4]
        scancode = getattr(pygame, f"KSCAN_{letter}")
        pressed_at.append(time.perf_counter())
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=scancode))
            time.sleep(dice.uniform(0.35, 0.65) / PRESSES_A_SECOND)


def race(game: MeasuredGame) -> tuple[list[float], list[float]]:
    """Return when each player pressed."""
    presses: tuple[list[float], list[float]] = [], []
    players = [threading.Thread(target=hammer, args=pair) for pair in enumerate(presses)]

    def play_and_quit() -> None:
        for player in players:
            player.start()
        for player in players:
            player.join()
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Thread(target=play_and_quit).start()
    run_show(game)
    return presses


def print_spread(name: str, seconds: list[float]) -> None:
    low, middle, high = min(seconds), statistics.median(seconds), max(seconds)
    print(f"{name}, ms: least {low * 1e3:.1f}, median {middle * 1e3:.1f}, worst {high * 1e3:.1f}")


def report(game: MeasuredGame, presses: tuple[list[float], list[float]]) -> None:
    starts = [start for start, _ in game.frames]
    delays, in_next_frame = [], 0
    for times, changes in zip(presses, game.hand_changes, strict=True):
        # A press that got no frame of its own counts as missed.
        shown = {next((f for f in changes if starts[f] > at), None): at for at in reversed(times)}
        for frame, pressed in shown.items():
            if frame is None:
                continue
            delays.append(game.frames[frame][1] - pressed)
            in_next_frame += starts[frame - 1] < pressed
    rate = (len(starts) - 1) / (starts[-1] - starts[0])
    print(f"frames a second: {rate:.1f} of {FRAMES_A_SECOND}")
    print_spread("from frame to frame", [b - a for a, b in zip(starts, starts[1:], strict=False)])
    print_spread("drawing a frame", [end - start for start, end in game.frames])
    print_spread("from a press to its picture", delays)
    print(f"presses shown in the next frame: {in_next_frame} of {2 * PRESSES_EACH}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true", help="fill the screen")
    arguments = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Screen("Top Speed benchmark", "try xvfb-run") as screen,
        Machine(settings=SETTINGS) as machine,
    ):
        screen.set_full(arguments.full)
        machine.run_until("ready")
        for down in (True, False):
            for seat in (0, 1):
                machine.set_key(seat << SEAT_SHIFT, down)
            machine.run(1000)
        game = MeasuredGame(screen, Path(folder), machine)
        print("window: {} x {} on".format(*screen.surface.get_size()), pygame.display.get_driver())
        report(game, race(game))


if __name__ == "__main__":
    main()
