"""Fingers on the screen, with no keypads."""

from io import BytesIO

import pytest
from PIL import Image
from web.players import HAND, ROWS

from topspeed.host.bake.picture import Picture
from topspeed.rules.cards import MASKS, WHITE
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.scenes.lessons import LESSONS

pytestmark = pytest.mark.usefixtures("by_the_book")

SIZES = {"small": (320, 568), "phone": (390, 844), "tablet": (820, 1180), "sideways": (844, 390)}
_DRAGGED_AND_HELD = """(name) => {
    const [card, screen] = ["#dragged canvas", "#screen"].map((id) => document.querySelector(id));
    const { left, top } = document.querySelector(`[data-name="${name}"]`).style;
    const x = Math.round((parseFloat(left) * screen.width) / 100);
    const y = Math.round((parseFloat(top) * screen.height) / 100);
    return [[card, 0, 0], [screen, x, y]].map(([canvas, ...corner]) =>
        canvas.getContext("2d").getImageData(...corner, card.width, card.height).data.join());
}"""


def resize(tab, name):
    width, height = SIZES[name]
    tab.page.set_viewport_size({"width": width, "height": height})


def test_both_drag_at_once_at_every_size_and_a_finger_belongs_to_its_hand(phone):
    phone.start_race()
    expected = []
    for size, (whites, blacks) in zip(SIZES, ((0, 7), (1, 6), (5, 2), (4, 3)), strict=True):
        resize(phone, size)
        phone.drag({0: whites, 1: blacks}, then=400)
        expected.append({f"white play {whites + 1}", f"black play {blacks + 1}"})
    phone.finish_race()
    moves, times = phone.moves(), [time for time, _ in phone.actions()]
    assert [set(moves[at : at + 2]) for at in range(0, 8, 2)] == expected
    assert times[0:8:2] == times[1:8:2]


def test_a_move_counts_when_the_finger_lifts_and_is_shown_in_the_next_frame(phone):
    phone.start_race()
    phone.advance(2000)
    before = phone.picture().tobytes()
    phone.touch(phone.place_of(HAND, 0))
    phone.touch(phone.place_at(*ROWS[2]), is_moving=True)
    phone.advance(500)
    card, aim = (phone.page.locator("#dragged " + tag).bounding_box() for tag in ("canvas", "i"))
    for box in (card, aim):
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        assert middle == pytest.approx(phone.place_at(*ROWS[2]), abs=3)
    assert phone.picture().tobytes() == before
    phone.touch()
    phone.advance(0)
    assert phone.picture().tobytes() != before and not phone.page.is_visible("#dragged canvas")


def test_the_dragged_card_is_the_hands_also_when_that_changes(new_tab):
    def dragged_and_held():
        return phone.page.evaluate(_DRAGGED_AND_HELD, HAND)

    phone = new_tab().arrive(alone=True)
    phone.start_race()
    phone.advance(1000)
    phone.touch(phone.place_of(HAND, 0))
    phone.touch(phone.place_at(*ROWS[2]), is_moving=True)
    phone.advance(0)
    first, held = dragged_and_held()
    assert first == held
    phone.page.keyboard.press("z")  # passes
    phone.advance(50)
    second, held = dragged_and_held()
    assert first != second == held


def test_each_player_sees_a_frame_round_the_row_that_they_aim_at(phone):
    phone.start_race()
    phone.touch(*(phone.place_of(HAND, seat) for seat in (0, 1)))
    phone.touch(phone.place_at(*ROWS[2]), phone.place_at(*ROWS[5]), is_moving=True)
    phone.advance(50)
    seen = Image.open(BytesIO(phone.page.screenshot())).convert("L")
    for seat, shade in enumerate((255, 8)):
        box = phone.page.locator(f"#dragged .seat-{seat}").bounding_box()
        assert seen.getpixel((box["x"] + box["width"] / 2, box["y"] + 1)) == shade


def test_taps_flicks_and_changes_of_mind(phone):
    def swipe(*points, ms=50):
        phone.touch(phone.place_of(HAND, 0))
        for point in points:
            phone.advance(ms)
            phone.touch(phone.place_at(*point), is_moving=True)
        phone.touch()
        phone.advance(400)

    phone.start_race()
    phone.tap_at(phone.place_at(*ROWS[0]))  # nothing tells whose finger that is
    swipe(ROWS[5], (72, 800))  # back to the hand
    phone.touch(phone.place_of(HAND, 1))
    phone.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    phone.tap(HAND, seat=1)
    swipe((110, 800), (150, 800), (190, 800))
    phone.tap("back")
    swipe((110, 800), (150, 800), (190, 800), ms=10)
    phone.finish_race()
    assert phone.moves() == [
        "black pass",
        "white play 5",
        "white back",
        "white play 7",
        "white top",
    ]


def test_two_taps_at_once_both_count_and_get_the_coin(new_tab):
    phone = new_tab()
    phone.page.add_init_script("let tosses = 0; Math.random = () => (tosses++ % 2) * 0.9")
    phone.arrive().start_race()
    for _ in range(2):
        phone.tap_at(phone.place_of(HAND, 0), phone.place_of(HAND, 1))
    phone.tap("top", seat=1)
    assert phone.moves()[:4] in (
        ["white pass", "black pass", "black pass", "white pass"],
        ["black pass", "white pass", "white pass", "black pass"],
    )


