"""From a thrower's intent, through the physics, to the facts that the referee judges."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from rumpus import physics
from rumpus.core.areas import rounded
from rumpus.core.errors import RumpusError
from rumpus.core.position import side_to_act
from rumpus.core.sides import Side, owner
from rumpus.core.simulator import Attempt, Benchmark
from rumpus.core.tracks import Track
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.rules.record import (
    WHITE,
    AnyAction,
    Event,
    Hit,
    Landmark,
    Motion,
    Place,
    Release,
    Throw,
)
from rumpus.games.carpetball.sim.batch import LANDMARKS, WOBBLE, ThrowBatch
from rumpus.games.carpetball.sim.intents import AnyIntent, PlaceIntent, checked_release
from rumpus.physics.compiling import Array
from rumpus.physics.legs import tracks_of
from rumpus.physics.releases import as_recorded, as_rows, errors_in
from rumpus.physics.rolling import bodies, shots

_UNSEEN = 0.001  # m


def perform(
    position: TablePosition, intent: AnyIntent, attempt: Attempt
) -> tuple[Throw | Place, list[Track]]:
    if isinstance(intent, PlaceIntent):
        return Place(type="place", by=side_to_act(position.state), places=intent.places), []
    batch = ThrowBatch(position)
    wanted = checked_release(position.layout, batch.thrower, intent)
    rows = WOBBLE.out_by(as_rows(wanted), batch.table.max_speed, errors_in(attempt).T)
    return _thrown(batch, wanted, rows, attempt.watched)


def reenact(position: TablePosition, action: AnyAction) -> list[Track]:
    if not isinstance(action, Throw) or action.motion is None:
        return []
    motion = action.motion
    try:
        batch = ThrowBatch(position)
        again, tracks = _thrown(batch, motion.input, as_recorded(batch, motion.release), True)
    except RumpusError:
        return []
    return tracks if _looks_the_same(again, action) else []


def _looks_the_same(one: Throw, other: Throw) -> bool:
    """Another version or computer may differ in the last digits, which a rattle magnifies."""
    landmarks = [[x for x in each.events if isinstance(x, Landmark)] for each in (one, other)]
    ours, theirs = (each.motion.rest if each.motion else {} for each in (one, other))
    if landmarks[0] != landmarks[1] or ours.keys() != theirs.keys():
        return False
    return all(math.dist(at, theirs[ball]) < _UNSEEN for ball, at in ours.items())


def _thrown(
    batch: ThrowBatch, wanted: Release, rows: Array, watched: bool
) -> tuple[Throw, list[Track]]:
    starts = np.vstack((batch.white_starts(rows), batch.starts[1:]))
    shot = shots.roll(batch.bed, starts, watched)

    rest = {
        name: rounded((ball["x"], ball["y"]))
        for name, ball, on_bed in zip(batch.balls, shot.balls, shot.on_bed(), strict=True)
        if on_bed and name != WHITE
    }
    release = Release(**batch.values_of(rows[0]))
    motion = Motion(physics=physics.VERSION, input=wanted, release=release, rest=rest)
    events = tuple(_facts(shot.log, batch.balls, batch.thrower))
    throw = Throw(type="throw", by=batch.thrower, events=events, motion=motion)
    return throw, tracks_of(shot.legs, batch.balls)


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
                yield Landmark(event=LANDMARKS[event], ball=ball)


_LENGTH, _RACK_DISTANCE, _START_DISTANCE = 3.66, 0.25, 0.48

_TABLE = {
    "length": _LENGTH,
    "width": 0.61,
    "rack_distance": _RACK_DISTANCE,
    "rack_side": 0.12,
    "release_depth": 0.5,
    "sliding_friction": 0.25,
    "rolling_friction": 0.02,
}


def _inputs(count: int, rng: np.random.Generator) -> dict[str, Array]:
    """The benchmark's throws: at about 4 m/s, to within 9 cm of the far X's centre."""
    run = _LENGTH - _RACK_DISTANCE - _START_DISTANCE
    aim = np.degrees(np.arctan(rng.uniform(-0.09, 0.09, count) / run))
    speed = rng.uniform(3.8, 4.2, count)
    return {"x": 0.0, "y": _START_DISTANCE - _LENGTH / 2, "aim": aim, "speed": speed}


BENCHMARK = Benchmark("throws", {"first": "A", "equipment": _TABLE}, _inputs)
