"""Every board can be worked through every screen, with its own keys alone."""

from functools import cache

import pytest

from firmware.device import CURSOR_KEYS
from tools.emulator.players import settings_file
from tools.tour.chapters import TOUR, walk
from topspeed.boards import board_names
from topspeed.scenes.lessons import LESSONS
from topspeed.scenes.lists import TITLES

SCENES = {"ready", "race", "scoring", "result", "coach", "try", "tutorial", "menu", "pause"}
SCENES |= {"records", "trial_result", "self_test", "problems"}
# That a word fits is the baker's to say, so each board is walked in one language only.
DEVICES = [(board, ("en", "fi")[number % 2], {}) for number, board in enumerate(board_names())]
DEVICES += [("tabletop", "fi", CURSOR_KEYS), ("tabletop", "en", {"seating": "side"})]


@cache
def toured(board, **settings):
    return walk(board, TOUR, settings_file(nonsense=1, **settings), loop_ms=5)


def said(recording):
    return {mark.name for stop in recording.stops for mark in stop.shown}


@pytest.mark.parametrize(("board", "language", "settings"), DEVICES)
def test_the_tour_comes_to_every_screen(board, language, settings):
    recording = toured(board, language=language, **settings)
    assert {stop.scene for stop in recording.stops} == SCENES
    assert "coach/answer.right" in said(recording)


def test_it_shows_every_list_every_lesson_and_every_page_of_records():
    recording = toured("picopad", language="fi")
    lessons = {"lessons/" + line.split()[0] for line in LESSONS.split("\n")}
    assert {f"menu/{title}.title" for title in TITLES} | lessons <= said(recording)
    pages = [stop.picture.tobytes() for stop in recording.stops if stop.scene == "records"]
    assert len(set(pages)) == len(pages) == 6


def test_a_child_plays_three_rounds_on_the_first_evening():
    recording = walk("tabletop", ["evening"], loop_ms=5)
    assert recording.console.count("end of round") == 3
    assert {"lessons/rookie", "menu/kind.child"} <= said(recording)


def test_two_wins_climb_two_rungs():
    stops = walk("tabletop", ["climb"], loop_ms=5).stops
    tables = [stop.picture.tobytes() for stop in stops if stop.name == "table"]
    results = [stop for stop in stops if stop.name == "result"]
    assert len(set(tables[:3])) == 3
    assert all("result/ladder" in {mark.name for mark in stop.shown} for stop in results)
