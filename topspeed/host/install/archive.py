"""The drive as a zip file, for someone who has no Python."""

from __future__ import annotations

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from topspeed.host.install.paths import copying_order

_READABLE_BY_ALL = 0o100644 << 16


def zipped(files: Mapping[str, bytes]) -> bytes:
    """It carries no dates, so the same files give the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in copying_order(files):
            entry = ZipInfo(path)
            entry.external_attr = _READABLE_BY_ALL
            archive.writestr(entry, files[path], ZIP_DEFLATED)
    return buffer.getvalue()
