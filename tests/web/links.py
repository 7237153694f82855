"""Links as docs/links.md describes them, written apart from the page's own code."""

from string import ascii_lowercase, ascii_uppercase, digits

from web.players import HAND, ROWS

from topspeed.rules.cards import NO_CARD, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.referee import judge
from topspeed.rules.round import PASS, Round

FIRST_DEAL = shuffled_deal(Dice(7))  # of the tests' site
DIGITS = digits + ascii_uppercase + ascii_lowercase
KIND, FACES, GENTLE, SEED, ATTEMPT, LEVELS, ACTIONS = 1, 2, 4, 6, 10, 15, 67
_ROUND_IN = """async (fragment) => {
    const { roundIn } = await import(new URL("link.js", document.querySelector("script").src));
    try { return roundIn(/\\w+/.exec(fragment)[0], fragment); }
    catch (error) { return error.message; }
}"""


def sealed(body, purpose="round"):
    total = 1
    for byte in body:
        total = (total * 257 + byte) % 65521
    rest, text = int.from_bytes(body + total.to_bytes(2, "big"), "big"), ""
    while rest:
        rest, digit = divmod(rest, 62)
        text = DIGITS[digit] + text
    return f"#{purpose}=0{text}"


def unsealed(link):
    number = 0
    for letter in link.partition("=")[2]:
        number = number * 62 + DIGITS.index(letter)
    return number.to_bytes((number.bit_length() + 7) // 8, "big")[:-2]


def spoilt(body, place, byte, purpose="round"):
    return sealed(body[:place] + bytes([byte]) + body[place + 1 :], purpose)


def read(tab, fragment):
    """The round that the page finds in it, or the name of its notice."""
    return tab.page.evaluate(_ROUND_IN, fragment)


def link_of(tab, purpose="", button="#share"):
    tab.page.click(button)
    if purpose:
        tab.page.check(f"#as-{purpose}")
    tab.page.click("#copy")
    link = tab.page.input_value("#link")
    tab.page.keyboard.press("Escape")
    return link


def play_trial(tab, deal, ms_a_card=250):
    """With no slip, from GO: each card goes on the first row that it fits."""
    round_, time = Round(deal), 0
    places = [tab.place_at(*row) for row in ROWS] + [tab.place_of(HAND)]
    while round_.fitting_card(WHITE) != NO_CARD:
        fitting = (row for row in range(PASS) if round_.table.fits(round_.decks[WHITE].top, row))
        action, time = next(fitting, PASS), time + ms_a_card
        judge(round_, time, WHITE, action)
        tab.tap_at(places[action], then=ms_a_card)
    if round_.decks[WHITE].count:
        tab.tap("top")
    tab.until_scene("trial_result")
