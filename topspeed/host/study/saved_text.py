"""The lines of a file as people save it: any line end, stray bytes, a terminal's litter."""

from __future__ import annotations

import codecs
import io
import re
from collections.abc import Iterator

from topspeed.host.errors import BadInput

LONGEST_LINE = 64 * 1024
_ENDLESS_LINE = 2**30

_ESCAPE_CODE = re.compile(
    r"\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)?"  # a window title, as a board's status bar sends it
    r"|\x1b\[[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b(?:\(B|[=>\\])"
)
# The snake that starts a board's title has, in UTF-16, a byte that passes for a line end.
_BROKEN_TITLE = re.compile(r"(\x1b\]0;=.?)\n")
# Without these, ASCII is the same in UTF-8, UTF-16 and UTF-32. Longer runs make a line too long.
_PADDING = re.compile(rb"(?<!\0)\0{1,3}(?!\0)")
# Control codes, zero-width marks, BOMs, and what stands in for bytes that were not text.
_STRAY = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u2060\ufeff\ufffd]+")


def lines_of(stream: io.BufferedIOBase) -> Iterator[str | None]:
    """Each line as soon as it has arrived, or None for one longer than LONGEST_LINE."""
    begun = ""
    skipped = 0
    for text in _decoded(stream):
        if skipped:
            rest, line_end, text = text.partition("\n")
            skipped = 0 if line_end else skipped + len(rest)
            if skipped > _ENDLESS_LINE:
                raise BadInput("that line goes on for over 1 GB, so the rest was not read")
        *lines, begun = _BROKEN_TITLE.sub(r"\1", begun + text).split("\n")
        for line in lines:
            yield _tidied(line) if len(line) <= LONGEST_LINE else None
        if len(begun) > LONGEST_LINE:
            skipped, begun = len(begun), ""
            yield None
    if begun:
        yield _tidied(begun)


def _tidied(line: str) -> str:
    if line.isascii() and line.isprintable():
        return line
    return _STRAY.sub("", _ESCAPE_CODE.sub("", line))


def _decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    blocks = (_PADDING.sub(b"", block) for block in iter(lambda: stream.read1(LONGEST_LINE), b""))
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for text in codecs.iterdecode(blocks, "utf-8", "ignore"):
        yield line_ends.decode(text)
    yield line_ends.decode("", final=True)
