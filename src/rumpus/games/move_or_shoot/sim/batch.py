"""A position as the flicking kernel takes it, and many flicks from there."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from rumpus.core.areas import Area
from rumpus.core.position import side_to_act
from rumpus.core.sides import SIDES, heading
from rumpus.games.move_or_shoot.rules.board import space_at
from rumpus.games.move_or_shoot.rules.layout import BALL, BoardPosition
from rumpus.games.move_or_shoot.rules.record import ZONE, End, Lag, Release, Shot
from rumpus.games.move_or_shoot.rules.referee import require_phase_allows
from rumpus.games.move_or_shoot.rules.shots import require_may_shoot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.games.move_or_shoot.sim.intents import FlickIntent, checked_release, ranges_of
from rumpus.physics.compiling import Array
from rumpus.physics.flicking import bodies, shots
from rumpus.physics.releases import AIM, LOFT, Wobble, X, Y, drawn_errors, velocities

WOBBLE = Wobble(aim=(1.15, 3.5), speed=(0.042, 0.1), loft=(0.2, 1.2))

_FLIP = LOFT + 1
_WOBBLE_A_DEGREE_OF_LOFT = 0.03
_WOBBLE_OF_A_FLIP = 0.6
_FLIP_HOP_SPEED = 0.45
LAG_MARKS_A_METRE = 10_000
_ENDS: tuple[End, ...] = ("field", "zone_A", "zone_B", "out", "hole_A", "hole_B")

# A shot's facts in three 64-bit words. A large batch spends much of its time writing these.
_KEY = np.dtype(
    [
        ("end", "i1"),
        *((name, "?") for name in ("forward", "entered_zone", "flat")),
        *((name, "i1") for name in ("first_peg", "last_peg")),
        ("under", "i2"),
        *((name, "i8") for name in ("touched", "knocked_out")),
    ]
)


def awkwardness(loft: Array, flip: Array) -> Array:
    """The wobble of a chip or a flip, as a multiple of a plain flick's."""
    return 1 + _WOBBLE_A_DEGREE_OF_LOFT * loft + _WOBBLE_OF_A_FLIP * flip


def plate_of(surface: Surface) -> bodies.Plate:
    equipment = surface.equipment
    return bodies.Plate(
        surface.half_width,
        surface.half_length,
        equipment.radius,
        equipment.hole_diameter / 2,
        **equipment.model_dump(include=set(bodies.Plate._fields)),
    )


def out_by(releases: Array, full_speed: float, errors: Array) -> Array:
    """Releases with a row of errors each, which a chip or a flip makes worse."""
    unsteadiness = awkwardness(releases[:, LOFT], releases[:, _FLIP])
    return WOBBLE.out_by(releases, full_speed, errors.T * unsteadiness)


def starts_of(releases: Array, ahead: Array) -> Array:
    vx, vy, vz = velocities(releases, ahead)
    flip = releases[:, _FLIP] != 0
    vz = np.maximum(vz, flip * _FLIP_HOP_SPEED)
    return np.column_stack((releases[:, X], releases[:, Y], vx, vy, vz, flip))


def scene_of(state: State, surface: Surface) -> shots.Scene:
    equipment, is_bare = surface.equipment, state.phase == "lag"
    shapes = {at: equipment.shape(state.board.pegs[peg].size) for at, peg in state.peg_on.items()}
    pegs = [
        (*surface.centre_of(space), shape.diameter / 2, shape.height, shape.knock_out_speed)
        for space, shape in shapes.items()
        if not is_bare
    ]
    holes = [] if is_bare else [surface.hole_of(side) for side in SIDES]
    is_flat = state.side_down == "flat"
    return shots.Scene(plate_of(surface), np.array(pegs, bodies.PEG), holes, is_flat)


