"""The contacts in a shot that could be heard: wherever a body's velocity jumps between legs."""

from collections import defaultdict
from typing import Literal

import numpy as np

from rumpus.core.tracks import Knock
from rumpus.physics.compiling import Array

_QUIETEST = 0.04  # m/s
_SAME_INSTANT = 1e-9  # s
_ON: tuple[Literal["wall", "floor", "piece"], ...] = ("wall", "floor", "piece", "piece")


def knocks_of(legs: Array) -> dict[int, list[Knock]]:
    """Each body's knocks, from legs that are in order of body and then of time.

    Body 0 is the one that was shot, and the others begin at rest.
    """
    bodies, velocities = legs["body"], legs["velocity"]
    ends = velocities + legs["acceleration"] * legs["duration"][:, None]
    changes = velocities.copy()
    changes[1:] -= ends[:-1] * (bodies[1:] == bodies[:-1])[:, None]
    changes[:1] *= bodies[0] != 0
    speeds = np.sqrt((changes * changes).sum(axis=1))

    (heard,) = (speeds >= _QUIETEST).nonzero()
    bodies, times, speeds = bodies[heard], legs["start"][heard], speeds[heard].round(2)
    is_shared = _is_with_another(times, bodies)
    kinds = (changes[heard, 2] > 0.8 * speeds) + 2 * is_shared
    knocks: dict[int, list[Knock]] = defaultdict(list)
    columns = bodies, times.round(4), speeds, kinds
    for body, time, speed, kind in zip(*(each.tolist() for each in columns), strict=True):
        knocks[body].append(Knock(time, speed, _ON[kind]))
    return knocks


def _is_with_another(times: Array, bodies: Array) -> Array:
    """For each jump, whether another body's comes at the same instant."""
    order = times.argsort(kind="stable")
    times, bodies = times[order], bodies[order]
    is_pair = (times[1:] - times[:-1] <= _SAME_INSTANT) & (bodies[1:] != bodies[:-1])
    is_shared = np.zeros(len(order), bool)
    is_shared[order[1:][is_pair]] = is_shared[order[:-1][is_pair]] = True
    return is_shared
