"""The list of our files on a drive. It lets the next install tell them from the owner's."""

from __future__ import annotations

from hashlib import sha256

from topspeed.host.install.paths import plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    Listing = set[tuple[str, str]]  # (path, fingerprint)

MANIFEST = "topspeed/installed.txt"
_HEADING = "# What Top Speed put on this drive. An update replaces these files and no others.\n"


def fingerprint(content: bytes) -> str:
    return sha256(content).digest().hex()[:16]


def list_files(files: Mapping[str, bytes]) -> Listing:
    return {(path, fingerprint(content)) for path, content in files.items()}


def format_manifest(listing: Iterable[tuple[str, str]]) -> bytes:
    return (_HEADING + "".join(f"{mark} {path}\n" for path, mark in sorted(listing))).encode()


def parse_manifest(content: bytes) -> Listing:
    """A damaged line matches no file, so that file counts as the owner's and is kept."""
    lines = plain_text(content).splitlines()
    pairs = (line.partition(" ") for line in lines if not line.startswith("#"))
    return {(path, mark) for mark, _, path in pairs if path}
