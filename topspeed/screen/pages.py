"""The names of all that is baked. host/bake/screens makes each, and says what its slots take.

A comment here says what the index counts.
"""

from micropython import const

# Tables of numbers, for the race's own copies.
ROW_CARD = const(1)
HAND_CARD = const(2)
CHIPS = const(3)  # an arrow's value: (value - 1) * 3 + the row's owner
DIGITS = const(4)  # 0 to 9, then a leading zero
CARD_SPOTS = const(5)  # x and y, for row * 7 + place
CHIP_SPOTS = const(6)  # x, y and facing, for each row
SEAT_SPOTS = const(7)  # those of the hand and of the count, for each player
FLIGHTS = const(8)  # how far a chip flies, for row * 2 + player

# Places where a page can be shown.
AT_ROW = const(9)
AT_PLACE = const(10)  # row * 7 + place
AT_CROSSWISE = const(11)  # likewise
AT_SEAT = const(12)  # the player, here and for the next three
AT_HAND = const(13)
AT_PILE = const(14)
AT_CORNER = const(15)
AT_CLOCK = const(16)  # the digit, from the right
AT_NOTE = const(17)  # the reader, plus 2 if the note lies over rows 4 to 7
AT_AWARD = const(18)  # likewise
AT_LINE = const(19)  # the line of a list; those of the pause follow from LIST_LINES
AT_HELP = const(20)  # whether it is the pause
AT_PACE = const(21)
AT_RANK = const(22)
AT_PERSON = const(23)
AT_KEY = const(24)  # the key, or the number of a built-in button
AT_MESSAGE = const(25)  # the line of the self-test
AT_PROBLEM = const(26)  # the line
AT_TRIAL_RANK = const(27)
AT_RESULT = const(28)  # one of the result's parts, below
AT_SCREEN = const(106)
PROBLEM_ROOM = const(29)  # no place: how many lines there are, and their width

# The table.
TABLE = const(30)  # whether the inner arrows lie face down
SCENE = const(31)  # nothing to see: the targets of one of TABLE_SCENES
LANES = const(32)  # rows 0 to 3, or 4 to 7
ARROW = const(33)
CARD = const(34)
CARD_BACK = const(35)  # the owner
GAP = const(36)
MISTAKE = const(37)  # under the card, or over it
MARKS = const(38)  # a bit for each player whose card fits
RING = const(39)  # one of the rings below
CURSOR = const(40)  # (player * 2 + whether it is there) * 8 + the row's length
RAILS = const(41)  # whether they are lit
POINTER = const(42)  # the frame, of two
LAMPS = const(43)  # how many are lit
TURN = const(44)
TRACK = const(45)  # the row whose chip flies

# A seat.
PORTRAIT = const(46)  # the face
CALM = const(107)  # likewise, for a race
MOOD = const(47)  # face * 2 + whether it is sad
REACTION = const(48)  # likewise
SIGN = const(49)  # one of the signs below
THAW = const(50)  # what is left of THAW_STEPS; a gentle wait's follow a freeze's
SCORE = const(51)  # the points, or SCORE_STAR
PIPS = const(52)  # (player * 2 + the wins needed - 2) * 4 + the wins
PILE = const(53)  # player * 22 + the count, here and for the next three
PILE_TOP = const(54)
PILE_CARD = const(55)
PILE_PASS = const(56)
HAND_BACK = const(57)  # the owner
HAND_EMPTY = const(58)
HAND_NUMBER = const(59)  # whether it has two digits
HAND_WAIT = const(60)
STOPWATCH = const(61)
DIGIT = const(62)
TO_BEAT = const(63)
CORNER = const(64)  # whether it says to leave, and not to go on

# The waiting table, the scoring and the result.
READY = const(65)
KIND = const(66)  # player * 4 + child, normal, strict or custom
TALLY = const(67)  # whether it is the result's
GOAL = const(68)  # the medal; those of the result follow from 4
AWARD = const(69)  # one of awards.REASONS
VERDICT = const(70)  # the winner's face
RESULT = const(71)
POINTS = const(72)  # player * 2 + whether they took TOP
PRIZE = const(73)  # one of the prizes below * 3 + the shake, from the left
HEADLINE = const(74)  # one of the headlines below * FACES + the face
MEASURES = const(75)  # cards left, mistakes, pace or the fastest card
ONWARD = const(76)  # next round, rematch or next opponent; plus 3 with the coach
CONFETTI = const(77)  # the frame; CONFETTI_FRAMES sweeps up
TRIAL_RESULT = const(78)  # plain, a new record, or paused
TRIAL_RANK = const(79)  # whether it is this trial's

