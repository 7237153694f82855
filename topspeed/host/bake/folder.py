"""The files of art/, and those that a maker has laid over them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, ParamSpec, TypeVar

from topspeed.host.errors import BadInput
from topspeed.host.sources import ART

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
ENDINGS = (".svg", ".ini", ".txt")


class ArtFile(NamedTuple):
    """`name` is its path in art/, or languages/CODE.txt. `source` is what a message calls it.

    One that `is_stored` was found on a drive, so a fault in its words must not stop an update.
    """

    name: str
    content: bytes
    source: str
    is_stored: bool = False

    @property
    def has_words(self) -> bool:
        return self.name.startswith(("words/", "languages/"))

    def lines(self) -> list[str]:
        """A byte that is not UTF-8 spoils only its own line."""
        text = self.content.decode("utf-8-sig", errors="replace")
        return [" ".join(line.split()) for line in text.splitlines()]


_added: tuple[ArtFile, ...] = ()


@cache
def our_files() -> Mapping[str, ArtFile]:
    paths = {path.relative_to(ART).as_posix(): path for path in sorted(ART.rglob("*.*"))}
    return {
        name: ArtFile(name, path.read_bytes(), str(path))
        for name, path in paths.items()
        if path.suffix in ENDINGS and not path.name.startswith(".")
    }


def added_files() -> tuple[ArtFile, ...]:
    return _added


def layers(name: str) -> list[ArtFile]:
    """Ours, and then the maker's. What that one leaves out stays as ours."""
    return [our_files()[name], *(file for file in _added if file.name == name)]


@contextmanager
def laid_over(files: Iterable[ArtFile]) -> Iterator[None]:
    """Meanwhile, all that is baked or drawn has these: for a board, the window or the page."""
    global _added
    before, _added = _added, tuple(files)
    try:
        yield
    finally:
        _added = before


def cache_for_art(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Like `cache`, for what is made from the art but for its words."""
    return _cache_by(lambda: tuple(file for file in _added if not file.has_words), function)


def cache_for_words(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Like `cache`, for what is made from any of the art."""
    return _cache_by(added_files, function)


def _cache_by(
    files: Callable[[], Hashable], function: Callable[Arguments, Result]
) -> Callable[Arguments, Result]:
    cache_of: Callable[[Hashable], Callable[..., Result]] = cache(lambda files: cache(function))
    return lambda *arguments, **named: cache_of(files())(*arguments, **named)


def refuse(slips: Iterable[str]) -> None:
    if lines := list(slips):
        raise BadInput("\n".join(lines))
