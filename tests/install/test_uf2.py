"""`topspeed build --uf2`, written to flash the way an RP2040's bootloader does it."""

import struct

import pytest
from install.drives import FatImage, boot_out

from topspeed.host.install.bundle import drive_files

FLASH = 0x1000_0000
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
MB = 1 << 20
OLD_BYTE = 0x5A


def program(board_id="raspberry_pi_pico", version="10.0.0"):
    """As CircuitPython does, it names itself somewhere, and ends in the middle of a sector."""
    names = boot_out(version=version).splitlines()[0] + f"\0BOARD={board_id}\0".encode()
    return (bytes(range(240)) + names).ljust(19 * 256, b"\1")


def as_uf2(data, family=RP2040):
    total = len(data) // 256
    return b"".join(
        struct.pack("<8s6I", b"UF2\nWQ]\x9e", 0x2000, FLASH + 256 * n, 256, n, total, family)
        + struct.pack("<476sI", data[256 * n : 256 * (n + 1)], 0x0AB16F30)
        for n in range(total)
    )


def written_to_flash(uf2, family, size):
    """The bootloader erases at every 16th block, whatever its address; writing only clears bits."""
    flash = bytearray([OLD_BYTE]) * size
    for n, block in enumerate(struct.iter_unpack("<12x5I256s224x", uf2)):
        address, *header, data = block
        assert header == [256, n, len(uf2) // 512, family]
        at = address - FLASH
        if n % 16 == 0:
            flash[at & ~4095 : (at | 4095) + 1] = b"\xff" * 4096
        flash[at : at + 256] = bytes(map(int.__and__, flash[at : at + 256], data))
    return bytes(flash)


@pytest.mark.parametrize(
    ("board_id", "family", "drive_at", "size"),
    [
        ("raspberry_pi_pico", RP2040, MB, 2 * MB),
        ("raspberry_pi_pico_w", RP2040, 1540 * 1024, 2 * MB),
        ("raspberry_pi_pico2", RP2350, MB, 4 * MB),
        ("raspberry_pi_pico2_w", RP2350, 1540 * 1024, 4 * MB),
    ],
)
def test_one_file_writes_circuitpython_and_the_game(
    topspeed, tmp_path, board_id, family, drive_at, size
):
    (tmp_path / "plain.uf2").write_bytes(as_uf2(program(board_id), family))
    (tmp_path / "mine.toml").write_bytes(b"TOPSPEED_SEED = 7")
    assert (
        "replaces everything"
        in topspeed("build", "--uf2", "plain.uf2", "--settings", "mine.toml").out
    )
    flash = written_to_flash((tmp_path / f"topspeed-{board_id}.uf2").read_bytes(), family, size)
    assert flash.startswith(program(board_id))
    assert set(flash[drive_at - 4096 : drive_at]) == {OLD_BYTE}, "the saves are kept"
    drive = FatImage(tmp_path / "drive", flash[drive_at:])
    assert drive.read("settings.toml") == b"TOPSPEED_SEED = 7"
    assert drive_files("tabletop").items() <= drive.contents().items()


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"<html>Not found</html>", "not a whole UF2"),
        (b"", "not CircuitPython for a Pico"),
        (as_uf2(bytes(4096)), "not CircuitPython for a Pico"),
        (as_uf2(program("adafruit_feather_rp2040")), "use --zip for another board"),
        (as_uf2(program(version="8.2.10")), "needs 9.2.1 or later"),
        (as_uf2(program())[:-512], "cut short"),
    ],
    ids=["web page", "empty", "other program", "other board", "old", "cut short"],
)
def test_an_unfit_uf2_is_refused(refusal, tmp_path, content, reason):
    (tmp_path / "plain.uf2").write_bytes(content)
    assert reason in refusal("build", "--uf2", "plain.uf2")
    assert [path.name for path in tmp_path.iterdir()] == ["plain.uf2"]


def test_the_result_neither_replaces_its_source_nor_serves_as_one(topspeed, refusal, tmp_path):
    (tmp_path / "plain.uf2").write_bytes(as_uf2(program()))
    assert "reads that file" in refusal("build", "--uf2", "plain.uf2", "--out", "plain.uf2")
    topspeed("build", "--uf2", "plain.uf2", "--out", "game.uf2")
    assert "holds a drive already" in refusal("build", "--uf2", "game.uf2")
