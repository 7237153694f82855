"""People at an emulated device. They know the deal from its seed, and the table from the rules."""

from __future__ import annotations

import io
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tools.emulator.flash import NVM, flash_image
from tools.emulator.handheld import DRIVE_KIB, RADIO_KIB, start_up_code
from tools.emulator.pico import Pico
from topspeed.boards import board_named
from topspeed.device.roles import JUMP_KEY, ROLE_NAMES, SEAT_NAMES
from topspeed.host.install.bundle import drive_files
from topspeed.host.study.records import RecordedRound, read_records
from topspeed.rules.cards import BLACK, NO_CARD, NOBODY, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.record import LAST_LINE
from topspeed.rules.referee import judge
from topspeed.rules.round import CLASSIC, PASS, TOP, Round
from topspeed.rules.table import ROWS

SEED = 7
COUNTDOWN_MS = 1500
HOLD_MS = 500
TURN_MS = 230  # the referee wants a look of 200 ms at each card
CALM_MS = 1200  # after a race, a key counts only once the screen is up and the hands have rested


def toml(**settings: object) -> str:
    return "".join(f'TOPSPEED_{name.upper()} = "{value}"\n' for name, value in settings.items())


def settings_file(**settings: object) -> str:
    """With a fixed seed, unless another is given."""
    return toml(**{"seed": SEED} | settings)


def installed_game(
    uf2: Path,
    files: Mapping[str, str] | None = None,
    without_kib: int = 0,
    board: str = "tabletop",
    **settings: object,
) -> bytes:
    """The flash of a Pico with that board's build, a fixed seed, and `files` added or replaced."""
    added = {"settings.toml": settings_file(**settings), **(files or {})}
    drive = drive_files(board, changes={path: text.encode() for path, text in added.items()})
    return as_on_the_board(uf2, drive, board, without_kib)


def as_on_the_board(uf2: Path, drive: dict[str, bytes], board: str, without_kib: int = 0) -> bytes:
    """The flash of a Pico that has that board's pins, display, memory and size of drive."""
    wiring = board_named(board)
    ahead = start_up_code(wiring)
    if without_kib := without_kib or RADIO_KIB.get(wiring.ids[0], 0):
        # 1 KiB each, with its header and the collector's tables. One block would waste 5 kB more.
        ahead += f"ballast = [bytearray(976) for _ in range({without_kib})]\n".encode()
    if ahead:
        drive = drive | {"code.py": ahead + drive["code.py"].replace(b"from __future__", b"#")}
    return flash_image(uf2, drive, DRIVE_KIB.get(wiring.ids[0], 1024))


def running_game(
    uf2: Path,
    board: str,
    files: Mapping[str, str] | None = None,
    without_kib: int = 0,
    nvm: bytes = b"",
    **settings: object,
) -> Pico:
    flash = bytearray(installed_game(uf2, files, without_kib, board, **settings))
    flash[NVM : NVM + len(nvm)] = nvm
    return Pico(bytes(flash), board_named(board))


class Press(NamedTuple):
    contact: float  # ms since power-on
    player: int
    action: int


