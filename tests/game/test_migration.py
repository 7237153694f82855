"""Saves of the earlier releases open whole, and going back to one of those loses nothing."""

import struct

import pytest

from game.bench import RECORD_SIZE, SAVES, VERSION_1, VERSION_2, Bench, record
from topspeed.game.cells import GOLD
from topspeed.host.cli import main
from topspeed.rules.cards import BLACK, WHITE
from topspeed.rules.opponents import OPPONENTS

# Version 2's, after White lost one more round under the release of version 1.
VERSION_2_THEN_1 = (SAVES / "version-2-then-1.nvm").read_bytes()

CAT, FROG, PIG = 2, 3, 5
RELEASED = ("rookie", "novice", "casual", "club", "master", "champion")
RUNGS = [OPPONENTS.index(name) + 1 for name in RELEASED]


def version_1(best_times=(), tallies=()):
    defaults = bytes([0, 1, 1, 0, 0, 1, 2, 2, 0, 0]) + b"en\0\0\0"
    numbers = [*best_times, *[0] * 5][:5] + list(tallies)
    return record(1, defaults + struct.pack(f"<{len(numbers)}H", *numbers))


def version_2(part, *numbers):
    return record(2, struct.pack(f"<B{len(numbers)}H", part, *numbers))


def appended(nvm, *records):
    """As both releases write: after the last record that is not blank."""
    end = -(-len(nvm[:-256].rstrip(b"\xff")) // RECORD_SIZE) * RECORD_SIZE
    return nvm[:end] + b"".join(records)


def all_records(bench):
    return [
        (each.best_times(), each.paces(), [(each.tally(n), each.medal(n)) for n in [0, *RUNGS]])
        for each in map(bench.records, range(6))
    ]


def test_version_1_opens_whole():
    bench = Bench(nvm=VERSION_1).restarted()
    names = [
        "opponent",
        "level",
        "length",
        "seating",
        "sound",
        "leds",
        "screen",
        "patterns",
        "motion",
    ]
    assert " ".join(map(bench.value, names)) == "club guided 5 side off bright low on on"
    assert (bench.value("level", BLACK), bench.saved.language) == ("book", "fi")
    assert not bench.nvm.writes, "it is migrated once"
    assert bench.records(WHITE).best_times() == [54]
    assert [bench.records(who).tally(0) for who in (WHITE, BLACK)] == [[2, 1, 0], [1, 2, 0]]


def test_version_2_opens_whole(board):
    bench = Bench(board, VERSION_2).restarted()
    assert bench.saved.language == "fi"
    names = ("opponent", "length", "sound", "leds", "screen", "motion", "who", "level")
    assert " ".join(map(bench.value, names)) == "club 1 on medium low on pig strict"
    pig, cat, frog = map(bench.records, (PIG, CAT, FROG))
    assert [pig.medal(rung) for rung in RUNGS] == [GOLD, 0, 0, 0, 0, 0]
    assert (pig.tally(1), pig.best_times(), pig.paces()) == ([1, 0, 0], [54], [211])
    assert (cat.tally(0), cat.paces()) == ([2, 1, 0], [1251] * 3)
    assert (frog.tally(0), frog.paces()) == ([1, 2, 0], [1511] * 3)
    play = bench.choose(opponent="person", who="cat").begin()
    assert (bench.session.who, play.round.levels) == ((CAT, FROG), (0, 2))
    assert (play.help.handicaps, play.help.gentle) == ((2000, 0), (False, True))


def test_each_opponent_keeps_their_tally_and_medal():
    old = Bench(nvm=version_1([90, 60, 70, 80, 50], range(1, 16))).records(WHITE)
    assert old.best_times() == [50, 60, 70, 80, 90]
    assert [old.tally(rung)[0] for rung in [0, *RUNGS]] == [1, 0, 4, 7, 10, 13, 0]
    newer = Bench(nvm=version_2(11, 1, 0, 0, 0b101000) + version_2(12, *range(1, 30))).records(PIG)
    assert [newer.tally(rung)[0] for rung in [0, *RUNGS]] == [1, 4, 7, 10, 13, 16, 19]
    assert [newer.medal(rung) for rung in RUNGS] == [0, 0, 0, GOLD, 0, GOLD]
    assert newer.paces() == list(range(22, 30))


def test_records_that_version_2_erased_stay_erased():
    won = version_2(5, 1, 0, 0, 1, 300) + version_2(6, *[3] * 29)
    assert Bench(nvm=won + version_2(5, 1) + version_2(6)).records(CAT).is_empty()


def test_an_option_that_a_save_has_never_seen_has_its_default():
    bench = Bench(nvm=record(1, bytes(59)))
    assert (bench.value("sound"), bench.value("motion")) == ("off", "on")
    assert bench.choose(who="pig").value("level") == "classic"


def test_a_round_under_version_1_is_added_to_a_save_of_version_2():
    expected = Bench(nvm=VERSION_2)
    expected.choose(opponent="person", who="guest").choose(BLACK, who="guest").play(BLACK)
    bench = Bench(nvm=VERSION_2_THEN_1)
    assert all_records(bench) == all_records(expected)
    assert (bench.value("who"), bench.value("screen"), bench.saved.language) == ("pig", "low", "fi")


@pytest.mark.parametrize(
    "played",
    [
        [version_1([], [0, 1]), version_1([40], [0, 2])],
        [version_2(2, 0, 1), version_2(2, 0, 2), version_2(1, 1, 0, 0, 0, 40)],
    ],
    ids=["version 1", "version 2"],
)
def test_what_is_played_under_an_earlier_release_is_added_each_time(played):
    bench = Bench(nvm=VERSION_1)
    for losses, times in ((3, [40, 54]), (5, [40, 40, 54])):
        nvm, spare_file = bench.flash
        bench = Bench("tabletop", appended(nvm, *played), spare_file).restarted()
        white = bench.records(WHITE)
        assert (white.tally(0), white.best_times()) == ([2, losses, 0], times)
        assert bench.value("length") == "5"


def test_the_spare_brings_back_what_version_1_erased():
    before = Bench(nvm=VERSION_2)
    after = Bench("tabletop", version_1([], [0, 45]), before.flash[1])
    assert all_records(after)[CAT:] == all_records(before)[CAT:]
    assert after.records(WHITE).tally(0) == [0, 45, 0]


def test_the_save_always_fits_in_the_20_records_that_version_2_keeps():
    bench = Bench().choose(BLACK, who="frog").choose(who="cat")
    for _ in range(45):
        bench.play(WHITE)
        bench.session.save()
        assert not bench.flash[0][20 * RECORD_SIZE :].strip(b"\xff")


def test_a_later_release_can_keep_its_records_after_ours():
    later = record(4, b"from the future")
    assert later in Bench(nvm=VERSION_1[:2048] + later).restarted().flash[0]


def test_the_pcs_own_file_opens_whole_and_takes_a_new_round(tmp_path, capsys):
    save, script = tmp_path / "a.nvm", tmp_path / "a.script"
    save.write_bytes(VERSION_1)
    script.write_text("0 white 1\n90000 white 1")  # the computer plays a round
    assert main(["play", "--save", str(save), "--script", str(script)]) == 0
    assert "referee guided book" in capsys.readouterr().out
    white = Bench(nvm=save.read_bytes()).records(WHITE)
    assert (white.tally(0), white.tally(OPPONENTS.index("club") + 1)) == ([2, 1, 0], [0, 1, 0])
