"""A language that someone has added: written for an earlier release, or spoilt by a slip."""

import codecs
import configparser
import unicodedata
from pathlib import Path

import pytest

from firmware import words
from firmware.table import Table
from topspeed.boards import board_named
from topspeed.host.bake import baking, board_files, language_remarks
from topspeed.host.bake.folder import ArtFile, laid_over
from topspeed.host.bake.languages import check_languages, own_languages
from topspeed.host.errors import BadInput

RELEASED = Path(__file__).parent / "released"
RELEASES = ("9438f98", "ed95e23")
SWEDISH = "[table]\nlanguage = Svenska\nstart = Börja\n\n[menu]\nplay = Spela\n"


def added(content, is_stored=False, code="sv"):
    content = content.encode() if isinstance(content, str) else content
    return ArtFile(f"languages/{code}.txt", content, f"{code}.txt", is_stored)


def texts_in(file):
    with laid_over([file]):
        return {each.code: each.texts for each in own_languages()}[file.source[:-4]]


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + SWEDISH.replace("\n", "\r\n").encode(),
        SWEDISH.replace("\n", "\r"),
        SWEDISH.replace(" = ", "=").replace("start", "Start").replace("[menu]", "[ Menu ]"),
        SWEDISH.replace("\n", " \t\n  ") + "# slut\nready =",
        unicodedata.normalize("NFD", SWEDISH),
    ],
    ids=["notepad", "old mac", "typed freely", "indented", "accents apart"],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    expected = {"table/language": "Svenska", "table/start": "Börja", "menu/play": "Spela"}
    assert texts_in(added(content)) == expected


@pytest.mark.parametrize(
    ("line", "slip"),
    [
        ("sound = Ljud på".encode("cp1252"), "this is not UTF-8"),
        (b"suond = Ljud", "the game has no [menu] suond; is it [menu] sound?"),
        (b"sound Ljud", '"sound Ljud" is neither a [section] nor a name = value'),
        (b"= Ljud", '"Ljud" is neither'),
        (b"play = Lek", "[menu] play is there twice"),
        (b"sound = Ljud {}", "sound needs no {}"),
        (b"sound.values = Av|Mer|Mest", "sound.values needs 2 words"),
    ],
)
def test_a_slip_is_named_with_its_line_and_only_a_stored_file_goes_on_without_it(line, slip):
    content = SWEDISH.encode() + line + b"\ndone = Klar"
    with laid_over([added(content)]), pytest.raises(BadInput) as error:
        check_languages()
    assert str(error.value).startswith(f"sv.txt:7: {slip}")
    with laid_over([added(content, is_stored=True)]):
        assert check_languages()[0] == f"Left out: {error.value}"
    assert texts_in(added(content, is_stored=True)) == texts_in(added(SWEDISH + "done = Klar"))


@pytest.mark.parametrize(
    ("file", "slip"),
    [
        (added(SWEDISH.encode("utf-16")), "sv.txt:1: this is not UTF-8; save the file as that"),
        (added(""), "sv.txt:1: it has no texts"),
        (added(SWEDISH, code="svenska"), "svenska.txt: name it by a code of up to five letters"),
    ],
)
def test_a_file_that_is_no_language_gets_one_line_and_is_not_baked(file, slip):
    with laid_over([file._replace(is_stored=True)]):
        (remark,) = check_languages()
        assert slip in remark
        assert [language.code for language in own_languages()] == ["en", "fi"]


def test_what_is_missing_is_named():
    whole = (words.FOLDER / "fi.txt").read_text("utf-8")
    with laid_over([added(whole.replace("\nbumped =", "\n# bumped =", 1))]):
        assert check_languages() == [
            "sv.txt: English fills in for the 1 that it lacks:\n  [table] bumped"
        ]


def test_an_edited_finnish_changes_only_its_own_lines():
    edited = texts_in(added("[menu]\nplay = Pelaa nyt", code="fi"))
    assert edited == own_languages()[1].texts | {"menu/play": "Pelaa nyt"}


UNFIT = (
    "[keys.buttons]\nup = Вверх\n"
    "[menu]\nplay = Spela\nsound = " + "Ljud" * 30 + "\ndone = Klar: <valikko>\n"
    "[players]\nkeys = Spelare|Sida\n"
)


