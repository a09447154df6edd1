"""What the disc meets next. It has no spin, so every leg is straight when seen from above."""

import math

from rumpus.physics import GRAVITY
from rumpus.physics.compiling import Array, Struct, inlined
from rumpus.physics.flicking.bodies import (
    END_WALL,
    HOLE,
    LANDING,
    PEG_SIDE,
    PEG_TOP,
    SIDE_WALL,
    STOP,
    Plate,
)
from rumpus.physics.vectors import time_to_close

_GRAZE = 1e-9  # m


@inlined
def is_flying(disc: Struct) -> bool:
    return bool(disc.z > 0.0 or disc.vz > 0.0)


@inlined
def braking(disc: Struct, plate: Plate) -> float:
    return GRAVITY * (plate.flat_friction if disc.flat else plate.round_friction)


@inlined
def bearing(disc: Struct, x: float, y: float) -> tuple[float, float]:
    """How far a point is ahead of the disc, and how far to one side of its path."""
    dx, dy = x - disc.x, y - disc.y
    return dx * disc.heading_x + dy * disc.heading_y, dx * disc.heading_y - dy * disc.heading_x


@inlined
def next_event(disc: Struct, plate: Plate, pegs: Array, holes: Array) -> tuple[float, int, int]:
    """The next event: the distance to it, what it is, and the index of its peg or hole."""
    flying, index = is_flying(disc), -1
    if flying:
        distance, event = disc.speed * time_to_close(disc.z, disc.vz, -GRAVITY), LANDING
    else:
        distance, event = disc.speed**2 / (2.0 * braking(disc, plate)), STOP

    # A rim stops the disc's side. With none, it falls when its centre is over the edge.
    inset = plate.radius if plate.rim_height > 0.0 else 0.0
    to_side = _to_edge(disc.x, disc.heading_x, plate.half_width - inset)
    to_end = _to_edge(disc.y, disc.heading_y, plate.half_length - inset)
    if min(to_side, to_end) < distance:
        distance, event = min(to_side, to_end), SIDE_WALL if to_side < to_end else END_WALL
    for hole in range(0 if flying else len(holes)):
        to_hole = _to_hole(disc, holes[hole, 0], holes[hole, 1], plate.hole_radius)
        if to_hole < distance:
            distance, event, index = to_hole, HOLE, hole
    for peg in range(len(pegs)):
        if not disc.knocked_out >> peg & 1:
            to_peg, part = _to_peg(disc, pegs[peg], plate.radius + pegs[peg].radius)
            if to_peg < distance:
                distance, event, index = to_peg, part, peg
    return distance, event, index


@inlined
def _to_edge(at: float, heading: float, edge: float) -> float:
    if heading == 0.0:
        return math.inf
    return max((math.copysign(edge, heading) - at) / heading, 0.0)


@inlined
def _to_hole(disc: Struct, x: float, y: float, radius: float) -> float:
    ahead, aside = bearing(disc, x, y)
    if ahead <= _GRAZE or abs(aside) >= radius:
        return math.inf
    return max(ahead - math.sqrt(radius * radius - aside * aside), 0.0)


@inlined
def _to_peg(disc: Struct, peg: Struct, reach: float) -> tuple[float, int]:
    ahead, aside = bearing(disc, peg.x, peg.y)
    if abs(aside) >= reach:
        return math.inf, PEG_SIDE
    half_chord = math.sqrt(reach * reach - aside * aside)
    entry = max(ahead - half_chord, 0.0)
    if not is_flying(disc):
        return (entry if ahead > _GRAZE else math.inf), PEG_SIDE

    time = entry / disc.speed
    if disc.z + (disc.vz - 0.5 * GRAVITY * time) * time < peg.height - _GRAZE:
        return (entry if ahead > _GRAZE else math.inf), PEG_SIDE
    # It is above the peg where their outlines meet, and may come down on it.
    rise = math.sqrt(max(disc.vz**2 + 2.0 * GRAVITY * (disc.z - peg.height), 0.0))
    descent = max(disc.speed * (disc.vz + rise) / GRAVITY, entry)
    return (descent if descent < ahead + half_chord else math.inf), PEG_TOP
