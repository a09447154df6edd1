"""Gymnasium environments: many games at once, and one. See docs/environments.md."""

import warnings
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from rumpus.bots.player import LEVELS
from rumpus.core.errors import BadInput
from rumpus.core.match import Match
from rumpus.core.models import plain
from rumpus.core.record import MAX_SEED
from rumpus.core.sides import SIDES
from rumpus.core.simulator import NOBODY, Array
from rumpus.core.wording import excerpt, say
from rumpus.lab.actions import require_one_of
from rumpus.lab.episodes import METADATA, Episodes
from rumpus.lab.lockstep import Lockstep
from rumpus.physics.grouping import any_of_each
from rumpus.physics.releases import drawn_errors

MAX_ENVS = 100_000
_MOST_OPENINGS = 100
"""Tries for a game in which the learner gets to act at all."""

Opponent = str | Callable[[Any], Any]
Infos = dict[str, Any]


class VectorEnvironment(VectorEnv[Any, Any, Any]):
    """Games against an opponent, who has answered by the time that a step returns."""

    def __init__(self, episodes: Episodes, num_envs: int, opponent: Opponent, side: str) -> None:
        if type(num_envs := plain(num_envs)) is not int or not 1 <= num_envs <= MAX_ENVS:
            raise BadInput("lab.bad-num-envs", most=MAX_ENVS, found=excerpt(num_envs))
        require_one_of("side", side, (*SIDES, "random"))
        self.metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs, self.opponent, self.render_mode = num_envs, opponent, episodes.render_mode
        self.single_action_space = episodes.new_action_space()
        self.single_observation_space = episodes.new_observation_space()
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self._episodes, self._side, self._all = episodes, side, Lockstep(episodes, num_envs)
        self._sides = np.zeros(num_envs, np.int64)
        self.reset(seed=episodes.first_seed)

    @property
    def opponent(self) -> Opponent:
        """It can be replaced between two steps."""
        return self._opponent

    @opponent.setter
    def opponent(self, opponent: Opponent) -> None:
        is_named = isinstance(opponent, str) and opponent in ("random", *LEVELS)
        if not is_named and (isinstance(opponent, type) or not callable(opponent)):
            raise BadInput("lab.bad-opponent", names=["random", *LEVELS], found=excerpt(opponent))
        self._opponent = opponent

    @property
    def sides(self) -> list[str]:
        """The learner's, in each game."""
        return [SIDES[each] for each in self._sides]

    def reset(self, *, seed: int | None = None, options: Infos | None = None) -> tuple[Any, Infos]:
        opening = self._episodes.opening(0 if seed is None else seed, options, "reset_mask")
        wanted = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs))
        if wanted.shape != (self.num_envs,) or wanted.dtype != bool:
            raise BadInput("lab.bad-reset-mask", count=self.num_envs)
        super().reset(seed=plain(seed))
        self._is_midway = True
        """Until the learner has seen the result. An opponent may raise, or Ctrl-C be pressed."""
        self._all.open_with(np.flatnonzero(wanted), opening)
        self._begin(np.flatnonzero(wanted))
        return self._seen_by_the_learner(), {}

    def step(self, actions: Any) -> tuple[Any, Array, Array, Array, Infos]:
        """A game that ended at the last step ignores its action, and begins again."""
        if self._is_midway:
            raise BadInput("lab.interrupted")
        checked, is_on = self._episodes.checked(actions, self.num_envs), self._all.turns != NOBODY
        self._is_midway = True
        which, was_masked = np.flatnonzero(is_on), np.zeros(self.num_envs, bool)
        was_masked[which] = self._act(which, checked[which], self._masks[which])
        self._begin(np.flatnonzero(~is_on))
        winners = self._all.arrays.winners(self._all.games)
        is_won = winners != NOBODY
        rewards = np.where(is_won, np.where(winners == self._sides, 1.0, -1.0), 0.0)
        infos = {"was_masked": was_masked, "_was_masked": np.ones(self.num_envs, bool)}
        if self.render_mode == "human":
            self.render()
        is_cut_off = (self._all.turns == NOBODY) & ~is_won
        return self._seen_by_the_learner(), rewards, is_won, is_cut_off, infos

    def action_masks(self) -> Array:
        """For each game, which numbered actions are legal."""
        return self._masks.copy()

    def match(self, index: int) -> Match:
        """One game so far, as the referee judges it. A finished one lasts until the next step."""
        if type(index := plain(index)) is not int or not 0 <= index < self.num_envs:
            raise BadInput("lab.no-such-game", most=self.num_envs - 1, found=excerpt(index))
        return self._all.match(index)

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        frames = tuple(self._episodes.rendered(self.match(each)) for each in range(self.num_envs))
        return None if self.render_mode == "human" else frames

    def _begin(self, which: Array) -> None:
        """Begins these games, and lets the opponent have all its turns in every game."""
        for _ in range(_MOST_OPENINGS):
            self._all.begin(which, self.np_random.integers(MAX_SEED, size=len(which)))
            is_random = self._side == "random"
            self._sides[which] = (
                self.np_random.integers(2, size=len(which)) if is_random else self._side == "B"
            )
            while len(waiting := np.flatnonzero(self._all.turns == 1 - self._sides)):
                self._answer(waiting)
            if not len(which := which[self._all.turns[which] == NOBODY]):
                return
        raise BadInput("lab.never-to-act")

    def _answer(self, which: Array) -> None:
        opponent, arrays, games = self._opponent, self._all.arrays, self._all.games.take(which)
        if isinstance(opponent, str) and opponent in LEVELS:
            self._all.let_level_act(which, opponent)
            return
        masks = arrays.masks(games)
        if callable(opponent):
            seen = self._episodes.seen(arrays.observations(games, 1 - self._sides[which]), masks)
            try:
                actions = self._episodes.checked(opponent(seen), len(which))
            except BadInput as error:
                raise error.within("lab.from-the-opponent") from None
        elif self._episodes.is_discrete:
            actions = any_of_each(masks, self.np_random)
        else:
            actions = self.np_random.uniform(-1, 1, (len(which), arrays.action_size))
        if self._act(which, actions, masks).any():
            warnings.warn(say("lab.opponent-was-masked"), stacklevel=4)

    def _act(self, which: Array, actions: Array, masks: Array) -> Array:
        """Returns which were masked. Gymnasium's tools send such, so a random one stands in."""
        are_masked = np.zeros(len(which), bool)
        if self._episodes.is_discrete:
            are_masked = ~masks[np.arange(len(which)), actions]
        if are_masked.any():
            actions[are_masked] = any_of_each(masks[are_masked], self.np_random)
        errors = drawn_errors(len(which), self.np_random) * self._episodes.wobble
        self._all.act(which, actions, errors)
        return are_masked

    def _seen_by_the_learner(self) -> Any:
        arrays, games = self._all.arrays, self._all.games
        self._masks, self._is_midway = arrays.masks(games), False
        self._masks[arrays.turns(games) != self._sides] = False
        return self._episodes.seen(arrays.observations(games, self._sides), self._masks)


