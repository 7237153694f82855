"""The save at power-on: read, migrated, checked, and overruled by settings.toml."""

from __future__ import annotations

from array import array
from binascii import crc32

from topspeed.device.crashes import is_short_of_marks
from topspeed.device.log_state import LogState
from topspeed.device.save_log import IMAGE_SIZE, VERSION, SaveLog
from topspeed.device.save_reader import read_save, records_in, tidied_rest
from topspeed.game.cells import CELLS, COMPUTER, MIGRATED, OPPONENT, RIVAL, SEAT, SEATING, WHO
from topspeed.game.migration import migrate
from topspeed.game.options import OPTIONS, PERSONAL, numbers
from topspeed.game.save import SAVED_AS, Save, start_of
from topspeed.game.seating import who_sits_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def open_save(settings: dict[str, Any]) -> Save:
    defaults = array("H", bytes(2 * CELLS))
    for name in OPTIONS:
        for cell in _cells_of(name):
            defaults[cell] = OPTIONS[name][1]
    state = LogState([cell for cell in range(CELLS) if defaults[cell]], IMAGE_SIZE)
    cells, log = defaults[:], SaveLog(state)
    is_from_spare = read_save(log, cells)
    older = [each for each in records_in(log.nvm) if 0 < each[0] < VERSION]
    if older:
        checksum = crc32(older[-1][1]) & 0xFFFF
        # The spare has them already if the power went while they were being replaced.
        if not is_from_spare or cells[MIGRATED] != checksum:
            migrate(cells, defaults, older)
        cells[MIGRATED], state.nvm_has_save = checksum, not is_from_spare
    _mend(cells, defaults)
    if older or is_from_spare or is_short_of_marks():  # a zip would blank the spare
        log.rewrite(cells, tidied_rest(log))  # now, while the heap has room for all of the nvm
    saved = Save(cells, state)
    _override(saved, settings)
    return saved


def _cells_of(name: str) -> list[int]:
    cell = OPTIONS[name][0]
    if name in PERSONAL:
        return [start_of(who) + cell for who in range(COMPUTER + 1)]
    return [cell, cell + 1] if name == "who" else [cell]


def _mend(cells: array[int], defaults: array[int]) -> None:
    for name in OPTIONS:
        allowed = numbers(name)
        for cell in _cells_of(name):
            if cells[cell] not in allowed:
                cells[cell] = defaults[cell]
    cells[SEAT] &= 1
    cells[RIVAL] *= cells[RIVAL] in SAVED_AS
    cells[WHO + 1] *= cells[WHO + 1] != cells[WHO]


def _override(saved: Save, settings: dict[str, Any]) -> None:
    """Of two values, Black's is the computer's too."""
    saved.language = settings.get("language", saved.language)
    if "opponent" in settings:
        saved.overrides.update({OPPONENT: SAVED_AS[settings["opponent"]], SEAT: 0})
    if "seating" in settings:
        saved.overrides[SEATING] = int(settings["seating"] == "side")
    players = who_sits_at(saved, 0), who_sits_at(saved, 1), COMPUTER
    for setting, name in zip(("referee", "handicap", "gentle"), PERSONAL):
        if setting in settings:
            white, black = settings[setting]
            for who, number in zip(players, (white, black, black)):
                saved.overrides[start_of(who) + OPTIONS[name][0]] = int(number)
