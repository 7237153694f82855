"""`topspeed replay --watch` and `--gif` show what the device showed."""

import io
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageChops

from topspeed.host.cli import main
from topspeed.host.machine.playback import Playback
from topspeed.host.study.records import read_records
from topspeed.host.window import pace
from topspeed.rules.cards import WHITE
from topspeed.rules.referee import judge
from topspeed.rules.round import CLASSIC, Round

ROUNDS = Path(__file__).parents[1] / "rounds"
SETTINGS = 'TOPSPEED_SEED = 7\nTOPSPEED_REFEREE = "book"\nTOPSPEED_SEATING = "side"'
SCRIPT = """
0 white 1
0 black 1
2000 white 3
2400 black 3
2600 shot race.png
3000 white top
23000 shot result.png
"""


def read(text):
    return next(read_records(io.BytesIO(text.encode())))


def frames_of(path):
    with Image.open(path) as gif:
        for number in range(gif.n_frames):
            gif.seek(number)
            yield gif.convert("RGB")


def distance(frame, picture):
    """The most that a colour is off: a GIF has 256 of them, and smooth edges take more."""
    return max(most for _, most in ImageChops.difference(frame, picture).getextrema())


def test_a_gif_has_the_pictures_that_the_players_saw(capsys):
    Path("a.toml").write_text(SETTINGS)
    Path("a.script").write_text(SCRIPT)
    main(["play", "--settings", "a.toml", "--script", "a.script"])
    Path("a.round").write_text(capsys.readouterr().out)
    assert main(["replay", "a.round", "--gif", "a.gif"]) == 0
    frames = [frame.reduce(2) for frame in frames_of("a.gif")]
    with Image.open("race.png") as race, Image.open("result.png") as result:
        assert min(distance(frame, race) for frame in frames) <= 24
        assert distance(frames[-1], result) <= 24


@pytest.mark.parametrize("name", ["full-row", "take-back-at-once", "whole-round-late-false-call"])
@pytest.mark.parametrize("board", ["tabletop", "pybadge"])
def test_a_round_plays_to_its_end(name, board):
    with closing(Playback(read((ROUNDS / f"{name}.round").read_text()), board)) as playback:
        playback.go_to(playback.moves[-1].shown_at + 20_000)
        assert playback.is_over


def words_on(playback):
    return " ".join(mark.words for mark in playback.machine.published.shown).lower()


def test_a_replay_shows_who_played_and_the_computer_makes_no_moves_of_its_own():
    recorded = read((ROUNDS / "whole-round-stuck.round").read_text())
    with closing(Playback(recorded, "tabletop", who=(3, 6))) as playback:
        assert "frog" in words_on(playback) and "rookie" in words_on(playback)
        playback.go_to(playback.moves[-1].shown_at + 20_000)
        again = read("\n".join(playback.machine.console))
    assert again.actions == [(m.shown_at, m.player, m.action) for m in playback.moves]


def test_a_time_trial_is_shown_as_one():
    recorded = read((ROUNDS / "bump.round").read_text())
    round_, actions = Round(recorded.deal, (CLASSIC, CLASSIC)), []
    while (deck := round_.decks[WHITE]).count:
        row = next(row for row in range(8) if round_.table.fits(deck.top, row))
        actions.append((300 * len(actions) + 300, WHITE, row))
        judge(round_, *actions[-1])
    recorded = replace(recorded, actions=actions)
    with closing(Playback(recorded, "tabletop", is_trial=True)) as playback:
        playback.go_to(8000)
        assert playback.is_over and playback.machine.published.scene == "trial_result"
        assert "6.3" in words_on(playback)


@pytest.mark.parametrize(("level", "lull"), [("classic", 8000), ("strict", 16000)])
def test_a_lull_of_years_is_cut_short_and_thaws_a_frozen_player(level, lull):
    head = (ROUNDS / "slips-freeze.round").read_text().split("end of round")[0]
    head = head.replace("classic", level)
    with closing(Playback(read(head + "999999999999 white pass"), "tabletop")) as playback:
        before, last = playback.moves[-2:]
        assert last.shown_at - before.shown_at == lull
        playback.go_to(last.shown_at + 20_000)
        assert playback.is_over


def test_a_round_too_long_for_a_gif_is_refused(monkeypatch, capsys):
    monkeypatch.setattr("topspeed.host.viewer._MOST_FRAMES", 3)
    assert main(["replay", str(ROUNDS / "bump.round"), "--gif", "a.gif"]) == 2
    assert "--watch" in capsys.readouterr().err
    assert not Path("a.gif").exists()


def test_watching_has_pause_step_speed_and_the_next_round(monkeypatch):
    def use(watcher):
        def after(names, ms=0):
            for name in names.split():
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    watcher.handle(pygame.Event(kind, scancode=getattr(pygame, f"KSCAN_{name}")))
            watcher.advance(ms)
            watcher.draw()
            return watcher.playback.time, pygame.image.tobytes(watcher._screen.surface, "RGB")

        moves = watcher.playback.moves
        start, _ = after("")
        assert after("UP", 100)[0] == start + 200
        assert after("DOWN DOWN", 100)[0] == start + 250
        assert after("SPACE", 100)[0] == start + 250
        first = after("RIGHT RIGHT", 100)
        assert moves[0].time < first[0] < moves[1].time
        assert after("RIGHT")[1] != first[1]
        assert after("LEFT") == first
        assert after("HOME")[0] == start
        after("RETURN RETURN")
        assert watcher.playback.moves != moves

    texts = [(ROUNDS / f"{name}.round").read_text() for name in ("whole-round-stuck", "bump")]
    Path("two.round").write_text("\n".join(texts))
    monkeypatch.setattr(pace, "run_show", use)
    assert main(["replay", "two.round", "--watch"]) == 0
