"""Where the save keeps what, in cells of 16 bits. Saves hold these numbers: add, but never move."""

from micropython import const

PEOPLE = ("white", "black", "cat", "frog", "bear", "pig")  # the first two are each seat's guest
COMPUTER = const(6)  # who follows the people: every computer opponent, with options but no records
SAVED_OPPONENTS = "person rookie novice casual club master champion keen ace"

# The device's.
OPPONENT = const(0)
LENGTH = const(1)
SEATING = const(2)
SOUND = const(3)
LEDS = const(4)
SCREEN = const(5)
PATTERNS = const(6)
MOTION = const(7)
WHO = const(8)  # at each seat
SEAT = const(10)  # where a person who plays alone sits
RIVAL = const(11)  # the computer opponent that the first screen offers
HAS_PLAYED = const(12)
MIGRATED = const(13)  # a checksum of the newest record of an earlier release that is counted here
LANGUAGE = const(24)  # five letters
FIRST_PLAYER = const(32)

# From the start of a player's.
LEVEL = const(0)
WAIT = const(1)  # in ms, or auto_handicap.AUTO
GENTLE = const(2)
MEDALS = const(3)  # two bits for each computer opponent; all from here on are records
BEST_TIMES = const(4)  # in tenths of a second, the best first; 0 is none
PACES = const(9)  # ms a card in the latest rounds, the newest last; 0 is none
TALLIES = const(17)  # rounds won, lost and drawn against each of SAVED_OPPONENTS
WINS = const(44)  # over each of PEOPLE
LEADS = const(50)  # Auto against each of PEOPLE, and then each computer opponent; 0 is none yet
PLAYER_SIZE = const(64)

CELLS = const(FIRST_PLAYER + COMPUTER * PLAYER_SIZE + MEDALS)
BEST_PLACES = const(5)
PACE_PLACES = const(8)
BRONZE = const(1)
SILVER = const(2)
GOLD = const(3)
