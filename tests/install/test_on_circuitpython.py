"""What the installer makes, on real CircuitPython in the emulator."""

from tools.emulator.flash import flash_image
from tools.emulator.pico import Pico
from topspeed.host.install.bundle import drive_files
from topspeed.host.install.form import SOURCE
from topspeed.host.install.survey import PLACEHOLDER


def test_the_one_uf2_boots_to_the_waiting_table(uf2, topspeed, tmp_path):
    topspeed("build", "--uf2", uf2, "--out", "game.uf2")
    with Pico(flash_image(tmp_path / "game.uf2")) as pico:
        pico.run_until("ready")
        assert pico.trace.blits


def test_the_source_boots_too(uf2):
    with Pico(flash_image(uf2, drive_files("tabletop", SOURCE))) as pico:
        pico.run_until("ready")
        assert pico.trace.blits


def test_bytecode_over_an_older_source_says_what_to_delete(uf2):
    older = {"topspeed/__init__.py": b'__version__ = "1.0.0"'}
    with Pico(flash_image(uf2, drive_files("tabletop") | older)) as pico:
        pico.run_until("delete the topspeed")
        assert not pico.trace.blits


def test_bytecode_of_another_format_is_explained_in_words(uf2):
    files = drive_files("tabletop")
    files |= {path: b"C\5" + files[path][2:] for path in files if path.endswith(".mpy")}
    with Pico(flash_image(uf2, files)) as pico:
        pico.run_until("read the game's bytecode.")
        assert "Traceback" not in pico.trace.console


def test_a_makers_own_libraries_are_not_taken_for_the_games(uf2):
    theirs = dict.fromkeys(("neopixel.py", "lib/adafruit_st7789.py"), b"1 / 0")
    with Pico(flash_image(uf2, drive_files("tabletop") | theirs)) as pico:
        pico.run_until("ready")
        assert "Traceback" not in pico.trace.console


def test_a_half_installed_board_keeps_saying_so(uf2):
    with Pico(flash_image(uf2, {"code.py": PLACEHOLDER})) as pico:
        pico.run(10_000)
        assert pico.trace.console.count("half installed") == 2
