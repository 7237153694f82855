"""The shipped parts list buys all that is on the board, and its total is the manual's."""

import csv
import re

import pytest

from tools.guide.pages import DOCS


@pytest.fixture
def rows(shipped):
    return list(csv.DictReader(shipped("parts.csv").decode("ascii").splitlines()))


def references(marked):
    if run := re.fullmatch(r"(\D+)(\d+) to \D+(\d+)", marked):
        return [f"{run[1]}{number}" for number in range(int(run[2]), int(run[3]) + 1)]
    return marked.split()


def test_every_part_of_the_schematic_is_bought_once_by_its_makers_number(rows, shipped):
    soldered = [row for row in rows if row["marked"]]
    for row in soldered:
        assert int(row["how many"]) == len(references(row["marked"]))
        assert row["part number"] and row["maker"] != "any"
    drawn = set(re.findall(r'id="(\w+)\.', shipped("schematic.svg").decode()))
    bought = [reference for row in soldered for reference in references(row["marked"])]
    assert sorted(bought) == sorted(drawn - {"J4"})  # which is only holes for wires


def test_the_total_adds_up_and_the_manual_gives_it_as_an_estimate(rows):
    *prices, total = (float(row["estimated US dollars"]) for row in rows)
    assert sum(prices) == pytest.approx(total)
    manual = (DOCS / "circuit-board.md").read_text("utf-8")
    assert f"an estimated {round(total, -1):.0f} US dollars" in manual
