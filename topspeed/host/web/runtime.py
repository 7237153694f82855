"""MicroPython for WebAssembly, which npm fetches once into the user's cache."""

from __future__ import annotations

import shutil
import subprocess
import tarfile
from base64 import b64encode
from hashlib import sha512
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from topspeed.host.errors import BadInput
from topspeed.host.outputs import write_file
from topspeed.host.sources import ROOT

PACKAGE = "@micropython/micropython-webassembly-pyscript"
VERSION = "1.27.0"
SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
# Not .mjs, which some hosts serve as a download.
_NAMES = {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}
_TIME_LIMIT_S = 300
_NOTICE = f"""\
micropython.js and micropython.wasm are npm's {PACKAGE} {VERSION}.
https://github.com/micropython/micropython has the source. Its LICENSE lists others' parts.

MicroPython: Copyright (c) 2013-2026 Damien P. George
Emscripten: Copyright (c) 2010-2014 Emscripten authors
musl: Copyright (c) 2005-2020 Rich Felker, et al.

"""


def runtime_files() -> dict[str, bytes]:
    with tarfile.open(fileobj=BytesIO(_package())) as archive:
        members = {ours: archive.extractfile(f"package/{name}") for ours, name in _NAMES.items()}
        return {name: member.read() for name, member in members.items() if member}


def runtime_notice() -> str:
    """The package carries no licence file. Its terms are MIT's, as ours are."""
    ours = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return _NOTICE + ours[ours.index("Permission is hereby granted") :]


def cached_package() -> Path:
    return platformdirs.user_cache_path("topspeed", appauthor=False) / f"micropython-{VERSION}.tgz"


def _package() -> bytes:
    cached = cached_package()
    if cached.is_file() and _is_genuine(content := cached.read_bytes()):
        return content
    content = _fetch()
    if not _is_genuine(content):
        raise BadInput(
            f"npm gave a {PACKAGE} {VERSION} with the wrong hash, so it was not used; "
            "check `npm config get registry`"
        )
    write_file(cached, content)
    return content


def _is_genuine(content: bytes) -> bool:
    return b64encode(sha512(content).digest()).decode() == SHA512


def _fetch() -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise BadInput(
            "install Node.js from https://nodejs.org: its npm fetches the page's runtime"
        )
    command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"{PACKAGE}@{VERSION}"]
    with TemporaryDirectory() as folder:
        try:
            result = subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIME_LIMIT_S,
            )
        except subprocess.TimeoutExpired:
            raise BadInput(f"npm did not fetch {PACKAGE} in {_TIME_LIMIT_S} s") from None
        for file in Path(folder).glob("*.tgz"):
            return file.read_bytes()
    said = " ".join(result.stderr.decode(errors="replace").split())
    raise BadInput(f"npm could not fetch {PACKAGE}: {said[:200]}")
