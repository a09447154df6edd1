"""A body's motion as legs of constant acceleration, and as tracks to watch."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rumpus.core.tracks import Track
from rumpus.physics.compiling import Array, Struct, inlined, kernel
from rumpus.physics.knocks import knocks_of
from rumpus.physics.vectors import Vector, length, plus, scaled, travelled

FRAME_TIME = 1 / 40  # s
_SHORTEST_FRAME = 0.002  # s

_VECTORS = ("position", "velocity", "acceleration", "spin", "final_spin")
LEG = np.dtype(
    [("body", "i8"), ("start", "f8"), ("duration", "f8"), *((name, "f8", 3) for name in _VECTORS)]
)

Quaternion = tuple[float, float, float, float]


@inlined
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
    if not len(legs):
        return []
    legs = legs.take(legs["body"].argsort(kind="stable"))
    knocks, tracks, first = knocks_of(legs), [], 0
    room = np.empty((len(legs) + 2 + math.ceil(legs["duration"].sum() / FRAME_TIME), 8))
    for body, count in Counter(legs["body"].tolist()).items():
        frames = room[: _fill_frames(room, legs[first : first + count])]
        tracks.append(Track(names[body], list(map(tuple, frames.tolist())), knocks[body]))
        first += count
    return tracks


@kernel
def _fill_frames(frames: Array, legs: Array) -> int:
    """Samples a body's legs into frames. Returns how many it has filled."""
    turn: Quaternion = (0.0, 0.0, 0.0, 1.0)
    _write_frame(frames[0], legs[0].start, _vector(legs[0].position), turn)
    kept, filled = 1, 1
    for leg in legs:
        velocity, acceleration = _vector(leg.velocity), _vector(leg.acceleration)
        spin_change = plus(_vector(leg.final_spin), _vector(leg.spin), -1.0)
        is_moving = length(velocity) + length(acceleration) > 0
        count = max(1, math.ceil(leg.duration / FRAME_TIME)) if is_moving else 1
        for index in range(1, count + 1):
            time = leg.duration * index / count
            mean_spin = plus(_vector(leg.spin), spin_change, (index - 0.5) / count)
            turn = _turned(turn, scaled(mean_spin, leg.duration / count))
            position = travelled(_vector(leg.position), velocity, acceleration, time)
            _write_frame(frames[kept], leg.start + time, position, turn)
            filled = kept + 1
            # A rattle makes hundreds of legs that are too short to see.
            if frames[kept, 0] - frames[kept - 1, 0] >= _SHORTEST_FRAME:
                kept += 1
    for frame in frames[:filled]:
        for column in range(8):
            scale = 1e4 if column < 4 else 1e3
            frame[column] = np.rint(frame[column] * scale) / scale
    return filled


@inlined
def _vector(field: Array) -> Vector:
    return field[0], field[1], field[2]


@inlined
def _write_frame(frame: Array, time: float, position: Vector, turn: Quaternion) -> None:
    frame[0] = time
    frame[1], frame[2], frame[3] = position
    frame[4], frame[5], frame[6], frame[7] = turn


@inlined
def _turned(turn: Quaternion, rotation: Vector) -> Quaternion:
    """`turn`, followed by a rotation given as its axis times its angle."""
    angle = length(rotation)
    if angle == 0:
        return turn
    (a, b, c), d = scaled(rotation, math.sin(angle / 2) / angle), math.cos(angle / 2)
    x, y, z, w = turn
    return (
        d * x + a * w + b * z - c * y,
        d * y + b * w + c * x - a * z,
        d * z + c * w + a * y - b * x,
        d * w - a * x - b * y - c * z,
    )
