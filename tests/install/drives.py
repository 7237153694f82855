"""Drives to install on: a folder, a real FAT image, and a cable that gets pulled."""

import errno
import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from topspeed.host.install.drive import Drive, Space
from topspeed.host.install.installer import carry_out, prepare
from topspeed.host.install.manifest import MANIFEST, format_manifest, list_files
from topspeed.host.install.paths import SCRATCH


def boot_out(board_id="raspberry_pi_pico", version="10.0.0", name="Raspberry Pi Pico"):
    banner = f"Adafruit CircuitPython {version} on 2025-10-01; {name} with rp2040"
    return f"{banner}\r\nBoard ID:{board_id}\r\nUID:E66038B7134F5A2C\r\n".encode()


def release(files):
    """A small game, with the manifest that a build would give it."""
    return {**files, MANIFEST: format_manifest(list_files(files))}


def install(drive, files):
    steps = prepare(drive, files)
    carry_out(drive, steps, lambda step: None)
    return steps


def put(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


class Folder(Drive):
    def __init__(self, root):
        super().__init__(root)
        root.mkdir()

    def put(self, files):
        put(self.root, files)

    def contents(self):
        return contents(self.root)


class FatImage(Drive):
    """A drive shaped as CircuitPython formats a Pico's, worked through mtools."""

    CLUSTER = 512

    def __init__(self, root, image=None, kb=1024):
        if not shutil.which("mformat"):
            pytest.skip("tests on real FAT images need mtools (apt install mtools)")
        super().__init__(root)
        self._known = None
        if image:
            root.write_bytes(image)
        else:
            self._run("mformat", "-C", f"-T{2 * kb}", "-h1", "-s8", "-c1", "-d1", "-r32", "::")

    def _run(self, tool, *arguments, stdin=b""):
        command = [tool, "-i", self.root, *arguments]
        environment = {**os.environ, "MTOOLS_SKIP_CHECK": "1", "LC_ALL": "C"}
        result = subprocess.run(command, input=stdin, capture_output=True, env=environment)
        if result.returncode:
            raise OSError(errno.EIO, result.stderr.decode().strip())
        return result.stdout

    def _paths(self):
        """Everything on the image. A folder's path ends in a slash."""
        try:
            listing = self._run("mdir", "-/ab", "::")
        except OSError:  # that is how mdir reports an empty drive
            return []
        return [line.removeprefix("::/") for line in listing.decode().splitlines()]

    def _make_folders_for(self, path):
        folders = [f"::{folder}" for folder in reversed(Path(path).parents)][1:]
        there = {f"::{each[:-1].lower()}" for each in self._paths()} if folders else ()
        if missing := [folder for folder in folders if folder.lower() not in there]:
            self._run("mmd", *missing)

    def put(self, files):
        self._known = None
        for path, content in files.items():
            self._make_folders_for(path)
            self._run("mcopy", "-o", "-", f"::{path}", stdin=content)

    def contents(self):
        with TemporaryDirectory() as folder:
            if self._paths():
                self._run("mcopy", "-s", "::*", folder)
            return contents(Path(folder))

    def sizes(self, folder):
        if self._known is None:  # one call to mtools, not one for each file
            self._known = self.contents()
        inside = re.compile(re.escape(f"{folder}/" if folder else "") + "([^/]+)(/?)")
        found = filter(None, map(inside.fullmatch, self._paths()))
        return {each[1]: None if each[2] else len(self._known[each[0]]) for each in found}

    def space(self):
        listing = self._run("mdir", "-a", "::").decode()
        return Space(
            int(re.search(r"([\d ]+) bytes free", listing)[1].replace(" ", "")), self.CLUSTER
        )

    def read(self, path):
        if self._known and path in self._known:
            return self._known[path]
        return self._run("mtype", f"::{path}")

    def write(self, path, content):
        self.put({SCRATCH: content})
        self.move(SCRATCH, path)

    def move(self, path, new_path):
        self._known = None
        self._make_folders_for(new_path)
        self._run("mmove", "-o", f"::{path}", f"::{new_path}")

    def remove(self, path):
        self._known = None
        self._run("mdel", f"::{path}")

    def remove_folder(self, path):
        self._run("mrd", f"::{path}")


class LooseCable:
    """Lets `changes` changes through to a drive, and then comes out in the middle of the next.

    A PC that writes late has by then given half a file its real name.
    """

    def __init__(self, drive, changes, writes_late=False):
        self._drive = drive
        self._changes = changes
        self._writes_late = writes_late

    def __getattr__(self, name):
        if name not in ("write", "move", "remove", "remove_folder"):
            return getattr(self._drive, name)
        self._changes -= 1
        if self._changes >= 0:
            return getattr(self._drive, name)
        return self._write_half if name == "write" else self._fail

    def _write_half(self, path, content):
        self._drive.put({path if self._writes_late else SCRATCH: content[: len(content) // 2]})
        self._fail()

    def _fail(self, *paths):
        raise OSError(errno.EIO, os.strerror(errno.EIO))
