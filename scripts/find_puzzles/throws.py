"""Drafts of Carpetball's puzzles. Each of a chapter's five has shapes of its own, put at random."""

import math
from collections.abc import Callable
from functools import partial
from itertools import combinations

import numpy as np
from drafts import Draft, Recipe, side_of, solved_by, unsolved
from proof import Random, begun, obvious_plays, surest

from rumpus.bots.hints import Merit
from rumpus.games.carpetball.rules.table import Table
from rumpus.physics.releases import aims_at

GAME, TABLE = "carpetball", Table()
EDGE = TABLE.width / 2 - TABLE.radius
FRONT = round(TABLE.release_depth - TABLE.length / 2, 2)
SIMULATIONS = 6000
LEAST_PROMISE = 0.3
AT_THE_LIP = 1.52, 1.74
"""Where a light touch is enough, so that one throw can down several."""

# Across and then away from the thrower, in steps between neighbours.
ONE, PAIR = [(0, 0)], [(-0.5, 0), (0.5, 0)]
ROWS = {count: [(each - (count - 1) / 2, 0) for each in range(count)] for count in (3, 4, 5)}
SLANTS = {count: [(x, 1.5 * x) for x, _ in row] for count, row in ROWS.items()}
ARROWS = {count: [(x, 1.7 * abs(x)) for x, _ in row] for count, row in ROWS.items()}
CUPS = {count: [(x, -y) for x, y in arrow] for count, arrow in ARROWS.items()}
ZIGZAG = [(x, 1.5 * (x % 2)) for x, _ in ROWS[5]]
TRIANGLE, FUNNEL = [(0, 0), (-0.6, 1), (0.6, 1)], [(-0.55, 0), (0.55, 0), (0, 1.4)]
DIAMOND, SQUARE = [*TRIANGLE, (0, 2)], [*PAIR, (-0.8, 1.5), (0.8, 1.5)]
RACK = [(-0.9, 0), (0.9, 0), (0, 0.9), (-0.9, 1.8), (0.9, 1.8)]


def put(shape, step: tuple[float, float], y: tuple[float, float], rng: Random) -> np.ndarray:
    """A shape at some size, either way round, anywhere across the bed."""
    balls = np.array(shape, float) * rng.uniform(*step) * (rng.choice((-1, 1)), 1)
    left, right = -EDGE - balls[:, 0].min(), EDGE - balls[:, 0].max()
    return balls + np.array([left + rng.random() * (right - left), rng.uniform(*y)])


def turned(shape, rng: Random) -> np.ndarray:
    angle = rng.normal(0, 0.35)
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array(shape) @ ((cos, sin), (-sin, cos))


def clear(number: int, rng: Random):
    reds = (ONE, PAIR, SLANTS[3], ARROWS[3], DIAMOND)[number]
    blues = (ROWS[3], PAIR, PAIR, ONE, ONE)[number]
    return put(reds, (0.07, 0.11), (-1.0, -0.3), rng), put(blues, (0.06, 0.08), (0.5, 1.7), rng), 1


def gate(number: int, rng: Random):
    middle, half, y = rng.uniform(-0.16, 0.16), rng.uniform(0.105, 0.12), rng.uniform(-0.9, -0.4)
    left, right = ((0, 0), (-1.6, -1.6), (1.6, -1.6), (2, 2), (3, 0))[number]
    posts = [
        (middle + side * (half + 0.1 * out), y + lean * 0.1 * (out + (number == 4)))
        for out in range(4)
        for side, lean in ((-1, left), (1, right))
    ]
    reds = np.array([post for post in posts if abs(post[0]) <= EDGE][:5])
    return reds, put(PAIR if number < 2 else ONE, (0.06, 0.07), (0.4, 1.6), rng), 1


def jump(number: int, rng: Random):
    wall = (ROWS[5], CUPS[5], SLANTS[5], ZIGZAG, ARROWS[5])[number]
    blues = (ROWS[4], ROWS[3], TRIANGLE, PAIR, ONE)[number]
    return put(wall, (0.11, 0.115), (-1.0, -0.55), rng), put(blues, (0.07, 0.1), (0.8, 1.6), rng), 1


def bank(number: int, rng: Random):
    wall = (ROWS[4], ARROWS[4], SLANTS[4], CUPS[5], ROWS[5])[number]
    blues = (ROWS[3], TRIANGLE, PAIR, PAIR, ONE)[number]
    reds = put(wall, (0.065, 0.11), (-0.5, -0.1), rng)
    return reds, put(blues, (0.06, 0.08), (0.7, 1.7), rng), 1


def split(number: int, rng: Random):
    y = ((0.15, 0.3), (0.3, 0.7), (1.65, 1.77), AT_THE_LIP, AT_THE_LIP)[number]
    reds = put((ONE, ONE, PAIR, ARROWS[3], SLANTS[3])[number], (0.07, 0.1), (-1.1, -0.4), rng)
    blues = put(PAIR, (0.06, 0.07) if number < 3 else (0.08, 0.12), y, rng)
    if number in (1, 4):
        blues = np.vstack((blues, put(ONE, (0, 0), (0.9, 1.2), rng)))
    return reds, blues, 2


def glance(number: int, rng: Random):
    away = (1.2, 3.0, 2.0, 4.0, 1.6)[number]
    reds = put((ONE, PAIR, ONE, TRIANGLE, SLANTS[3])[number], (0.07, 0.1), (-1.1, -0.4), rng)
    return reds, put([(0, 0), (1, away)], (0.045, 0.1), (1.35, 1.7), rng), 2


