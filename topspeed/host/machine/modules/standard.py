"""The modules that a PC has too, but in which a board differs."""

from __future__ import annotations

import sys
from types import ModuleType, SimpleNamespace
from typing import NamedTuple

from topspeed.host.machine.console import Console, format_exception
from topspeed.host.machine.drive import Drive
from topspeed.host.machine.hardware import Hardware
from topspeed.host.machine.importer import module_of

# These are near enough a board's to be used as they are. Any other is missing, as on a board.
SHARED_WITH_PC = (
    "__future__", "array", "binascii", "collections", "errno", "io", "json", "math", "micropython",
    "re", "struct",
)  # fmt: skip
_VERSION = (10, 0, 0)
_RANDOM_NAMES = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")


class Uname(NamedTuple):
    sysname: str
    nodename: str
    release: str
    version: str
    machine: str


def standard_modules(
    hardware: Hardware, drive: Drive, console: Console, loaded: dict[str, ModuleType]
) -> list[ModuleType]:
    model = hardware.model
    release = ".".join(map(str, _VERSION))
    uname = Uname(
        model.chip, model.chip, release, f"{release} simulated", f"{model.title} with {model.chip}"
    )

    def uptime_ms() -> int:
        hardware.read_ticks()
        return hardware.clock.now - hardware.reset_at

    return [
        # The heap is not simulated: it always looks as it does at the start.
        module_of(
            "gc", collect=lambda: None, mem_alloc=lambda: 0, mem_free=lambda: model.free_heap
        ),
        module_of(
            "os",
            listdir=drive.listdir,
            stat=drive.stat,
            sync=lambda: drive.sync(hardware.nvm),
            uname=lambda: uname,
            urandom=hardware.entropy.randbytes,
        ),
        module_of("storage", remount=drive.remount),
        module_of("random", **{name: getattr(hardware.entropy, name) for name in _RANDOM_NAMES}),
        module_of(
            "sys",
            exit=sys.exit,
            implementation=SimpleNamespace(name="circuitpython", version=(*_VERSION, "")),
            modules=loaded,
            path=["", "/", ".frozen", "/lib"],
            stdout=console,
        ),
        module_of(
            "time",
            monotonic=lambda: uptime_ms() / 1000,
            monotonic_ns=lambda: uptime_ms() * 1_000_000,
            sleep=hardware.sleep,
        ),
        module_of(
            "traceback", format_exception=format_exception, print_exception=console.print_exception
        ),
    ]
