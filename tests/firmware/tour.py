"""A visit to every screen, which reads each text there letter by letter and ticks it off."""

import re

from firmware import words
from firmware.pupil import ERROR_MS, LESSON_MS, LESSONS, Pupil
from firmware.table import CALM_MS, COUNTDOWN_MS
from firmware.test_self_test import follow
from topspeed.game import options
from topspeed.rules.cards import BLACK, COLOURS, NO_CARD, NOBODY, WHITE, colour_of, symbol_of
from topspeed.rules.moments import KINDS, LATE_TOP
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import BACK, BOOK, CLASSIC, GUIDED, PASS, STRICT, TOP

ANIMALS = ("cat", "frog", "bear", "pig")


class Reader(Pupil):
    def __init__(self, board, seen, **options):
        super().__init__(board, **options)
        self.seen = seen

    def read(self, *names, filling="", seat=WHITE):
        for name in names:
            text = self.say(name).format(filling)
            assert self.shows(text, seat), f"{name}: {text}"
            self.tick_off(name)

    def read_if_roomy(self, *names):
        if self.layout.word_height:
            self.read(*names)

    def read_any(self, *names):
        """Those that are there."""
        self.read(*(name for name in names if self.shows(self.say(name))))

    def read_parts(self, name):
        assert self.view().shows_line(*self.say(name).split("|"))
        self.tick_off(name)

    def tick_off(self, name):
        self.seen.add(name)
        for key in re.findall(r"<(\w+)>", words.texts_of(self.language)[name]):
            self.seen.add(f"keys.{self.kind_of_keys}/{key}")

    def texts(self, pattern):
        return [name for name in words.texts_of("en") if re.fullmatch(pattern, name)]


def read_lines(reader, title, names, seat="white"):
    """Each option is turned through all its values."""
    facing = int(seat == "black")
    reader.read(f"menu/{title}.title", seat=facing)
    reader.read_any("menu/browse")
    for name in names.split():
        reader.pick(name, 0, seat)
        reader.read(f"menu/{name}", seat=facing)
        kind = "level" if name in ("white", "black") else name.split(".")[-1]
        values = options.values(kind) if kind in options.OPTIONS else ()
        if kind != "level":
            reader.read(f"menu/{kind}.help", seat=facing)
        unseen = [value for value in values if not value.isdigit() or kind == "length"]
        for _ in values:
            for value in unseen:
                if reader.chosen_line().places(reader.say(f"menu/{kind}.{value}")):
                    reader.read(f"menu/{kind}.{value}")
                    reader.read(*[f"menu/level.{value}.help"] * (kind == "level"))
                    unseen.remove(value)
                    break
            reader.choose(0)
        assert not unseen


def the_table(reader):
    reader.switch_on()
    for name in ("alone", "two"):
        if reader.wiring.buttons:
            reader.read(f"table/{name}.short", "table/more.short")
            reader.read_any(*reader.texts(r"table/.*\.short"))
        else:
            reader.read(f"table/{name}", "table/start", "table/more")
        reader.run(CALM_MS)
        reader.tap("white pass")
        reader.is_alone = not reader.is_alone


def the_menu(reader):
    reader.open("")
    read_lines(reader, "menu", "play tutorial trial records game device players")
    reader.pick("game")
    seating = "seating" * (not reader.wiring.has_fixed_seats)
    read_lines(reader, "game", f"opponent white black length {seating} done")
    reader.pick("done players")
    read_lines(reader, "players", "white.who white.wait white.gentle")
    read_lines(reader, "players", "black.who black.wait black.gentle")
    reader.pick("done device")
    reader.read("table/language")
    read_lines(reader, "device", "language sound leds screen patterns motion self_test done")


def the_self_test(reader):
    reader.open("device self_test")
    reader.read("self_test/title", "self_test/exit", *(f"self_test/{name}" for name in COLOURS))
    free = re.search(r"(\d+) kB", reader.printed("kB")[0])[1]
    reader.read(*["self_test/free"] * bool(reader.layout.word_height), filling=free)
    follow(reader)
    reader.tick_off("self_test/ask")
    reader.read("self_test/good")
    reader.hold("black pass")
    reader.run(3200)
    assert reader.shows(reader.say("self_test/stuck").format(""))
    reader.tick_off("self_test/stuck")


