"""The board at full size, to lay the real parts on. It fits both A4 and Letter."""

from __future__ import annotations

from hardware import dimensions as mm
from hardware.board.part import Label, Line, Part, frame
from tools.guide.svg import FAINT, INK, PAPER, Picture

_WIDTH, _HEIGHT = 186, 240
_FRONT, _BACK = (50, 124), (164, 124)  # where each view has the board's origin
_MODULES = "#0969da"
_NOTES = (
    "Print at 100 %, and measure the ruler.",
    "",
    "Lay the sheet on foam, and push each",
    "part's legs through its holes.",
    "",
    "The display lies face up in the blue frame,",
    "with its pins towards White. Check that:",
    "• its four holes meet the four rings;",
    "• its pins meet their holes, VCC on the left;",
    "• its picture lies between the two long lines,",
    "to within 1 mm;",
    f"• board and glass are at most {mm.MODULE_THICKNESS} mm thick.",
    "",
    "The strip's LEDs lie on the blue squares.",
    "",
    "The Pico goes on the back, drawn below.",
    "Its pins are named on its underside.",
)


class _Sheet(Picture):
    def __init__(self) -> None:
        super().__init__("Top Speed circuit board at full size", _WIDTH, _HEIGHT, "mm")
        self.is_behind = False

    def place(self, at: mm.Point) -> mm.Point:
        x, y = (_BACK[0] - at[0], _BACK[1]) if self.is_behind else (_FRONT[0] + at[0], _FRONT[1])
        return round(x, 2), round(y - at[1], 2)

    def draw(self, lines: list[Line], colour: str) -> None:
        for start, end, width in lines:
            self.line(*self.place(start), *self.place(end), colour, width)

    def label(self, label: Label) -> None:
        x, y = self.place(label.at)
        with self.group(transform=f"translate({x} {y}) rotate({-label.angle})"):
            self.text(0, 0, label.words, 1.45 * label.size)

    def part(self, part: Part) -> None:
        self.draw(list(part.lines), INK)
        for label in part.labels:
            self.label(label)
        for pad in part.pads:
            (x, y), half = self.place(pad.at), pad.size / 2
            if pad.is_square:
                self.box(x - half, y - half, pad.size, pad.size, FAINT)
            elif pad.is_plated:
                self.dot(x, y, half, FAINT)
            self.dot(x, y, pad.drill / 2, PAPER, stroke=INK, stroke_width=0.15)


def sheet(parts: list[Part]) -> str:
    page = _Sheet()
    page.text(3, 7, "Top Speed circuit board, at full size", 6, anchor="start", bold=True)
    for row, note in enumerate(_NOTES):
        page.text(108, 22 + 5 * row, note, 3.4, anchor="start")
    page.draw(frame((0, 0), mm.BOARD, mm.BOARD_CORNER), INK)
    for outline in (mm.MODULE, *((at, (5, 5)) for at in mm.led_places())):
        page.draw(frame(*outline), _MODULES)
    for y in (-mm.PICTURE[1] / 2, mm.PICTURE[1] / 2):
        page.draw([Line((-29, y), (29, y))], _MODULES)
    for part in parts:
        if not part.is_behind:
            page.part(part)

    page.is_behind = True
    page.draw(frame(*mm.PICO) + frame(mm.BOOTSEL, (4.2, 3.2), 1), _MODULES)
    for part in parts:
        if part.is_behind and part.pads:
            page.part(part)
    page.label(Label((mm.PICO_END - 3, 0), "USB", 1.6, 90))
    page.label(Label((mm.BOOTSEL[0] - 9, mm.BOOTSEL[1]), "BOOTSEL"))

    page.line(102, 24, 102, 224, INK, 0.3)
    for millimetre in range(0, 201, 10):
        page.line(102, 224 - millimetre, 104, 224 - millimetre, INK, 0.3)
    page.text(106, 224, "This ruler is 200 mm long.", 3.4, FAINT, "start")
    return str(page)
