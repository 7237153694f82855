"""Printing that cannot stop a command with its files half written."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed: what is written there goes nowhere
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a code page lacks most letters


def flush(stream: TextIO) -> None:
    try:
        stream.flush()
    except OSError:
        _lead_nowhere(stream)
        raise


@contextmanager
def printing_errors_postponed() -> Iterator[None]:
    """A full disk under standard output is raised after the block. A lost reader is no error."""
    output = _PatientStream(sys.stdout)
    with (
        redirect_stdout(cast(TextIO, output)),
        redirect_stderr(cast(TextIO, _PatientStream(sys.stderr))),
    ):
        try:
            yield
        finally:
            output.flush()
    if output.error and not isinstance(output.error, BrokenPipeError):
        raise output.error


class _PatientStream:
    """After its first error, which it keeps, it writes to nowhere."""

    def __init__(self, stream: TextIO) -> None:
        self.error: OSError | None = None
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._error_kept():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._error_kept():
            self._stream.flush()

    @contextmanager
    def _error_kept(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.error = error
            _lead_nowhere(self._stream)


def _lead_nowhere(stream: TextIO) -> None:
    """Or Python would try again when it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
