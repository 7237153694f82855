"""One install at a time on a drive: a second would back up the first's files over the owner's."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from topspeed.host.errors import BadInput

if sys.platform == "win32":
    import tempfile

    from filelock import FileLock

    from topspeed.host.install.drive import real_path
    from topspeed.host.install.manifest import fingerprint

    def _lock(root: Path, held: ExitStack) -> None:
        """Windows cannot lock a folder."""
        name = fingerprint(os.fsencode(os.path.normcase(real_path(root))))
        held.enter_context(FileLock(Path(tempfile.gettempdir(), f"topspeed-{name}.lock"), 0))

else:
    import fcntl

    def _lock(root: Path, held: ExitStack) -> None:
        """On the folder itself, which holds for every user and every name of it."""
        descriptor = os.open(root, os.O_RDONLY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def alone_on(root: Path) -> Iterator[None]:
    """Nothing is written on the drive, and the lock ends with the process."""
    with ExitStack() as held:
        try:
            _lock(root, held)
        except (BlockingIOError, TimeoutError):
            raise BadInput(f"another install is at work on {root}; wait for it to end") from None
        except OSError:
            pass  # some network folders have no locks, and a board is never one of them
        yield
