"""`topspeed.game` on a board's flash and drive, with no screen, keys or clock."""

import binascii
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

from topspeed.host.install import spare
from topspeed.host.machine.clock import PowerCut
from topspeed.host.machine.drive import Drive
from topspeed.host.machine.flash import Flash
from topspeed.host.machine.importer import Importer, module_of
from topspeed.host.machine.models import MODELS
from topspeed.host.machine.modules.standard import SHARED_WITH_PC
from topspeed.host.sources import firmware_files
from topspeed.rules.cards import WHITE
from topspeed.rules.deal import ARROW_CARDS
from topspeed.rules.record import Record
from topspeed.rules.round import BOOK, TOP

BLANK_SPARE = spare.blank()
RECORD_SIZE = 64
# Each was made by playing its release. Never make one anew.
SAVES = Path(__file__).parent / "saves"
VERSION_1 = (SAVES / "version-1.nvm").read_bytes()
VERSION_2 = (SAVES / "version-2.nvm").read_bytes()


def record(version, data):
    body = b"TS" + bytes([version]) + data.ljust(RECORD_SIZE - 5, b"\0")
    return body + (binascii.crc32(body) & 0xFFFF).to_bytes(2, "little")


@cache
def _sources():
    return {name: path.read_bytes() for name, path in firmware_files().items()}


class _SourceDrive(Drive):
    """Nothing is baked or rewritten for it, and boot.py has run."""

    def __init__(self, spare_file):
        self.files = _sources() | ({spare.PATH: spare_file} if spare_file else {})
        self._origins = {}
        self.reset()
        self.is_writable = True


class Bench:
    """It is on from the start, unless the `power_lasts` too few bytes. `settings` are as read."""

    def __init__(
        self, board="tabletop", nvm=None, spare_file=BLANK_SPARE, power_lasts=None, **settings
    ):
        self.board, model = board, MODELS[board]
        self.nvm = Flash(nvm, model.is_rp2)
        self.nvm.power_lasts = power_lasts
        self._drive = drive = _SourceDrive(spare_file)
        self._built_in = {
            "microcontroller": module_of("microcontroller", nvm=self.nvm),
            "os": module_of(
                "os",
                sync=lambda: drive.sync(self.nvm),
                uname=lambda: SimpleNamespace(sysname=model.chip),
            ),
        }
        self.importer = Importer(self._find, {"open": drive.open, "print": lambda line: None})
        self._built_in["sys"] = module_of("sys", modules=self.importer.modules)
        self.options, self.results = self._load("options"), self._load("results")
        with suppress(PowerCut):
            self.saved = self._load("loading").open_save(settings)
            has_fixed_seats = board != "tabletop"
            self.session = self._load("session").Session(
                self.saved, Record(), has_fixed_seats, 7, ARROW_CARDS
            )

    def _find(self, name):
        if name in SHARED_WITH_PC:
            return import_module(name)
        return self._built_in.get(name) or self._drive.module_source(name)

    def _load(self, name):
        return self.importer.load("topspeed.game." + name)

    @property
    def flash(self):
        """All that outlasts the power."""
        return bytes(self.nvm), self._drive.files.get(spare.PATH)

    @property
    def cells(self):
        return list(self.saved.cells)

    def restarted(self):
        self.session.save()
        return Bench(self.board, *self.flash)

    def records(self, who):
        return self._load("records").Records(self.saved, who)

    def value(self, name, player=WHITE):
        return self.options.value(self.session, name, player)

    def choose(self, player=WHITE, **values):
        for name, value in values.items():
            self.options.choose(self.session, name, value, player)
        return self

    def begin(self):
        self.session.set_up()
        return self.session.begin()

    def play(self, *winners):
        """Rounds in which the winner lays a card, and the loser calls a false TOP that is heard."""
        for winner in winners:
            play = self.begin()
            judge, round_ = self.importer.load("topspeed.rules.referee").judge, play.round
            judge(round_, 6500, winner, 0)
            levels, round_.levels = round_.levels, (BOOK, BOOK)
            judge(round_, 7000, 1 - winner, TOP)
            round_.levels = levels
            verdict = self.results.settle(self.session)
            assert verdict.winner == winner
        return verdict
