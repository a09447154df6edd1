"""Positions and shots that break other engines, and plain ones too, for the soak and the tests.

Each function takes a NumPy generator and returns one case.
"""

import math
from functools import cache

import numpy as np

import rumpus
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.layout import rack_spots
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.batch import bed_of
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.physics.flicking.shots import Scene

TABLE = Table()
BED = bed_of(TABLE)
R, SIDE, LIP = BED.radius, BED.half_width - BED.radius, BED.half_length
FRONT = -LIP + TABLE.release_depth


def white(x, y, aim, speed, loft=0.0, roll=1.0, spin=0.0):
    level = speed * math.cos(math.radians(loft))
    vx, vy = level * math.sin(math.radians(aim)), level * math.cos(math.radians(aim))
    vz = speed * math.sin(math.radians(loft))
    return [x, y, R, vx, vy, vz, -roll * vy / R, roll * vx / R, 0.6 * spin * level / R]


def starts_of(thrown, spots):
    return np.array([thrown, *([x, y, R, 0, 0, 0, 0, 0, 0] for x, y in spots)])


def _any_white(rng, spots, toward=None):
    """Any legal release that is clear of the balls. Most are aimed near one of them."""
    while True:
        x, y = rng.uniform(-SIDE, SIDE), rng.uniform(-LIP + R, FRONT)
        if all(math.dist((x, y), spot) >= 2 * R for spot in spots):
            break
    target = toward or spots[rng.integers(len(spots))]
    aim = math.degrees(math.atan2(target[0] - x, abs(target[1] - y))) + rng.normal(0, 0.7)
    aim = rng.uniform(-45, 45) if rng.random() < 0.15 else min(max(aim, -45), 45)
    loft = rng.uniform(0, 25) * (rng.random() < 0.3)
    roll, spin = rng.uniform(-1, 1, 2) if rng.random() < 0.5 else (1, 0)
    return white(x, y, aim, rng.uniform(0.5, 8), loft, roll, spin)


def _straight_white(rng, x=0.0):
    return white(x, FRONT, 0, rng.choice([8, rng.uniform(2, 8)]), roll=rng.choice([1, 0, -1]))


@cache
def racks(size):
    return list(rack_spots(TABLE, HouseRules(), overtime=size).values())


def opening(rng):
    return starts_of(_any_white(rng, racks(5), racks(5)[rng.integers(10)]), racks(5))


def scattered(rng):
    spots = []
    for _ in range(rng.integers(2, 11)):
        spot = rng.uniform(-SIDE, SIDE), rng.choice([-1, 1, 1]) * (LIP - abs(rng.normal(0, 0.3)))
        if abs(spot[1]) <= LIP and all(math.dist(spot, other) >= 2 * R for other in spots):
            spots.append(spot)
    return starts_of(_any_white(rng, spots), spots)


def overtime_rack(rng):
    spots = racks(int(rng.integers(1, 16)))
    return starts_of(_any_white(rng, spots), spots)


def exactly_head_on(rng):
    return starts_of(_straight_white(rng), [(0, rng.uniform(0, LIP))])


def five_touching_in_line(rng):
    first = rng.uniform(-1, LIP - 8 * R)
    return starts_of(_straight_white(rng), [(0, first + 2 * R * index) for index in range(5)])


def tight_x_at_full_power(rng):
    corners = [(x * R * math.sqrt(2), 1.5 + y * R * math.sqrt(2)) for x in (-1, 1) for y in (-1, 1)]
    return starts_of(
        white(rng.choice([0, rng.uniform(-0.1, 0.1)]), FRONT, 0, 8), [(0, 1.5), *corners]
    )


def two_contacts_at_once(rng):
    half_gap = rng.choice([R, rng.uniform(R, 2 * R)])
    return starts_of(_straight_white(rng), [(-half_gap, 1.5), (half_gap, 1.5)])


def thrown_into_the_wall_it_touches(rng):
    aim = rng.choice([0, 45, 1e-9, rng.uniform(0, 45)])
    thrown = white(SIDE, FRONT, aim, rng.uniform(0.5, 8), 0, *rng.uniform(-1, 1, 2))
    return starts_of(thrown, [(SIDE, 1.5), (SIDE, 1.5 + 2 * R)])


def corner_of_the_pocket(rng):
    x, corner_y = rng.uniform(-SIDE, SIDE), rng.choice([LIP, LIP + BED.pocket_length - R])
    aim = math.degrees(math.atan2(SIDE - x, corner_y - FRONT))
    return starts_of(white(x, FRONT, aim, rng.uniform(2, 8)), [(-SIDE, LIP)])


