"""`topspeed art`: copies the game's art out, for a maker to change and give to `--art`."""

from __future__ import annotations

import argparse
from pathlib import Path

from topspeed.host.bake.folder import our_files
from topspeed.host.outputs import write_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a file that is there stays")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    lacking = [file for file in our_files().values() if not (folder / file.name).exists()]
    for file in lacking:
        write_file(folder / file.name, file.content)
    if kept := len(our_files()) - len(lacking):
        print(f"Left {kept} files as they were.")
    print(f"Copied {len(lacking)} files. Change them, and try: topspeed play --art {folder}")
    return 0
