"""A power cut loses at most the save in hand, and never half of it."""

import itertools
import random
from contextlib import suppress

import pytest

from game.bench import BLANK_SPARE, VERSION_2, Bench
from topspeed.game import cells
from topspeed.game.save import start_of
from topspeed.host.machine.clock import PowerCut
from topspeed.rules.cards import BLACK, WHITE

SECTOR_STRIDE = 509  # bytes between cuts: several in each erase and in each rewriting


def save_a_long_change(board, flash, power_lasts=None):
    """A round, and more: it takes two records. Returns the bench, and whether it got to the end."""
    bench = Bench(board, *flash)
    bench.play(WHITE)
    for records in map(bench.records, range(3)):
        for _ in range(8):
            records.add_pace(max(records.paces(), default=1000) + 1)
    bench.nvm.power_lasts = power_lasts
    with suppress(PowerCut):
        bench.session.save()
        return bench, True
    return bench, False


def cuts(board, flash, stride):
    for lasts in itertools.count(0, stride):
        bench, is_done = save_a_long_change(board, flash, lasts)
        yield bench.flash
        if is_done:
            return


def before_an_erase(board):
    flash = Bench(board, VERSION_2).flash
    while True:
        bench, _ = save_a_long_change(board, flash)
        if bench.nvm.writes[0].erased:
            return flash
        flash = bench.flash


def assert_old_then_new(board, flash, stride):
    old, new = Bench(board, *flash).cells, save_a_long_change(board, flash)[0].cells
    found = [Bench(board, *cut).cells for cut in cuts(board, flash, stride)]
    assert [each for each, _ in itertools.groupby(found)] == [old, new]


def test_a_change_of_several_records_counts_whole_or_not_at_all():
    flash = Bench("tabletop", VERSION_2).flash
    (write,) = save_a_long_change("tabletop", flash)[0].nvm.writes
    assert (write.length, write.erased) == (128, False)
    assert_old_then_new("tabletop", flash, 7)


def test_the_next_save_does_not_finish_one_that_was_cut():
    flash = Bench("tabletop", VERSION_2).flash
    half = save_a_long_change("tabletop", flash, 64)[0].flash
    after = [Bench("tabletop", *each).choose(leds="off").restarted() for each in (flash, half)]
    assert after[0].cells == after[1].cells


def test_a_cut_in_an_erase_of_the_spare_or_of_nvm_loses_nothing_else(board):
    assert_old_then_new(board, before_an_erase(board), SECTOR_STRIDE)


def test_nor_does_a_second_cut_while_the_spare_is_the_only_copy(board):
    _, spare_file = save_a_long_change(board, before_an_erase(board))[0].flash
    assert_old_then_new(board, (b"", spare_file), 251)


def test_power_on_restores_the_nvm_so_that_a_zips_blank_spare_loses_nothing(board):
    _, spare_file = save_a_long_change(board, before_an_erase(board))[0].flash
    restored = Bench(board, b"", spare_file)
    assert Bench(board, restored.flash[0], BLANK_SPARE).cells == restored.cells
    for lasts in range(0, 8192, SECTOR_STRIDE):
        cut = Bench(board, b"", spare_file, power_lasts=lasts)
        assert Bench(board, *cut.flash).cells == restored.cells


def test_a_cut_while_a_released_save_is_migrated_neither_loses_nor_doubles_it(board):
    whole = Bench(board, VERSION_2).cells
    for lasts in itertools.count(0, SECTOR_STRIDE):
        bench = Bench(board, VERSION_2, power_lasts=lasts)
        assert Bench(board, *bench.flash).cells == whole, lasts
        if hasattr(bench, "session"):
            break
    assert lasts > 3 * 4096


@pytest.mark.parametrize("spare_file", [None, b"A file that a PC put there.".ljust(11264)])
def test_a_drive_with_no_spare_still_saves_and_another_file_is_left_alone(board, spare_file):
    bench = Bench(board, spare_file=spare_file)
    for _ in range(25):
        bench.play(BLACK)
        bench.session.save()
    assert bench.restarted().records(BLACK).tally(0) == [25, 0, 0]
    assert bench.flash[1] == spare_file


def test_only_whole_blocks_in_the_middle_of_the_spare_are_written():
    _, written = Bench("tabletop", VERSION_2).flash
    assert written != BLANK_SPARE
    assert written[:4096] + written[4096 + 1536 :] == BLANK_SPARE[:-1536]


def test_the_spare_of_another_device_does_not_replace_a_whole_save():
    own = Bench().choose(leds="off").restarted()
    assert Bench("tabletop", own.flash[0], Bench(nvm=VERSION_2).flash[1]).cells == own.cells


def test_with_no_spare_the_intact_records_of_a_damaged_save_still_count():
    nvm, _ = Bench(nvm=VERSION_2).flash
    assert Bench(nvm=b"?" + nvm[1:]).records(5).best_times() == [54]


def test_every_cell_outlasts_many_saves(board):
    bench, dice = Bench(board), random.Random(1)
    own_cells = range(cells.MEDALS, cells.PLAYER_SIZE)
    records = [start_of(who) + cell for who in range(6) for cell in own_cells]
    for _ in range(40):
        for cell in dice.sample(records, dice.choice([1, 19, 20, len(records)])):
            bench.saved.put(cell, dice.choice([0, 255, 0xFFFF, dice.randrange(0x10000)]))
        before, bench = bench.cells, bench.restarted()
        assert bench.cells == before


def test_the_marks_of_crashes_are_blanked_only_with_the_save_in_the_spare():
    nvm = Bench().choose(leds="off").restarted().flash[0][:-256] + (b"!." * 100).ljust(256, b"\xff")
    for lasts in range(0, 4 * 4096 + 1, 2048):
        bench = Bench(nvm=nvm, power_lasts=lasts)
        assert Bench("tabletop", *bench.flash).value("leds") == "off"
    assert bench.flash[0].endswith(b"\xff" * 256)
