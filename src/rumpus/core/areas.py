"""Where a ball may be put down."""

import math
from dataclasses import dataclass
from typing import Any

from rumpus.core.errors import IllegalAction
from rumpus.core.models import Point
from rumpus.core.rulings import Rule

SEARCH_STEP = 0.002  # metres


@dataclass(frozen=True)
class Obstacle:
    """Something in the way. The ball's centre has to stay `clearance` metres from `centre`."""

    name: str
    centre: Point
    clearance: float


@dataclass(frozen=True)
class Area:
    """The range of the ball's centre, less the obstacles in it."""

    x: tuple[float, float]
    y: tuple[float, float]
    obstacles: tuple[Obstacle, ...]

    def contains(self, point: Point) -> bool:
        return self.x[0] <= point[0] <= self.x[1] and self.y[0] <= point[1] <= self.y[1]

    def obstacle_at(self, point: Point) -> Obstacle | None:
        blocking = (one for one in self.obstacles if math.dist(point, one.centre) < one.clearance)
        return next(blocking, None)

    def are_free(self, points: Any) -> Any:
        """Which points are free, of a NumPy array with a row for each."""
        x, y = points.T
        free = (self.x[0] <= x) & (x <= self.x[1]) & (self.y[0] <= y) & (y <= self.y[1])
        x, y = x.clip(*self.x), y.clip(*self.y)  # A place from a file could overflow below.
        for one in self.obstacles:
            free &= (x - one.centre[0]) ** 2 + (y - one.centre[1]) ** 2 > one.clearance**2
        return free

    def require_free(self, point: Point, rule: Rule, outside: str, blocked: str) -> None:
        """Refuses a place with the game's code for one that is `outside`, or `blocked`."""
        if not self.contains(point):
            raise IllegalAction(outside, rule, x=self.x, y=self.y)
        if obstacle := self.obstacle_at(point):
            raise IllegalAction(blocked, rule, obstacle=obstacle.name)

    def nearest_free(self, wanted: Point) -> Point | None:
        """The free place nearest to `wanted`, to within 2 mm, or None if there is none."""
        x = min(max(wanted[0], self.x[0]), self.x[1])
        y = min(max(wanted[1], self.y[0]), self.y[1])
        widest = math.hypot(self.x[1] - self.x[0], self.y[1] - self.y[0])
        for ring in range(int(widest / SEARCH_STEP) + 1):
            spokes = 1 if ring == 0 else 8 * min(ring, 12)
            for spoke in range(spokes):
                angle, radius = math.tau * spoke / spokes, ring * SEARCH_STEP
                point = rounded((x + radius * math.cos(angle), y + radius * math.sin(angle)))
                if self.contains(point) and self.obstacle_at(point) is None:
                    return point
        return None


@dataclass(frozen=True)
class Hand:
    """A ball that the player is about to put down, and where it waits until they do."""

    area: Area
    start: Point


def rounded(point: Point) -> Point:
    """A point to the micrometre, which is how a record stores a position."""
    return round(float(point[0]), 6) + 0.0, round(float(point[1]), 6) + 0.0