def test_what_a_board_cannot_show_is_named_and_nothing_is_baked():
    with laid_over([added(UNFIT.replace("Вверх", "Upp"))]), pytest.raises(BadInput) as error:
        board_files("pybadge")
    slips = sorted(str(error.value).splitlines())
    assert [slip.partition(" on a screen of 160x128, ")[0] for slip in slips] == [
        f"sv.txt:{line}:" for line in (5, 6, 8)
    ]
    assert "does not fit" in slips[0] and "<key>" in slips[1] and "three words" in slips[2]


@pytest.mark.parametrize(
    ("board", "text"),
    [
        ("pybadge", "[menu]\nsound = Ljud och musik i spelet nu"),
        ("tabletop", "[keys.caps]\nmenu = knappen för menyn"),
    ],
)
def test_a_text_that_crowds_one_of_ours_out_is_the_one_that_is_named(board, text):
    with laid_over([added(text)]), pytest.raises(BadInput, match="^sv.txt:2: .* does not fit$"):
        baking.bake(board_named(board), ["sv"], has_marks=False)


def test_in_a_stored_language_english_fills_in_for_just_that():
    with laid_over([added(UNFIT, is_stored=True)]):
        remarks = language_remarks("pybadge")
    assert sorted(int(remark.split(":")[2]) for remark in remarks) == [2, 5, 6, 8]
    assert "which the font lacks" in remarks[0]


def test_no_stored_text_can_stop_an_update():
    names = [name.split("/") for name in words.texts_of("en")]
    files = [
        added("".join(f"[{part}]\n{name} = {text}\n" for part, name in names), True, f"x{number}")
        for number, text in enumerate(["|||", "{}", "W" * 12, "(x) <browse>"])
    ]
    with laid_over(files):
        assert board_files("pybadge")["topspeed/board.txt"] == b"pybadge en fi x0 x1 x2 x3\n"


@pytest.mark.parametrize("code", ["en", "fi"])
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_file_has_no_slip_and_keeps_every_text_that_still_has_a_place(release, code):
    path = RELEASED / release / f"{code}.txt"
    with laid_over([added(path.read_bytes())]):
        (remark,) = check_languages()
        assert "English fills in" in remark
    old = configparser.ConfigParser(delimiters="=", interpolation=None)
    old.read(path, encoding="utf-8")
    kept = [name for name in words.texts_of("en") if old.has_option(*name.split("/"))]
    texts = texts_in(added(path.read_bytes()))
    assert len(kept) > 90
    for name in kept:
        text = " ".join(old.get(*name.split("/")).split())
        is_hint = name in ("table/start", "table/more", "table/alone", "table/two")
        assert texts[name] == (text.partition(":")[0] if is_hint else text)


@pytest.fixture(scope="module")
def old_finnish():
    """A device that has both releases' Finnish, as x1 and x2."""
    files = [
        added((RELEASED / release / "fi.txt").read_bytes(), True, f"x{number}")
        for number, release in enumerate(RELEASES, 1)
    ]
    with laid_over(files):
        return board_files("tabletop", has_marks=True)


def test_the_first_releases_lists_are_on_the_screen_in_their_own_words(old_finnish):
    with Table(files=old_finnish, language="x1") as table:
        table.open("device")
        for line in ("Äänet:Päällä", "Valot:Normaali", "Näyttö:Kirkas", "Raidat:Pois"):
            assert table.view().shows_line(*line.split(":"))


def test_a_language_that_is_not_baked_in_is_asked_for_and_stays_the_choice(old_finnish):
    with Table(files=old_finnish) as table:
        table.set_up("device language", 3)
        table.power_cycle()
        assert table.published.language == "x2"
        nvm = bytes(table.nvm)
    on_the_drive = dict.fromkeys(("topspeed/languages/x2.txt", "topspeed/languages/._x2.txt"), "")
    with Table(files=on_the_drive, nvm=nvm) as table:
        table.set_up("device sound")
        table.power_cycle()
        assert table.published.language == "en"
        assert set(table.printed("x2")) == {
            "To use languages/x2.txt, run `topspeed flash` on a PC."
        }
        assert bytes(table.nvm) != nvm
        nvm = bytes(table.nvm)
    with Table(files=old_finnish | on_the_drive, nvm=nvm) as table:
        table.switch_on()
        assert table.published.language == "x2" and not table.printed("topspeed flash")


def test_settings_that_name_such_a_language_are_not_called_wrong():
    with Table(files={"topspeed/languages/sv.txt": SWEDISH}, language="sv") as table:
        table.switch_on()
        assert (table.scene, table.published.language) == ("ready", "en")
