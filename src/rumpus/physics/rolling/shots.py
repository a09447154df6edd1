"""The way in: one shot in full, or many in outline. Both run the same kernel."""

from dataclasses import dataclass

import numpy as np

from rumpus.core.errors import SimulationFailed
from rumpus.physics.compiling import Array, kernel, step
from rumpus.physics.legs import LEG
from rumpus.physics.rolling.bodies import (
    BACK_WALL,
    BALL,
    GONE,
    HIT,
    LOG_ENTRY,
    Bed,
)
from rumpus.physics.rolling.engine import MAX_EVENTS, MAX_LEGS, run, set_up

START_FIELDS = 8
"""A ball's start is a row of x, y, velocity and spin."""

# A ball's outline has bit `1 << event` for each of its solo events in the log. Once a rebound from
# a back wall has reached it, directly or down a chain, it has REBOUND and those bits go higher.
LATER = 4
REBOUND = 1 << 8


@dataclass(frozen=True)
class Shot:
    log: Array
    legs: Array
    balls: Array
    """As they ended."""

    def on_bed(self) -> Array:
        return (self.balls["phase"] != GONE) & ~self.balls["in_pocket"]


def roll(bed: Bed, starts: Array, watched: bool = False) -> Shot:
    balls, log = np.zeros(len(starts), BALL), np.empty(MAX_EVENTS, LOG_ENTRY)
    legs, outlines = (
        np.empty(MAX_LEGS if watched else 0, LEG),
        np.zeros((1, len(starts)), np.uint16),
    )
    starts = np.array(starts, dtype=np.float64)
    logged, legs_kept = _checked(_roll(bed, starts, starts[:1].copy(), balls, log, legs, outlines))
    return Shot(log[:logged].copy(), legs[:legs_kept].copy(), balls)


def roll_many(bed: Bed, starts: Array, releases: Array) -> Array:
    """Each release in turn is the first ball's start. Returns each ball's outline for each."""
    balls, log = np.zeros(len(starts), BALL), np.empty(MAX_EVENTS, LOG_ENTRY)
    outlines = np.zeros((len(releases), len(starts)), np.uint16)
    starts, releases = np.array(starts, np.float64), np.ascontiguousarray(releases, np.float64)
    _checked(_roll(bed, starts, releases, balls, log, np.empty(0, LEG), outlines))
    return outlines


def _checked(result: tuple[bool, int, int]) -> tuple[int, int]:
    if not result[0]:
        raise SimulationFailed(f"The balls were still moving after {MAX_EVENTS:,} events.")
    return result[1], result[2]


@kernel
def _roll(
    bed: Bed, starts: Array, releases: Array, balls: Array, log: Array, legs: Array, outlines: Array
) -> tuple[bool, int, int]:
    """Leaves the last shot in `balls`, `log` and `legs`, and returns what `run` said of it."""
    logged, legs_kept = 0, 0
    for shot in range(len(releases)):
        for index in range(len(balls)):
            set_up(balls[index], releases[shot] if index == 0 else starts[index], bed)
        finished, logged, legs_kept = run(balls, bed, log, legs)
        if not finished:
            return False, logged, legs_kept
        _outline(log[:logged], outlines[shot])
    return True, logged, legs_kept


@step
def _outline(log: Array, outline: Array) -> None:
    rebounding = REBOUND | 1 << BACK_WALL
    for entry in log:
        ball, other = entry.ball, entry.other
        if entry.event != HIT:
            outline[ball] |= 1 << (entry.event + (LATER if outline[ball] & REBOUND else 0))
        elif outline[ball] & rebounding and not outline[other] & rebounding:
            outline[other] |= REBOUND
        elif outline[other] & rebounding and not outline[ball] & rebounding:
            outline[ball] |= REBOUND
