"""Steps a second of the vector environments on one core, beside the release's `rumpus.env`.

Both play legal actions at random, and picking the learner's is timed too. A step of `rumpus.env` is
one action by either side. A vector step counts once for each game, though the opponent answers in
it as well. It also measures memory, and checks finished games against the referee. Exits non-zero
under 20 times, past 12 times the memory for ten times the games, or at any disagreement.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
import tracemalloc

import numpy as np
from commits import RELEASE, exported
from trial import exit_by_targets, size

import rumpus
from rumpus.games import GAMES, open_record
from rumpus.physics.grouping import any_of_each

ROUNDS, SECONDS, ENVS = size(3, 1), size(3, 0.1), size(256, 4)
SHORT = {"move-or-shoot": {"goals_to_win": 2}}
"""Random players would take thousands of actions to finish the usual game."""
RELEASED_SIDE = """
import sys, time, numpy, rumpus
env, rng = rumpus.env(sys.argv[1], seed=1), numpy.random.default_rng(1)
def play(seconds):
    steps, began = 0, time.process_time()
    while time.process_time() < began + seconds:
        seen, _, is_won, is_cut_off, _ = env.last()
        if is_won or is_cut_off:
            env.reset()
        else:
            env.step(rng.choice(numpy.flatnonzero(seen["action_mask"])))
            steps += 1
    return steps / (time.process_time() - began)
for _ in range(20):
    play(0.01)
print(play(float(sys.argv[2])))
"""


def step_at_random(env, rng):
    return env.step(any_of_each(env.action_masks(), rng))


def rate_of(env, rng) -> float:
    """A step that only begins a game again does not count."""
    steps, began = 0, time.process_time()
    while time.process_time() < began + SECONDS:
        _, _, is_won, is_cut_off, _ = step_at_random(env, rng)
        steps += env.num_envs - (is_won | is_cut_off).sum()
    return steps / (time.process_time() - began)


def speed(game: str, tree) -> float:
    env, rng = rumpus.vector_env(game, ENVS, seed=1), np.random.default_rng(1)
    for _ in range(size(50, 1)):
        step_at_random(env, rng)
    command = [sys.executable, "-c", RELEASED_SIDE, game, str(SECONDS)]
    there = os.environ | {"PYTHONPATH": str(tree / "src")}
    rounds = [
        (rate_of(env, rng), float(subprocess.check_output(command, env=there)))
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"{game}: {ours:,.0f} steps a second, {ours / theirs:.0f} times {RELEASE}'s {theirs:,.0f}"
    )
    return ours / theirs


def memory(game: str) -> float:
    def peak(count: int) -> float:
        tracemalloc.start()
        env, rng = rumpus.vector_env(game, count, seed=1), np.random.default_rng(1)
        for _ in range(size(100, 2)):
            step_at_random(env, rng)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most / 1e6

    few, many = peak(ENVS), peak(10 * ENVS)
    print(
        f"{game}: {few:.1f} MB, and {many:.1f} MB for ten times the games: {many / few:.1f} times"
    )
    return many / few


def disagreements(game: str, wanted: int) -> int:
    """Of the result, and of the whole last position, once the record has been read afresh."""
    settings = {"side": "random", "cap": size(2000, 40), "rules": SHORT.get(game)}
    env = rumpus.vector_env(game, min(ENVS, wanted), seed=2, **settings)
    rng = np.random.default_rng(2)
    checked = wrong = actions = cut_off = 0
    while checked < wanted:
        seen, rewards, is_won, is_cut_off, _ = step_at_random(env, rng)
        for index in np.flatnonzero(is_won | is_cut_off)[: wanted - checked]:
            match, side = open_record(env.match(index).record), env.sides[index]
            theirs = match.game.simulator().encoding(match.position).observation(side)
            is_same = (theirs.clip(-1, 1).astype(np.float32) == seen["observation"][index]).all()
            wrong += not is_same or rewards[index] != {None: 0, side: 1}.get(match.winner, -1)
            checked, actions = checked + 1, actions + len(match.steps)
            cut_off += is_cut_off[index]
    print(f"{game}: {checked} games of {actions:,} actions, {cut_off} cut off, {wrong} disagree")
    return wrong


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=size(1000, 2), help="to check against the referee")
games_to_check = parser.parse_args().games
with exported(RELEASE, "src") as released:
    are_met = [speed(game, released) >= 20 for game in GAMES]
are_met += [memory(game) <= 12 for game in GAMES]
are_met += [not disagreements(game, games_to_check) for game in GAMES if games_to_check]
exit_by_targets(all(are_met))
