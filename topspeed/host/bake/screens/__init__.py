"""Lays out every name of screen/pages.py. A docstring lists the values that fill a page's slots."""

from topspeed.host.bake.screens import (  # noqa: F401
    lists,
    notes,
    ready,
    records,
    result,
    rows,
    seats,
    sheets,
)
