"""The menu's lists and their lines. A line is another list, an option or a thing to do."""

# Each list's title, the list that it leads back to, and its lines.
LISTS = (
    "menu - play tutorial trial records players game device quit",
    "paused - resume game device quit",
    "players - white.who white.kind black.who black.kind custom done",
    "custom players white.level white.wait white.gentle black.level black.wait black.gentle done",
    "game - opponent length seating done",
    "device - language sound leds screen patterns motion self_test done",
    "quit - keep concede void",
    "void - keep agree",
)
TITLES = [each[: each.index(" ")] for each in LISTS]
# Every line that there is, in the order of its pages.
LINES = (
    "play tutorial trial records players game device quit resume stop custom done self_test keep "
    "concede void agree language opponent length seating sound leds screen patterns motion "
    "white.who white.kind white.level white.wait white.gentle "
    "black.who black.kind black.level black.wait black.gentle"
)
FIRST_OPTION = "opponent"
