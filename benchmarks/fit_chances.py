"""Fits the slope and shift that make a chance of winning of a Carpetball throw's worth.

It regresses who won on the log odds that `expert` gave itself, in games that no study plays.
"""

import numpy as np
from trial import size

import rumpus
from rumpus.games.carpetball.ai.evaluation import CALIBRATION

SEEDS, NEWTON_STEPS = range(1000, 1000 + size(400, 1)), size(8, 1)

rows = []
for seed in SEEDS:
    match, forecasts = rumpus.new("carpetball", seed=seed, first="AB"[seed % 2]), []
    while match.turn:
        choice, chance = rumpus.analyse(match).choices[0]
        forecasts.append((match.turn, chance))
        match.play(choice)
    rows += [(chance, side == match.winner) for side, chance in forecasts if 0 < chance < 1]

(chances, won), (slope, shift) = np.array(rows).T, CALIBRATION
uncalibrated = (np.log(chances / (1 - chances)) - shift) / slope
features, weights = np.column_stack((uncalibrated, np.ones(len(rows)))), np.array([1.0, 0.0])
for _ in range(NEWTON_STEPS):
    fitted = 1 / (1 + np.exp(-features @ weights))
    curvature = features.T * fitted * (1 - fitted) @ features
    weights += np.linalg.solve(curvature, features.T @ (won - fitted))
found = ", ".join(f"{each:.2f}" for each in weights)
print(f"{len(rows)} positions. Slope and shift: {found}; now {slope}, {shift}.")
