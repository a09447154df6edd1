"""A position as the rolling kernel takes it, and many throws from there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

import numpy as np

from rumpus.core.areas import Area
from rumpus.core.errors import IllegalAction
from rumpus.core.position import side_to_act
from rumpus.core.sides import heading
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.rules.record import WHITE, Hit, Landmark, Release, Throw
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.intents import (
    ThrowIntent,
    checked_release,
    ranges_of,
    release_area,
)
from rumpus.physics.compiling import Array
from rumpus.physics.releases import LOFT, Wobble, X, Y, velocities
from rumpus.physics.rolling import bodies, shots

WOBBLE = Wobble(aim=(0.25, 0.9), speed=(0.02, 0.05), loft=(0.1, 4.5))

LANDMARKS: dict[int, Literal["pocket", "back", "off", "halfway"]] = {
    bodies.CROSS_MIDDLE: "halfway",
    bodies.INTO_POCKET: "pocket",
    bodies.BACK_WALL: "back",
    bodies.OFF_TABLE: "off",
}

_ROLL, _SPIN = LOFT + 1, LOFT + 2
_FULL_SIDESPIN = 0.6
"""The speed of the ball's equator, as a share of the throw's."""


def bed_of(table: Table) -> bodies.Bed:
    shared = table.model_dump(include=set(bodies.Bed._fields))
    return bodies.Bed(table.length / 2, table.width / 2, radius=table.radius, **shared)


def white_starts(releases: Array, ahead: Array, radius: float) -> Array:
    vx, vy, vz = velocities(releases, ahead)
    roll = releases[:, _ROLL] / radius
    sidespin = releases[:, _SPIN] * _FULL_SIDESPIN * np.sqrt(vx * vx + vy * vy) / radius
    place = releases[:, X], releases[:, Y], np.full(len(releases), radius)
    return np.column_stack((*place, vx, vy, vz, -vy * roll, vx * roll, sidespin))


class ThrowBatch:
    chunk_size = 1024

    def __init__(self, position: TablePosition) -> None:
        if position.state.phase == "place":
            raise IllegalAction("carpetball.set-up-first", rulebook.FREE_PLACEMENT)
        layout = position.layout
        self.table, self.bed = layout.table, bed_of(layout.table)
        self.thrower = side_to_act(position.state)
        self._layout, self.ranges = layout, ranges_of(self.table)
        self.balls = (WHITE, *layout.balls)
        self.starts = np.zeros((len(self.balls), shots.START_FIELDS))
        self.starts[1:, :2] = list(layout.balls.values())

    @cached_property
    def plain(self) -> dict[str, float]:
        intent = ThrowIntent(type="throw", speed=self.table.min_speed)
        return checked_release(self._layout, self.thrower, intent).model_dump()

    @cached_property
    def area(self) -> Area | None:
        return release_area(self._layout, self.thrower)

    def values_of(self, release: Array) -> dict[str, float]:
        return dict(zip(Release.model_fields, release.tolist(), strict=True))

    def shaken(self, releases: Array, shakiness: float, rng: np.random.Generator) -> Array:
        return WOBBLE.shaken(releases, self.table.max_speed, shakiness, rng)

    def white_starts(self, releases: Array) -> Array:
        return white_starts(releases, heading(self.thrower), self.table.radius)

    def run(self, releases: Array) -> tuple[Array, Array, Array]:
        endings = shots.roll_many(self.bed, self.starts, self.white_starts(releases))
        return endings["outline"], endings["rest"], endings["on_bed"]

    def action(self, key: Sequence[int]) -> Throw:
        """A throw for a key. It is judged as the full one is, but for balls that only moved."""
        marks = dict(zip(self.balls, key, strict=True))

        def landmarks(shift: int) -> Iterator[Landmark]:
            for name, mark in marks.items():
                for event, word in LANDMARKS.items():
                    if mark >> (event + shift) & 1:
                        yield Landmark(event=word, ball=name)

        rebounding = [name for name, mark in marks.items() if mark >> bodies.BACK_WALL & 1]
        reached = [name for name, mark in marks.items() if mark & shots.REBOUND]
        hits = [Hit(event="hit", balls=(rebounding[0], name)) for name in reached]
        events = (*landmarks(0), *hits, *landmarks(shots.LATER))
        return Throw(type="throw", by=self.thrower, events=events)
