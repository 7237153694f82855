"""Records as people really save them give the same result as clean ones."""

import codecs
import io
import re

import pytest
from study.samples import RECORD, RESULT, read, with_line

from topspeed.host.study.records import read_records

STATUS_BAR = "\x1b]0;\U0001f40dcode.py | 10.0.0\x1b\\"
SERIAL_LOG = (
    f"\x1b[2J\x1b[0;0HAuto-reload is off.\ncode.py output:\ntopspeed 1.0.0\nready\n{STATUS_BAR}"
    f"{RECORD}ready\n700 white play 1\nTraceback (most recent call last):\n"
).replace("\n", "\r\n")


def each_line(form):
    return "".join(form.format(line) + "\n" for line in RECORD.splitlines())


SAVED = {
    "serial log": SERIAL_LOG,
    "serial log in UTF-16": SERIAL_LOG.encode("utf-16"),
    "noise that looks like a BOM": b"\xff\xfe\x00\x80\n" + RECORD.encode(),
    "noise before the first line": b"\x00\xf8\xc3\xa9~\x1b" + RECORD.encode(),
    "stray bytes in every line": RECORD.encode().replace(b"e", b"e\x00\xff"),
    "a prompt": ">>> " + RECORD,
    "colours": each_line("\x1b[1;32m{}\x1b(B\x1b[m\x1b[K"),
    "a title in the middle of a word": RECORD.replace("play", f"pl{STATUS_BAR}ay"),
    "times of day in brackets": each_line("[2025-03-01 12:00:01.250] {}"),
    "times of day with arrows": each_line("12:00:01.250 -> {}"),
    "UTF-8 BOM": RECORD.encode("utf-8-sig"),
    "UTF-16 LE": RECORD.encode("utf-16"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + RECORD.encode("utf-16-be"),
    "UTF-16 LE without a BOM": RECORD.encode("utf-16-le"),
    "UTF-16 BE without a BOM": RECORD.encode("utf-16-be"),
    "UTF-16 appended to UTF-8": b"ready\n" * 20 + RECORD.encode("utf-16"),
    "UTF-16 cut within a character": RECORD.encode("utf-16")[:-1],
    "UTF-32": RECORD.encode("utf-32"),
    "Latin-1 comments": each_line("{} # h\xe4n").encode("latin-1"),
    "CRLF": RECORD.replace("\n", "\r\n"),
    "CR": RECORD.replace("\n", "\r"),
    "CR CR LF": RECORD.replace("\n", "\r\r\n"),
    "tabs": RECORD.replace(" ", "\t"),
    "no-break spaces": RECORD.replace(" ", "\xa0"),
    "indented": each_line("    {}  "),
    "long dashes": RECORD.replace("-", "\u2013"),
    "long dashes in UTF-16": RECORD.replace("-", "\u2013").encode("utf-16"),
    "long dashes from Windows": RECORD.replace("-", "\u2014").encode("cp1252"),
    "minus signs after stamps": each_line("12.5 {}").replace("-", "\u2212").encode("utf-16-be"),
    "serial log in UTF-32": SERIAL_LOG.encode("utf-32"),
    "serial log in UTF-16 BE": SERIAL_LOG.encode("utf-16-be"),
    "upper case": RECORD.upper(),
    "title case": RECORD.title(),
    "gray": RECORD.replace("grey", "gray"),
    "no last line": RECORD.removesuffix("\nend of round\n"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_record_reads_like_a_clean_one(form):
    assert read(SAVED[form]) == [RESULT]


@pytest.mark.parametrize(
    "first",
    [RECORD, RECORD + "\ufeff", RECORD.rstrip(), RECORD.removesuffix("end of round\n")],
    ids=["whole", "with a BOM between", "without a line end", "without its last line"],
)
def test_files_can_be_joined(first):
    assert read(first + RECORD) == [RESULT, RESULT]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_lines_are_counted_as_an_editor_counts_them(encoding):
    text = with_line(20, "oops").replace("\n", "\r\n")
    assert [line for line, _ in read(text.encode(encoding))] == [20]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_may_arrive_a_byte_at_a_time(encoding):
    class Trickle(io.BytesIO):
        def read1(self, _):
            return self.read(1)

    (recorded,) = read_records(Trickle(SERIAL_LOG.encode(encoding)))
    assert (recorded.line, len(recorded.actions)) == (5, len(re.findall(r"\n\d", RECORD)))
