"""The names of the tunes in art/tunes.txt. Where White and Black differ, Black's is the next."""

from micropython import const

TICK = const(0)
GO = const(1)
WHITE_CARD = const(2)
BLACK_CARD = const(3)
WHITE_TAKEOVER = const(4)
BLACK_TAKEOVER = const(5)
DEAL = const(6)
TURN = const(7)
PASS = const(8)
TAKE_BACK = const(9)
BUMP = const(10)
BOUNCE = const(11)
FREEZE = const(12)
TOP = const(13)
MISTAKE = const(14)
WIN = const(15)
LOSS = const(16)
DRAW = const(17)
MATCH = const(18)
LOOK = const(19)