class FlickBatch:
    chunk_size = 32_768
    balls: tuple[str, ...] = (BALL,)

    def __init__(self, position: BoardPosition) -> None:
        state, surface = position.state, position.layout.surface
        self.state, self.surface, self.is_lag = state, surface, state.phase == "lag"
        self.side = side_to_act(state)
        require_phase_allows(state, "lag" if self.is_lag else "shot")
        require_may_shoot(state, self.side)

        self.position, self.ranges = position, ranges_of(surface.equipment) | {"flip": (0, 1)}
        self.scene, self.pegs = scene_of(state, surface), tuple(state.peg_on.values())

    @cached_property
    def plain(self) -> dict[str, float]:
        intent = FlickIntent(type="flick", speed=self.surface.equipment.min_speed)
        return checked_release(self.position, self.side, intent).model_dump()

    @cached_property
    def area(self) -> Area | None:
        return self.surface.area(ZONE[self.side], self.state) if self.state.ball == "hand" else None

    def values_of(self, release: Array) -> dict[str, Any]:
        values = dict(zip(Release.model_fields, release.tolist(), strict=True))
        return values | {"flip": bool(release[_FLIP])}

    def shaken(self, releases: Array, shakiness: float, rng: np.random.Generator) -> Array:
        errors = drawn_errors(len(releases), rng) * shakiness
        return out_by(releases, self.surface.equipment.max_speed, errors)

    def starts(self, releases: Array) -> Array:
        return starts_of(releases, heading(self.side))

    def run(self, releases: Array) -> tuple[Array, Array, Array]:
        discs = shots.flick_many(self.scene, self.starts(releases))
        rests = np.column_stack((discs["x"], discs["y"]))
        return self.keys(releases, discs), rests[:, None], discs["end"][:, None] == bodies.AT_REST

    def keys(self, releases: Array, discs: Array) -> Array:
        line, y, at_rest = self.surface.line, discs["y"], discs["end"] == bodies.AT_REST
        if self.is_lag:
            marks = np.rint(np.abs(heading(self.side) * y - line) * LAG_MARKS_A_METRE)
            return np.where(at_rest, marks, -1).astype(np.int64)[:, None]
        keys = np.zeros(len(discs), _KEY)
        gone = _ENDS.index("out") + discs["end"] - bodies.OFF_BOARD
        band = (y < -line) + np.int8(2) * (y > line)  # Field, A's zone or B's, as in _ENDS.
        keys["end"] = np.where(at_rest, band, gone)
        keys["forward"] = np.abs(releases[:, AIM]) < 90
        keys["entered_zone"] = (discs["max_y"] if self.side == "A" else -discs["min_y"]) > line
        keys["flat"] = at_rest & discs["flat"]
        for field in ("first_peg", "last_peg", "touched", "knocked_out"):
            keys[field] = discs[field]
        # The space under the ball matters to a verdict only when a peg has to go home.
        matters = np.flatnonzero(at_rest & (discs["knocked_out"] != 0))
        keys["under"][matters] = self._spaces_under(discs["x"][matters], y[matters])
        return keys.view(np.int64).reshape(len(keys), _KEY.itemsize // 8)

    def action(self, key: Sequence[int]) -> Lag | Shot:
        if self.is_lag:
            distance = None if key[0] < 0 else key[0] / LAG_MARKS_A_METRE
            return Lag(type="lag", by=self.side, distance=distance)
        (facts,) = np.array(key, np.int64).view(_KEY).tolist()
        end, forward, entered_zone, flat, first, last, under, touched, knocked_out = facts
        pegs, covers = self.pegs, space_at(*divmod(under, 100)) if under else None
        between = (peg for index, peg in enumerate(pegs) if touched >> index & 1)
        return Shot(
            type="shot",
            by=self.side,
            end=_ENDS[end],
            forward=forward,
            entered_zone=entered_zone,
            touched=(pegs[first], *between, pegs[last]) if touched else (),
            knocked_out=tuple(peg for index, peg in enumerate(pegs) if knocked_out >> index & 1),
            covers=covers if covers in self.state.board.neighbours else None,
            side_down=None if end >= _ENDS.index("out") else "flat" if flat else "round",
        )

    def _spaces_under(self, x: Array, y: Array) -> Array:
        """`Surface.covered_by` for many balls, as 100 × column + row, or 0 for none."""
        board, equipment = self.surface.board, self.surface.equipment
        across = x / equipment.pitch + (board.columns + 1) / 2
        along = y / equipment.pitch + (board.rows + 1) / 2
        column, row = np.rint(across).clip(1, board.columns), np.rint(along).clip(1, board.rows)
        reach = equipment.covering_distance / equipment.pitch
        is_near = (across - column) ** 2 + (along - row) ** 2 < reach**2
        return (100 * column + row) * is_near
