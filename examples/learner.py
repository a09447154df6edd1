"""Trains a stock learner at Carpetball, and plays it as a bot. From the Rumpus folder:

pip install sb3-contrib
python examples/learner.py
rumpus match carpetball --a examples.learner:Trained --b regular --games 400
rumpus serve --bot examples.learner:Trained
"""

import functools
import time

import matplotlib.pyplot as plt
import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

import rumpus

ROUNDS, STEPS_A_ROUND, GAMES_A_TEST = 12, 65_536, 400
SAVED = "carpetball.zip"


class Adapter(VecEnv):
    """Stable-Baselines3 has a vector interface of its own, which begins a new game at once."""

    def __init__(self, env):
        self.env = env
        seen = env.single_observation_space["observation"]
        super().__init__(env.num_envs, seen, env.single_action_space)

    def reset(self):
        return self.env.reset()[0]["observation"]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        seen, rewards, is_won, is_cut_off, _ = self.env.step(self.actions)
        if (is_over := is_won | is_cut_off).any():
            seen, _ = self.env.reset(options={"reset_mask": is_over})
        return seen["observation"], rewards, is_over, [{} for _ in is_over]

    def get_attr(self, name, indices=None):
        return [getattr(self.env, name)] * self.num_envs

    def env_method(self, name, *_, **__):
        return getattr(self.env, name)()

    def env_is_wrapped(self, *_, **__):
        return [False] * self.num_envs

    set_attr = close = lambda *_: None


def policy_of(model, is_sure=True):
    """As `rumpus.vector_env` takes an opponent: from observations to actions."""
    return lambda seen: model.predict(
        seen["observation"], action_masks=seen["action_mask"], deterministic=is_sure
    )[0]


def win_rate(policy, opponent):
    """Of one game at each table, with each side starting about half of them."""
    env = rumpus.vector_env("carpetball", GAMES_A_TEST, opponent=opponent, side="random", seed=2)
    seen, results = env.reset()[0], np.full(GAMES_A_TEST, np.nan)
    while np.isnan(results).any():
        seen, rewards, is_won, is_cut_off, _ = env.step(policy(seen))
        results = np.where(np.isnan(results) & (is_won | is_cut_off), rewards, results)
    return np.mean(results > 0)


def train():
    env = rumpus.vector_env("carpetball", 256, side="random", seed=1)
    settings = {"n_steps": 32, "batch_size": 1024, "n_epochs": 3, "learning_rate": 2e-3, "seed": 1}
    model, untrained = (MaskablePPO("MlpPolicy", Adapter(env), **settings) for _ in range(2))
    novice, began = policy_of(untrained, is_sure=False), time.monotonic()
    curve = [(0, win_rate(novice, novice))]
    for number in range(1, ROUNDS + 1):
        model.learn(STEPS_A_ROUND, reset_num_timesteps=False)
        curve.append((model.num_timesteps, win_rate(policy_of(model), novice)))
        print(f"{time.monotonic() - began:.0f} s, {curve[-1][0]:,} steps: wins {curve[-1][1]:.1%}")
        if number == 2:  # There is no more to learn from a random player, so it plays itself.
            env.opponent = policy_of(model, is_sure=False)
    model.save(SAVED)
    plt.figure(figsize=(6, 3), layout="constrained")
    plt.plot(*zip(*curve, strict=True), marker="o")
    plt.gca().set(xlabel="Steps", ylabel="Wins against an untrained one", ylim=(0.4, 1))
    plt.savefig("learning.png")


class Trained:
    """For `rumpus match` and `rumpus serve --bot`."""

    def choose(self, match):
        return rumpus.to_choice(match, _saved_policy()(rumpus.observe(match)))


@functools.cache
def _saved_policy():
    return policy_of(MaskablePPO.load(SAVED))


if __name__ == "__main__":
    train()
