"""The table, where people say who they are, and each turns their arrow card."""

from __future__ import annotations

from micropython import const

from topspeed.device import roles
from topspeed.game.cells import GOLD
from topspeed.game.options import step, value
from topspeed.game.records import Records
from topspeed.rules.cards import DECK_SIZE, WHITE
from topspeed.scenes.scene import Scene, seconds
from topspeed.screen import pages, tunes
from topspeed.screen.timer import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from topspeed.rules.cards import Player

_DEAL_MS = const(20)  # a card
KINDS = ("child", "normal", "strict", "custom")


class Ready(Scene):
    def open(self, seat: int, argument: None) -> None:
        session, has_cursors = self.session, self.parts.has_cursors
        # The hand that left the result must not go on to change anything.
        self._follows_round = session.verdict is not None
        self.parts.seat_players()
        self.keys.use(session.seating.is_alone, with_holds=True)
        has_menu_key = self.keys.number_of(roles.MENU_KEY) >= 0
        self._menu_role = roles.MENU_KEY if has_menu_key else roles.PREV_KEY
        self._face_role = roles.NEXT_KEY if has_cursors else roles.TOP_KEY
        self._awaited = list(session.seating.people)
        self.table.draw(session.deal.values, (DECK_SIZE, DECK_SIZE), hides_inner=True)
        is_held = self.keys.number_of(roles.BACK_KEY) < 0
        self.screen.show(pages.READY, 0, session.is_in_match(), session.offers_tutorial(), is_held)
        self.table.draw_pips(session.match.wins, session.match.wins_needed)
        self._draw_players()
        self.run(self._deal())
        print("ready")

    def press(self, key: int, at: int) -> None:
        session, role, seat = self.session, key & roles.ROLE_BITS, key >> roles.SEAT_SHIFT
        player = session.seating.player_of(key)
        is_start = role == roles.PLAY_KEY if self.parts.has_cursors else role < roles.PASS_KEY
        if role in (roles.MENU_KEY, self._menu_role):
            self.leave("menu", seat)
        elif is_start:
            self._be_ready(player, at)
        elif self._follows_round and not self.is_meant(key, at):
            self.keys.forget_holds()
        elif role == roles.PASS_KEY and not (session.is_in_match() or session.is_for_one):
            session.swap_opponent(seat)
            self.leave("change")
        elif player in self._awaited and role in (self._face_role, roles.BACK_KEY):
            self._follows_round = False
            self._change(player, key)

    def _be_ready(self, player: Player, at: int) -> None:
        if player in self._awaited:
            self._awaited.remove(player)
            self.screen.show_at(pages.AT_SEAT, player, pages.SIGN, pages.READY_SIGN)
            self.sound.play(tunes.WHITE_CARD + player)
            if not self._awaited:
                self.leave("start", 0, at)

    def _change(self, player: Player, key: int) -> None:
        """Where the key for the kind is the face's key held, its press has been a step too far."""
        session, is_kind = self.session, key & roles.ROLE_BITS == roles.BACK_KEY
        face_key = self.keys.number_of(key & roles.BLACKS | self._face_role)
        was_held = self.keys.number_of(key) < 0 and self.keys.down[face_key]
        if not session.is_in_match() and (was_held or not is_kind):
            step(session, "who", player, -1 if is_kind else 1)
        if is_kind:
            step(session, "kind", player, -1)  # so that Child comes first
        session.set_up()
        self.table.faces = session.who
        self.screen.show_at(pages.AT_SEAT, player, pages.PORTRAIT, session.who[player])
        self._draw_players()
        self.sound.play(tunes.TICK)

    def _draw_players(self) -> None:
        session, screen = self.session, self.screen
        for player, ms in enumerate(session.handicaps):
            page, index = (pages.HAND_WAIT, 0) if ms else (pages.HAND_BACK, player)
            screen.show_at(pages.AT_HAND, player, page, index, seconds(ms))
        for player in session.seating.people:
            kind = KINDS.index(value(session, "kind", player))
            screen.show(pages.KIND, len(KINDS) * player + kind)
        white, black = session.tally()
        screen.show(pages.TALLY, 0, *(session.who + (f"{white}-{black}",)))
        if opponent := session.match.opponent:
            medal = Records(session.saved, session.who[WHITE]).medal(opponent)
            screen.show(pages.GOAL, medal + 1 if medal < GOLD else 0)

    def _deal(self) -> Iterator[int]:
        """Both piles grow, and the lights with them."""
        screen, light = self.screen, self.light
        yield _DEAL_MS
        if screen.has_motion:
            self.sound.play(tunes.DEAL)
        for count in range(1, DECK_SIZE + 1):
            for player in range(2):
                index = (DECK_SIZE + 1) * player + count
                screen.show_at(pages.AT_PILE, player, pages.PILE_CARD, index)
                light.race(DECK_SIZE - count, DECK_SIZE - count, player)
            light.lights.show()
            yield _DEAL_MS * screen.has_motion
        yield DONE


SCENE = Ready