class SingleEnvironment(gymnasium.Env[Any, Any]):
    """One such game."""

    metadata = dict(METADATA)  # noqa: RUF012

    def __init__(self, one: VectorEnvironment) -> None:
        self._one, self.render_mode, self._is_over = one, one.render_mode, False
        self.action_space, self.observation_space = (
            one.single_action_space,
            one.single_observation_space,
        )
        self.np_random = one.np_random

    @property
    def match(self) -> Match:
        """The game so far, as the referee judges it."""
        return self._one.match(0)

    def reset(self, *, seed: int | None = None, options: Infos | None = None) -> tuple[Any, Infos]:
        super().reset(seed=seed)
        self._one.np_random = self.np_random
        seen, _ = self._one.reset(options=options)
        self._is_over = False
        return _first(seen), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Infos]:
        if self._is_over:
            raise BadInput("lab.episode-over")
        seen, (reward,), (is_won,), (is_cut_off,), infos = self._one.step([action])
        self._is_over, info = is_won or is_cut_off, {"was_masked": bool(infos["was_masked"][0])}
        return _first(seen), float(reward), bool(is_won), bool(is_cut_off), info

    def action_masks(self) -> Array:
        return self._one.action_masks()[0]

    def render(self) -> Any:
        frames = self._one.render()
        return frames[0] if frames else None


def _first(seen: Any) -> Any:
    return {name: each[0] for name, each in seen.items()} if isinstance(seen, dict) else seen[0]
