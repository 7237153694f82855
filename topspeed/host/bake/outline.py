"""Checks a sheet's markup. The library that reads its shapes knows no lines, and skips faults."""

from __future__ import annotations

import re
from collections.abc import Collection
from xml.parsers import expat

from PIL import ImageColor
from svgelements import Path

from topspeed.host.bake.entries import unknown
from topspeed.host.bake.folder import ArtFile, refuse

_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use")
_NOT_DRAWN = ("text", "image")
_PATH = re.compile(r"\s*m[-+.,\s\demzlhvcsqta]*", re.IGNORECASE)
_PAINT = re.compile(r"(?:^|;)\s*(?:fill|stroke)\s*:\s*([^;]+)")


class _Reader:
    def __init__(self, file: ArtFile, known: Collection[str]) -> None:
        self.lines: dict[str, int] = {}
        self.slips: dict[str, None] = {}
        self._source, self._known = file.source, known
        self._open: list[tuple[str, str, int]] = []  # each element's tag, id and line
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler = self._enter
        parser.EndElementHandler = lambda tag: self._open.pop()
        try:
            parser.Parse(file.content, True)
        except expat.ExpatError as error:
            self._note(error.lineno, f"this is not SVG: {expat.ErrorString(error.code)}")

    def _enter(self, tag: str, attributes: dict[str, str]) -> None:
        tag, name = tag.removeprefix("svg:"), attributes.get("id", "")
        line = self._parser.CurrentLineNumber
        if any(outer == "defs" for outer, _, _ in self._open):
            tag = "defs"  # nothing in it is drawn where it stands
        groups = [(each, start) for outer, each, start in self._open if outer == "g"]
        is_in_picture = any(each in self._known for each, _ in groups)
        self._open.append((tag, name, line))
        if tag == "g" and name in self._known:
            if name in self.lines:
                self._note(line, f"{name} is there twice")
            self.lines[name] = line
        elif tag in _NOT_DRAWN:
            self._note(line, f"the game draws no <{tag}>; turn it into a path")
        elif tag in _SHAPES and not is_in_picture:
            if named := [group for group in groups if group[0]]:
                self._note(named[-1][1], unknown(named[-1][0], self._known))
            else:
                self._note(line, f"this <{tag}> is in no picture's group")
        if tag == "path" and not _is_path(attributes.get("d", "")):
            self._note(line, "this path cannot be read")
        paints = [attributes.get("fill"), attributes.get("stroke")]
        for paint in paints + _PAINT.findall(attributes.get("style", "")):
            if paint and tag != "defs" and not _is_plain(paint.strip()):
                self._note(line, f'"{paint}" is not a plain colour')

    def _note(self, line: int, fault: str) -> None:
        self.slips[f"{self._source}:{line}: {fault}"] = None


def _is_path(steps: str) -> bool:
    try:
        return bool(_PATH.fullmatch(steps)) and Path(steps).bbox() is not None
    except (ValueError, IndexError, TypeError, AttributeError):
        return False


def _is_plain(paint: str) -> bool:
    try:
        return paint in ("none", "currentColor") or bool(ImageColor.getrgb(paint))
    except ValueError:
        return False


def picture_lines(file: ArtFile, known: Collection[str]) -> dict[str, int]:
    """Where each of the `known` pictures starts. Whatever else would be drawn is a slip."""
    reader = _Reader(file, known)
    refuse(reader.slips)
    return reader.lines
