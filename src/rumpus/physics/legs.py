"""A body's motion as legs of constant acceleration, and as tracks to watch."""

import math
from collections.abc import Sequence

import numpy as np

from rumpus.core.tracks import Frame, Track
from rumpus.physics.compiling import Array, Struct, step
from rumpus.physics.knocks import knocks_of
from rumpus.physics.vectors import Vector

FRAME_TIME = 1 / 40
_SHORTEST_FRAME = 0.002

_VECTORS = ("position", "velocity", "acceleration", "spin", "final_spin")
LEG = np.dtype(
    [("body", "i8"), ("start", "f8"), ("duration", "f8"), *((name, "f8", 3) for name in _VECTORS)]
)

Quaternion = tuple[float, float, float, float]


@step
def write_leg(
    leg: Struct,
    body: int,
    times: tuple[float, float],
    motion: tuple[Vector, Vector, Vector],
    spins: tuple[Vector, Vector],
) -> None:
    leg.body, leg.start, leg.duration = body, times[0], times[1] - times[0]
    for axis in range(3):
        leg.position[axis] = motion[0][axis]
        leg.velocity[axis] = motion[1][axis]
        leg.acceleration[axis] = motion[2][axis]
        leg.spin[axis] = spins[0][axis]
        leg.final_spin[axis] = spins[1][axis]


def tracks_of(legs: Array, names: Sequence[str]) -> list[Track]:
    """One track for each body that has legs. `names` is indexed by body."""
    return [
        Track(names[body], _frames(legs[legs["body"] == body]), knocks)
        for body, knocks in knocks_of(legs).items()
    ]


def _frames(legs: Array) -> list[Frame]:
    turn: Quaternion = (0.0, 0.0, 0.0, 1.0)
    frames = [_frame(float(legs[0]["start"]), legs[0]["position"], turn)]
    latest = frames[0]
    for _, start, duration, position, velocity, acceleration, spin, final_spin in legs.tolist():
        is_moving = velocity.any() or acceleration.any()
        count = max(1, math.ceil(duration / FRAME_TIME)) if is_moving else 1
        for index in range(1, count + 1):
            time = duration * index / count
            mean_spin = spin + (final_spin - spin) * (index - 0.5) / count
            turn = _turned(turn, mean_spin * duration / count)
            latest = _frame(
                start + time, position + (velocity + acceleration * time / 2) * time, turn
            )
            # A rattle makes hundreds of legs that are too short to see.
            if latest[0] - frames[-1][0] >= _SHORTEST_FRAME:
                frames.append(latest)
    return frames if frames[-1] is latest else [*frames, latest]


def _frame(time: float, position: Array, turn: Quaternion) -> Frame:
    x, y, z = (round(value, 4) for value in position.tolist())
    qx, qy, qz, qw = (round(value, 3) for value in turn)
    return round(time, 4), x, y, z, qx, qy, qz, qw


def _turned(turn: Quaternion, rotation: Array) -> Quaternion:
    """`turn`, followed by a rotation given as its axis times its angle."""
    angle = math.hypot(*rotation)
    if angle == 0:
        return turn
    (a, b, c), d = (rotation * math.sin(angle / 2) / angle).tolist(), math.cos(angle / 2)
    x, y, z, w = turn
    return (
        d * x + a * w + b * z - c * y,
        d * y + b * w + c * x - a * z,
        d * z + c * w + a * y - b * x,
        d * w - a * x - b * y - c * z,
    )
