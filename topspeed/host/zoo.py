"""The game as a PettingZoo environment. It needs the extra `zoo`; docs/simulation.md has more."""

from __future__ import annotations

import operator
import secrets
from collections.abc import Collection
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}: install topspeed with its extra, as ".[zoo]"') from None

from topspeed.host.study.duel import Duel, no_outcomes
from topspeed.host.study.observation import HIGHEST, PARTS, Numbers, observation_of
from topspeed.host.study.players import KEYS as _ACTION_OF_KEY
from topspeed.host.study.players import Player
from topspeed.host.study.records import MOST_ACTIONS
from topspeed.host.study.roster import BOTS
from topspeed.host.study.tally import winner_of
from topspeed.host.study.turns import QUICKEST_PACE_MS, SLOWEST_PACE_MS, Paced, Turns
from topspeed.host.study.view import View
from topspeed.rules.cards import NOBODY, PLAYERS, owner_of
from topspeed.rules.deal import shuffled_deal
from topspeed.rules.dice import Dice
from topspeed.rules.help import Help
from topspeed.rules.record import Record
from topspeed.rules.round import BACK, LEVELS, NO_ACTION, NO_ROW, PASS, TOP, Round
from topspeed.rules.score import points
from topspeed.rules.table import ROW_LENGTH

__all__ = ["KEYS", "PARTS", "TopSpeedEnv", "env", "observation_of"]

KEYS = tuple(_ACTION_OF_KEY)
"""What each action presses, as a bot's `move` names it."""

_WAIT = KEYS.index("wait")
_RENDER_MODES = ("ansi", "human")


def env(**options: Any) -> AECEnv:
    """A TopSpeedEnv that also checks the order of its calls."""
    return OrderEnforcingWrapper(TopSpeedEnv(**options))


class TopSpeedEnv(AECEnv):  # type: ignore[misc]
    """An episode is a round. Each action takes `pace` ms, and whoever is due next acts.

    The agents are "white" and "black". With a built-in `opponent`, the only one is `seat`, and the
    opponent has the same pace unless it keeps its `own_pace`.
    """

    metadata = {"name": "topspeed_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}

    def __init__(
        self,
        *,
        opponent: str | None = None,
        seat: str = "white",
        pace: int = 1000,
        own_pace: bool = False,
        referee: str = "classic",
        render_mode: str | None = None,
    ) -> None:
        _check("opponent", opponent, (None, *BOTS))
        _check("seat", seat, PLAYERS)
        _check("referee", referee, LEVELS)
        _check("render_mode", render_mode, (None, *_RENDER_MODES))
        if pace not in range(QUICKEST_PACE_MS, SLOWEST_PACE_MS + 1):
            limits = f"from {QUICKEST_PACE_MS} to {SLOWEST_PACE_MS:,}"
            raise ValueError(f"pace is a whole number of ms {limits}, not {pace!r}")
        self.render_mode = render_mode
        self.possible_agents = [seat] if opponent else list(PLAYERS)
        self.action_spaces = {agent: spaces.Discrete(len(KEYS)) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self._seats = tuple(map(PLAYERS.index, self.possible_agents))
        self._opponent = opponent
        self._pace = int(pace)
        self._own_pace = own_pace
        self._levels = (LEVELS.index(referee), LEVELS.index(referee))
        self._record = Record(MOST_ACTIONS)
        self._seed = secrets.randbits(58)
        self._episodes = 0

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed, and the resets after it, deal the rounds of `simulate --seed`."""
        if seed is not None:
            self._seed, self._episodes = operator.index(seed), 0
        dice = Dice(self._seed, self._episodes)
        self._episodes += 1
        deal = shuffled_deal(dice)
        self._round = Round(deal, self._levels)
        self._record.start(deal, self._levels)
        help_ = Help()
        self._views = {PLAYERS[seat]: View(self._round, seat, help_) for seat in self._seats}
        self._players = self._player(0, dice), self._player(1, dice)
        self._duel = Duel(self._round, self._players, dice, no_outcomes(), self._record, help_)
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on()

    def observe(self, agent: str) -> dict[str, Numbers]:
        view = self._views[agent]
        view.time = self._duel.time
        return {"observation": observation_of(view), "action_mask": self._action_mask(agent)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action not in range(len(KEYS)):
            raise ValueError(f"an action is a number from 0 to {len(KEYS) - 1}, not {action!r}")
        seat = PLAYERS.index(agent)
        if (pressed := _ACTION_OF_KEY[KEYS[int(action)]]) == NO_ACTION:
            self._players[seat].act(self._duel.time)
        else:
            self._duel.press(seat, pressed)
        self._play_on()
        if self.render_mode == "human":
            self.render()

    def record(self) -> str:
        """The round so far, as `topspeed replay` reads it."""
        return "".join(line + "\n" for line in self._record.lines())

    def render(self) -> str | None:
        """The table as text: returned, or under "human" printed."""
        rows = self._views[self.possible_agents[0]].rows
        lines = (" ".join((f"Row {row.number}, worth {row.value}:", *row.cards)) for row in rows)
        text = "\n".join((f"At {self._duel.time:,} ms", *lines))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo wants this beside `render`."""

    def _player(self, seat: int, dice: Dice) -> Player:
        if not self._opponent or seat in self._seats:
            return Turns(self._pace)
        bot = BOTS[self._opponent](dice)
        return bot if self._own_pace else Paced(bot, self._pace)

    def _play_on(self) -> None:
        seat = self._duel.play(self._seats)
        if seat != NOBODY:
            self.agent_selection = PLAYERS[seat]
            return
        winner = winner_of(self._round)
        ends = self.truncations if self._round.caller == NOBODY else self.terminations
        for agent in self.agents:
            ends[agent] = True
            self.infos[agent] = {"score": dict(zip(PLAYERS, points(self._round), strict=True))}
            if winner != NOBODY:
                self.rewards[agent] = 1 if agent == PLAYERS[winner] else -1
        self._accumulate_rewards()

    def _action_mask(self, agent: str) -> Numbers:
        """The keys that can be pressed, wise or not: a mistake and a false TOP are moves too."""
        round_, view, seat = self._round, self._views[agent], PLAYERS.index(agent)
        mask = bytearray(len(KEYS))
        mask[_WAIT] = True
        if (row := round_.last_row[seat]) != NO_ROW:
            mask[BACK] = owner_of(round_.table.last_card(row)) == seat
        if not view.frozen_ms:
            mask[TOP] = True
            if view.cards_left:
                mask[:PASS] = [length < ROW_LENGTH for length in round_.table.lengths]
                mask[PASS] = True
        return np.frombuffer(mask, np.int8)


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, HIGHEST, dtype=np.int8),
        action_mask=spaces.Box(0, 1, (len(KEYS),), np.int8),
    )


def _check(option: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise ValueError(f"{option} is one of {', '.join(map(repr, choices))}, not {value!r}")
