"""From a player's intent, through the physics, to the facts that the referee judges."""

import numpy as np

from rumpus import physics
from rumpus.core.areas import rounded
from rumpus.core.errors import RumpusError
from rumpus.core.position import side_to_act
from rumpus.core.simulator import Attempt, Benchmark
from rumpus.core.tracks import Track
from rumpus.games.move_or_shoot.rules.layout import BALL, BoardPosition
from rumpus.games.move_or_shoot.rules.record import (
    AnyAction,
    Lag,
    Motion,
    Move,
    Recover,
    Release,
    Shot,
)
from rumpus.games.move_or_shoot.sim.batch import FlickBatch, out_by
from rumpus.games.move_or_shoot.sim.intents import (
    AnyIntent,
    FlickIntent,
    MoveIntent,
    RecoverIntent,
    checked_release,
)
from rumpus.physics.compiling import Array
from rumpus.physics.flicking import bodies, shots
from rumpus.physics.legs import tracks_of
from rumpus.physics.releases import as_recorded, as_rows, errors_in


def perform(
    position: BoardPosition, intent: AnyIntent, attempt: Attempt
) -> tuple[Lag | Shot | Move | Recover, list[Track]]:
    side = side_to_act(position.state)
    match intent:
        case MoveIntent():
            return Move(type="move", by=side, peg=intent.peg, to=intent.to), []
        case RecoverIntent():
            return Recover(type="recover", by=side, peg=intent.peg, at=intent.at), []
        case FlickIntent():
            batch = FlickBatch(position)
            wanted = checked_release(position, side, intent)
            rows = out_by(as_rows(wanted), batch.surface.equipment.max_speed, errors_in(attempt))
            return _flicked(batch, wanted, rows, attempt.watched)


def reenact(position: BoardPosition, action: AnyAction) -> list[Track]:
    if not isinstance(action, Lag | Shot) or action.motion is None:
        return []
    batch, motion = FlickBatch(position), action.motion
    try:
        again, tracks = _flicked(batch, motion.input, as_recorded(batch, motion.release), True)
    except RumpusError:
        return []
    is_same = again.motion and again.motion.rest == motion.rest
    return tracks if is_same and again.model_copy(update={"motion": motion}) == action else []


def _flicked(
    batch: FlickBatch, wanted: Release, rows: Array, watched: bool
) -> tuple[Lag | Shot, list[Track]]:
    flick = shots.flick(batch.scene, batch.starts(rows)[0], watched)

    disc = flick.disc
    rest = rounded((disc["x"], disc["y"])) if disc["end"] == bodies.AT_REST else None
    release = Release(**batch.values_of(rows[0]))
    action = batch.action(batch.keys(rows, np.array([disc]))[0].tolist())
    if isinstance(action, Shot):
        touched = tuple(batch.pegs[index] for index in flick.touches)
        covers = None if rest is None else batch.surface.covered_by(rest)
        action = action.model_copy(update={"touched": touched, "covers": covers})
    motion = Motion(physics=physics.VERSION, input=wanted, release=release, rest=rest)
    return action.model_copy(update={"motion": motion}), tracks_of(flick.legs, [BALL, *batch.pegs])


def _inputs(count: int, rng: np.random.Generator) -> dict[str, Array]:
    """The benchmark's flicks, from all along the line. A fifth are chips, and a tenth flips."""
    return {
        "x": rng.uniform(-0.19, 0.19, count),
        "y": -0.205,
        "aim": rng.uniform(-45, 45, count),
        "speed": rng.uniform(0.4, 2.6, count),
        "loft": rng.uniform(10, 60, count) * (rng.random(count) < 0.2),
        "flip": rng.random(count) < 0.1,
    }


BENCHMARK = Benchmark("flicks", {"first": "A"}, _inputs)
