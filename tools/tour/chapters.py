"""The walks. Each begins and ends at the waiting table, and any can be the first."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from tools.tour import racing
from tools.tour.recording import Recording
from tools.tour.visitor import CALM_MS, SCREEN_MS, Visitor
from topspeed.host.machine import Machine
from topspeed.rules.opponents import OPPONENTS
from topspeed.rules.round import NO_ACTION, PASS
from topspeed.scenes.lessons import LESSONS

Chapter = Callable[[Visitor], None]
SEED = "TOPSPEED_SEED = 7\n"
_GLANCE_MS = 1100  # for which a lesson that is only watched takes no key
_RECORDS_PAGES = ("ladder", "friends", "best times", "pace", "erase")


def table(visitor: Visitor) -> None:
    """White picks a face, and goes round the levels."""
    visitor.open("next" if visitor.has_cursors else "top", "face", "ready")
    for _ in range(3):
        visitor.open("back", "level", "ready")


def lists(visitor: Visitor) -> None:
    _open_menu(visitor)
    visitor.choose("players", "players list")
    visitor.choose("custom", "custom list")
    visitor.choose("done", "players list")
    visitor.choose("done", "menu")
    visitor.choose("game", "game list")
    visitor.open(visitor.back, "menu")
    visitor.choose("device", "device list")
    visitor.choose("self_test", "self-test", "self_test")
    visitor.open(_way_out(visitor), "self-test key", "self_test")
    visitor.open(_way_out(visitor), "table", "ready")


def patterns(visitor: Visitor) -> None:
    """Turns them on, as they are the slower cards to draw."""
    _open_menu(visitor)
    visitor.choose("device", "device list")
    visitor.choose("patterns", "option")
    visitor.open(visitor.back, "menu")
    visitor.open(visitor.back, "table", "ready")


def round_(visitor: Visitor) -> None:
    """With a pause, and a mistake of White's for the coach to ask about."""
    racing.start(visitor)
    racing.play(visitor, moves=14, slips=(10,))
    visitor.glance("race", "race")
    _pause(visitor)
    visitor.choose("quit", "quit list")
    seat = int(visitor.offers("menu/void"))
    if seat:
        visitor.choose("void", "call-off list")
    visitor.open(visitor.back, "pause", "pause", seat)
    visitor.choose("resume", "countdown", "race")
    racing.await_go(visitor)
    _finish(visitor)
    _review(visitor)
    _leave_result(visitor)


def trial(visitor: Visitor) -> None:
    _open_menu(visitor)
    visitor.choose("trial", "time trial", "race")
    racing.await_go(visitor)
    racing.play(visitor)
    visitor.look("trial result", "trial_result")
    visitor.wait(CALM_MS)
    visitor.open(_way_out(visitor), "table", "ready")


def records(visitor: Visitor) -> None:
    """The page that erases them is there only once something has been played."""
    _open_menu(visitor)
    visitor.choose("records", "records: " + _RECORDS_PAGES[0], "records")
    for page in _RECORDS_PAGES[1:]:
        visitor.open(visitor.ok, "records: " + page, "records")
    visitor.open("next" if visitor.has_cursors else "middle-1", "records: another", "records")
    visitor.open(visitor.back, "menu", "menu")
    visitor.open(visitor.back, "table", "ready")


def tutorial(visitor: Visitor) -> None:
    _learn(visitor)
    _give_up(visitor)


def champion(visitor: Visitor) -> None:
    """The race that takes the most memory. It is only watched."""
    if not visitor.is_alone:
        visitor.open("pass", "table", "ready")
    _open_menu(visitor)
    visitor.choose("game", "game list")
    for _ in OPPONENTS:
        if not visitor.shows("menu/opponent.champion"):
            visitor.choose("opponent", "option")
    visitor.open(visitor.back, "menu")
    visitor.open(visitor.back, "table", "ready")
    racing.start(visitor)
    visitor.wait(2000)
    _give_up(visitor)


def first_evening(visitor: Visitor) -> None:
    """The tutorial and its round against `rookie`, and then two more as a Child."""
    _learn(visitor)
    _finish(visitor)
    _leave_result(visitor)
    visitor.wait(CALM_MS)
    visitor.open("back", "child", "ready")
    if not visitor.shows("menu/kind.child"):
        raise visitor.lost("one key did not make White a Child")
    for _ in range(2):
        racing.start(visitor)
        racing.play(visitor, moves=8)
        visitor.glance("race", "race")
        _finish(visitor)
        _leave_result(visitor)