def balanced_on_the_lip(rng):
    """The white arrives with next to nothing left, at the lip or at a ball that stands on it."""
    spot = (rng.choice([0, R, 0.2]), LIP - rng.choice([0, 1e-9, 1e-6]))
    run = LIP - FRONT - math.sqrt(max(4 * R * R - spot[0] ** 2, 0))
    spare = rng.choice([0, 1e-12, 1e-9, 1e-6, 1e-3]) * rng.random()
    speed = math.sqrt(2 * BED.rolling_friction * BED.gravity * (run + spare))
    return starts_of(white(0, FRONT, 0, speed), [spot])


def into_the_pocket_together(rng):
    rows = [(x * 2 * R, LIP - y * 2 * R) for x in range(-2, 3) for y in range(3)]
    return starts_of(_any_white(rng, rows, (0, LIP)), rows)


THROWS = {
    opening: 30,
    scattered: 35,
    overtime_rack: 15,
    exactly_head_on: 3,
    five_touching_in_line: 1,
    tight_x_at_full_power: 3,
    two_contacts_at_once: 3,
    thrown_into_the_wall_it_touches: 3,
    corner_of_the_pocket: 3,
    balanced_on_the_lip: 3,
    into_the_pocket_together: 1,
}
"""Each kind, with its share of the soak in percent."""

_OPENING = FlickBatch(rumpus.new("move-or-shoot", first="A").position)
_SPACES = np.array([_OPENING.surface.centre_of(space) for space in _OPENING.state.board.neighbours])
PLATE, HOLES = _OPENING.scene.plate, _OPENING.scene.holes


def _board(rng):
    """The opening position, or some of the pegs anywhere; either side down."""
    pegs = _OPENING.scene.pegs.copy()
    if rng.random() < 0.8:
        pegs["x"], pegs["y"] = _SPACES[rng.permutation(len(_SPACES))[: len(pegs)]].T
        pegs = pegs[: rng.integers(1, len(pegs) + 1)]
    return Scene(PLATE, pegs, HOLES, bool(rng.random() < 0.7))


def _free_place(rng, scene):
    while True:
        x, y = rng.uniform(-1, 1) * PLATE.half_width, rng.uniform(-1, 1) * PLATE.half_length
        clear = (
            np.hypot(scene.pegs["x"] - x, scene.pegs["y"] - y)
            >= scene.pegs["radius"] + PLATE.radius
        )
        if clear.all() and all(math.dist((x, y), hole) >= PLATE.hole_radius for hole in HOLES):
            return x, y


def _start(at, angle, speed, loft=0.0, flip=False):
    level, rise = speed * math.cos(math.radians(loft)), speed * math.sin(math.radians(loft))
    return [*at, level * math.cos(angle), level * math.sin(angle), max(rise, 0.45 * flip), flip]


def _any_power(rng):
    return rng.uniform(0.1, 2.6), rng.uniform(0, 60) * (rng.random() < 0.3), rng.random() < 0.1


def _angle(at, x, y):
    return math.atan2(y - at[1], x - at[0])


def any_flick(rng):
    scene = _board(rng)
    return scene, _start(_free_place(rng, scene), rng.uniform(0, math.tau), *_any_power(rng))


def at_a_hole(rng):
    scene = _board(rng)
    at = _free_place(rng, scene)
    angle = _angle(at, *HOLES[rng.integers(2)]) + rng.normal(0, 0.03)
    return scene, _start(at, angle, *_any_power(rng))


def hardest_at_the_smallest_peg(rng):
    scene = _board(rng)
    at, peg = _free_place(rng, scene), scene.pegs[scene.pegs["radius"].argmin()]
    return scene, _start(
        at, _angle(at, peg["x"], peg["y"]) + rng.choice([0, rng.normal(0, 0.05)]), 2.6
    )


def resting_against_a_peg(rng):
    """As after a rattle, or when a peg has been put back right beside the ball."""
    scene, around = _board(rng), rng.uniform(0, math.tau)
    peg = scene.pegs[0]
    reach = peg["radius"] + PLATE.radius + rng.choice([0, -1e-6, 1e-6])
    at = peg["x"] + reach * math.cos(around), peg["y"] + reach * math.sin(around)
    angle = around + rng.choice([math.pi, math.pi / 2, rng.uniform(0, math.tau)])
    return scene, _start(at, angle, *_any_power(rng))


def chipped_onto_a_peg(rng):
    scene = _board(rng)
    at, peg, loft = _free_place(rng, scene), scene.pegs[0], rng.uniform(35, 60)
    distance = math.dist(at, (peg["x"], peg["y"])) + rng.uniform(0, 0.04)
    speed = min(math.sqrt(9.81 * distance / math.sin(math.radians(2 * loft))), 2.6)
    return scene, _start(at, _angle(at, peg["x"], peg["y"]), speed, loft)


FLICKS = {
    any_flick: 55,
    at_a_hole: 15,
    hardest_at_the_smallest_peg: 10,
    resting_against_a_peg: 10,
    chipped_onto_a_peg: 10,
}
