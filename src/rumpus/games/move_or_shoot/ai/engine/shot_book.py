"""The shot book: how likely a side is to score, among any pegs, in a few microseconds.

A board's usual shots are simulated once, 64 times each with a person's wobble, with no pegs in the
way. The book keeps which of those tries worked, and which a peg on each space would have met, as
the bits of a word. A shot's chance among some pegs is then the count of the bits that none of them
clears. There are shots at the hole from each point of a lattice, and passes from in hand off a peg
on each space, which go on from the point where they stop.
"""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.sides import SIDES, Side, heading, other
from rumpus.games.move_or_shoot.ai.aiming import grazes, speeds_for, speeds_to_land
from rumpus.games.move_or_shoot.ai.engine.nodes import HOLE, NONE, Grid
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.games.move_or_shoot.sim.batch import WOBBLE, awkwardness, plate_of, starts_of
from rumpus.physics.bit_sets import bit_count
from rumpus.physics.compiling import Array, inlined
from rumpus.physics.flicking import bodies
from rumpus.physics.flicking.lanes import TRIES, Spaces, sweep
from rumpus.physics.flicking.shots import Scene
from rumpus.physics.releases import LOFT, SPEED, aims_at

ACROSS, ALONG = 15, 20
"""The lattice, from the shooter's left to right, and from their end to the far line."""
POINTS = ACROSS * ALONG
_GOAL = POINTS
_ENDINGS = 5
_MOST_CUSHIONS = 100
"""Passes are kept for this many spaces, nearest the shooter's line."""


class ShotBook(NamedTuple):
    """Every array is by side first."""

    half_width: float
    half_length: float
    line: float
    shots_scoring: Array
    """By point and shot."""
    shots_met: Array
    """By point, space and shot."""
    cushions: Array
    """For each space, the number of its passes, or NONE."""
    passes_working: Array
    """By that number, and pass."""
    passes_met: Array
    """By number, space and pass."""
    passes_ending: Array
    """By number and pass, a few of the points where its tries stop, or the goal."""


def shot_book(surface: Surface, grid: Grid) -> ShotBook:
    pages = [(*_shots(surface, grid, side), *_passes(surface, grid, side)) for side in SIDES]
    sizes = surface.half_width, surface.half_length, surface.line
    return ShotBook(*sizes, *map(np.stack, zip(*pages, strict=True)))


def _shots(surface: Surface, grid: Grid, side: Side) -> tuple[Array, Array]:
    """Slides at the hole's middle and sides, chips that bounce in, and chips that drop in."""
    equipment, ahead = surface.equipment, heading(side)
    x = np.linspace(-1, 1, ACROSS) * (surface.half_width - 1e-6)
    y = np.linspace(1e-6 - surface.half_length, surface.line, ALONG)
    spots = ahead * np.column_stack((np.tile(x, ALONG), np.repeat(y, ACROSS)))
    hole = surface.hole_of(other(side))
    distance = np.hypot(*(spots - hole).T)[:, None].clip(equipment.radius)
    asides = np.array([0, -0.25, 0.25, 0, 0, 0, 0, 0]) * equipment.hole_diameter
    lofts, friction = np.array([0, 0, 0, 20, 32, 45, 45, 60]), equipment.flat_friction
    speed = speeds_for(distance + 0.8 * equipment.hole_diameter, lofts, friction, equipment)
    speed[:, -2:] = speeds_to_land(distance, lofts[-2:])
    aim = aims_at(spots, hole, ahead)[:, None] + np.degrees(asides / distance)
    discs, met = _tried(surface, side, [], spots[:, None], aim, speed, lofts)
    # A point that lies under a peg stands for the places beside that peg.
    met[np.linalg.norm(spots[:, None] - grid.centres, axis=2) < grid.covering_distance] = 0
    return _words(_are_goals(discs, side)), met