def three(number: int, rng: Random):
    shape = (TRIANGLE, FUNNEL, ARROWS[3], SQUARE, RACK)[number]
    reds = put((ONE, PAIR)[number % 2], (0.07, 0.1), (-1.1, -0.4), rng)
    return reds, put(turned(shape, rng), (0.045, 0.08), AT_THE_LIP, rng), 3


def final(number: int, rng: Random):
    shape = (PAIR, [(0, 0), (1, 1.2)], FUNNEL, TRIANGLE, DIAMOND)[number]
    blues = put(turned(shape, rng), (0.052, 0.11 if number < 2 else 0.07), AT_THE_LIP, rng)
    return np.empty((0, 2)), blues, len(shape)


def straight(blues: np.ndarray, count: int, rng: Random) -> np.ndarray:
    spots = np.column_stack((rng.uniform(-0.26, 0.26, count).round(2), np.full(count, FRONT)))
    targets = rng.choice(blues, count) + rng.uniform(-1, 1, (count, 2)) * (TABLE.ball_diameter, 0)
    tricks = np.tile((0, 1, 0), (count, 1))
    return np.column_stack((spots, aims_at(spots, targets, 1), rng.uniform(3, 6.5, count), tricks))


def jumping(blues: np.ndarray, count: int, rng: Random) -> np.ndarray:
    throws = straight(blues, count, rng)
    throws[:, 0] = 0
    throws[:, 2] = aims_at(throws[:, :2], rng.choice(blues, count), 1)
    throws[:, 4] = rng.choice((15, 20, 25), count)
    return throws


def banking(blues: np.ndarray, count: int, rng: Random) -> np.ndarray:
    throws = straight(blues, count, rng)
    wall = np.column_stack((rng.choice((-EDGE, EDGE), count), rng.uniform(-0.9, 0.3, count)))
    throws[:, 2] = aims_at(throws[:, :2], wall, 1)
    return throws


def start_of(throw: dict, blues: np.ndarray) -> str:
    return "middle" if abs(throw["x"]) < 0.08 else side_of(throw["x"])


def _beside(throw: dict, x: float, y: float) -> float:
    """How far to the right of a place a throw passes."""
    return throw["x"] + (y - throw["y"]) * math.tan(math.radians(throw["aim"])) - x


def side_struck(throw: dict, blues: np.ndarray) -> str:
    off = _beside(throw, *min(blues.tolist(), key=lambda ball: ball[1]))
    return side_of(off) if 0.01 < abs(off) < TABLE.ball_diameter else ""


def part_struck(throw: dict, blues: np.ndarray) -> str:
    off = _beside(throw, *blues.mean(axis=0))
    if abs(off) > 2 * TABLE.ball_diameter:
        return ""
    return "at the middle" if abs(off) < 0.015 else f"just {side_of(off)} of the middle"


def _are_legal(reds: np.ndarray, blues: np.ndarray) -> bool:
    """Whether a game could have them so, with the box left free."""
    gaps = (math.dist(*pair) for pair in combinations([*reds, *blues], 2))
    return (
        all(gap > TABLE.ball_diameter + 0.001 for gap in gaps)
        and all(FRONT + 0.2 < y < -0.05 for _, y in reds)
        and all(0.1 < y < TABLE.length / 2 - 0.05 for _, y in blues)
    )


def drafted(
    layout: Callable, manner: Callable, clue: Callable, earlier: list, rng: Random
) -> Draft | None:
    reds, blues, down = layout(len(earlier), rng)
    if not _are_legal(reds, blues):
        return None
    sides = {"A": reds.round(3).tolist(), "B": blues.round(3).tolist()}
    places = {f"{side}{n}": at for side in sides for n, at in enumerate(sorted(sides[side]), 1)}
    standing = {side: [ball for ball in places if ball[0] == side] for side in sides}
    goal = {"down": down, "kept": 1} if len(reds) else {"down": down}
    puzzle = unsolved(layout.__name__, "throw", goal, standing=standing, places=places)
    merit = Merit(begun(GAME, puzzle))
    # A first look, which spares most of the cost of a position that will not do.
    obvious = [
        [*(merit.batch.plain | each.values).values()] for each in obvious_plays(merit.attempt)
    ]
    if merit.of(np.array(obvious)).any() or merit.of(manner(blues, 300, rng)).mean() < 0.04:
        return None
    throw, promise = surest(merit, lambda count: manner(blues, count, rng), SIMULATIONS, rng)
    if promise < LEAST_PROMISE:
        return None
    if manner is not straight:
        _, plainly = surest(merit, lambda count: straight(blues, count, rng), SIMULATIONS // 2, rng)
        if plainly > 0.6 * promise:
            return None
    told = clue(throw, blues)
    play = {name: throw[name] for name in ("x", "y", "aim", "speed")}
    play |= {"loft": throw["loft"]} if throw["loft"] else {}
    solved = solved_by(puzzle, [{"type": "throw", **play}], start_of(throw, blues), told)
    return Draft(solved, promise) if told else None


RECIPES = {
    layout.__name__: Recipe(partial(drafted, layout, manner, clue), least)
    for layout, manner, clue, least in (
        (clear, straight, start_of, 0.7),
        (gate, straight, start_of, 0.7),
        (jump, jumping, lambda throw, _: round(throw["loft"]), 0.7),
        (bank, banking, lambda throw, _: side_of(throw["aim"]), 0.6),
        (split, straight, start_of, 0.42),
        (glance, straight, side_struck, 0.36),
        (three, straight, part_struck, 0.33),
        (final, straight, part_struck, 0.3),
    )
}
