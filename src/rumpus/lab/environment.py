"""Any game as a PettingZoo environment. It needs the extra "envs". See docs/environments.md."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from rumpus.core.errors import BadInput
from rumpus.core.game import Game
from rumpus.core.match import Match, derived_seed
from rumpus.core.models import plain
from rumpus.core.position import Choice, side_to_act
from rumpus.core.record import MAX_ACTIONS
from rumpus.core.sides import Side
from rumpus.core.simulator import Encoding
from rumpus.core.wording import excerpt
from rumpus.lab.picture import picture_of

_AGENTS: dict[Side, str] = {"A": "player_0", "B": "player_1"}
_SIDES = {agent: side for side, agent in _AGENTS.items()}
_RENDER_MODES = ("rgb_array", "ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]
    """A match, one action a step, so a side that passes steps again. Get one from `rumpus.env`."""

    def __init__(
        self,
        game: Game,
        actions: str,
        cap: int,
        render_mode: str | None,
        fields: Mapping[str, Any],
    ) -> None:
        super().__init__()
        _require_one_of("actions", actions, ("discrete", "continuous"))
        _require_one_of("render_mode", render_mode, (*_RENDER_MODES, None))
        if type(cap := plain(cap)) is not int or not 1 <= cap <= MAX_ACTIONS:
            raise BadInput("lab.bad-cap", most=MAX_ACTIONS, found=excerpt(cap))
        self.metadata = {
            "name": f"rumpus_{game.name.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.render_mode, self.possible_agents = render_mode, list(_SIDES)
        self._game, self._cap, self._is_discrete = game, cap, actions == "discrete"
        self.match = Match.begin(game, fields)
        rules = {**game.stalling_rules, **(fields.get("rules") or {})}
        self._fields, self._next_seed = {**fields, "rules": rules}, self.match.seed
        self._encoding: Encoding = game.simulator().encoding(self.match.position)
        self.action_spaces = {agent: self._new_action_space() for agent in _SIDES}
        self.observation_spaces = {agent: self._new_observation_space() for agent in _SIDES}
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Starts a game. Without a seed, it is the next of a sequence that the last one settled."""
        seed = self._next_seed if seed is None else seed
        self.match = Match.begin(self._game, {**self._fields, "seed": seed})
        self._next_seed = derived_seed(self.match.seed, "episode", 0)
        self.agents = list(_SIDES)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take_stock()

    def observe(self, agent: str) -> Any:
        seen = self._encoding.observation(_SIDES[agent]).clip(-1, 1).astype(np.float32)
        if not self._is_discrete:
            return seen
        is_to_act = self.match.turn == _SIDES[agent]
        mask = self._encoding.mask() if is_to_act else np.zeros(self._encoding.action_count)
        return {"observation": seen, "action_mask": mask.astype(np.int8)}

    def step(self, action: Any) -> None:
        if not self.agents:
            raise BadInput("lab.episode-over")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.match.play(self._numbered(action) if self._is_discrete else self._described(action))
        self._cumulative_rewards[agent] = 0.0
        self._take_stock()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            return picture_of(self._game.presentation.sketch(self.match.position))
        if self.render_mode == "human":
            print(self.match.standing_line())
        return self.match.standing_line() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is no window or file to release."""

    def _take_stock(self) -> None:
        match, winner = self.match, self.match.winner
        self._encoding = self._game.simulator().encoding(match.position)
        self.rewards = {
            agent: 0.0 if winner is None else 1.0 if side == winner else -1.0
            for agent, side in _SIDES.items()
        }
        self.terminations = dict.fromkeys(_SIDES, winner is not None)
        self.truncations = dict.fromkeys(_SIDES, winner is None and len(match.steps) >= self._cap)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _SIDES}
        self.agent_selection = _AGENTS[side_to_act(match.position.state)]

    def _numbered(self, action: Any) -> Choice:
        count, number = self._encoding.action_count, np.asarray(action)
        if number.shape or number.dtype.kind not in "iu" or not 0 <= number < count:
            raise BadInput("lab.bad-action-number", most=count - 1)
        if not self._encoding.mask()[number]:
            raise BadInput("lab.masked-action", number=int(number))
        return self._encoding.numbered(int(number))

    def _described(self, action: Any) -> Choice:
        size, row = self._encoding.action_size, np.asarray(action)
        if row.shape != (size,) or row.dtype.kind not in "iuf" or not np.isfinite(row).all():
            raise BadInput("lab.bad-action-row", size=size)
        # A Gaussian policy strays outside its box as a matter of course.
        return self._encoding.described(row.astype(float).clip(-1, 1))

    def _new_action_space(self) -> spaces.Space[Any]:
        if self._is_discrete:
            return spaces.Discrete(self._encoding.action_count)
        return spaces.Box(-1, 1, (self._encoding.action_size,), np.float32)

    def _new_observation_space(self) -> spaces.Space[Any]:
        seen = spaces.Box(-1, 1, self._encoding.observation("A").shape, np.float32)
        mask = spaces.Box(0, 1, (self._encoding.action_count,), np.int8)
        return spaces.Dict(observation=seen, action_mask=mask) if self._is_discrete else seen


def _require_one_of(name: str, value: object, allowed: tuple[str | None, ...]) -> None:
    if value not in allowed:
        raise BadInput("lab.bad-option", name=name, allowed=allowed, found=excerpt(value))
