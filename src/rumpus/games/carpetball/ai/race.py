"""The chance of winning, from the numbers of balls alone, between two equal throwers."""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from rumpus.bots.search import Rows
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS

_HIT_RATE = 0.93
"""How often a person's wobble lets a well-chosen throw down a lone ball."""
_FURTHER_BALL_RATE = 0.24
"""Once one ball is down, the chance of each other."""
_SWEEPS = 120


@dataclass(frozen=True)
class Race:
    to_throw: Rows
    """For the side about to throw, by its own balls and then the other side's."""

    @property
    def overtime_starter(self) -> float:
        return float(self.to_throw[1, 1])


@cache
def race_between(shakiness: float, final_throw: str) -> Race:
    """Row 0 is the final throw: it has to clear every ball, and then win the overtime."""
    size = MAX_BALLS + 1
    left = np.array([_balls_left(standing, shakiness) for standing in range(size)])
    chances = np.full((size, size), 0.5)
    for _ in range(_SWEEPS):
        chances[0] = _clearing(left, final_throw) * (1 - chances[1, 1])
        chances[1:, 0] = 1 - chances[0, 1:]
        chances[1:, 1:] = (1 - chances.T[1:]) @ left[1:].T
    return Race(chances)


def _clearing(left: Rows, final_throw: str) -> Rows:
    """The chance that a side with no balls ties, by the number that it has to down."""
    if final_throw != "while-downing":
        return left[:, 0] * (final_throw == "one")
    chances = left[:, 0].copy()
    for standing in range(1, len(left)):
        chances[standing] = left[standing, :standing] @ chances[:standing]
    return chances


def _balls_left(standing: int, shakiness: float) -> Rows:
    """The chance of each number of balls being left after one throw at this many."""
    left = np.zeros(MAX_BALLS + 1)
    # More balls make a wider target.
    miss = (1 - _HIT_RATE / shakiness**0.6) ** (standing**0.6)
    left[standing], rate = miss, _FURTHER_BALL_RATE
    for further in range(standing):
        spared = standing - 1 - further
        left[spared] = (
            (1 - miss) * comb(standing - 1, further) * rate**further * (1 - rate) ** spared
        )
    return left
