"""`--art`, `--language` and `topspeed art`, as a maker meets them."""

import re
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from install.drives import FatImage, boot_out, contents, put, release
from install.test_uf2 import as_uf2, program
from PIL import Image

from topspeed.host.bake import PAGES_FILE, board_files
from topspeed.host.bake.folder import ArtFile, laid_over, our_files
from topspeed.host.bake.sources import palette, pictures_of
from topspeed.host.bake.tunes import read_tunes
from topspeed.host.install import bundle
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.drive import Drive, Space
from topspeed.host.install.fitting import fitted
from topspeed.host.install.form import usual_form
from topspeed.host.install.installer import carry_out, prepare
from topspeed.host.install.paths import BOARD_FILE, OWN_ART
from topspeed.screen import tunes

RELEASED = Path(__file__).parent.parent / "firmware" / "released"
BADGE = {"boot_out.txt": boot_out("pybadge")}  # its small screen is the quickest to bake
SWEDISH = "[table]\nlanguage = Svenska\nstart.short = Börja\n".encode()
STORED = "topspeed/languages/sv.txt"
NEW_DRIVE = ("sd/placeholder.txt", ".fseventsd/no_log", "settings.toml", "lib/x")
PINK = {"art/palette.ini": b"[table]\nfelt = hotpink\n"}


def ours(name):
    return our_files()[name].content.decode()


def over(name, text):
    return laid_over([ArtFile(name, text.encode(), name)])


@pytest.fixture
def badge(tmp_path):
    put(tmp_path / "badge", BADGE)
    return tmp_path / "badge"


def test_our_art_is_copied_out_over_nothing_and_unchanged_it_changes_nothing(topspeed, tmp_path):
    assert topspeed("art", "art").status == 0
    assert contents(tmp_path / "art") == {name: file.content for name, file in our_files().items()}
    topspeed("build", "--out", "drive", "--art", "art")
    assert contents(tmp_path / "drive") == drive_files("tabletop")
    put(tmp_path, PINK)
    assert "Copied 0 files" in topspeed("art", "art").out
    assert PINK.items() <= contents(tmp_path).items()


def test_play_shows_the_makers_colours_and_words(topspeed, tmp_path):
    put(tmp_path, PINK | {"sv.txt": SWEDISH, "sv.toml": b'TOPSPEED_LANGUAGE = "sv"'})
    put(tmp_path, {"look.txt": b"100 shot table.png\n"})
    play = "play", "--board", "pybadge", "--script", "look.txt", "--art", "art", "--language"
    shots = []
    for settings in ((), ("--settings", "sv.toml")):
        status, out, err = topspeed(*play, "sv.txt", *settings)
        assert status == 0 and "settings.toml" not in out
        assert "sv.txt: English fills in" in err
        shots.append(Image.open(tmp_path / "table.png").convert("RGB").copy())
    assert shots[0] != shots[1]
    assert any(
        red > 240 and 90 < green < 120 < blue for _, (red, green, blue) in shots[0].getcolors(9999)
    )


def test_a_plain_flash_keeps_art_and_a_language_whose_files_have_left_the_pc(topspeed, badge):
    put(badge.parent, PINK | {"sv.txt": SWEDISH})
    assert topspeed("flash", badge, "--art", "art", "--language", "sv.txt").status == 0
    before = contents(badge)
    assert before[BOARD_FILE] == b"pybadge en fi sv\n" and before[STORED] == SWEDISH
    for name in ("sv.txt", "art/palette.ini"):
        (badge.parent / name).unlink()
    (badge / PAGES_FILE).unlink()
    said = topspeed("flash", badge).err
    assert contents(badge) == before
    assert "art.zip stays; --our-art" in said and "sv.txt stays" in said
    (badge / STORED).unlink()
    topspeed("flash", badge, "--our-art")
    assert contents(badge) == BADGE | drive_files("pybadge")


def test_a_language_that_is_given_again_backs_the_old_one_up(topspeed, badge):
    put(badge.parent, {"sv.txt": SWEDISH, f"badge/{STORED}": b"[table]\nlanguage = Gammal"})
    assert "another was asked for" in topspeed("flash", badge, "--language", "sv.txt").out
    assert contents(badge)[STORED] == SWEDISH
    assert b"Gammal" in contents(badge)[f"topspeed-backup/{STORED}"]


