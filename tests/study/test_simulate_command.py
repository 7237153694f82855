import json
import os
import signal
import sys
import time
from collections import Counter

import pytest
from PIL import Image
from study.samples import read, start

from topspeed.host import progress
from topspeed.host.cli import main
from topspeed.host.study.records import read_records
from topspeed.host.study.summary import wilson_interval
from topspeed.rules.auto_handicap import AUTO, handicaps, next_auto
from topspeed.rules.cards import BLACK
from topspeed.rules.referee import TAKEN_BACK
from topspeed.rules.round import PASS, STRICT

DUEL = ["simulate", "--white", "club", "--black", "masher", "--rounds"]


def simulate(capsys, *options):
    assert main([DUEL[0], "--workers", "1", *DUEL[1:], *map(str, options)]) == 0
    return capsys.readouterr().out


def test_a_seed_gives_the_same_rounds_with_any_number_of_workers(capsys, tmp_path):
    def run(seed, workers, rounds=350):
        path = tmp_path / "all.round"
        report = simulate(capsys, rounds, "--seed", seed, "--workers", workers, "--records", path)
        return report, path.read_text()

    alone = run(5, 1)
    assert alone == run(5, 3)
    assert not alone[1].startswith(run(6, 1, rounds=1)[1])


def test_the_report_agrees_with_a_replay_of_the_records(capsys, tmp_path):
    path = tmp_path / "all.round"
    options = ("--referee", "classic book", "--json", "--records", path)
    summary = json.loads(simulate(capsys, 250, *options))
    results = read(path.read_bytes())
    assert summary["rounds"] == len(results) == 250
    assert summary["referee"] == {"white": "classic", "black": "book"}
    assert Counter(summary["wins"]) == Counter(result["winner"] for result in results)
    assert summary["points"]["black"] == sum(result["score"]["black"] for result in results) / 250
    mistakes = sum(result["outcomes"].count("misplayed") for result in results)
    assert sum(summary["mistakes"].values()) == pytest.approx(mistakes / 250)
    false_calls = sum(result["caller"] != result["top"] for result in results)
    assert summary["endings"]["false_call"] == false_calls
    last_lines = [text.splitlines()[-1] for text in path.read_text().split("end of round\n")[:-1]]
    seconds = [int(line.split()[0]) / 1000 for line in last_lines]
    expected = {"mean": sum(seconds) / 250, "shortest": min(seconds), "longest": max(seconds)}
    assert summary["round_seconds"] == pytest.approx(expected, abs=0.06)


def test_the_table_shows_the_figures_of_the_json(capsys):
    wins = json.loads(simulate(capsys, 100, "--json"))["wins"]
    lines = [line.split() for line in simulate(capsys, 100).splitlines()]
    assert ["bot", "club", "masher"] in lines
    assert ["wins", str(wins["white"]), str(wins["black"])] in lines


def records_of(capsys, path, *options):
    summary = json.loads(simulate(capsys, *options, "--json", "--records", path))
    with path.open("rb") as stream:
        return summary, list(read_records(stream))


@pytest.mark.parametrize("bot", ["club", "masher"])
def test_no_card_moves_while_it_is_face_down(capsys, tmp_path, bot):
    options = ("--black", bot, "--handicap", "0 2700", "--referee", "strict")
    summary, records = records_of(capsys, tmp_path / "all.round", 20, *options)
    assert summary["handicap"] == {"white": 0, "black": 2700}
    looks = []
    for record in records:
        assert (record.handicaps, record.levels) == ((0, 2700), (STRICT, STRICT))
        face_up_at = 2700
        for (at, player, action), outcome in zip(record.actions, record.replay()[1], strict=True):
            if player == BLACK and action <= PASS:
                looks.append(at - face_up_at)
            if player == BLACK and outcome <= TAKEN_BACK:
                face_up_at = at + 2700 * (outcome != TAKEN_BACK)
    assert 200 <= min(looks) < 600


