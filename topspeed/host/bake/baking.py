"""Bakes every edition of one board's pages."""

from __future__ import annotations

from collections.abc import Sequence

from topspeed.boards.board import Board
from topspeed.host.bake import screens  # noqa: F401 (its modules fill MAKERS)
from topspeed.host.bake.art import art_for
from topspeed.host.bake.box import Box
from topspeed.host.bake.edition import MAKERS, Baked, Edition, buffer_room
from topspeed.host.bake.languages import Language, own_languages
from topspeed.host.bake.lettering import Lettering
from topspeed.host.bake.packing import Packer
from topspeed.host.bake.tunes import read_tunes
from topspeed.host.errors import BadInput
from topspeed.screen import format, pages

Made = dict[int, Baked | list[bytes]]


def bake(board: Board, added: Sequence[Language], has_marks: bool) -> tuple[bytes, list[str]]:
    """The file, and what was wrong in stored languages, for which English has been put."""
    own = own_languages()
    languages = {language.code: language for language in (*own, *added)}
    remarks: list[str] = []
    while True:
        lettering = Lettering(art_for(board.width, board.height).sizes)
        faults: dict[str, dict[str, str]] = {code: {} for code in languages}
        editions = [
            made
            for code, language in languages.items()
            for made in _editions(board, lettering, (language, own[0]), faults[code], has_marks)
        ]
        if not any(faults.values()):
            break
        for code, language in languages.items():
            remarks += _without(language, faults[code], board)
            texts = {
                name: text for name, text in language.texts.items() if name not in faults[code]
            }
            languages[code] = language._replace(texts=texts)
    packer = Packer(lettering, len(editions))
    places = {id(made): packer.directory(made) for made in {id(m): m for m in editions}.values()}
    screen, directories = Box(0, 0, board.width, board.height), [places[id(m)] for m in editions]
    return packer.file(screen, buffer_room(board), list(languages), directories), remarks


def _editions(
    board: Board,
    lettering: Lettering,
    languages: tuple[Language, Language],
    faults: dict[str, str],
    has_marks: bool,
) -> list[Made]:
    """In the order of the directories. For one that this board never shows, the nearest."""
    made: dict[tuple[int, bool], Made] = {}
    wanted = []
    for seating in (format.OPPOSITE, format.SIDE_BY_SIDE, format.ALONE):
        if board.is_for_one():
            seating = format.ALONE
        elif board.has_fixed_seats:
            seating = max(seating, format.SIDE_BY_SIDE)
        wanted += [(seating, has_cursors or bool(board.buttons)) for has_cursors in (False, True)]
    for seating, has_cursors in dict.fromkeys(wanted):
        edition = Edition(board, lettering, languages, faults, seating, has_cursors, has_marks)
        made[seating, has_cursors] = {name: make(edition) for name, make in MAKERS.items()}
        made[seating, has_cursors][pages.TUNES] = read_tunes()
    return [made[each] for each in wanted]


def _without(language: Language, faults: dict[str, str], board: Board) -> list[str]:
    """Says what is left out. Only a stored language may go without its own texts."""
    lines = [
        "{}: [{}] {}: {}".format(language.source, *name.rpartition("/")[::2], fault)
        for name, fault in faults.items()
    ]
    if lines and not (language.is_stored and faults.keys() <= language.texts.keys()):
        raise BadInput(f"on a screen of {board.width}x{board.height}:\n" + "\n".join(lines))
    return [line + ". English fills in." for line in lines]
