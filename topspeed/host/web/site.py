"""The files of the site, and how they get into a folder."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from topspeed.host.bake.languages import own_languages
from topspeed.host.errors import BadInput
from topspeed.host.install.archive import zipped
from topspeed.host.install.form import Form
from topspeed.host.install.manifest import fingerprint, format_manifest, list_files, parse_manifest
from topspeed.host.outputs import write_file
from topspeed.host.sources import ROOT
from topspeed.host.web.downloads import download_files
from topspeed.host.web.game import game_config, game_drive
from topspeed.host.web.pictures import picture_files
from topspeed.host.web.runtime import runtime_files, runtime_notice

PAGE = Path(__file__).with_name("page")
LISTING = "site-files.txt"
_AT_THE_TOP = ("index.html", "install.html", "manifest.json", "worker.js")


def site_files(settings: bytes = b"", form: Form | None = None) -> dict[str, bytes]:
    """The content of each file, by its path in the site.

    Whatever the pages load lies in a folder named after its content, so that no cache on the way
    can mix two versions.
    """
    sources = {
        path.relative_to(PAGE).as_posix(): path.read_bytes()
        for path in sorted(PAGE.rglob("*"))
        if path.is_file() and path.suffix != ".ts"
    }
    assets = {path: content for path, content in sources.items() if path not in _AT_THE_TOP}
    assets |= runtime_files() | picture_files()
    assets["drive.zip"] = zipped(game_drive(form))
    assets["config.js"] = f"export default {json.dumps(game_config(settings))};\n".encode()
    version = "game-" + fingerprint(format_manifest(list_files(sources | assets)))[:10]

    game = [path for path in assets if not path.startswith("install")]
    blanks = {
        "version": version,
        "no_script": _in_each_language("no_script"),
        "too_old": _in_each_language("too_old"),
        "preloads": "".join(
            f'<link rel="modulepreload" href="{version}/{path}">'
            for path in game
            if path.endswith(".js")
        ),
    }
    files = {f"{version}/{path}": content for path, content in assets.items()}
    files |= download_files(form)
    files["licenses.txt"] = (ROOT / "LICENSE").read_bytes() + b"\n\n" + runtime_notice().encode()
    for path in _AT_THE_TOP:
        if path == "worker.js":
            offline = ["manifest.json", *(f"{version}/{each}" for each in game)]
            blanks["offline"] = ",".join(f"{each} {_integrity(files[each])}" for each in offline)
        files[path] = Template(sources[path].decode()).safe_substitute(blanks).encode()
    return files


def _in_each_language(name: str) -> str:
    """For where no script runs to choose one."""
    return "".join(
        f'<span lang="{language.code}">{escape(text)}</span>'
        for language in own_languages()
        if (text := language.texts.get("page/" + name))
    )


def _integrity(content: bytes) -> str:
    """The hash by which a browser checks what it fetches."""
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    """An earlier build goes, and nothing else in the folder is touched."""
    listed = parse_manifest((out / LISTING).read_bytes()) if (out / LISTING).is_file() else set()
    known = listed | list_files(files)
    ours = {name for name, mark in known if _mark_of(out, name) == mark}
    if theirs := [name for name in files if name not in ours and (out / name).exists()]:
        raise BadInput(f"{out / theirs[0]} is in the way; move it, or build into another folder")
    # The listing comes first and owns up to both builds, so that an interrupted one can be redone.
    for name, content in {LISTING: format_manifest(known), **files}.items():
        write_file(out / name, content)
    for name in ours - files.keys():
        (out / name).unlink()
        for folder in Path(name).parents[:-1]:
            if not any((out / folder).iterdir()):
                (out / folder).rmdir()
    write_file(out / LISTING, format_manifest(list_files(files)))


def _mark_of(out: Path, name: str) -> str | None:
    file = out / name
    is_inside = file.resolve().is_relative_to(out.resolve())
    return fingerprint(file.read_bytes()) if is_inside and file.is_file() else None
