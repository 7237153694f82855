"""Just enough SVG for the guide's pictures."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

INK, PAPER, FAINT = "#1c2128", "#ffffff", "#8b949e"


class Picture:
    """A keyword argument is an attribute, with _ for -. `class_` is class."""

    def __init__(self, title: str, width: int, height: int, unit: str = "") -> None:
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}"'
            f' viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(title)}</title>",
        ]
        self.box(0, 0, width, height, PAPER)

    def __str__(self) -> str:
        return "\n".join([*self._lines, "</svg>\n"])

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, **style: str | float
    ) -> None:
        self._add("rect", x=x, y=y, width=width, height=height, fill=fill, **style)

    def dot(self, x: float, y: float, radius: float, fill: str, **style: str | float) -> None:
        self._add("circle", cx=x, cy=y, r=radius, fill=fill, **style)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: str, width: float = 3, **more: str
    ) -> None:
        self._add("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=width, **more)

    def path(self, steps: str, colour: str, width: float, fill: str = "none") -> None:
        self._add("path", d=steps, stroke=colour, stroke_width=width, fill=fill)

    @contextmanager
    def group(self, **attributes: str) -> Iterator[None]:
        self._lines.append(f"<g {_attributes(**attributes)}>")
        yield
        self._lines.append("</g>")

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 14,
        fill: str = INK,
        anchor: str = "middle",
        bold: bool = False,
    ) -> None:
        """`y` is the middle of a capital letter."""
        style = {"font_size": size, "fill": fill, "text_anchor": anchor}
        if bold:
            style["font_weight"] = "bold"
        self._lines.append(
            f"<text {_attributes(x=x, y=y + 0.36 * size, **style)}>{escape(words, False)}</text>"
        )

    def _add(self, tag: str, **attributes: object) -> None:
        self._lines.append(f"<{tag} {_attributes(**attributes)}/>")


def _attributes(**values: object) -> str:
    short = {name: f"{v:g}" if isinstance(v, float) else v for name, v in values.items()}
    return " ".join(
        f'{name.strip("_").replace("_", "-")}="{value}"' for name, value in short.items()
    )
