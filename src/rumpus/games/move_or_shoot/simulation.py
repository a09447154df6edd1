"""From a player's intent, through the physics, to the facts that the referee judges."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rumpus import physics
from rumpus.core.areas import rounded
from rumpus.core.game import Attempt
from rumpus.core.sides import SIDES, Side, heading
from rumpus.core.tracks import Track
from rumpus.games.move_or_shoot.intents import (
    AnyIntent,
    MoveIntent,
    RecoverIntent,
    checked_release,
)
from rumpus.games.move_or_shoot.layout import BALL, BoardPosition
from rumpus.games.move_or_shoot.record import End, Lag, Motion, Move, Recover, Release, Shot
from rumpus.games.move_or_shoot.referee import require_phase_allows
from rumpus.games.move_or_shoot.shots import require_may_shoot
from rumpus.games.move_or_shoot.state import State
from rumpus.games.move_or_shoot.surface import Surface
from rumpus.physics.compiling import Array
from rumpus.physics.flicking import bodies, shots
from rumpus.physics.legs import tracks_of
from rumpus.physics.releases import AIM, LOFT, Wobble, X, Y, velocities

WOBBLE = Wobble(aim=(0.5, 1.3), speed=(0.02, 0.035), loft=(0.2, 1.2))

FIELDS = tuple(Release.model_fields)
FLIP = LOFT + 1
_FLIP_HOP_SPEED = 0.45

ENDS: tuple[End, ...] = ("field", "zone_A", "zone_B", "out", "hole_A", "hole_B")


def perform(
    position: BoardPosition, intent: AnyIntent, attempt: Attempt
) -> tuple[Lag | Shot | Move | Recover, list[Track]]:
    state, side = position.state, position.state.turn or "A"
    if isinstance(intent, MoveIntent):
        return Move(type="move", by=side, peg=intent.peg, to=intent.to), []
    if isinstance(intent, RecoverIntent):
        return Recover(type="recover", by=side, peg=intent.peg, at=intent.at), []

    require_phase_allows(state, "lag" if state.phase == "lag" else "shot")
    require_may_shoot(state, side)
    wanted = checked_release(position, side, intent)
    full_speed, rng = (
        position.layout.surface.equipment.max_speed,
        np.random.default_rng(attempt.seed),
    )
    (row,) = WOBBLE.shaken(_as_rows(wanted), full_speed, attempt.shakiness, rng)
    return simulate(position, wanted, Release(**as_fields(row)), attempt.watched)


def simulate(
    position: BoardPosition, wanted: Release, release: Release, watched: bool = False
) -> tuple[Lag | Shot, list[Track]]:
    state, surface, side = position.state, position.layout.surface, position.state.turn or "A"
    rows, pegs = _as_rows(release), list(state.peg_on.values())
    flick = shots.flick(scene_of(state, surface), _starts(rows, side)[0], watched)
    disc, tracks = flick.disc, tracks_of(flick.legs, [BALL, *pegs])
    rest = rounded((disc["x"], disc["y"])) if disc["end"] == bodies.AT_REST else None
    motion = Motion(physics=physics.VERSION, input=wanted, release=release, rest=rest)

    if state.phase == "lag":
        distance = None if rest is None else round(abs(heading(side) * rest[1] - surface.line), 4)
        return Lag(type="lag", by=side, distance=distance, motion=motion), tracks
    (key,) = _keys(surface, side, rows, np.array([disc])).tolist()
    seen = {
        "touched": tuple(pegs[index] for index in flick.touches),
        "covers": None if rest is None else surface.covered_by(rest),
        "side_down": None if rest is None else "flat" if disc["flat"] else "round",
        "motion": motion,
    }
    return outlined_shot(state, key).model_copy(update=seen), tracks


def outlines(state: State, surface: Surface, releases: Array) -> tuple[Array, Array]:
    """A compact key of the facts of each release, and the ball as each left it."""
    side = state.turn or "A"
    discs = shots.flick_many(scene_of(state, surface), _starts(releases, side))
    return _keys(surface, side, releases, discs), discs


def outlined_shot(state: State, key: Sequence[int]) -> Shot:
    """A shot that keeps, loses or scores as the full one would. It leaves out how the ball lies."""
    end, forward, entered_zone, first, last, touched, knocked_out = key
    pegs = list(state.peg_on.values())
    between = (peg for index, peg in enumerate(pegs) if touched >> index & 1)
    return Shot(
        type="shot",
        by=state.turn or "A",
        end=ENDS[end],
        forward=bool(forward),
        entered_zone=bool(entered_zone),
        touched=(pegs[first], *between, pegs[last]) if touched else (),
        knocked_out=tuple(peg for index, peg in enumerate(pegs) if knocked_out >> index & 1),
    )


def scene_of(state: State, surface: Surface) -> shots.Scene:
    equipment, is_bare = surface.equipment, state.phase == "lag"
    plate = bodies.Plate(
        surface.half_width,
        surface.half_length,
        equipment.radius,
        equipment.hole_diameter / 2,
        **equipment.model_dump(include=set(bodies.Plate._fields)),
    )
    shapes = {at: equipment.shape(state.board.pegs[peg].size) for at, peg in state.peg_on.items()}
    pegs = [
        (*surface.centre_of(space), shape.diameter / 2, shape.height, shape.knock_out_speed)
        for space, shape in shapes.items()
        if not is_bare
    ]
    holes = [] if is_bare else [surface.hole_of(side) for side in SIDES]
    return shots.Scene(plate, np.array(pegs, bodies.PEG), holes, state.side_down == "flat")


def as_fields(row: Array) -> dict[str, Any]:
    return {**dict(zip(FIELDS, row.tolist(), strict=True)), "flip": bool(row[FLIP])}


def _as_rows(release: Release) -> Array:
    return np.array([[getattr(release, field) for field in FIELDS]], dtype=float)


def _starts(releases: Array, side: Side) -> Array:
    vx, vy, vz = velocities(releases, heading(side))
    vz = np.maximum(vz, releases[:, FLIP] * _FLIP_HOP_SPEED)
    return np.column_stack((releases[:, X], releases[:, Y], vx, vy, vz, releases[:, FLIP]))


def _keys(surface: Surface, side: Side, releases: Array, discs: Array) -> Array:
    lie = (discs["y"] < -surface.line) + 2 * (discs["y"] > surface.line)
    gone = ENDS.index("out") + discs["end"] - bodies.OFF_BOARD
    end = np.where(discs["end"] == bodies.AT_REST, lie, gone)
    forward = np.abs((releases[:, AIM] + 180) % 360 - 180) < 90
    entered_zone = (discs["max_y"] if side == "A" else -discs["min_y"]) > surface.line
    pegs = (discs[field] for field in ("first_peg", "last_peg", "touched", "knocked_out"))
    return np.column_stack((end, forward, entered_zone, *pegs))
