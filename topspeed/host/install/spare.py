"""The spare file, which holds the save while the board's nvm is being erased.

The game cannot safely make a file, so an install makes this one if it is missing. It must never
replace one that is there: after a power cut, that may be the only whole copy of the save.
"""

PATH = "topspeed/spare.bin"
_SIGNATURE = b"Top Speed spare save\n"
# The game writes at 4 KiB. At this size, each flash sector that it erases is the file's own.
_SIZE = 11 * 1024


def blank() -> bytes:
    return _SIGNATURE.ljust(_SIZE, b"\0")
