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
from topspeed.host.bake.folder import ENDINGS, ArtFile, added_files, laid_over, our_files, refuse
from topspeed.host.errors import BadInput
from topspeed.host.install.additions import additions_on
from topspeed.host.install.archive import zipped
from topspeed.host.install.contents import Contents
from topspeed.host.install.paths import OWN_ART

_LARGEST_FILE = 4 << 20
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
    names = [file.name.lower() for file in languages]
    refuse(f"{Path(name).name} is given twice" for name in set(names) if names.count(name) > 1)
    remarks = []
    for file in _stored_on(drive) if drive else ():
        if file.has_words and file.name.lower() not in names:
            languages.append(file)
            remarks.append(f"The language in {file.source} stays.")
        elif not (file.has_words or arguments.art or arguments.our_art):
            art = _unpacked(file)
            remarks.append(f"The art in {file.source} stays; {_WAY_BACK}.")
    with laid_over(art + languages):
        if added_files():
            from topspeed.host.bake.checks import check_added  # its libraries are slow to import

            remarks += check_added() + (language_remarks(board) if drive else [])
        for remark in remarks:
            print(remark, file=sys.stderr)
        yield


def files_to_keep() -> dict[str, bytes]:
    """The maker's files as a drive holds them."""
    art, kept = {}, {}
    for name, content, _, _ in added_files():
        if name.startswith("languages/"):
            kept[f"topspeed/{name}"] = content
        else:
            art[name] = content
    return kept | ({OWN_ART: zipped(art)} if art else {})


def _art_in(folder: Path) -> list[ArtFile]:
    """Those that differ from ours."""
    paths = [*folder.iterdir(), *folder.glob("words/*"), *folder.glob("words/*/*")]
    files = [
        _read(path.relative_to(folder).as_posix().lower(), path)
        for path in sorted(paths)
        if path.suffix.lower() in ENDINGS and not path.name.lower().startswith((".", "desktop.ini"))
    ]
    if not files:
        raise BadInput(f"{folder} has no art; `topspeed art DIR` copies ours out to start from")
    _check_names(files)
    unchanged = {(file.name, file.content) for file in our_files().values()}
    return [file for file in files if (file.name, file.content) not in unchanged]


def _stored_on(drive: Contents) -> Iterator[ArtFile]:
    for path, content in additions_on(drive).items():
        yield ArtFile(path.removeprefix("topspeed/"), content, f"{drive.name}/{path}", True)


def _unpacked(stored: ArtFile) -> list[ArtFile]:
    try:
        with ZipFile(BytesIO(stored.content)) as archive:
            files = [
                ArtFile(name, archive.read(name), f"{stored.source}/{name}", is_stored=True)
                for name in archive.namelist()
            ]
    except (BadZipFile, zlib.error):
        raise BadInput(f"{stored.source} is damaged; give --art again, or {_WAY_BACK}") from None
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
