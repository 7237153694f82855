"""Finds our lines in settings.toml, however an editor has saved it, in a few kilobytes.

`os.getenv` is no help: its types changed in 10.2, and a BOM or a [section] hides keys from it.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

PREFIX = "TOPSPEED_"
LARGEST_FILE = const(65_536)
_BLOCK = const(512)
_LONGEST = const(256)  # twice what a setting can need
_TAIL = const(64)  # holds the longest name
_HASH = const(35)
_SEPARATORS = (b'"', b"'", b"`", b",", b"[", b"]")
_LONG_DASHES = (b"\xe2\x80\x93", b"\xe2\x88\x92")  # as spaces, they would turn -2 into 2
_ACCENTED = bytes(range(0xA1, 0x100))


def our_lines(file: BinaryIO) -> Iterator[tuple[int, str, list[str] | None]]:
    """The number, the name in capitals, and the value's words: None if it is glued to other text.

    A file that is too long is a ValueError.
    """
    if file.seek(0, 2) > LARGEST_FILE:
        raise ValueError(f"the file is over {LARGEST_FILE // 1024} kB, so none of it is used")
    number = 1
    begun = glued = b""
    for block in _blocks(file):
        text = begun + block
        upper = text.upper()
        start = 0
        while (end := text.find(b"\n", start)) >= 0:
            # A board allocates slowly, so comments and others' lines are not even cut out.
            last = upper.rfind(b"TOP", start, end) - start
            is_of_interest = last >= 0 and (last != 2 or text[start] != _HASH)
            if is_of_interest and last:
                glued = glued or _glued_name(upper[start:end])
            if glued:
                yield number, _spaced(glued).decode().strip(), None
                glued = b""
            if is_of_interest and (found := _setting_in(text[start:end].split(b"#")[0])):
                yield number, found[0].upper(), found[1:]
            number, start = number + 1, end + 1
        begun = text[start:]
        if len(begun) > _LONGEST + _TAIL:
            glued = glued or _glued_name(upper[start:])
            begun = _shortened(begun[:-_TAIL]) + begun[-_TAIL:]


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    """Every line ends in LF. Without its NULs, ASCII is the same in UTF-8, UTF-16 and UTF-32."""
    file.seek(0)
    follows_cr = False
    while block := file.read(_BLOCK):
        block = block.replace(b"\0", b"")
        if follows_cr and block[:1] == b"\n":
            block = block[1:]
        follows_cr = block[-1:] == b"\r"
        yield block.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    yield b"\n"


def _setting_in(statement: bytes) -> list[str]:
    """Its name and its words, if it is ours. Loosely, so that a slip in the prefix is reported."""
    text = _spaced(statement).replace(b"=", b" ").replace(b":", b" ").strip()
    if not text.upper().replace(b"_", b"").replace(b"-", b"").startswith(b"TOPSP"):
        return []
    is_section = not (b"_" in text or b" " in text or b"=" in statement)
    return [] if is_section else text.decode().split()


def _spaced(text: bytes) -> bytes:
    """Quotes, list punctuation and all that is not ASCII only ever separate our words."""
    if text and (min(text) < 32 or max(text) > 126):
        for dash in _LONG_DASHES:
            text = text.replace(dash, b"-")
        text = bytes(code if 32 <= code < 127 else 32 for code in text)
    for separator in _SEPARATORS:
        text = text.replace(separator, b" ")
    return text


def _shortened(start: bytes) -> bytes:
    """Without its comment's text and its padding. What is still too long is nothing valid."""
    statement, mark, _ = start.partition(b"#")
    statement = _spaced(statement)
    while b"  " in statement:
        statement = statement.replace(b"  ", b" ")
    return statement[:_LONGEST] + b"?" * (len(statement) > _LONGEST) + mark


def _glued_name(line: bytes) -> bytes:
    """In a line of capitals: a setting that was appended to other text, not merely mentioned."""
    at = 0
    while (at := line.find(b"TOPSPEED_", at + 1)) > 0:
        before = line[:at].rstrip(_ACCENTED)
        name, equals, value = line[at:].partition(b"=")
        is_quoted = before.count(b'"') % 2
        spaced = _spaced(before)
        if b"#" in before or spaced.lstrip()[:1] in (b";", b"/"):
            is_glued = spaced[-1:] not in b" #;/(<*-_" or before[-1:] == b'"' and not is_quoted
        else:
            is_longer_name = before[-1:] == b"_" and b"=" not in before
            is_in_a_string = is_quoted and (name + value).count(b'"') % 2
            is_glued = bool(spaced.strip()) and not (is_longer_name or is_in_a_string)
        if is_glued and equals and len(name.split()) == 1:
            return name
    return b""