@pytest.mark.parametrize("version", ["9438f98", "ed95e23"])
def test_an_update_bakes_in_a_language_that_was_added_to_a_release(topspeed, badge, version):
    old = {
        f"topspeed/languages/{path.name}": path.read_bytes()
        for path in (RELEASED / version).iterdir()
    }
    notepad = b"\xef\xbb\xbf" + old["topspeed/languages/fi.txt"].replace(b"\n", b"\r\n")
    theirs = {
        STORED: notepad,
        "topspeed/languages/._sv.txt": b"\0\5",
        "settings.toml": b'TOPSPEED_LANGUAGE = "sv"',
    }
    put(badge, release(old) | theirs)
    command = (
        ["flash", badge]
        if version == "ed95e23"
        else ["build", "--out", badge, "--board", "pybadge"]
    )
    assert topspeed(*command).status == 0
    after = contents(badge)
    assert after[BOARD_FILE] == b"pybadge en fi sv\n" and b"Tyhj" in after[PAGES_FILE]
    assert theirs.items() <= after.items() and not old.keys() & after.keys()


def test_on_a_pico_w_a_whole_language_takes_the_place_of_finnish(tmp_path):
    def unlike(line):
        return line[0] if b"<" in line[0] or b"(" in line[0] else line[0].replace(b"i", b"l")

    other = re.sub(rb"= .*", unlike, our_files()["words/fi.txt"].content)
    drive = FatImage(tmp_path / "drive", kb=508)
    drive.put(dict.fromkeys(NEW_DRIVE, b".") | {STORED: other})
    drive.put({"boot_out.txt": boot_out("raspberry_pi_pico_w")})
    with laid_over([ArtFile("languages/sv.txt", other, "sv.txt", is_stored=True)]):
        game, steps = fitted("tabletop", usual_form(), lambda files: prepare(drive, files))
        carry_out(drive, steps, lambda step: None)
    assert game.items() <= drive.contents().items()
    assert game[STORED] == other and game[BOARD_FILE] == b"tabletop en sv\n"


def test_what_is_too_large_is_refused_with_both_sizes(topspeed, badge, monkeypatch, tmp_path):
    put(tmp_path, {"art/palette.ini": b"# " + Random(1).randbytes(300_000).hex().encode()})
    monkeypatch.setattr(Drive, "space", lambda drive: Space(480 << 10, 512, 490 << 10))
    baked = {board: board_files(board) for board in ("pybadge", "picopad", "tabletop")}
    monkeypatch.setattr(bundle, "board_files", lambda board, without: baked[board])  # it is alike
    (tmp_path / "w.uf2").write_bytes(as_uf2(program("raspberry_pi_pico_w")))
    before = contents(tmp_path)
    for command in (
        ["flash", badge],
        ["build", "--zip", "--board", "picopad"],
        ["build", "--uf2", "w.uf2"],
    ):
        status, _, err = topspeed(*command, "--art", "art")
        assert status == 2 and re.search(
            r"holds only 490 kB, and this build takes [5-8]\d\d kB", err
        )
    assert contents(tmp_path) == before
    assert "too much for a Pico W" in topspeed("build", "--zip", "--art", "art").out


def test_a_zip_has_them_baked_in_and_brings_their_files(topspeed, tmp_path):
    put(tmp_path, PINK | {"sv.txt": SWEDISH})
    topspeed("build", "--zip", "--board", "pybadge", "--art", "art", "--language", "sv.txt")
    with ZipFile(tmp_path / "topspeed-pybadge.zip") as archive:
        assert {STORED, OWN_ART} <= set(archive.namelist())
        assert archive.read(BOARD_FILE) == b"pybadge en fi sv\n"


def test_damaged_art_on_the_drive_is_named_with_the_way_out(topspeed, refusal, badge):
    put(badge, {OWN_ART: b"PK"})
    assert "art.zip is damaged; give --art again, or --our-art" in refusal("flash", badge)
    assert topspeed("flash", badge, "--our-art").status == 0


