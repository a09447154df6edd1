"""How easy a side's balls are to knock down, from where they stand."""

import numpy as np

from rumpus.bots.search import Rows
from rumpus.games.carpetball.rules.table import Table
from rumpus.physics.compiling import Array

WEIGHTS = np.array([0.56, -0.09])
"""Of `features`, in balls that the next throw downs. From benchmarks/fit_leaves.py."""

_BUNCHED = 2.5  # ball widths


def features(table: Table, places: Rows, standing: Array) -> Rows:
    """For each row of balls: how bunched they are, and how far from a pocket."""
    gaps = (places[:, :, None] - places[:, None]) / table.ball_diameter
    pairs = np.triu(standing[:, :, None] & standing[:, None], 1)
    bunched = np.exp(-(gaps**2).sum(axis=-1) / _BUNCHED**2)
    count = standing.sum(axis=1).clip(1)
    from_pocket = (table.length / 2 - np.abs(places[..., 1]) - table.rack_distance) * standing
    sums = (bunched * pairs).sum(axis=(1, 2)), from_pocket.sum(axis=1)
    means: Rows = np.column_stack(sums) / count[:, None]
    return means


def ease(table: Table, places: Rows, standing: Array) -> Rows:
    """How many more the next throw will down than it would of balls that stand well apart."""
    balls: Rows = features(table, places, standing) @ WEIGHTS
    return balls
