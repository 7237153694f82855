"""Bakes every edition of one board's pages."""

from __future__ import annotations

from topspeed.boards.board import Board
from topspeed.host.bake import screens  # noqa: F401 (its modules fill MAKERS)
from topspeed.host.bake.art import art_for
from topspeed.host.bake.box import Box
from topspeed.host.bake.edition import MAKERS, Baked, Edition, buffer_room
from topspeed.host.bake.entries import Entry, spelt
from topspeed.host.bake.folder import added_files, refuse
from topspeed.host.bake.languages import Language, game_texts, own_languages
from topspeed.host.bake.lettering import Lettering
from topspeed.host.bake.packing import Packer
from topspeed.host.bake.resizing import check_layout, resized
from topspeed.host.bake.tunes import read_tunes
from topspeed.screen import format, pages

Made = dict[int, Baked | list[bytes]]


def bake(board: Board, codes: list[str], has_marks: bool) -> tuple[bytes, list[str]]:
    """The file with those languages, and which texts of stored ones had to be left out of it."""
    left_out: dict[Entry, str] = {}
    while True:
        languages = {language.code: language for language in own_languages(left_out)}
        lettering = Lettering(art_for(board.width, board.height).sizes)
        editions: list[Made] = []
        unfit: dict[Entry, str] = {}
        for code in codes:
            pair = languages[code], languages["en"]
            faults = _lacking_letters(languages[code], lettering)
            if not faults:
                editions += _editions(board, lettering, pair, faults, has_marks)
            unfit |= _traced(faults, languages["en"].entries | languages[code].entries, board)
        if not unfit:
            break
        refuse(slip for entry, slip in unfit.items() if not entry.file.is_stored)
        left_out |= unfit
    packer = Packer(lettering, len(editions))
    places = {id(made): packer.directory(made) for made in {id(m): m for m in editions}.values()}
    screen, directories = Box(0, 0, board.width, board.height), [places[id(m)] for m in editions]
    file = packer.file(screen, buffer_room(board), codes, directories)
    return file, [f"Left out: {slip}" for slip in left_out.values()]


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
        check_layout(edition)
        made[seating, has_cursors] = {name: make(edition) for name, make in MAKERS.items()}
        made[seating, has_cursors][pages.TUNES] = read_tunes()
    return [made[each] for each in wanted]


def _lacking_letters(language: Language, lettering: Lettering) -> dict[str, str]:
    """Found first, since one in a key's name would spoil every text that has that key."""
    texts = {name: language.texts.get(name, "") for name in game_texts()}
    return {
        name: f"has {lacking}, which the font lacks"
        for name, text in texts.items()
        if (lacking := lettering.lacking(text.replace("{}", "").replace("|", "")))
    }


def _traced(faults: dict[str, str], entries: dict[str, Entry], board: Board) -> dict[Entry, str]:
    """The maker's texts that are to blame, each with what to say of it."""
    where = f"on a screen of {board.width}x{board.height}"
    said = {name: f"{where}, {spelt(name)} {fault}" for name, fault in faults.items()}
    theirs = [name for name in faults if name in entries and entries[name].file in added_files()]
    if faults and not theirs:
        slips = [entries[name].slip(said[name]) if name in entries else said[name] for name in said]
        refuse(resized(board, "words no longer fit") + slips)
    return {entries[name]: entries[name].slip(said[name]) for name in theirs}