# The file, what is replaced in it and by what, and what is said of that line.
SLIPS = [
    ("symbols.svg", 'id="moon"', 'id="mooon"', "the game has no mooon; is it moon?"),
    ("symbols.svg", 'id="moon"', 'id="circle"', "circle is there twice"),
    ("symbols.svg", '<circle cx="50" cy="50" r="46"/>', "", "circle draws nothing"),
    ("symbols.svg", '<g id="moon"', '<rect width="9" height="9"/><g id="moon"', "in no picture"),
    ("symbols.svg", '<g id="moon"', '<g id="moon', "this is not SVG"),
    ("symbols.svg", "M74 5A48", "M74 x5A48", "cannot be read"),
    ("faces.svg", '<g id="cat"', '<text>Cat</text><g id="cat"', "draws no <text>"),
    ("faces.svg", 'fill="#ff9040"', 'style="fill:url(#glow)"', "is not a plain colour"),
    ("palette.ini", "#28747c", "28747c", 'felt needs a colour such as #28747c, not "28747c"'),
    ("palette.ini", "felt =", "flet =", "no [table] flet; is it [table] felt?"),
    ("palette.ini", "felt =", "felt", "is neither a [section] nor"),
    ("tunes.txt", "A5 90\n", "A5 3000\n", '"A5 3000" must last from 10 to 2550 ms'),
    ("tunes.txt", "A5 90\n", "B#8 90\n", "is above B8"),
    ("tunes.txt", "    E5 10", "    H5 10", '"H5 10" is not a note'),
    ("tunes.txt", "A5 90\n", "A5 90, " * 101 + "\n", "tick has over 100 notes"),
    ("tunes.txt", "mistake =", "misstake =", "no misstake; is it mistake?"),
    ("font.txt", "7 0,8 4,8", "7 0;8 4,8", '"0;8" is not a point'),
    ("font.txt", "7 0,8 4,8", "7 0,8* 4,8", "starts and ends at a point that has no *"),
    ("sizes.ini", "logo = 88 32", "logo = 88", 'logo must be from half to twice "88 32"'),
    ("sizes.ini", "card = 13 14", "card = 20 14", "the table's parts do not fit"),
    ("words/en.txt", "row = Row {}", "row = Row", "row needs one {}"),
]


@pytest.mark.parametrize(("name", "old", "new", "said"), SLIPS, ids=lambda word: word[:20])
def test_a_slip_is_named_with_its_file_and_line_and_nothing_is_installed(
    refusal, badge, name, old, new, said
):
    line = ours(name).count("\n", 0, ours(name).index(old)) + 1
    put(badge.parent, {f"art/{name}": ours(name).replace(old, new, 1).encode()})
    message = refusal("flash", badge, "--art", "art")
    assert f"{Path('art', name)}:{line}: " in message and said in message
    assert contents(badge) == BADGE


def test_one_run_names_the_slips_of_every_file(topspeed, tmp_path):
    put(tmp_path, {"art/palette.ini": b"[table]\nfelt = x\nice = y", "art/tunes.txt": b"go = 9"})
    said = topspeed("build", "--zip", "--art", "art").err
    assert re.findall(r"(\w+\.\w+:\d)", said) == ["palette.ini:2", "palette.ini:3", "tunes.txt:1"]


def test_a_folder_or_file_that_the_game_would_not_use_is_named(refusal, tmp_path):
    put(tmp_path, {"none/cat.png": b"", "art/palette.ini.txt": b"", "art/._tunes.txt": b"\0"})
    assert "none has no art; `topspeed art DIR`" in refusal("play", "--art", "none")
    assert "palette.ini.txt: the game has no such file" in refusal("play", "--art", "art")
    assert "absent: No such file" in refusal("play", "--art", "absent")


def test_a_file_replaces_only_what_it_names():
    colours, sounds, pictures = palette(), read_tunes(), pictures_of("symbols.svg")
    with over("palette.ini", "\ufeff[Cards]\r\n Red=#F00\r\n"):
        assert palette() == colours | {"red": "#ff0000"}
    with over("tunes.txt", "go = a4 100, - 25,\n  c#5 2550,\n"):
        changed = {
            number: tune for number, tune in enumerate(read_tunes()) if tune != sounds[number]
        }
        assert changed == {tunes.GO: bytes([69, 10, 0, 2, 73, 255])}
    as_an_editor_saves = """<?xml version="1.0"?>
        <svg xmlns="http://www.w3.org/2000/svg" width="185mm" height="26mm" viewBox="0 0 700 100">
        <defs><marker id="m"><path d="M0 0H9"/></marker></defs>
        <g id="layer1" transform="translate(5 5)"><g id="moon" transform="translate(100 0)">
        <g id="g7"><path d="M10 10H90V90Z" style="fill:#000;stroke:none"/></g></g></g></svg>"""
    with over("symbols.svg", as_an_editor_saves):
        (part,) = pictures_of("symbols.svg")["moon"]
        corners = [(round(x), round(y)) for x, y in part.outlines[0]]
        assert corners == [(10, 10), (90, 10), (90, 90), (10, 10)]
        assert pictures_of("symbols.svg")["star"] == pictures["star"]
