"""Fits the line in log odds that makes a chance of winning of a play's worth.

It regresses who won on the log odds that `expert` gave itself, in games that no study plays. Move
or Shoot is the pages' short game, and has no shift. Name a game to fit it alone.
"""

import sys

import numpy as np
from trial import size

import rumpus
from rumpus.bots.calibration import Calibration
from rumpus.games.carpetball.ai import evaluation
from rumpus.games.move_or_shoot.ai import strategy

SEEDS, NEWTON_STEPS = range(1000, 1000 + size(400, 1)), size(8, 1)
SHORT = {"house": "open-field", "rules": {"goals_to_win": 3}}
GAMES = {
    "carpetball": (evaluation.CALIBRATION, {}),
    "move-or-shoot": (strategy.CALIBRATION, SHORT),
}


def forecasts_in(game: str, seed: int, fields: dict) -> list[tuple[float, bool]]:
    match, forecasts = rumpus.new(game, seed=seed, first="AB"[seed % 2], **fields), []
    while match.turn:
        choice, chance = rumpus.analyse(match).choices[0]
        forecasts.append((match.turn, chance))
        match.play(choice)
    return [(chance, side == match.winner) for side, chance in forecasts if 0 < chance < 1]


def fitted(rows: list[tuple[float, bool]], now: Calibration) -> list[float]:
    chances, won = np.array(rows).T
    uncalibrated = (np.log(chances / (1 - chances)) - now.shift) / now.slope
    features = np.column_stack((uncalibrated, np.ones(len(rows))))[:, : 2 if now.shift else 1]
    weights = np.array([1.0, 0.0])[: features.shape[1]]
    for _ in range(NEWTON_STEPS):
        said = 1 / (1 + np.exp(-features @ weights))
        curvature = features.T * said * (1 - said) @ features
        weights += np.linalg.solve(curvature, features.T @ (won - said))
    return weights.tolist()


for game in sys.argv[1:] or size(GAMES, ["carpetball"]):
    now, fields = GAMES[game]
    rows = [row for seed in SEEDS for row in forecasts_in(game, seed, fields)]
    found = ", ".join(f"{each:.2f}" for each in Calibration(*fitted(rows, now)))
    print(f"{game}, {len(rows)} positions. Slope and shift: {found}; now {now.slope}, {now.shift}.")