class Players:
    """They sit opposite each other, at key grids. `is_alone`: Black is the computer."""

    def __init__(self, pico: Pico, is_alone: bool = False, bounce: float = 0) -> None:
        self.pico = pico
        self.is_alone = is_alone
        self.bounce = bounce
        self._dealer = Dice(SEED)

    def start(self, levels: tuple[int, int] = (CLASSIC, CLASSIC)) -> None:
        """From the waiting table to just before GO."""
        if not self.is_alone:
            self._lay(BLACK, 0, self.pico.now)
            self.pico.run(50)
        self._lay(WHITE, 0, self.pico.now)
        self.go = self.pico.now + COUNTDOWN_MS
        self.round = Round(shuffled_deal(self._dealer), levels)
        self.presses: list[Press] = []
        self.pico.run(self.go - 1 - self.pico.now)

    def press(self, player: int, action: int, at: float) -> None:
        """Plan a press. It must be no earlier than the last one."""
        if action < PASS:
            at = self._lay(player, action, at)
        else:
            self.tap(player, ROLE_NAMES[action], at)
        self.presses.append(Press(at, player, action))
        judge(self.round, int(at - self.go), player, action)

    def tap(self, player: int, role: str, at: float | None = None) -> None:
        self.pico.tap(f"{SEAT_NAMES[player]} {role}", at, 30, self.bounce, self.is_alone)

    def good_action(self, player: int, avoided_row: int | None = None) -> int:
        """The shortest row that the card fits, or else a pass, or a true TOP."""
        table, card = self.round.table, self.round.decks[player].top
        if self.round.fitting_card(player) == NO_CARD:
            return TOP
        rows = [row for row in range(ROWS) if row != avoided_row and table.fits(card, row)]
        return min(rows, key=table.lengths.__getitem__, default=PASS)

    def play_out(self, players: tuple[int, ...] = (WHITE, BLACK)) -> RecordedRound:
        """Take turns without a mistake until someone calls."""
        at = self.pico.now + TURN_MS
        while self.round.caller == NOBODY:
            player = players[len(self.presses) % len(players)]
            self.press(player, self.good_action(player), at)
            at = self.presses[-1].contact + TURN_MS / len(players)
        return self.await_record()

    def await_record(self) -> RecordedRound:
        self.pico.run_until(LAST_LINE, self.presses[-1].contact - self.pico.now + 5000)
        *_, record = read_records(io.BytesIO(self.pico.trace.console.encode()))
        assert isinstance(record, RecordedRound), record
        return record

    def return_to_table(self) -> None:
        """Past the scoring and the result."""
        for _ in range(2):
            self.pico.run(CALM_MS)
            self.tap(WHITE, "play" if self.pico.profile.controls == "cursor" else "far-1")
        self.pico.run_until("ready")

    def _lay(self, player: int, row: int, at: float) -> float:
        """Return the time at which the card is laid."""
        self.tap(player, ROLE_NAMES[row if player == WHITE else ROWS - 1 - row], at)
        return at


class CursorPlayers(Players):
    """They move a cursor over the rows, with a button for each role."""

    _STEP_MS = 50

    def __init__(self, pico: Pico, is_alone: bool = False, bounce: float = 0) -> None:
        super().__init__(pico, is_alone, bounce)
        self._cursors = [0, 0]

    def start(self, levels: tuple[int, int] = (CLASSIC, CLASSIC)) -> None:
        self._cursors = [0, 0]
        super().start(levels)

    def press(self, player: int, action: int, at: float) -> None:
        if action == TOP and TOP not in self._keys():
            self.pico.tap(f"{SEAT_NAMES[player]} pass", at, HOLD_MS + 20, 0, self.is_alone)
            for each, time in ((PASS, at), (TOP, at + HOLD_MS)):
                self.presses.append(Press(time, player, each))
                judge(self.round, int(time - self.go), player, each)
        else:
            super().press(player, action, at)

    def _keys(self) -> bytes:
        return self.pico.profile.key_map(self.is_alone)

    def _lay(self, player: int, row: int, at: float) -> float:
        """The cursor goes the shortest way, ahead of that time if it can."""
        steps = {"next": 1, "prev": -self.pico.profile.prev_rows[self.is_alone]}
        steps |= {ROLE_NAMES[JUMP_KEY]: ROWS // 2} if JUMP_KEY in self._keys() else {}
        ways = (way for count in range(ROWS) for way in product(steps, repeat=count))
        rows = (row - self._cursors[player]) % ROWS
        way = next(way for way in ways if sum(map(steps.__getitem__, way)) % ROWS == rows)
        at = max(at, self.pico.now + len(way) * self._STEP_MS)
        for left, role in enumerate(way, -len(way)):
            self.tap(player, role, at + left * self._STEP_MS)
        self._cursors[player] = row
        self.tap(player, "play", at)
        return at


def players_at(pico: Pico, is_alone: bool = False, bounce: float = 0) -> Players:
    kind = CursorPlayers if pico.profile.controls == "cursor" else Players
    return kind(pico, is_alone, bounce)
