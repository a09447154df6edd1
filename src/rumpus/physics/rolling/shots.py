"""The way in: one shot in full, or many in outline. Both run the same kernel."""

from dataclasses import dataclass

import numpy as np

from rumpus.core.errors import SimulationFailed
from rumpus.physics.compiling import Array, inlined, kernel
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
from rumpus.physics.rolling.extents import room_for_extents

START_FIELDS = 9
"""A ball's start is a row of position, velocity and spin."""

ENDING = np.dtype([("rest", "f4", 2), ("outline", "u2"), ("on_bed", "?")], align=True)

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
    starts = np.array(starts, np.float64)
    return _run_all(bed, starts, starts[:1].copy(), np.empty(MAX_LEGS if watched else 0, LEG))[1]


def roll_many(bed: Bed, starts: Array, releases: Array) -> Array:
    """Rolls a shot for each start of the first ball. Returns an ENDING for each shot and ball."""
    starts, releases = np.array(starts, np.float64), np.ascontiguousarray(releases, np.float64)
    return _run_all(bed, starts, releases, np.empty(0, LEG))[0]


def _run_all(bed: Bed, starts: Array, releases: Array, legs: Array) -> tuple[Array, Shot]:
    balls, log = np.zeros(len(starts), BALL), np.empty(MAX_EVENTS, LOG_ENTRY)
    endings = np.zeros((len(releases), len(starts)), ENDING)
    finished, logged, legs_kept = _roll(
        bed, starts, releases, balls, room_for_extents(len(balls)), log, legs, endings
    )
    if finished < len(releases):
        raise SimulationFailed(MAX_EVENTS, finished)
    return endings, Shot(log[:logged].copy(), legs[:legs_kept].copy(), balls)


@kernel
def _roll(
    bed: Bed,
    starts: Array,
    releases: Array,
    balls: Array,
    extents: Array,
    log: Array,
    legs: Array,
    endings: Array,
) -> tuple[int, int, int]:
    """Runs shots. Returns how many came to rest, and what the last filled of `log` and `legs`."""
    logged, legs_kept = 0, 0
    for shot in range(len(releases)):
        for index in range(len(balls)):
            set_up(balls[index], releases[shot] if index == 0 else starts[index], bed)
        came_to_rest, logged, legs_kept = run(balls, extents, bed, log, legs)
        if not came_to_rest:
            return shot, logged, legs_kept
        _write_endings(endings[shot], balls, log[:logged])
    return len(releases), logged, legs_kept


@inlined
def _write_endings(endings: Array, balls: Array, log: Array) -> None:
    for index in range(len(balls)):
        ending, ball = endings[index], balls[index]
        ending.rest[0], ending.rest[1] = ball.x, ball.y
        ending.on_bed = ball.phase != GONE and not ball.in_pocket
    rebounding = REBOUND | 1 << BACK_WALL
    for entry in log:
        one, other = endings[entry.ball], endings[entry.other]
        if entry.event != HIT:
            one.outline |= 1 << (entry.event + (LATER if one.outline & REBOUND else 0))
        elif one.outline & rebounding and not other.outline & rebounding:
            other.outline |= REBOUND
        elif other.outline & rebounding and not one.outline & rebounding:
            one.outline |= REBOUND
