"""From a thrower's intent, through the physics, to the facts that the referee judges."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

import numpy as np

from rumpus import physics
from rumpus.core.areas import rounded
from rumpus.core.game import Attempt
from rumpus.core.sides import Side, heading, owner
from rumpus.core.tracks import Track
from rumpus.games.carpetball.layout import Layout, TablePosition
from rumpus.games.carpetball.record import WHITE, Event, Hit, Landmark, Motion, Release, Throw
from rumpus.games.carpetball.table import Table
from rumpus.games.carpetball.throw import ThrowIntent, checked_release
from rumpus.physics.compiling import Array
from rumpus.physics.legs import tracks_of
from rumpus.physics.releases import LOFT, Wobble, X, Y, velocities
from rumpus.physics.rolling import bodies, shots

WOBBLE = Wobble(aim=(0.25, 0.9), speed=(0.02, 0.05), loft=(0.1, 4.5))

FIELDS = tuple(Release.model_fields)
ROLL, SPIN = LOFT + 1, LOFT + 2
_FULL_SIDESPIN = 0.6
"""The speed of the ball's equator, as a share of the throw's."""

_LANDMARKS: dict[int, Literal["pocket", "back", "off", "halfway"]] = {
    bodies.CROSS_MIDDLE: "halfway",
    bodies.INTO_POCKET: "pocket",
    bodies.BACK_WALL: "back",
    bodies.OFF_TABLE: "off",
}


def perform(
    position: TablePosition, intent: ThrowIntent, attempt: Attempt
) -> tuple[Throw, list[Track]]:
    layout, thrower = position.layout, position.state.turn or "A"
    wanted = checked_release(layout, thrower, intent)
    rng = np.random.default_rng(attempt.seed)
    (row,) = WOBBLE.shaken(_as_rows(wanted), layout.table.max_speed, attempt.shakiness, rng)
    release = Release(**dict(zip(FIELDS, row.tolist(), strict=True)))
    return simulate(layout, thrower, wanted, release, attempt.watched)


def simulate(
    layout: Layout, thrower: Side, wanted: Release, release: Release, watched: bool = False
) -> tuple[Throw, list[Track]]:
    names, starts = [WHITE, *layout.balls], _resting_starts(layout)
    starts[0] = _white_starts(layout.table, thrower, _as_rows(release))[0]
    shot = shots.roll(bed_of(layout.table), starts, watched)
    rest = {
        name: rounded((ball["x"], ball["y"]))
        for name, ball, on_bed in zip(names, shot.balls, shot.on_bed(), strict=True)
        if on_bed and name != WHITE
    }
    motion = Motion(physics=physics.VERSION, input=wanted, release=release, rest=rest)
    throw = Throw(
        type="throw", by=thrower, events=tuple(_facts(shot.log, names, thrower)), motion=motion
    )
    return throw, tracks_of(shot.legs, names)


def outlines(layout: Layout, thrower: Side, releases: Array) -> Array:
    """A compact key of the facts of each release. `outlined_throw` reads one."""
    white_starts = _white_starts(layout.table, thrower, releases)
    return shots.roll_many(bed_of(layout.table), _resting_starts(layout), white_starts)


def outlined_throw(layout: Layout, thrower: Side, outline: Sequence[int]) -> Throw:
    """A throw that the referee judges as it would the full one, but for balls that only moved."""
    marks = dict(zip([WHITE, *layout.balls], outline, strict=True))

    def landmarks(shift: int) -> Iterator[Landmark]:
        for name, mark in marks.items():
            for event, word in _LANDMARKS.items():
                if mark >> (event + shift) & 1:
                    yield Landmark(event=word, ball=name)

    rebounding = [name for name, mark in marks.items() if mark >> bodies.BACK_WALL & 1]
    reached = [name for name, mark in marks.items() if mark & shots.REBOUND]
    hits = [Hit(event="hit", balls=(rebounding[0], name)) for name in reached]
    return Throw(type="throw", by=thrower, events=(*landmarks(0), *hits, *landmarks(shots.LATER)))


def bed_of(table: Table) -> bodies.Bed:
    shared = table.model_dump(include=set(bodies.Bed._fields))
    return bodies.Bed(table.length / 2, table.width / 2, radius=table.radius, **shared)


def _as_rows(release: Release) -> Array:
    return np.array([[getattr(release, field) for field in FIELDS]], dtype=float)


def _resting_starts(layout: Layout) -> Array:
    starts = np.zeros((1 + len(layout.balls), shots.START_FIELDS))
    starts[1:, :2] = list(layout.balls.values())
    return starts


def _white_starts(table: Table, thrower: Side, releases: Array) -> Array:
    vx, vy, vz = velocities(releases, heading(thrower))
    roll = releases[:, ROLL] / table.radius
    sidespin = releases[:, SPIN] * _FULL_SIDESPIN * np.hypot(vx, vy) / table.radius
    spin = (-vy * roll, vx * roll, sidespin)
    return np.column_stack((releases[:, X], releases[:, Y], vx, vy, vz, *spin))


def _facts(log: Array, names: Sequence[str], thrower: Side) -> Iterator[Event]:
    """What a person would report: a rattle is one hit, and each landmark counts once."""
    seen = set()
    for (event, *pair), entries in groupby(log.tolist(), lambda row: (row[0], *sorted(row[1:3]))):
        _, first, second, _, x, y, other_x, other_y = next(entries)
        ball = names[pair[0]]
        if event == bodies.HIT:
            at = rounded((x, y)), rounded((other_x, other_y))
            yield Hit(event="hit", balls=(names[first], names[second]), at=at)
        elif (event, ball) not in seen:
            seen.add((event, ball))
            if event != bodies.CROSS_MIDDLE or (ball != WHITE and owner(ball) == thrower):
                yield Landmark(event=_LANDMARKS[event], ball=ball)
