"""Every picture at one screen's sizes. Each is drawn when a page first asks for it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property

from PIL import Image

from topspeed.host.bake import cards, trimmings
from topspeed.host.bake.box import Box
from topspeed.host.bake.folder import cache_for_art
from topspeed.host.bake.picture import Picture
from topspeed.host.bake.sources import Sizes

# ruff: noqa: B019 (there is one Art for each size of screen, and it stays)


def _pictures(images: Sequence[Image.Image]) -> list[Picture]:
    return [Picture.of(image) for image in images]


class Art:
    def __init__(self, width: int, height: int) -> None:
        self.sizes = sizes = Sizes(width, height)
        self.logo = Picture.of(trimmings.logo(sizes))
        self.call = Picture.of(cards.call(sizes))
        self.chips = _pictures(cards.chips(sizes))
        self.digits = _pictures(trimmings.digits(sizes))
        self.row_cards = _pictures(cards.row_cards(sizes))
        self.row_backs = _pictures(cards.row_backs(sizes))
        self.row_tabs = _pictures(cards.tabs(sizes, "tab", sizes.pair("card")[1], is_round=True))
        self.hand_cards = _pictures(cards.hand_cards(sizes))
        self.hand_backs = _pictures(cards.hand_backs(sizes))
        self.hand_tabs = _pictures(cards.tabs(sizes, "hand.tab", sizes.pair("hand.face")[1]))

    @cached_property
    def mouth_box(self) -> Box:
        """Within a face."""
        left, top, right, bottom = trimmings.mouth_cut(self.sizes)
        return Box(left, top, right - left, bottom - top)

    @cache
    def sign(self, name: str, side: int = 0) -> Picture:
        return Picture.of(trimmings.sign((side, side) if side else self.sizes.pair("sign"), name))

    @cache
    def face(self, name: str) -> Picture:
        return Picture.of(trimmings.face(self.sizes, name, "calm"))

    @cache
    def mouth(self, name: str, mood: str) -> Picture:
        face = trimmings.face(self.sizes, name, mood)
        return Picture.of(face.crop(trimmings.mouth_cut(self.sizes)))

    @cache
    def corners(self, colour: str, ground: str) -> list[Picture]:
        return _pictures(trimmings.corners(self.sizes, colour, ground))

    @cache
    def grid_key(self, lit: Sequence[int]) -> Picture:
        return Picture.of(trimmings.grid_key(self.sizes, lit))

    @cache
    def button(self, name: str) -> Picture:
        return Picture.of(trimmings.button(self.sizes, name))

    @cache
    def arrow(self, size: tuple[int, int], is_upright: bool, colour: str) -> Picture:
        return Picture.of(cards.arrow(size, is_upright, colour))

    @cache
    def marker(self, size: tuple[int, int]) -> Picture:
        return Picture.of(trimmings.marker(size))

    @cache
    def dot(self, side: int, ink: str, rim: str = "") -> Picture:
        return Picture.of(cards.dot(side, ink, rim))

    @cache
    def pointer(self, side: int, is_upright: bool) -> Picture:
        return Picture.of(cards.pointer(side, is_upright))


art_for = cache_for_art(Art)