def _passes(surface: Surface, grid: Grid, side: Side) -> tuple[Array, Array, Array, Array]:
    """Thin and thick glances off either flank, to places along the far line and to the hole."""
    equipment, ahead, peg = surface.equipment, heading(side), surface.equipment.medium
    usable = np.flatnonzero((grid.zones != HOLE) & (grid.zones != 1 - SIDES.index(side)))
    from_the_line = np.abs(ahead * grid.centres[usable, 1] + surface.line)
    spaces = usable[np.argsort(from_the_line, kind="stable")[:_MOST_CUSHIONS]]
    # Both sides' pages are the same size, whatever the board.
    spaces = np.resize(spaces, min(_MOST_CUSHIONS, len(grid.zones)))
    pegs = ahead * grid.centres[spaces, None]

    short_of_the_line = surface.line - 0.14 * (surface.line - pegs[..., 1:])
    x = np.array([0, -0.3, 0.3, -0.6, 0.6, 0]) * surface.half_width
    targets = np.stack(np.broadcast_arrays(x, short_of_the_line[..., 0]), -1)
    targets[:, -1] = ahead * np.array(surface.hole_of(other(side))) + (0, equipment.radius)
    angles = np.repeat([-22.0, -10.0, 10.0, 22.0], len(x))
    reach = equipment.radius + peg.diameter / 2
    spots, aim, slide = grazes(surface, pegs, reach, np.tile(targets, (1, 4, 1)), angles)
    speed = speeds_for(slide, 0, equipment.flat_friction, equipment)

    shape = peg.diameter / 2, peg.height, peg.knock_out_speed
    cushions = [(*centre, *shape) for centre in grid.centres[spaces]]
    discs, met = _tried(surface, side, cushions, ahead * spots, aim, speed, 0)
    met[np.arange(len(spaces)), spaces] = 0
    corner = np.array([surface.half_width, surface.half_length])
    is_allowed = (np.abs(spots) < corner - equipment.radius).all(-1) & (np.abs(aim) < 80)
    has_stopped = (discs["end"] == bodies.AT_REST) & (discs["knocked_out"] == 0)
    has_passed = has_stopped & (discs["max_y"] * ahead < surface.line)
    has_passed &= discs["min_y"] * ahead < surface.line
    has_scored = _are_goals(discs, side)
    works = is_allowed[..., None] & (discs["touched"] != 0) & (has_passed | has_scored)

    lattice = _lattice.py_func  # type: ignore[attr-defined]
    across, along = lattice(*corner, surface.line, ahead * discs["x"], ahead * discs["y"])
    # Far from the hole a coarser lattice serves, and its points are looked up again and again.
    step = np.where(along < ALONG - 5.5, 3, 1)
    points = np.rint(along / step) * step * ACROSS + (across + 0.5) // step * step + step // 2
    ends = np.where(has_passed, points, _GOAL).astype(np.uint16)
    ends = np.sort(np.where(works, ends, _GOAL + 1))
    typical = (works.sum(-1)[..., None] * (np.arange(_ENDINGS) + 0.5) / _ENDINGS).astype(int)
    numbers = np.full(len(grid.zones), NONE)
    numbers[spaces] = np.arange(len(spaces))
    return numbers, _words(works), met, np.take_along_axis(ends, typical, -1)


# Evenly spread errors of aim, speed and loft, which sample a chance far better than random ones.
_QUANTILES = np.array([NormalDist().inv_cdf((each + 0.5) / TRIES) for each in range(TRIES)])
_ERRORS = _QUANTILES[np.outer((1, 19, 27), np.arange(TRIES)) % TRIES]


def _tried(
    surface: Surface,
    side: Side,
    pegs: list[tuple[float, ...]],
    spots: Rows,
    aim: Rows,
    speed: Rows,
    loft: Array,
) -> tuple[Array, Array]:
    equipment, board, peg = surface.equipment, surface.board, surface.equipment.medium
    flicks = np.stack(np.broadcast_arrays(spots[..., 0], spots[..., 1], aim, speed, loft, 0), -1)
    rows = np.repeat(flicks.reshape(-1, flicks.shape[2]), TRIES, axis=0)
    rows[:, SPEED] = rows[:, SPEED].clip(equipment.min_speed, equipment.max_speed)
    rows[:, :2] = rows[:, :2].clip(
        (-surface.half_width, -surface.half_length), (surface.half_width, surface.half_length)
    )
    errors = np.tile(_ERRORS, aim.size) * awkwardness(rows[:, LOFT], False)
    starts = starts_of(WOBBLE.out_by(rows, equipment.max_speed, errors), heading(side))
    holes = [surface.hole_of(each) for each in SIDES]
    scene = Scene(plate_of(surface), np.array(pegs, bodies.PEG), holes, flat=True)
    spaces = Spaces(board.columns, board.rows, equipment.pitch, peg.diameter / 2, peg.height)
    return sweep(scene, spaces, starts.reshape(*aim.shape, TRIES, -1))


