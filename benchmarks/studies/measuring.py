"""Does `rumpus fit` recover a table from noisy measurements, and are its intervals honest?

Each table is simulated whole, with its far pocket covered. As standard deviations, a stopwatch is
out by 0.1 s and a tape by 1 cm. Exits non-zero if a figure of the first 20 tables is over 10% out.
"""

import argparse

import numpy as np
from playing import exit_by_targets, size

from rumpus.core.errors import BadInput
from rumpus.core.house import house_of
from rumpus.files.measurements import fitted
from rumpus.games import GAMES
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.batch import bed_of
from rumpus.physics import GRAVITY
from rumpus.physics.rolling import bodies, shots

STOPWATCH, TAPE, FIRST_FEW = 0.1, 0.01, size(20, 2)
FIGURES = {"rolling_friction": (0.03, 0.09), "back_restitution": (0.35, 0.75)}
UNKNOWN_TOO = {"sliding_friction": (0.2, 0.3), "wall_friction": (0.15, 0.25)}


def measurements(table: Table, count: int, rng: np.random.Generator) -> dict:
    bed = bed_of(table)._replace(
        half_length=table.length / 2 + table.pocket_length - table.radius - 1e-4,
        pocket_length=table.radius + 1e-4,
    )
    tape, wall = 0.4 - table.length / 2, table.length / 2 + table.pocket_length - table.radius

    def rolled(metres_of_energy: float) -> shots.Shot:
        speed = np.sqrt(2 * table.rolling_friction * GRAVITY * metres_of_energy)
        return shots.roll(bed, [[0, tape, table.radius, 0, speed, 0, -speed / table.radius, 0, 0]])

    def read(seconds: float, **lengths: float) -> dict:
        noisy = {name: round(each + rng.normal(0, TAPE), 2) for name, each in lengths.items()}
        return {"seconds": round(seconds + rng.normal(0, STOPWATCH), 2), **noisy}

    rolls, bounces = [], []
    for _ in range(count):
        (ball,) = rolled(rng.uniform(1.8, 3.1)).balls
        rolls.append(read(ball["time"], distance=ball["y"] - tape))
        shot = rolled(wall - tape + rng.uniform(2, 5))
        knock = shot.log["time"][shot.log["event"] == bodies.BACK_WALL][0]
        bounces.append(read(knock, distance=wall - tape, back=wall - shot.balls["y"][0]))
    return {"unit": "m", "rolls": rolls, "bounces": bounces}


def study(title: str, tables: int, count: int, ranges: dict) -> bool:
    rng, house = np.random.default_rng(2027), house_of(GAMES["carpetball"], {})
    errors, covered, refused = [], [], 0
    for _ in range(tables):
        table = Table(**{name: rng.uniform(*ends) for name, ends in ranges.items()})
        try:
            estimates = fitted(house, measurements(table, count, rng))[1]
        except BadInput:
            refused += 1
            continue
        errors.append([abs(x.value / getattr(table, x.name) - 1) for x in estimates])
        covered.append([x.low <= getattr(table, x.name) <= x.high for x in estimates])
    for name, error, cover in zip(FIGURES, np.array(errors).T, np.array(covered).T, strict=True):
        print(
            f"{title}, {name}: worst of {FIRST_FEW} {error[:FIRST_FEW].max():.1%}; "
            f"of {len(error)}, median {np.median(error):.1%}, "
            f"within 10% {np.mean(error <= 0.1):.1%}, "
            f"covered {cover.mean():.1%}; {refused} refused"
        )
    return np.max(errors[:FIRST_FEW]) <= 0.1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=size(400, 2))
    tables = parser.parse_args().tables
    is_met = study("8 of each", tables, 8, FIGURES)
    study("3 of each", tables, 3, FIGURES)
    study("8, with other frictions unknown", tables, 8, FIGURES | UNKNOWN_TOO)
    exit_by_targets(is_met)
