"""In what form the firmware goes onto a drive: bytecode, unless that is unwanted or impossible."""

from __future__ import annotations

import argparse
from typing import NamedTuple

from topspeed.host.install.precompile import checked_compiler, packaged_compiler

_NO_COMPILER = (
    "There is no mpy-cross that runs on this PC, so the game goes on as source, which starts "
    "more slowly."
)


class Form(NamedTuple):
    is_slim: bool
    compiler: str | None = None
    excuse: str = ""  # for bytecode that was not to be had


SOURCE = Form(is_slim=False)


def usual_form() -> Form:
    if compiler := packaged_compiler():
        return Form(True, compiler)
    return Form(True, excuse=_NO_COMPILER)


def add_form_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--source", action="store_true", help="plain .py files to edit, not bytecode")
    add("--bytecode", action="store_true", help="the default, but for a drive that has source")
    add("--mpy-cross", metavar="PATH", help="make the bytecode with this compiler")


def chosen_form(arguments: argparse.Namespace, was_source: bool = False) -> Form:
    if arguments.mpy_cross is not None:
        return Form(True, checked_compiler(arguments.mpy_cross))
    if arguments.source or (was_source and not arguments.bytecode):
        return SOURCE
    return usual_form()