def the_tutorial(reader):
    hints = reader.texts(r"lessons/(any|quit|hold|.*\.(key|short|hold))")
    reader.enrol()
    for name in reader.lessons:
        if name in ("colour", "symbol"):
            reader.learn(4)
            reader.read(f"lessons/{name}.no")
            reader.run(ERROR_MS)
        reader.read(f"lessons/{name}")
        reader.read_any(*hints)
        reader.learn(LESSONS[name])
        reader.read(*["lessons/good"] * (name == "lay"))
        reader.run(LESSON_MS)


def the_notices_and_the_pause(reader):
    reader.set_up("game white")
    reader.taps("white", reader.play_key)
    reader.read_if_roomy("table/ready")
    reader.taps("black", reader.play_key)
    reader.await_go((CLASSIC, BOOK), COUNTDOWN_MS - 99)
    reader.run(400)
    reader.read_if_roomy("table/go")
    reader.find_card(WHITE, reader.top_card(BLACK))
    reader.act(BLACK, 0, then=0)
    for action, name in ((0, "bumped"), (TOP, "early"), (TOP, "frozen")):
        reader.act(WHITE, action, then=400)
        reader.read_if_roomy(f"table/{name}")
    reader.pause()
    read_lines(reader, "paused", "resume quit")
    for option, name in (("opponent", "next_match"), ("white", "next_round")):
        reader.pick(f"game {option}")
        reader.read(f"menu/{name}")
        reader.pick("done")
    reader.pick("quit")
    read_lines(reader, "quit", "keep concede void")
    reader.pick("void")
    read_lines(reader, "void", "keep agree", "black")
    reader.pick("keep quit concede", seat="black")
    reader.read("result/gave_up", filling=reader.say("table/black"))


def the_refusals(reader):
    if reader.layout.word_height:
        reader.set_up("game white")
        reader.set_up("game black", 2)
        reader.start((CLASSIC, GUIDED))
        reader.act(WHITE, 0)
        reader.act(WHITE, BACK, then=400)
        reader.read("table/fishing")
        reader.misplay(BLACK, then=400)
        reader.read("table/bounced", seat=BLACK)


def await_text(reader, name):
    for _ in range(60):
        if reader.shows(reader.say(name)):
            break
        reader.run(390)
    reader.read(name)


