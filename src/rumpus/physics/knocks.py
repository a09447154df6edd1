"""The contacts in a shot that could be heard: wherever a body's velocity jumps between legs."""

import math
from bisect import bisect
from collections.abc import Iterator

import numpy as np

from rumpus.core.tracks import Knock
from rumpus.physics.compiling import Array

_QUIETEST = 0.04  # m/s
_SAME_INSTANT = 1e-9  # s


def knocks_of(legs: Array) -> dict[int, list[Knock]]:
    """Each body's knocks. Body 0 is the one that was shot, and the others begin at rest."""
    bodies = np.unique(legs["body"]).tolist()
    jumps = {body: list(_jumps(legs[legs["body"] == body], body == 0)) for body in bodies}
    all_times = sorted(time for each in jumps.values() for time, _ in each)
    heard: dict[int, list[Knock]] = {body: [] for body in bodies}
    for body in bodies:
        own_times = [time for time, _ in jumps[body]]
        for time, change in jumps[body]:
            speed = round(math.hypot(*change), 2)
            is_shared = _count_at(all_times, time) > _count_at(own_times, time)
            is_upward = change[2] > 0.8 * speed
            on = "piece" if is_shared else "floor" if is_upward else "wall"
            heard[body].append(Knock(round(time, 4), speed, on))
    return heard


def _jumps(legs: Array, was_shot: bool) -> Iterator[tuple[float, list[float]]]:
    ends = legs["velocity"] + legs["acceleration"] * legs["duration"][:, None]
    before = np.vstack((legs["velocity"][0] * was_shot, ends[:-1]))
    changes = (legs["velocity"] - before).tolist()
    for time, change in zip(legs["start"].tolist(), changes, strict=True):
        if math.hypot(*change) >= _QUIETEST:
            yield time, change


def _count_at(in_order: list[float], time: float) -> int:
    return bisect(in_order, time + _SAME_INSTANT) - bisect(in_order, time - _SAME_INSTANT)