def test_alone_a_tap_lays_the_card_and_an_empty_hand_calls_top_until_a_take_back(new_tab):
    phone = new_tab().arrive(alone=True)
    phone.tap("menu", "menu/players", "menu/custom", "menu/black.wait", "menu/black.wait")
    phone.tap("back", "back", "back")
    phone.start_race()
    phone.tap_at(*(phone.place_at(*ROWS[row]) for row in (0, 1)), then=30)
    for card in range(2, 20):
        phone.tap_at(phone.place_at(*ROWS[card % 8]), then=20)
    *laid, last = shuffled_deal(Dice(7, 0)).decks[WHITE]
    clashing = next(at % 8 for at, card in enumerate(laid) if MASKS[card] & MASKS[last])
    hand = phone.place_of(HAND, 0)
    phone.drag({0: clashing})
    assert phone.place_of("top", 0) == hand
    phone.tap("back", then=100)
    phone.tap_at(hand, then=100)
    phone.drag({0: clashing})
    phone.tap_at(hand)
    whites = [move for move in phone.moves() if "white" in move]
    assert whites[:8] == [f"white play {row}" for row in range(1, 9)]
    play = f"play {clashing + 1}"
    assert whites[20:] == ["white " + each for each in (play, "back", "pass", play, "top")]


def test_a_tap_beside_every_target_does_nothing(phone):
    phone.start_race()
    phone.tap("menu", seat=1, then=1000)
    assert phone.state("scene") == "pause"
    lines = ["menu/" + name for name in ("resume", "game", "device", "quit")]
    assert sorted(phone.targets()) == sorted(lines * 2)
    phone.tap("menu/quit", seat=1)
    before = phone.picture().tobytes()
    for y in (150, 300, 450, 970):  # the help, the room under the lines, and the title
        phone.tap_at(phone.place_at(270, y))
    assert phone.picture().tobytes() == before
    phone.tap("back", "menu/resume", seat=1)
    assert phone.state("scene") == "race"


def test_the_results_buttons_lead_each_player_to_their_coach_and_on(phone):
    phone.play_round()
    for seat in (0, 1):
        phone.tap("result/review", seat=seat, then=1000)
        assert phone.state("scene") == "coach"
        assert phone.page.locator(f"[data-name='coach/on'][data-seat='{seat}']").count()
        for _ in range(12):
            if phone.state("scene") != "result":
                phone.tap("coach/on" if phone.state("scene") == "coach" else "menu", seat=None)
        phone.advance(1000)
        assert phone.state("scene") == "result"
    phone.tap("result/rematch", seat=1)
    assert phone.state("scene") == "ready"


def test_the_tutorial_is_offered_at_first_and_in_help_and_fingers_can_finish_it(new_tab):
    phone = new_tab()
    phone.open(phone.home)
    phone.page.click("#welcome >> text=How to play")
    phone.advance(500)
    phone.tap("lessons/quit")
    assert phone.state("scene") == "ready"
    phone.page.click("#help")
    phone.page.click("#welcome >> text=How to play")
    for name, _, right, *_ in map(str.split, LESSONS.splitlines()):
        if name.startswith("two."):
            continue
        phone.advance(2600)
        assert phone.state("scene") == "tutorial", name
        assert not [words for words in phone.said() if "key" in words]
        action = int(right[0], 16)
        if action < 8:
            phone.drag({0: action}, then=0)
        elif name == "empty":  # the hand is the TOP card
            phone.tap_at(phone.place_of(HAND, 0), then=0)
        else:
            phone.tap({8: HAND, 9: "back", 10: "top", 15: "coach/on"}[action], then=0)
    phone.advance(500)
    assert (phone.state("scene"), phone.state("seating")) == ("race", "alone")


def test_one_person_plays_upright_whoever_chose_that(phone):
    phone.tap("menu", "menu/game", "menu/opponent", "back", "menu/play", seat=1, then=400)
    assert phone.state("seating") == "alone"
    start, hand = phone.place_of("table/start"), phone.place_of("table/face")
    assert start[1] > 422 < hand[1]
    phone.tap("table/start", seat=1, then=1800)
    assert phone.place_of(HAND)[0] < 100 and phone.place_of(HAND)[1] > 422
    phone.touch(phone.place_of(HAND))
    phone.touch((140, 200), is_moving=True)
    phone.advance(100)
    phone.touch()
    phone.tap("top", seat=1)
    assert "white play 1" in phone.moves()


def test_the_menu_has_only_what_applies_and_keypads_are_a_choice(phone):
    def device_lines():
        phone.tap("menu", "menu/device")
        return {"menu/leds", "menu/self_test", "menu/sound"} & set(phone.targets())

    assert device_lines() == {"menu/sound"} and not phone.page.is_visible("#pad-0")
    phone.tap("back", "back")
    phone.page.click("#help")
    phone.page.check("#keypads")
    phone.page.click("#welcome .dismiss")
    phone.advance(500)
    assert phone.page.is_visible("#pad-0") and "TOP" in phone.said()
    phone.arrive()
    assert phone.page.is_visible("#pad-1") and device_lines() == {"menu/sound", "menu/leds"}


def test_records_are_erased_only_by_a_finger_that_stays(phone):
    phone.play_round()
    phone.tap("result/rematch", "menu", "menu/records", then=800)
    for seconds, is_erased in ((2, False), (3.2, True)):
        while "players/erase.hold" not in phone.targets():
            phone.tap("pass")
        before = phone.stored()
        phone.touch(phone.place_of("hold pass"))
        phone.advance(1000 * seconds)
        phone.touch()
        phone.advance(2000)
        assert (phone.stored() != before) == is_erased


def test_confetti_leaves_nothing_behind_and_reduced_motion_has_none(new_tab):
    def margin(tab):
        return Picture.of(tab.picture().crop((0, 0, 10, 1000))).pixels

    lively, still = (new_tab(reduced_motion=each).arrive() for each in ("no-preference", "reduce"))
    for tab in (lively, still):
        tab.play_round()
        assert (margin(tab) == margin(tab)[:2] * 10_000) == (tab is still)
    lively.page.evaluate("advance(4000)")
    assert margin(lively) == margin(still)
