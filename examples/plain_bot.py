"""A bot of your own, for either game. From the Rumpus folder, try:

rumpus match carpetball --a examples.plain_bot:PlainBot --b beginner
"""

import numpy as np

import rumpus

SHOTS, TRIES = 150, 6


class PlainBot:
    """Tries random shots, each several times, and plays the one that gains the most."""

    def choose(self, match: rumpus.Match) -> rumpus.Choice:
        rng, legal = np.random.default_rng(match.seed), match.legal()
        shot = legal[0]
        if "speed" not in shot.ranges:
            return legal[rng.integers(len(legal))]

        speeds = rng.uniform(*shot.ranges["speed"], SHOTS)
        aims = rng.normal(0, 8, SHOTS).clip(*shot.ranges["aim"])
        outcomes = rumpus.try_shots(
            match, speed=speeds.repeat(TRIES), aim=aims.repeat(TRIES), seed=match.seed, threads=1
        )
        leads = np.array([lead(state, match.turn) for state in outcomes.states])
        best = leads[outcomes.state_index].reshape(SHOTS, TRIES).mean(axis=1).argmax()
        return rumpus.Choice(shot.type, {"speed": float(speeds[best]), "aim": float(aims[best])})


def lead(state: dict, side: str) -> int:
    score = state.get("score") or {each: len(balls) for each, balls in state["standing"].items()}
    return 2 * score[side] - sum(score.values()) + 10 * (state["winner"] == side)
