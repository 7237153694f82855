"""The tutorial's lessons, in order. Each has words of its name in a language's [lessons]."""

from __future__ import annotations

from topspeed.rules.deal import Deal
from topspeed.rules.round import Round
from topspeed.rules.table import ROWS

REPLIES = ("good", "colour.no", "symbol.no", "better")
# A lesson's name; whether it points at the answer, or the learner is to choose; and in hexadecimal
# - the actions that are right, or f to only watch;
# - its sign, from screen/pages.py;
# - a move that is made first, as the player and the row, or f for none.
# Then White's deck, Black's, and four rows. A lesson with no cards goes on from the one before.
# A card is a colour of r y g b p e (grey), and a symbol of o (circle) m f h s x (cross) t.
LESSONS = """lay point 5467 1 f rsbmgt gmyo - - - -
colour point 6 3 f bmrsgt gmyo bo bsgf rh bt
symbol point 7 3 f rsgtbm gmyo ys gsbo yhbs gm
far point 1 1 f gtrsbm gmyo gm rsyo bt gh
fit choose 5 a f bmgtrs gxyo gm rhyo bs rmef
last point 4 b f rogtbm gmyo ghbs rm yo rx
worth choose 7 a f gtrsbm gmyo gm yo bs rh
opening choose 467 1 f bmrsgt gxyo - yo - -
pass point 8 3 f bmrsgt gxyo efbo gm rhym bt
stuck choose 8 a f rsbmgt gxyo rh ysgm gs rmbt
go point 5 c f gtrsbm gxyo gh - bt yt
bumped point f 2 f
mistakes point f 3 15 rsgtbm rhbsyo gm rfex bt yf
frozen point f 6 16
back point 9 3 06 bmrsgt gxyo gm rh bo yt
oops choose 9 a 05 rsbmgt gxyo gm rh bo yt
top point a 7 f bm gxyo efbo gm rhym bt
cards choose 6 1 f rs gxyo ys rh gmbo rx
empty choose a a f
two.back point f c f
two.top point f c f
rookie point f b f"""


def lay_out(first: int, hands: list[str]) -> Round:
    """Four rows from the `first`. The others lie under the words, and are closed to every card."""
    white, black, *rows = [
        bytes(
            "rygbpe".find(text[at]) * 7 + "omfhsxt".find(text[at + 1])
            for at in range(0, len(text) - 1, 2)
        )
        for text in hands
    ]
    round_ = Round(Deal(b"\1\4\3\2\5\2\3\4", white, black))
    for row in range(4):
        for card in rows[row]:
            round_.table.lay(card, first + row)
        round_.table.masks[(first + 4 + row) % ROWS] = -1
    return round_
