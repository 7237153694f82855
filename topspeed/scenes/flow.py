"""What follows what, and what each scene is handed."""

from __future__ import annotations

from topspeed.loader import unload
from topspeed.rules.cards import BLACK, NOBODY
from topspeed.scenes import scene as to
from topspeed.views.pictures import ROBOT_FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from topspeed.device.keys import Keys
    from topspeed.device.sound import Sound
    from topspeed.game.play import Play
    from topspeed.game.session import Session
    from topspeed.languages import Language
    from topspeed.languages.words import Words
    from topspeed.scenes.race import Race
    from topspeed.scenes.scene import Scene
    from topspeed.views.race_light import RaceLight
    from topspeed.views.table import TableView

FACE_NAMES = "white black cat frog bear pig rookie novice casual club master champion"


class Flow:
    """`apply` lets the options take effect. `key_wires` are for the self-test."""

    def __init__(
        self,
        session: Session,
        table: TableView,
        keys: Keys,
        sound: Sound,
        light: RaceLight,
        language: Language,
        key_wires: str,
        apply: Callable[[], None],
    ) -> None:
        self._session, self._table, self._keys, self._language = session, table, keys, language
        self._sound, self._light, self._key_wires, self._apply = sound, light, key_wires, apply

    def scene(self, exit: int, argument: Any) -> Scene:
        session, table, keys, language = self._session, self._table, self._keys, self._language
        sound, light, words = self._sound, self._light, language.words
        if exit == to.TO_QUIT:
            exit = self._quit(argument)
        if exit == to.TO_READY:
            from topspeed.scenes.ready import Ready

            follows_round = session.verdict is not None
            return Ready(table, sound, light, self._set_up(), keys, session, follows_round)
        if exit in (to.TO_MENU, to.TO_PAUSE):
            from topspeed.scenes.menu import Menu

            play = session.play if exit == to.TO_PAUSE else None
            return Menu(table, sound, language, session, play, argument, keys.now, self._apply)
        if exit == to.TO_TUTORIAL:
            from topspeed.scenes.tutorial import Tutorial

            self._set_up(argument)
            return Tutorial(table, sound, language, keys, session)
        if exit == to.TO_FIRST_ROUND:
            session.choose_opponent(1)
            session.take_seat(session.seating.white_seat)
            self._set_up()
            return self._countdown(keys.now)
        if exit == to.TO_RECORDS:
            from topspeed.scenes.records import Records

            return Records(table, language, keys, session, argument, FACE_NAMES)
        if exit == to.TO_SELF_TEST:
            from topspeed.scenes.self_test import SelfTest

            parts = table, sound, light.lights, words("self_test"), keys
            return SelfTest(*parts, self._key_wires, self._apply)
        if exit == to.TO_TRIAL:
            self._set_up(argument)
            session.begin(is_trial=True)
            return self._countdown(keys.now)
        if exit == to.TO_COUNTDOWN:
            return self._countdown(argument)
        if exit == to.TO_END:
            return self._end()
        assert session.verdict
        if exit == to.TO_REVIEW:
            from topspeed.scenes.review import Review

            assert session.play
            return Review(table, language, keys, session, session.play, argument)
        from topspeed.scenes.result import Result

        return Result(table, sound, light, words("result"), keys, session, session.verdict)

    def _countdown(self, since: int) -> Scene:
        from topspeed.scenes.countdown import Countdown

        session = self._session
        play = session.play or session.begin()
        self._keys.use(session.seating.is_alone, with_holds=True)
        parts = self._table, self._sound, self._light, self._keys
        return Countdown(*parts, session, play, since, self._race)

    def _race(self, play: Play) -> Race:
        unload()
        from topspeed.scenes.race import Race

        kind = Race
        if play.is_trial:
            from topspeed.scenes.trial import Trial

            kind = Trial
        if self._session.match.opponent and not play.is_trial:
            from topspeed.game.computer import seat_bot

            seat_bot(self._session)
        words = self._language.words("table")
        race = kind(self._table, self._sound, self._light, words, self._keys, self._session, play)
        unload()  # the race holds on to what it needs
        return race

    def _end(self) -> Scene:
        session, play, words = self._session, self._session.play, self._language.words
        assert play
        parts = self._table, self._sound, self._light
        if play.is_trial:
            from topspeed.game.results import settle_trial
            from topspeed.scenes.trial_result import TrialResult

            score, place = settle_trial(session)
            return TrialResult(*parts, words("records"), session, score, place, self._keys.now)
        from topspeed.game.results import settle
        from topspeed.scenes.scoring import Scoring

        settle(session)
        return Scoring(*parts, self._language, play.round, self._keys.now)

    def _quit(self, quitter: int) -> int:
        """Returns the exit that follows."""
        from topspeed.game.results import abandon, concede

        session = self._session
        if quitter == NOBODY:
            abandon(session)
            return to.TO_READY
        concede(session, quitter)
        return to.TO_RESULT

    def _set_up(self, solo_seat: int = -1) -> Words:
        """Seat the players for the next round. Returns the table's words."""
        session, table = self._session, self._table
        session.set_up(solo_seat)
        seating, opponent = session.seating, session.match.opponent
        self._keys.use(seating.is_alone)
        self._light.turned = seating.white_seat == 1
        self._language.is_alone = seating.is_alone
        table.arrange(seating)
        words = self._language.words("table")
        for player, seat in enumerate(table.seats):
            is_robot = player == BLACK and opponent
            seat.face = ROBOT_FACES + opponent - 1 if is_robot else session.who[player]
            seat.name = words[FACE_NAMES.split()[seat.face]]
        return words


def likeliest_scenes() -> Iterator[bool]:
    """Each step loads one, and tells whether there was one."""
    from topspeed.scenes.ready import Ready  # noqa: F401

    yield True
    from topspeed.scenes.menu import Menu  # noqa: F401

    yield True
    from topspeed.scenes.result import Result  # noqa: F401

    yield True
    from topspeed.scenes.countdown import Countdown  # noqa: F401

    yield True
    yield False
