"""`--art` and `--language`: a maker's files, from the command line and from a drive."""

from __future__ import annotations

import argparse
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile

from topspeed.host.bake import language_remarks
from topspeed.host.bake.folder import ArtFile, added_files, laid_over, our_files, refuse
from topspeed.host.errors import BadInput
from topspeed.host.install.additions import additions_on
from topspeed.host.install.archive import zipped
from topspeed.host.install.contents import Contents
from topspeed.host.install.paths import LANGUAGES, OWN_ART

_LARGEST_FILE = 4 << 20
_ENDINGS = (".svg", ".ini", ".txt")
_WAY_BACK = "--our-art goes back to the game's own"


def add_art_arguments(parser: argparse.ArgumentParser, has_drive: bool = False) -> None:
    parser.add_argument(
        "--language",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="add this translation, such as sv.txt; give it once for each",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add("--art", type=Path, metavar="DIR", help="files there replace ours: see `topspeed art`")
    if has_drive:
        add("--our-art", action="store_true", help="drop the art that --art once put on the drive")


@contextmanager
def restyled(
    arguments: argparse.Namespace, drive: Contents | None = None, board: str = ""
) -> Iterator[None]:
    """Meanwhile the game has the maker's files: those given, and those that the drive has."""
    art = _art_in(arguments.art) if arguments.art else []
    languages = [_read(f"languages/{path.stem}.txt", path) for path in arguments.language]
    codes = [file.name.lower() for file in languages]
    refuse(f"{Path(code).name} is given twice" for code in set(codes) if codes.count(code) > 1)
    remarks = []
    for path, content in (additions_on(drive) if drive else {}).items():
        name, source = path.removeprefix("topspeed/"), f"{drive and drive.name}/{path}"
        if path == OWN_ART and not (arguments.art or arguments.our_art):
            art = _art_stored(content, source)
            remarks.append(f"The art in {source} stays; {_WAY_BACK}.")
        elif path != OWN_ART and name.lower() not in codes:
            languages.append(ArtFile(name, content, source, is_stored=True))
            remarks.append(f"The language in {source} stays.")
    with laid_over(art + languages):
        if added_files():
            from topspeed.host.bake.checks import check_added  # its libraries are slow to import

            remarks += check_added() + (language_remarks(board) if drive else [])
        for remark in remarks:
            print(remark, file=sys.stderr)
        yield


def files_to_keep() -> dict[str, bytes]:
    """The maker's files as a drive holds them."""
    files = {file.name: file.content for file in added_files()}
    kept = {f"topspeed/{name}": content for name, content in files.items()}
    kept = {path: content for path, content in kept.items() if path.startswith(LANGUAGES)}
    art = {name: content for name, content in files.items() if f"topspeed/{name}" not in kept}
    return kept | ({OWN_ART: zipped(art)} if art else {})


def _art_in(folder: Path) -> list[ArtFile]:
    """Those that differ from ours."""
    paths = [*folder.iterdir(), *folder.glob("words/*"), *folder.glob("words/*/*")]
    files = [
        _read(path.relative_to(folder).as_posix().lower(), path)
        for path in sorted(paths)
        if path.suffix.lower() in _ENDINGS
        and not path.name.lower().startswith((".", "desktop.ini"))
    ]
    if not files:
        raise BadInput(f"{folder} has no art; `topspeed art DIR` copies ours out to start from")
    _check_names(files)
    unchanged = {(file.name, file.content) for file in our_files().values()}
    return [file for file in files if (file.name, file.content) not in unchanged]


def _art_stored(content: bytes, source: str) -> list[ArtFile]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            files = [ArtFile(name, archive.read(name), f"{source}/{name}", True) for name in names]
    except (BadZipFile, zlib.error):
        raise BadInput(f"{source} is damaged; give --art again, or {_WAY_BACK}") from None
    _check_names(files)
    return files


def _check_names(files: Iterable[ArtFile]) -> None:
    """Wherever we have English, a maker can have any language."""
    known = ", ".join(name for name in our_files() if "/" not in name)
    refuse(
        f"{file.source}: the game has no such file, but {known} and words/CODE.txt"
        for file in files
        if file.name not in our_files()
        and not (file.name.endswith(".txt") and _english_beside(file.name) in our_files())
    )


def _english_beside(name: str) -> str:
    return str(PurePosixPath(name).with_name("en.txt"))


def _read(name: str, path: Path) -> ArtFile:
    with path.open("rb") as file:
        content = file.read(_LARGEST_FILE + 1)
    if len(content) > _LARGEST_FILE:
        raise BadInput(f"{path} is over {_LARGEST_FILE >> 20} MB, which no art of the game is")
    return ArtFile(name, content, str(path))
