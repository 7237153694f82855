"""Every file that a command writes: `check_outputs` before the work, and `write_file` after it."""

from __future__ import annotations

import os
import secrets
import shutil
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from topspeed.host.errors import BadInput
from topspeed.rules.record import FIRST_LINE

_STANDARD_OUTPUT = 1


class Kind(NamedTuple):
    """A sort of file, and the bytes that every one starts with."""

    name: str
    start: bytes


GIF = Kind("a GIF", b"GIF8")
PNG = Kind("a PNG picture", b"\x89PNG")
RECORDS = Kind("a file of records", FIRST_LINE.encode())
SAVE = Kind("a save", b"")  # any file passes here: `SaveFile` looks closer
UF2 = Kind("a UF2 file", b"UF2\n")
ZIP = Kind("a zip file", b"PK\x03\x04")


def check_outputs(
    outputs: Iterable[tuple[Path | None, Kind]], inputs: Iterable[Path | None] = ()
) -> None:
    """Refuse an output that would destroy something, or cannot be written. None is skipped."""
    read = {_identity(path) for path in inputs if path}
    written = set()
    for path, kind in outputs:
        if path is None:
            continue
        with _named_errors(path):
            if _is_pipe(path):
                continue
            identity = _identity(path)
            if identity in read:
                raise BadInput(f"{path}: this command reads that file; name another to write")
            if identity in written:
                raise BadInput(f"{path}: named for two outputs; give each a name of its own")
            written.add(identity)
            if not is_standard_output(path):
                check_writable(path)
                _check_kind(path, kind)


def check_writable(path: Path) -> None:
    """Refuse anything but an ordinary file that may be replaced, or a place for a new one."""
    with _named_errors(path):
        _check_replaceable(path)
        folder = next(folder for folder in _real(path).parents if folder.exists())
        tempfile.TemporaryFile(dir=folder).close()


def write_file(path: Path, content: bytes) -> None:
    with writing(path) as write:
        write(content)


@contextmanager
def writing(path: Path) -> Iterator[Callable[[bytes], None]]:
    """For content that comes in parts. Until the block ends well, the old file stays as it was."""

    def write(content: bytes) -> None:
        with _named_errors(path):
            file.write(content)
            file.flush()

    with ExitStack() as stack:
        with _named_errors(path):
            file = stack.enter_context(_opened(path))
        yield write
        with _named_errors(path):
            stack.close()


def is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(_STANDARD_OUTPUT))
    except OSError:
        return False


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    if is_standard_output(path):  # shared with what is printed, even if it leads to a file
        with _closed_quietly(open(os.dup(_STANDARD_OUTPUT), "wb")) as file:
            yield file
    elif _is_pipe(path):
        with _closed_quietly(path.open("wb")) as file:
            yield file
    else:
        with _draft_of(path) as file:
            yield file


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    _check_replaceable(path)
    target = _real(path)
    target.parent.mkdir(parents=True, exist_ok=True)
    # Not hidden: a killed run leaves it, and it may be large.
    draft = target.with_name(f"{target.name[:40]}.{secrets.token_hex(4)}.part")
    try:
        with _closed_quietly(draft.open("xb")) as file:
            with suppress(OSError):  # there may be no old file, and FAT has no modes
                shutil.copymode(target, draft)
            yield file
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _closed_quietly(file: BinaryIO) -> Iterator[BinaryIO]:
    """Each write is flushed, so closing could only repeat an error, and hide its named form."""
    try:
        yield file
    finally:
        with suppress(OSError):
            file.close()


@contextmanager
def _named_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, BrokenPipeError) and is_standard_output(path):
            raise
        raise BadInput(f"{path}: cannot be written: {error.strerror or error}") from error


def _check_replaceable(path: Path) -> None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return
    if stat.S_ISDIR(mode):
        raise BadInput(f"{path} is a folder; name a file to write")
    if not stat.S_ISREG(mode):
        raise BadInput(f"{path}: not an ordinary file")
    # A rename asks only the folder's leave, and root has access to everything.
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise BadInput(f"{path}: the file is read-only, so it is not replaced")


def _check_kind(path: Path, kind: Kind) -> None:
    with suppress(FileNotFoundError), path.open("rb") as file:
        if not kind.start.startswith(file.read(len(kind.start))):
            raise BadInput(
                f"{path}: it exists and is not {kind.name}; delete it, or name another file"
            )


def _is_pipe(path: Path) -> bool:
    """Or a terminal or the null device: nothing is there to be replaced."""
    return path.is_fifo() or path.is_char_device()


def _real(path: Path) -> Path:
    """A link stays, and the file that it leads to is replaced."""
    return Path(os.path.realpath(path))


def _identity(path: Path) -> tuple[int, int] | str:
    """Equal for two names of one file, whether or not it exists yet."""
    with suppress(OSError):
        status = path.stat()
        if status.st_ino:  # some drives number no files
            return status.st_dev, status.st_ino
    name = str(_real(path))
    return name if sys.platform == "linux" else name.casefold()
