"""Releases as rows of numbers, and the unsteadiness of the hand that makes them."""

from dataclasses import dataclass

import numpy as np
from pydantic import BaseModel

from rumpus.core.errors import BadInput
from rumpus.core.simulator import Attempt, Batch
from rumpus.physics.compiling import Array

# Every release is a row that begins with these.
X, Y, AIM, SPEED, LOFT = range(5)

_WORST = 3.0
"""No release is out by more standard deviations than this."""
_MOST_WOBBLED = 4
"""Times the top of its range, for any field of a release."""
_WEAKEST = 0.1
"""The least share of its speed that a release keeps, however shaky the hand."""


@dataclass(frozen=True)
class Wobble:
    """A hand's unsteadiness, as pairs of standard deviations: at no power and at full power."""

    aim: tuple[float, float]
    """Degrees."""
    speed: tuple[float, float]
    """A share of the speed."""
    loft: tuple[float, float]
    """Degrees."""

    def deviations(self, power: Array) -> Array:
        """Rows for aim, speed and loft. They grow with the square of the share of full speed."""
        gentle, hard = np.array([self.aim, self.speed, self.loft]).T[..., None]
        return gentle + (hard - gentle) * power**2

    def shaken(
        self, releases: Array, full_speed: float, shakiness: Array, rng: np.random.Generator
    ) -> Array:
        """Wobbled releases, by one `shakiness` or one each."""
        return self.out_by(releases, full_speed, drawn_errors(len(releases), rng).T * shakiness)

    def out_by(self, releases: Array, full_speed: float, errors: Array) -> Array:
        """Releases with these errors, in standard deviations. A loft below level bounces as far."""
        aim, speed, loft = errors * self.deviations(releases[:, SPEED] / full_speed)
        shaken = releases.copy()
        shaken[:, AIM] += aim
        shaken[:, SPEED] *= np.maximum(1 + speed, _WEAKEST)
        shaken[:, LOFT] = np.abs(releases[:, LOFT] + loft)
        return shaken.round(6)


def drawn_errors(count: int, rng: np.random.Generator) -> Array:
    """For each release, a person's errors in aim, speed and loft, in standard deviations."""
    return rng.standard_normal((count, 3)).clip(-_WORST, _WORST)


def errors_in(attempt: Attempt) -> Array:
    """The same, for a batch of one."""
    if attempt.errors is not None:
        return np.array([attempt.errors])
    return drawn_errors(1, np.random.default_rng(attempt.seed)) * attempt.shakiness


def as_rows(release: BaseModel) -> Array:
    """A batch of one."""
    return np.array([list(release.model_dump().values())], dtype=float)


def as_recorded(batch: Batch, release: BaseModel) -> Array:
    """`as_rows` for a release from a file, which could hold anything."""
    rows, fields = as_rows(release), release.model_dump()
    place, usual = (fields["x"], fields["y"]), (batch.plain["x"], batch.plain["y"])
    may_start = place == usual or (batch.area is not None and batch.area.are_free(rows[:, :2])[0])
    limits = ((name, _MOST_WOBBLED * high) for name, (_, high) in batch.ranges.items())
    if not may_start or any(abs(fields[name]) > limit for name, limit in limits):
        raise BadInput("core.impossible-release")
    return rows


def velocities(releases: Array, ahead: Array) -> tuple[Array, Array, Array]:
    """Each release's velocity, for a player who faces along y as the sign of `ahead` says."""
    aim, loft = np.radians(releases[:, AIM]), np.radians(releases[:, LOFT])
    level = ahead * releases[:, SPEED] * np.cos(loft)
    return level * np.sin(aim), level * np.cos(aim), releases[:, SPEED] * np.sin(loft)


def aims_at(origins: Array, targets: Array, ahead: Array) -> Array:
    """The aim, in degrees, from each origin to its target."""
    x, y = ahead * (targets - origins).T
    return np.degrees(np.arctan2(x, y))


def speed_in(slowest: float, fastest: float, power: Array) -> Array:
    """The speed for each number from -1 to 1."""
    return np.interp(power, (-1, 1), (slowest, fastest))


def share_of(value: float, ends: tuple[float, float]) -> float:
    """Where a value lies in a range, from -1 to 1."""
    return float(np.interp(value, ends, (-1, 1)))
