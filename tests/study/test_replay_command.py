import json

import pytest
from study.samples import EXAMPLES, RECORD, RESULT, ROUNDS, start, with_line

from topspeed.host.cli import main


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, *options):
        (tmp_path / "log.txt").write_text(text)
        return main(["replay", "log.txt", *options]), *capsys.readouterr()

    return run


def test_a_round_is_explained_row_by_row(capsys):
    assert main(["replay", str(EXAMPLES / "sample.round")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:5] == [
        "Round 1 (line 2). Referee: classic for White, classic for Black.",
        "Row 1, worth 3: grey-circle red-flag green-moon yellow-cross purple-house",
        "  Black gets 3: no mistake, and the last card is theirs.",
        "Row 2, worth 2: purple-cross green-tree blue-circle grey-moon [grey-flag]",
        "  White gets 2: the first mistake is Black's grey-flag, with the colour of grey-moon.",
    ]
    assert lines[-2:] == [
        "White called TOP, but purple-star fits row 4. Black gets 3 for the TOP SPEED card.",
        "White 17, Black 10: White wins.",
    ]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("draw", "White 5, Black 5, and as many cards left: a draw."),
        ("equal-points-fewer-cards", "wins with fewer cards left"),
        ("first-mistake-decides", "with the symbol of"),
        ("bump", "Row 2, worth 2: empty, so nobody gets it."),
        ("bump", "Nobody called TOP, so the rows score as they stand."),
        ("whole-round-stuck", "called TOP with no card that fits."),
        ("whole-round-deck-emptied", "called TOP with no card left."),
    ],
)
def test_every_kind_of_result_has_its_words(name, words, capsys):
    main(["replay", str(ROUNDS / f"{name}.round")])
    assert words in capsys.readouterr().out


def test_the_coach_adds_its_review_in_words_and_as_data(replay):
    text = (EXAMPLES / "sample.round").read_text()
    plain, coached = replay(text)[1], replay(text, "--coach")[1]
    assert coached.startswith(plain + "The coach, to White:\n")
    assert (
        "At 17.4 s, grey-flag clashed with grey-moon in row 2, and gave away 2 points." in coached
    )
    result = json.loads(replay(text, "--coach", "--json")[1])
    first = result.pop("review")["black"][0]
    assert set(result.pop("praise")) == {"white", "black"}
    assert 2 not in first.pop("right_rows")
    assert result == json.loads(replay(text, "--json")[1])
    assert result["outcomes"][first.pop("action")] == "misplayed"
    assert round(first.pop("time"), -2) == 17_400
    assert first == {
        "kind": "mistake",
        "card": "grey-flag",
        "row": 2,
        "points": 2,
        "clashes_with": "grey-moon",
    }


@pytest.mark.parametrize("comment", ["# handicap none", "# handicap 1 2 3", "# handicap -5 0"])
def test_a_comment_that_only_looks_like_a_handicap_is_just_a_comment(replay, comment):
    text = RECORD.replace("arrows", comment + "\narrows")
    assert replay(text, "--coach", "--json") == replay(RECORD, "--coach", "--json")


def test_a_record_that_was_cut_short_is_said_to_be(replay):
    text = with_line(42, "# cut short: 1 more actions did not fit")
    assert "The record was cut short" in replay(text)[1]
    assert json.loads(replay(text, "--json")[1])["cut_short"]


def test_a_broken_record_is_one_line_and_the_others_are_scored(replay):
    status, out, err = replay(with_line(2, "referee") + RECORD, "--json")
    assert (status, json.loads(out)) == (2, RESULT)
    assert err == "topspeed: log.txt:2: referee needs 2 levels, White's and Black's, not 0\n"


def test_one_round_can_be_chosen(replay):
    status, out, err = replay(with_line(2, "referee") + RECORD * 2, "--round", "2")
    assert (status, err, out.count("Round ")) == (0, "", 1)
    assert out.startswith("Round 2 (line 44).")


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("ready\n", [], "log.txt: no record found"),
        ("", ["--watch"], "log.txt: no record found"),
        ("topspeed 1\n", ["--gif", "out.gif"], "log.txt:1: the record has no referee line"),
        (RECORD, ["--round", "2"], "no round 2; the last is round 1"),
        (RECORD, ["--round", "0"], "whole number from 1"),
        (RECORD, ["--json", "--watch"], "not allowed with"),
        (RECORD, ["--coach", "--watch"], "not allowed with"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_one_line(replay, text, options, cause):
    status, out, err = replay(text, *options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.round")]) == 2
    assert "gone.round: No such file" in capsys.readouterr().err


@pytest.mark.parametrize("file", [["-"], []])
def test_a_round_from_standard_input_is_scored_while_the_pipe_is_still_open(file):
    with start("replay", *file, "--json") as process:
        process.stdin.write(RECORD.encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == RESULT
    assert process.returncode == 0
