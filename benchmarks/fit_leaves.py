"""Fits the weights with which the Carpetball computer judges the balls that a throw leaves.

It takes positions from games between two `strong`s, measures how many balls the next throw downs
on average, and regresses that on `evaluation.features`, with an intercept for each number of balls.
"""

import numpy as np
from trial import size

import rumpus
from rumpus.bots.player import attempt_turn
from rumpus.core.sides import other
from rumpus.games.carpetball.ai import evaluation

GAMES, MOST_BALLS = size(250, 1), 5

rows, downed = [], []
for seed in range(GAMES):
    match = rumpus.new("carpetball", seed=seed)
    while match.turn:
        step, _ = attempt_turn(match, "strong")
        defender = other(match.turn)
        places = np.array([[match.balls[ball] for ball in match.state["standing"][defender]]])
        count = places.shape[1]
        tries = rumpus.try_shots(match, seed=seed, **{
            name: np.full(200, value) for name, value in step.action.motion.input
        })  # fmt: skip
        theirs = [ball.startswith(defender) for ball in tries.balls]
        downed.append((~tries.in_play[:, theirs]).sum(axis=1).mean())
        found = evaluation.features(match.position.layout.table, places, np.ones((1, count), bool))
        rows.append([*found[0], *np.eye(MOST_BALLS)[min(count, MOST_BALLS) - 1]])
        match.accept(step)

weights = np.linalg.lstsq(np.array(rows), np.array(downed))[0].round(2)
print(f"{len(rows)} positions. Weights: {weights[:2]}, now {evaluation.WEIGHTS}.")
print(f"Balls downed from 1 to {MOST_BALLS} that stand well apart: {weights[2:]}")
