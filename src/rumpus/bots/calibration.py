"""Turns what a search makes of a position into how often it is really won."""

from math import exp
from typing import NamedTuple


class Calibration(NamedTuple):
    """A line in log odds. benchmarks/fit_chances.py fits it."""

    slope: float
    shift: float = 0.0

    def chance_of(self, worth: float) -> float:
        worth = min(max(worth, 0.0), 1.0)
        winning, losing = exp(self.shift) * pow(worth, self.slope), pow(1 - worth, self.slope)
        return float(winning / (winning + losing))