def climb(visitor: Visitor) -> None:
    """Beat two opponents, each time taking the next that the result offers."""
    if not visitor.is_alone:
        visitor.open("pass", "table", "ready")
    for _ in range(2):
        racing.start(visitor)
        _finish(visitor)
        if not visitor.offers("result/ladder"):
            raise visitor.lost("no next opponent is offered")
        visitor.wait(CALM_MS)
        visitor.open("pass", "table", "ready")
    records(visitor)


TOUR: dict[str, Chapter] = {
    "table": table,
    "lists": lists,
    "patterns": patterns,
    "round": round_,
    "trial": trial,
    "records": records,
    "tutorial": tutorial,
    "champion": champion,
}
CHAPTERS = TOUR | {"evening": first_evening, "climb": climb}


def walk(
    board: str, chapters: Iterable[str] = TOUR, settings: str = SEED, loop_ms: float = 1
) -> Recording:
    """On a new device. A replay deals the same cards only if the `settings` have a seed."""
    recording = Recording(board, settings)
    with Machine(board, settings=settings, loop_ms=loop_ms) as machine:
        visitor = Visitor(machine, recording)
        if visitor.published.scene == "problems":
            visitor.look("problems")
            visitor.press(visitor.ok)
        visitor.look("first table", "ready", after=1000)
        for name in chapters:
            CHAPTERS[name](visitor)
        visitor.wait(CALM_MS)
        recording.console, recording.nvm = machine.console, bytes(machine.nvm)
    return recording


def _way_out(visitor: Visitor) -> str:
    """Where `prev` has no other use, it need not be held to stand for the menu key."""
    return "menu" if visitor.has_key("menu") else "prev"


def _open_menu(visitor: Visitor) -> None:
    visitor.open(_way_out(visitor), "menu", "menu")


def _pause(visitor: Visitor) -> None:
    visitor.open("menu", "pause", "pause")
    visitor.wait(CALM_MS)


def _give_up(visitor: Visitor) -> None:
    _pause(visitor)
    visitor.choose("quit", "quit list")
    visitor.choose("concede", "conceded", "result")
    _leave_result(visitor)


def _finish(visitor: Visitor) -> None:
    """Play the race out, watch the first rows being scored, and go on to the result."""
    racing.play(visitor)
    visitor.look("call", "scoring")
    for _ in range(2):
        visitor.glance("scoring", "scoring", after=1300)
    visitor.open(visitor.ok, "result", "result")


def _leave_result(visitor: Visitor) -> None:
    visitor.wait(CALM_MS)
    visitor.open("play" if visitor.has_cursors else "far-1", "table", "ready")


def _review(visitor: Visitor) -> None:
    visitor.wait(CALM_MS)
    visitor.open("next" if visitor.has_cursors else "back", "final table", "coach")
    visitor.wait(2 * CALM_MS)  # while a real board goes through the round
    has_tried = False
    while visitor.published.scene != "result":
        if visitor.published.scene == "coach":
            visitor.press(visitor.ok)
            scene = visitor.published.scene
            visitor.look("try again" if scene == "try" else scene)
        elif has_tried and visitor.has_key("top"):
            visitor.open("top", "coach", "coach")
        else:
            _try_again(visitor)
            has_tried = True


def _try_again(visitor: Visitor) -> None:
    """Two passes, which bring the hint, and then every row in turn, until one is right."""
    for action in (PASS, PASS, *range(PASS)):
        visitor.act(action, cursor=max(0, action - 1))
        visitor.look("answer", "coach")
        if visitor.shows("coach/answer.right"):
            return
        visitor.open(visitor.ok, "try again", "try")
    raise visitor.lost("no answer was right")


def _learn(visitor: Visitor) -> None:
    """Every lesson, one of them wrong at first, and on into the race that follows."""
    _open_menu(visitor)
    visitor.choose("tutorial", "tutorial", "tutorial")
    answers = {line.split()[0]: int(line.split()[2][0], 16) for line in LESSONS.split("\n")}

    def lesson() -> str:
        return next((name for name in answers if visitor.shows("lessons/" + name)), "")

    wrong_answers = {"fit": 4}
    while visitor.published.scene == "tutorial":
        name = lesson()
        action = wrong_answers.pop(name, answers[name])
        is_watched = action == NO_ACTION
        visitor.glance("lesson: " + name, after=SCREEN_MS + _GLANCE_MS * is_watched)
        visitor.act(PASS if is_watched else action, cursor=action - action % 4)
        if action != answers[name]:
            visitor.glance("lesson: wrong", after=2 * SCREEN_MS)
        done = name if action == answers[name] else ""
        visitor.wait_for(
            "the next lesson",
            lambda done=done: lesson() not in ("", done) or visitor.published.scene == "race",  # type: ignore[misc]
        )
    visitor.look("countdown", "race")
    racing.await_go(visitor)