# Notes, of the tutorial and the coach.
NOTE = const(80)  # how many cards it shows
LESSON = const(81)  # one of lessons.REPLIES, then of lessons.LESSONS
MOMENT = const(82)  # one of REMARKS, then of moments.ANSWERS, then of moments.KINDS
FOOT = const(83)  # one of FEET
KEY_HINT = const(84)  # the role * 2 + the frame; with a cursor, + whether the key is held
SHARED_HINT = const(85)  # take back or TOP, for two on one handheld

# Lists, records, the self-test and wrong settings.
LIST = const(86)  # one of lists.LISTS
LINE = const(87)  # one of lists.LINES * MOST_VALUES + its value, here and for the next
HELP = const(88)
LATER = const(89)  # whether a change waits for the next match, and not round
FOCUS = const(90)  # whether it is there
LINE_GAP = const(91)
RECORDS = const(92)  # one of RECORD_PAGES
RUNG = const(93)  # the opponent
FRIEND = const(94)  # whether it is all of them together
BEST_TIME = const(95)  # whether it is the first
PACE = const(96)  # whether it is the latest
NO_RECORDS = const(97)  # one of RECORD_PAGES
NEXT_MEDAL = const(98)  # the opponent * 3 + the medal - 1
ERASING = const(99)
SELF_TEST = const(100)
KEY_LAMP = const(101)  # one of the lamps below
MESSAGE = const(102)  # one of MESSAGES
KEY_NAME = const(108)  # under the first message
PROBLEMS = const(103)
PROBLEM = const(104)

TUNES = const(105)
NAMES = const(109)  # how many there are

PEOPLE = const(6)
FACES = const(14)
SCORE_STAR = const(76)
THAW_STEPS = const(16)
CONFETTI_FRAMES = const(8)
LIST_LINES = const(8)
MOST_VALUES = const(9)
BAR = const(256)  # a bar's slot takes its length in parts of this

NO_RING = const(0)
NEW_RING = const(1)
AMBER_RING = const(2)
ALARM_RING = const(3)  # this and the next reach over the card
SNOW_RING = const(4)

READY_SIGN = const(0)
GO_SIGN = const(1)
BUMPED_SIGN = const(2)
BOUNCED_SIGN = const(3)
EARLY_SIGN = const(4)
FISHING_SIGN = const(5)
FROZEN_SIGN = const(6)
CALLED_SIGN = const(7)
COLOUR_SIGN = const(8)
SYMBOL_SIGN = const(9)
ASKING_SIGN = const(10)
CUP_SIGN = const(11)
STAR_SIGN = const(12)
CLOCK_SIGN = const(13)
WHERE_SIGN = const(14)
PASS_SIGN = const(15)
NOT_YET_SIGN = const(16)

# The medals are 1 to 3.
MATCH_PRIZE = const(0)
ROUND_PRIZE = const(4)
LOSS_PRIZE = const(5)
DRAW_PRIZE = const(6)

CARDS_PART = const(0)
WORDS_PART = const(1)
MEASURES_PART = const(2)
ONWARD_PART = const(3)
CONFETTI_PART = const(4)

WON_ROUND = const(0)
WON_MATCH = const(1)
WON_ON_CARDS = const(2)  # added to one of those
DRAWN = const(4)
GAVE_UP = const(5)  # this and the next are second lines
WAITS = const(6)

UNTRIED_LAMP = const(0)
ASKED_LAMP = const(1)
DOWN_LAMP = const(2)
GOOD_LAMP = const(3)
BAD_LAMP = const(4)

# RECORD_PAGES
LADDER = const(0)
FRIENDS = const(1)
BEST_TIMES = const(2)
PACES = const(3)
ERASE = const(4)

# TABLE_SCENES
RACING = const(0)
SCORING = const(1)
TEACHING = const(2)
COACHING = const(3)
TRYING = const(4)

# REMARKS
NO_REMARK = const(0)
BETTER_QUESTION = const(1)
WRONG_QUESTION = const(2)
PASSED_QUESTION = const(3)
BLOCKED_REMARK = const(4)
REMARKS = const(5)

# FEET
ANY_KEY_FOOT = const(0)
YOUR_MOVE_FOOT = const(1)
POINT_FOOT = const(2)
POINTS_FOOT = const(3)
SECONDS_FOOT = const(4)
