"""A measured quantity with its target, and the table of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import median

_HEADINGS = ("measure", "samples", "minimum", "median", "maximum", "target", "met")
_DECIMALS = {"ms": 1, "s": 2, "kB": 1, "times": 1}


@dataclass(frozen=True)
class Figure:
    """The worst sample must be within the target. With no target, it is only reported."""

    name: str
    samples: Sequence[float]
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    usually: float | None = None  # with `at_most`: the median's own target

    def cells(self) -> tuple[str, ...]:
        least, most = min(self.samples), max(self.samples)
        target = verdict = ""
        if self.at_least is not None:
            target, verdict = f">= {self.at_least:g}", "yes" if least >= self.at_least else "NO"
        elif self.at_most is not None:
            target, verdict = f"<= {self.at_most:g}", "yes" if most <= self.at_most else "NO"
        if self.usually is not None:
            target = f"{self.usually:g} / {self.at_most:g}"
            verdict = verdict if median(self.samples) <= self.usually else "NO"
        decimals = 2 if self.usually else _DECIMALS.get(self.unit, 0)
        values = (f"{value:.{decimals}f}" for value in (least, median(self.samples), most))
        name = f"{self.name} ({self.unit})" if self.unit else self.name
        return (name, str(len(self.samples)), *values, target, verdict)


def merged(figures: Iterable[Figure]) -> list[Figure]:
    """Those of one name become one, with all their samples."""
    by_name: dict[str, Figure] = {}
    for figure in figures:
        earlier = by_name[figure.name].samples if figure.name in by_name else []
        by_name[figure.name] = replace(figure, samples=[*earlier, *figure.samples])
    return list(by_name.values())


def table(figures: Iterable[Figure]) -> str:
    """In Markdown, and aligned for a terminal."""
    rows = [_HEADINGS, *(figure.cells() for figure in figures)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ("-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])))
    lines = []
    for name, *rest in rows:
        cells = [name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        lines.append("| " + " | ".join(cells) + " |")
    return "\n".join(lines)
