"""The one list of all that a device needs, as a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections import Counter

from hardware.board.part import Part
from hardware.products import LOOSE, Product

_HEADING = (
    "how many", "part", "marked", "maker", "part number", "number is", "estimated US dollars",
)  # fmt: skip


def parts_list(parts: list[Part]) -> str:
    counts = LOOSE | Counter(part.product for part in parts if part.product)
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(_HEADING)
    for product, count in counts.items():
        names = [part.reference for part in parts if part.product == product]
        marked = " ".join(names) if len(names) < 4 else f"{names[0]} to {names[-1]}"
        rows.writerow(_row(product, count, marked))
    total = sum(count * product.dollars for product, count in counts.items())
    rows.writerow(("", "TOTAL: an estimate, before postage and tax", *[""] * 4, f"{total:.2f}"))
    return text.getvalue()


def _row(product: Product, count: int, marked: str) -> tuple[int | str, ...]:
    description, dollars, maker, number, is_quoted = product
    trust = "second-hand" if is_quoted else "unconfirmed"
    return count, description, marked, maker, number, number and trust, f"{count * dollars:.2f}"
