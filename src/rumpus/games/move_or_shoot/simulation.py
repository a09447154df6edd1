"""From a player's intent, through the physics, to the facts that the referee judges."""

import numpy as np

from rumpus import physics
from rumpus.core.areas import rounded
from rumpus.core.game import Attempt
from rumpus.core.tracks import Track
from rumpus.games.move_or_shoot.batch import FlickBatch
from rumpus.games.move_or_shoot.intents import (
    AnyIntent,
    FlickIntent,
    MoveIntent,
    RecoverIntent,
    checked_release,
)
from rumpus.games.move_or_shoot.layout import BALL, BoardPosition
from rumpus.games.move_or_shoot.record import Lag, Motion, Move, Recover, Release, Shot
from rumpus.physics.flicking import bodies, shots
from rumpus.physics.legs import tracks_of
from rumpus.physics.releases import as_rows


def perform(
    position: BoardPosition, intent: AnyIntent, attempt: Attempt
) -> tuple[Lag | Shot | Move | Recover, list[Track]]:
    side = position.state.turn or "A"
    match intent:
        case MoveIntent():
            return Move(type="move", by=side, peg=intent.peg, to=intent.to), []
        case RecoverIntent():
            return Recover(type="recover", by=side, peg=intent.peg, at=intent.at), []
        case FlickIntent():
            return _flick(position, intent, attempt)


def _flick(
    position: BoardPosition, intent: FlickIntent, attempt: Attempt
) -> tuple[Lag | Shot, list[Track]]:
    batch = FlickBatch(position)
    wanted = checked_release(position, batch.side, intent)
    rows = batch.shaken(as_rows(wanted), attempt.shakiness, np.random.default_rng(attempt.seed))
    flick = shots.flick(batch.scene, batch.starts(rows)[0], attempt.watched)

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
