"""code.py starts only the game that it came with."""

import pytest

from topspeed import __version__
from topspeed.host.machine import Machine
from topspeed.host.sources import ROOT


def test_code_py_bears_the_packages_version():
    assert f'\nVERSION = "{__version__}"' in (ROOT / "code.py").read_text("utf-8")


@pytest.mark.parametrize(
    ("first_module", "advice"),
    [
        ('__version__ = "1.0.0"', "delete the topspeed"),
        ('raise ValueError("incompatible .mpy file")', "read the game's bytecode."),
    ],
)
def test_a_board_keeps_saying_what_to_do_and_runs_nothing_else(first_module, advice):
    with Machine(files={"boot.py": None}) as machine:
        machine._interpreter._drive.files["topspeed/__init__.py"] = first_module.encode()
        machine.run(15_000)
        assert machine.console.count(advice) == 2
        assert not [name for name in machine.modules if name.startswith("topspeed.")]
