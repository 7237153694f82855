"""The numbers that the baker and the player agree on. `baked` and `player` say how they lie."""

from micropython import const

# The seatings, each of which has pages of its own.
OPPOSITE = const(0)
SIDE_BY_SIDE = const(1)
ALONE = const(2)

# Whom a picture faces. Places are always as that person sees them.
NEAR = const(0)
FAR = const(1)
CROSSWISE = const(2)  # added to one of those: x and y change places
BOTH = const(4)  # added too: the other seat gets a copy
SHIFT = const(8)  # times how far to the left that copy lies

# The kinds of op, with what each refers to, and what it does with a value.
FILL = const(0)  # a colour
COPY = const(1)  # pixels
TEXT = const(2)  # letters; the value replaces a NUL. Its height is count << 8 | font << 2 | align.
PAGE = const(3)  # ops, or a table of pages that the value counts into. Its width is a facing.
CARD = const(4)  # the value is the card
BAR = const(5)  # a colour; the value shortens the width, or if negative the height
WAIT = const(6)  # ms, in a clip
MARK = const(7)  # what a host is told of this rectangle; only the hosts' files have these

# An op's flags.
KIND_BITS = const(7)
IS_LAST = const(8)
IS_MOTION = const(16)  # left out while animation is off
SLOT_SHIFT = const(5)  # five bits, counting from 1
REFERENCE_SHIFT = const(10)

OP_PLACES = const(3)
FILL_STEP = const(128)  # the buffer's size is a multiple of so many pixels
MARK_COMMAND = const(0x00)  # a panel's "no operation", which carries a mark