def hear_the_coach(reader):
    """From the result, and back to it."""
    for player in (WHITE, BLACK):
        moments = reader.moments(player)
        reader.ask_the_coach(player)
        reader.ask_the_coach(player)
        for name in ("good", "none"):
            if reader.shows(reader.say(f"coach/{name}"), player):
                reader.read(f"coach/{name}", *["coach/mistakes"] * (name == "good"), seat=player)
                reader.ask_the_coach(player)
        for moment in moments:
            reader.read(f"coach/{KINDS[moment.kind]}", seat=player)
            if moment.kind >= LATE_TOP:
                reader.read("coach/time", filling=moment.amount // 100 / 10, seat=player)
            elif moment.amount:
                name = "coach/point" + "s" * (moment.amount > 1)
                sign = "-" if KINDS[moment.kind] in ("mistake", "false-top") else "+"
                assert reader.shows(sign + reader.say(name).format(moment.amount), player)
                reader.tick_off(name)
            reader.ask_the_coach(player)
    reader.go_on()


def a_bad_round(reader):
    reader.start()
    for value, part_of in ((1, colour_of), (5, symbol_of)):
        row = reader.row_worth(value)
        reader.act(BLACK, row)
        while part_of(reader.top_card(WHITE)) != part_of(reader.laid(row)[0]):
            reader.act(WHITE, PASS, then=20)
        reader.run(600)
        reader.act(WHITE, row)
    reader.act(BLACK, PASS)
    reader.act(BLACK, 0)
    reader.act(BLACK, TOP)
    if reader.layout.word_height:
        reader.read("table/called", seat=BLACK)
    unseen = {f"scoring/{name}" for name in ("empty", "last", "colour", "symbol", "false")}
    while not reader.shows(reader.say("result/left")):
        reader.read_any(*unseen - reader.seen)
        reader.run(390)
    reader.read("result/round", "result/rematch", "result/review", "table/black")
    reader.read("result/left", "result/pace", "result/fastest", "result/mistakes")
    hear_the_coach(reader)
    reader.lose(WHITE)
    hear_the_coach(reader)
    reader.start()
    reader.act(BLACK, reader.row_worth(5))
    reader.find_card(WHITE, reader.laid(reader.row_worth(5))[0], clashes=False)
    reader.run(600)
    reader.act(WHITE, reader.row_worth(1))
    reader.act(WHITE, TOP)
    reader.go_on()
    hear_the_coach(reader)


def a_good_round(reader):
    reader.start()
    reader.run(20_000)
    while reader.round.caller == NOBODY:
        for player in (WHITE, BLACK):
            if reader.round.caller == NOBODY:
                reader.run(9000 * (reader.round.fitting_card(player) == NO_CARD))
                reader.play_well(player, then=110)
    reader.run(6000)
    await_text(reader, "scoring/true")
    reader.go_on()
    hear_the_coach(reader)


def a_match(reader):
    reader.set_up("game length")
    reader.play_a_draw()
    assert reader.shows(f"{reader.say('result/draw')}: {reader.say('result/drawn')} 0-0")
    reader.read("result/drawn", "result/next")
    reader.tick_off("result/draw")
    reader.go_on()
    for name in ("cards", "match.cards"):
        reader.start()
        reader.act(WHITE, reader.row_worth(3))
        reader.act(WHITE, TOP)
        reader.go_on()
        reader.read("table/white", f"result/{name}")
        reader.go_on()
    reader.set_up("players white.wait")
    reader.start()
    reader.run(5000)
    reader.act(BLACK, reader.row_worth(1))
    reader.act(BLACK, TOP)
    reader.go_on()
    reader.read("result/waits", filling=reader.say("table/white"))
    reader.go_on()
    reader.lose(BLACK)
    reader.read("result/match")


def the_faces(reader):
    for name in ANIMALS:
        reader.set_up("players white.who")
        reader.read_if_roomy(f"table/{name}")
        reader.lose(BLACK)
        reader.read(f"table/{name}")
        reader.go_on()
    reader.set_up("players white.who")
    for name in OPPONENTS:
        reader.set_up("game opponent")
        reader.is_alone = True
        reader.read_if_roomy(f"table/{name}")
        reader.lose(WHITE)
        reader.read(f"table/{name}", "result/round", "result/review")
        reader.go_on()
    reader.open("")
    reader.read("menu/browse")


def a_medal(reader):
    reader.set_up("game white", 3)
    reader.set_up("game opponent")
    reader.is_alone = True
    reader.beat_the_computer(STRICT)
    reader.read("result/ladder")


def read_page(reader, name):
    is_tall = reader.wiring.height > reader.wiring.width
    if is_tall or name != "ladder":
        reader.read(f"players/{name}.title")
    if is_tall:
        reader.read(f"players/{name}.help", filling=reader.say("table/rookie"))
    is_question = name in ("erase", "sure")
    if is_question:
        reader.read(f"players/{name}", "players/yes", "players/no")
    if reader.kind_of_keys == "cursor":
        reader.read("players/browse" if is_question else "players/hint")
    else:
        reader.read_parts("players/keys" + ".ask" * is_question)
    reader.choose(int(is_question))


def the_records(reader):
    reader.open("records")
    for name in ("ladder", "best", "pace"):
        reader.read(*[f"players/{name}.none"] * (name != "ladder"))
        read_page(reader, name)
    reader.menu_key()
    reader.lose(WHITE)
    reader.go_on()
    reader.open("records")
    for name in ("ladder", "best", "pace", "erase", "sure"):
        read_page(reader, name)


def the_trial(reader):
    reader.start_trial()
    reader.read_if_roomy("table/time")
    reader.clear_deck()
    reader.read("records/new", "records/clock", "records/total", "records/again", "records/best")
    for _ in range(4):
        reader.go_on()
        reader.await_trial()
        reader.run(1000)
        reader.read_if_roomy("table/to_beat")
        reader.clear_deck(keep=2)
        reader.act(WHITE, TOP)
    reader.read("records/result")
    reader.read("records/slips", filling=0)
    reader.read("records/cards", filling=2)
    reader.go_on()
    reader.await_trial()
    reader.pause()
    read_lines(reader, "paused", "resume stop")
    reader.resume()
    reader.run(250)
    reader.clear_deck()
    reader.read("records/unranked")


VISITS = (
    the_table,
    the_menu,
    the_self_test,
    the_tutorial,
    the_notices_and_the_pause,
    the_refusals,
    a_bad_round,
    a_good_round,
    a_match,
    the_faces,
    a_medal,
    the_records,
    the_trial,
)


def read_all(board, visits, **options):
    seen = set()
    for visit in visits:
        with Reader(board, seen, referee="book", **options) as reader:
            visit(reader)
    return seen
