"""What the computer works out once for a house: its grid, its shot book and its chart."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rumpus.games.move_or_shoot.ai.engine.nodes import (
    HOLE,
    NONE,
    Grid,
    grid_of,
)
from rumpus.games.move_or_shoot.ai.engine.shot_book import (
    ACROSS,
    POINTS,
    ShotBook,
    chance_at,
    chance_off,
    shot_book,
    start_afresh,
)
from rumpus.games.move_or_shoot.rules.board import Board
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.physics.compiling import Array, kernel

_A_MOVE_AWAY = 0.7
"""The share of a space's worth that is promised by being one move from it."""
_MOVES_FORESEEN = 10


class Chart(NamedTuple):
    """What each space is good for, by side and space. A promise is by side, size and space."""

    guard: Array
    """The share of the other side's close shots that a peg there blocks, beside the best space."""
    cushion: Array
    """The chance of a goal from in hand, off a lone peg there."""
    backstop: Array
    """How well a peg there turns a shot into the hole. The best place is beside it."""
    guard_promise: Array
    cushion_promise: Array
    crossing_promise: Array


class Field(NamedTuple):
    """All that the computer works out once for a board, its equipment and its rules."""

    grid: Grid
    book: ShotBook
    chart: Chart


def field_of(surface: Surface, rules: HouseRules) -> Field:
    """Houses that differ only in their goals or their parking limit share the work."""
    alike = rules.model_copy(update={"goals_to_win": 1, "parking_limit": None})
    field = _field(surface.board.model_dump_json(), surface.equipment, alike)
    return field._replace(grid=field.grid._replace(parking_limit=rules.parking_limit or 0))


@lru_cache(maxsize=4)
def _field(board: str, equipment: Equipment, rules: HouseRules) -> Field:
    surface = Surface(Board.model_validate_json(board), equipment)
    grid = grid_of(surface, rules)
    book = shot_book(surface, grid)
    finishes, cushion = np.empty((2, 2, len(grid.zones)))
    _try_lone_pegs(book, finishes, cushion, np.empty(1, np.uint16), np.empty(POINTS + 1))
    blocked = (finishes.max(axis=1, keepdims=True) - finishes)[::-1] * (grid.zones != HOLE)
    guard = blocked / blocked.max(axis=1, keepdims=True).clip(1e-9)
    holes = np.array([surface.hole_of("B"), surface.hole_of("A")])
    aside, short = np.abs(grid.centres - holes[:, None]).transpose(2, 0, 1) / grid.pitch
    away = np.hypot(aside, short).clip(1)
    backstop = (0.2 + 0.8 * aside / away) / away * (grid.zones != HOLE)
    if not rules.direct_goals:
        cushion = np.maximum(0.7 * cushion, backstop)
    crossing = np.array([grid.zones == 1, grid.zones == 0], float)
    promises = (_promise(grid, worth) for worth in (guard, cushion, crossing))
    return Field(grid, book, Chart(guard, cushion, backstop, *promises))


@kernel
def _try_lone_pegs(
    book: ShotBook, finishes: Array, cushions: Array, pegs: Array, known: Array
) -> None:
    for side, space in np.ndindex(finishes.shape):
        pegs[0], finishes[side, space] = space, 0.0
        start_afresh(known, 1.0)
        for point in range(POINTS - 5 * ACROSS, POINTS):
            finishes[side, space] += chance_at(book, side, point, pegs, known) ** 2
        cushions[side, space] = chance_off(book, side, space, pegs, known, 0.0)


def _promise(grid: Grid, worth: Array) -> Array:
    """For each size of peg, the most that a space within its reach is worth, less for each move."""
    ends, sizes = grid.routes[..., 0], np.arange(len(grid.routes))[:, None, None]
    promise = np.repeat(worth[:, None], len(grid.routes), axis=1)
    for _ in range(_MOVES_FORESEEN):
        onward = (promise[:, sizes, ends] * (ends != NONE)).max(axis=-1)
        promise = np.maximum(promise, _A_MOVE_AWAY * onward)
    return promise
