"""Any game as a PettingZoo environment. It needs the extra "envs". See docs/environments.md."""

from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from rumpus.core.errors import BadInput
from rumpus.core.match import derived_seed
from rumpus.core.position import side_to_act
from rumpus.core.sides import Side
from rumpus.lab.actions import decoded
from rumpus.lab.episodes import METADATA, Episodes

_AGENTS: dict[Side, str] = {"A": "player_0", "B": "player_1"}
_SIDES = {agent: side for side, agent in _AGENTS.items()}


class Environment(AECEnv):  # type: ignore[misc]
    """A match, one action a step, so a side that passes steps again. Get one from `rumpus.env`."""

    def __init__(self, episodes: Episodes) -> None:
        super().__init__()
        self.metadata = {
            "name": f"rumpus_{episodes.game.name.replace('-', '_')}_v0",
            **METADATA,
            "is_parallelizable": False,
        }
        self.render_mode, self.possible_agents = episodes.render_mode, list(_SIDES)
        self._episodes, self._next_seed = episodes, episodes.first_seed
        self.action_spaces = {agent: episodes.new_action_space() for agent in _SIDES}
        self.observation_spaces = {agent: episodes.new_observation_space() for agent in _SIDES}
        self.reset()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Starts a game. Without a seed, it is the next of a sequence that the last one settled."""
        self.match = self._episodes.opening(self._next_seed if seed is None else seed, options)
        self._next_seed = derived_seed(self.match.seed, "episode", 0)
        self._cut_off_at = len(self.match.steps) + self._episodes.cap_after(self.match)
        self.agents = list(_SIDES)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take_stock()

    def observe(self, agent: str) -> Any:
        mask = self._encoding.mask() & (self.match.turn == _SIDES[agent])
        return self._episodes.seen(self._encoding.observation(_SIDES[agent]), mask)

    def step(self, action: Any) -> None:
        if not self.agents:
            raise BadInput("lab.episode-over")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        choice = decoded(self._encoding, action, self._episodes.is_discrete)
        self.match.accept(self.match.attempt(choice, self._episodes.wobble)[0])
        self._cumulative_rewards[agent] = 0.0
        self._take_stock()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return self._episodes.rendered(self.match)

    def close(self) -> None:
        """There is no window or file to release."""

    def _take_stock(self) -> None:
        match, winner = self.match, self.match.winner
        self._encoding = match.game.simulator().encoding(match.position)
        self.rewards = {
            agent: 0.0 if winner is None else 1.0 if side == winner else -1.0
            for agent, side in _SIDES.items()
        }
        is_cut_off = winner is None and len(match.steps) >= self._cut_off_at
        self.terminations = dict.fromkeys(_SIDES, winner is not None)
        self.truncations = dict.fromkeys(_SIDES, is_cut_off)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _SIDES}
        self.agent_selection = _AGENTS[side_to_act(match.position.state)]
