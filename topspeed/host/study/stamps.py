"""Takes a terminal's timestamp off a line. Stamps have no common form, but a record's lines do."""

from __future__ import annotations

import re

from topspeed.host.study.record_lines import CARD, LineError

_LINE_START = re.compile(
    rf"(?<![0-9])(?P<time>[0-9]+)\s+(white|black)\s(?!\s*([a-z]+-|{CARD.pattern}))"
    r"|(?<![a-z])(topspeed|referee|arrows|white|black|end\s+of)\s"
)
_NUMBER = re.compile("[0-9]+")
_TIME_OF_DAY = re.compile(r"\d\d:\d\d:\d\d")
_ANY_TIME_OF_DAY = "2000-01-01 00:00:00 ->"


def split_stamp(text: str, usual: str | None) -> tuple[str, str]:
    """The stamp, or "", and the rest. `usual` is the first line's, or None outside a record.

    In a record that began without a stamp, only a time of day is taken for one.
    """
    if usual == "":
        if ":" not in text or not _TIME_OF_DAY.search(text):
            return "", text
        usual = _ANY_TIME_OF_DAY
    start = _LINE_START.search(text)
    if not start:
        is_blank = len(text.split()) <= len((usual or "").split()) and _NUMBER.search(text)
        return (text, "") if is_blank else ("", text)
    stamp = text[: start.start()]
    if usual and start["time"] and _lacks_its_last_number(stamp, usual):
        raise LineError("the action has no time after the terminal's timestamp")
    return (stamp, text[start.start() :]) if _NUMBER.search(stamp) else ("", text)


def _lacks_its_last_number(stamp: str, usual: str) -> bool:
    is_shorter = len(_NUMBER.findall(stamp)) < len(_NUMBER.findall(usual))
    if stamp.endswith((".", ",", ":")):
        return is_shorter or stamp[-1] != usual[-1]
    return is_shorter and usual.split()[-1].isdigit()