def _are_goals(discs: Array, side: Side) -> Array:
    return discs["end"] == bodies.IN_HOLE + SIDES.index(other(side))


def _words(tries: Array) -> Array:
    return np.packbits(tries, axis=-1, bitorder="little").view("<u8")[..., 0]


@inlined
def _lattice(half_width: float, half_length: float, line: float, x: Array, y: Array) -> Array:
    """A place as seen from the shooter's end, in steps of the lattice."""
    across = (x + half_width) / (2 * half_width) * (ACROSS - 1)
    return across, (y + half_length) / (half_length + line) * (ALONG - 1)


@inlined
def _clear_of(pegs: Array, tries: Array, met: Array, first: int) -> tuple[int, int, int, int]:
    """For four shots, how many of their `tries` miss all the pegs. Four words are one vector."""
    a, b, c, d = tries[first], tries[first + 1], tries[first + 2], tries[first + 3]
    for space in pegs:
        a, b = a & ~met[space, first], b & ~met[space, first + 1]
        c, d = c & ~met[space, first + 2], d & ~met[space, first + 3]
    return bit_count(a), bit_count(b), bit_count(c), bit_count(d)


_UNKNOWN = -1.0


@inlined
def start_afresh(known: Array, share: float) -> None:
    """Clears `known`, which keeps the chance at each point that has been looked up among some
    pegs. Its last entry is the share of direct shots that are taken to score."""
    for point in range(POINTS):
        known[point] = _UNKNOWN
    known[POINTS] = share


@inlined
def chance_at(book: ShotBook, side: int, point: int, pegs: Array, known: Array) -> float:
    """The chance of the best shot at the hole from a point, with pegs on these spaces."""
    if known[point] == _UNKNOWN:
        tries, met = book.shots_scoring[side, point], book.shots_met[side, point]
        best = max(max(_clear_of(pegs, tries, met, 0)), max(_clear_of(pegs, tries, met, 4)))
        known[point] = best / TRIES * known[POINTS]
    return float(known[point])


@inlined
def chance_from(book: ShotBook, side: int, x: float, y: float, pegs: Array, known: Array) -> float:
    """The same from any place short of the far line, between its four nearest points."""
    ahead, chance = 1 - 2 * side, 0.0
    across, along = _lattice(book.half_width, book.half_length, book.line, ahead * x, ahead * y)
    left, near = min(max(int(across), 0), ACROSS - 2), min(max(int(along), 0), ALONG - 2)
    for corner in range(4):
        column, row = left + corner % 2, near + corner // 2
        share = (1 - abs(across - column)) * (1 - abs(along - row))
        chance += share * chance_at(book, side, row * ACROSS + column, pegs, known)
    return chance


@inlined
def chance_off(
    book: ShotBook, side: int, cushion: int, pegs: Array, known: Array, to_beat: float
) -> float:
    """The chance of a goal from in hand by a pass off the peg on a space, or else `to_beat`."""
    number, best = book.cushions[side, cushion], to_beat * TRIES
    tries, met = book.passes_working[side, number], book.passes_met[side, number]
    for four in range(0 if number == NONE else len(tries) // 4):
        for each, count in enumerate(_clear_of(pegs, tries, met, 4 * four)):
            if count > best:
                finish = 0.0
                for end in book.passes_ending[side, number, 4 * four + each]:
                    finish += 1.0 if end == _GOAL else chance_at(book, side, end, pegs, known)
                best = max(best, count * finish / _ENDINGS)
    return best / TRIES
