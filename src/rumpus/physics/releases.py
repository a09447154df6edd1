"""Releases as rows of numbers, and the unsteadiness of the hand that makes them."""

from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from rumpus.physics.compiling import Array

# Every release is a row that begins with these.
X, Y, AIM, SPEED, LOFT = range(5)

_WORST = 3.0
"""No release is out by more standard deviations than this."""


@dataclass(frozen=True)
class Wobble:
    """Standard deviations, each as a pair: at no power and at full power."""

    aim: tuple[float, float]
    """Degrees."""
    speed: tuple[float, float]
    """A share of the speed."""
    loft: tuple[float, float]
    """Degrees."""

    def shaken(
        self, releases: Array, full_speed: float, shakiness: float, rng: np.random.Generator
    ) -> Array:
        """Wobble grows with the square of the power. A loft below level bounces up as far."""
        effort = (releases[:, SPEED, None] / full_speed) ** 2
        gentle, hard = np.array([self.aim, self.speed, self.loft]).T
        draws = rng.standard_normal((len(releases), 3)).clip(-_WORST, _WORST)
        aim, speed, loft = (draws * shakiness * (gentle + (hard - gentle) * effort)).T
        shaken = releases.copy()
        shaken[:, AIM] += aim
        shaken[:, SPEED] *= 1 + speed
        shaken[:, LOFT] = np.abs(releases[:, LOFT] + loft)
        return shaken.round(6)


def as_rows(release: BaseModel) -> Array:
    """A batch of one."""
    return np.array([list(release.model_dump().values())], dtype=float)


def velocities(releases: Array, ahead: int) -> tuple[Array, Array, Array]:
    """x, y and z, for a player who faces the way that the sign `ahead` gives along y."""
    aim, loft = np.radians(releases[:, AIM]), np.radians(releases[:, LOFT])
    level = ahead * releases[:, SPEED] * np.cos(loft)
    return level * np.sin(aim), level * np.cos(aim), releases[:, SPEED] * np.sin(loft)


def aims_at(origins: Array, targets: Array, ahead: int) -> Array:
    """The aim, in degrees, from each origin to its target."""
    x, y = ahead * (targets - origins).T
    return np.degrees(np.arctan2(x, y))
