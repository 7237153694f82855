"""The computer opponents, weakest first. Apart from `bots`, so that a menu need not load it."""

OPPONENTS = ("rookie", "novice", "casual", "keen", "club", "ace", "master", "champion")
