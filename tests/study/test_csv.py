"""`simulate --csv`: a table that pandas and spreadsheets read as it is."""

import io
import json
import shutil
import tracemalloc
from pathlib import Path

import pytest
from study.samples import EXAMPLES, read, start

from topspeed.host.cli import main
from topspeed.host.study.simulation import Plan, Simulation
from topspeed.host.study.spreadsheet import HEADING

DUEL = ["simulate", "--white", "club", "--black", "shadow", "--rounds"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read_csv(source):
    import pandas  # slow to import, so only where it is needed

    return pandas.read_csv(source)


def test_the_rows_add_up_to_the_summary_and_agree_with_the_records(capsys):
    files = ("--csv", "rounds.csv", "--records", "all.round")
    assert main([*DUEL, "250", "--handicap", "auto", "--workers", "2", "--json", *files]) == 0
    summary, table = json.loads(capsys.readouterr().out), read_csv("rounds.csv")
    assert list(table["round"]) == list(range(1, 251))
    assert not table.isna().any(axis=None)
    for column, key in (("winner", "wins"), ("ending", "endings")):
        assert {name: sum(table[column] == name) for name in summary[key]} == summary[key]
    for player in ("white", "black"):
        own = table.filter(like=player).rename(columns=lambda name: name.partition("_")[2])
        assert set(own.bot) == {summary["bots"][player]}
        for key in ("points", "cards_left", "mistakes", "taken_back", "slips"):
            assert round(own[key].mean(), 3) == summary[key][player]
        pace = own.busy_seconds.sum() / own.cards_moved.sum()
        assert round(pace, 3) == summary["seconds_per_card"][player]
        assert round(own.handicap_ms[4::10].mean()) == summary["sitting"][4]["handicap"][player]
    seconds = table.seconds.agg(["mean", "min", "max"])
    assert list(seconds) == pytest.approx(list(summary["round_seconds"].values()), abs=0.06)
    replayed = [(it["winner"], it["score"]["black"]) for it in read(Path("all.round").read_bytes())]
    assert list(zip(table.winner, table.black_points, strict=True)) == replayed


def table_of(white, black, rounds=1):
    simulation = Simulation(Plan((white, black), rounds, keeps_rows=True), lambda *_: None)
    return read_csv(io.StringIO(HEADING + simulation.play_batch(0).rows))


def test_an_unfinished_round_is_a_draw_here_too():
    (row,) = table_of("quitter", "quitter").itertuples()
    assert (row.winner, row.ending, row.seconds) == ("draw", "unfinished", 600)


@pytest.mark.parametrize(
    ("file", "cell"),
    [
        *((name, "./" + name) for name in ("=1+1.py", "+a.py", "-a.py", "@SUM(1).py", " =a.py")),
        *((name, name) for name in ("a,b.py", "älykäs.py", "1.py")),
    ],
)
def test_a_bots_name_stays_text_and_still_names_its_file(file, cell):
    shutil.copy(EXAMPLES / "steady.py", file)
    assert list(table_of("club", f"{file}:Steady").black_bot) == [f"{cell}:Steady"]
    assert Path(cell).samefile(file)


def test_memory_stays_flat():
    def peak(rounds):
        tracemalloc.start()
        try:
            assert (
                main(
                    [
                        *DUEL,
                        str(rounds),
                        "--white",
                        "dumper",
                        "--workers",
                        "1",
                        "--csv",
                        "rounds.csv",
                    ]
                )
                == 0
            )
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # what is imported on the way would hide a leak
    usual = peak(200)
    assert peak(1500) - usual < Path("rounds.csv").stat().st_size / 4


def test_only_a_table_of_rounds_is_replaced(capsys):
    Path("marks.csv").write_text("round,pupil,mark\n1,A,9\n")
    assert main([*DUEL, "1", "--csv", "marks.csv"]) == 2
    assert "marks.csv: it exists and is not a table of rounds" in capsys.readouterr().err
    assert Path("marks.csv").read_text() == "round,pupil,mark\n1,A,9\n"
    Path("old.csv").write_text(HEADING + "old\n" * 5)
    assert main([*DUEL, "1", "--csv", "old.csv", "--white", "gone.py:Bot"]) == 2
    assert len(read_csv("old.csv")) == 5
    assert main([*DUEL, "1", "--csv", "old.csv"]) == 0
    assert len(read_csv("old.csv")) == 1


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs /dev/stdout")
def test_a_table_in_a_pipe_has_no_report_after_it():
    out, err = start(*DUEL, "3", "--csv", "/dev/stdout").communicate()
    assert len(read_csv(io.BytesIO(out))) == 3
    assert b"3 rounds, seed 0" in err