def test_a_gentle_child_never_slips(capsys):
    options = (50, "--white", "child", "--referee", "guided classic", "--json")
    assert json.loads(simulate(capsys, *options))["slips"]["white"] > 0.2
    assert json.loads(simulate(capsys, *options, "--gentle", "white"))["slips"]["white"] == 0


def test_the_automatic_handicap_follows_each_round_for_a_sitting(capsys, tmp_path):
    summary, records = records_of(capsys, tmp_path / "all.round", 25, "--handicap", "auto")
    for index, record in enumerate(records):
        last = records[index - 1]
        auto = next_auto(last.handicaps[0] - last.handicaps[1], (AUTO, AUTO), last.replay()[0])
        assert record.handicaps == (handicaps(auto, (AUTO, AUTO)) if index % 10 else (0, 0))
    assert [place["rounds"] for place in summary["sitting"]] == [3] * 5 + [2] * 5
    second = round(sum(record.handicaps[0] for record in records[1::10]) / 3)
    assert summary["sitting"][1]["handicap"]["white"] == second > 0
    assert f" {second:,} ms" in simulate(capsys, 25, "--handicap", "auto")


def test_confidence_intervals_match_the_textbook():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("rounds", [1, 200])
def test_the_plot_has_bars_for_the_side_that_wins(capsys, tmp_path, rounds):
    wins = json.loads(simulate(capsys, rounds, "--json", "--plot", tmp_path / "plot.png"))["wins"]
    with Image.open(tmp_path / "plot.png") as image:
        areas = {colour: area for area, colour in image.getcolors(2**20)}
    assert wins["white"] > wins["black"]
    assert areas[200, 120, 0] > 3 * areas.get((40, 88, 200), 0) + 1000


def test_progress_goes_to_standard_error(capsys, monkeypatch):
    monkeypatch.setattr(progress, "_LOG_INTERVAL_S", 0)
    main([*DUEL, "200", "--json"])
    out, err = capsys.readouterr()
    assert json.loads(out)["rounds"] == 200
    assert [line.split(",")[0] for line in err.splitlines()] == [
        "100 of 200 rounds",
        "200 of 200 rounds",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_reports_the_rounds_played_and_leaves_whole_records(tmp_path):
    path = tmp_path / "all.round"
    options = ("10000000", "--json", "--records", path, "--csv", tmp_path / "all.csv")
    with start(*DUEL, *options, start_new_session=True) as process:
        while process.poll() is None and not any(
            part.stat().st_size for part in tmp_path.iterdir()
        ):
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGINT)  # a terminal sends it to the workers too
        out, err = process.communicate()  # which also waits for every worker to let go
    rounds = json.loads(out)["rounds"]
    assert process.returncode == 130
    assert err.decode().splitlines()[-1] == f"Stopped after {rounds:,} of 10,000,000 rounds."
    assert b"Traceback" not in err
    assert [result["caller"] is not None for result in read(path.read_bytes())] == [True] * rounds
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 1 + rounds


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["0"], "--rounds: expected a whole number from 1"),
        (["many"], "not 'many'"),
        (["1", "--white", "expert"], "'expert' is no bot; choose rookie, "),
        (["1", "--white", "mine.py"], "your own as file.py:Name"),
        (["1", "--referee", "harsh"], "'harsh' is no level"),
        (["1", "--handicap", "2700"], "White's and Black's ms"),
        (["1", "--handicap", "0 6001"], "from 0 to 6,000, not '6001'"),
        (["1", "--gentle", "both", "--referee", "guided strict"], "but Black has strict"),
        (["1", "--pace", "199"], "--pace: expected a whole number from 200 to 10,000"),
        (["1", "--csv", "a", "--records", "a"], "named for two outputs"),
        (["1", "--seed", "-1"], "--seed"),
        (["1", "--workers", "0"], "--workers"),
        (["1", "--plot", "plot.svg"], "must end in .png"),
        (["1", "--records", "gone/all.round"], "there is no folder gone"),
        (["1", "--records", "."], "is a folder"),
    ],
)
def test_bad_input_gets_one_line(options, cause, capsys):
    assert main([*DUEL, *options]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
