"""A board and its positions as the compiled search holds them.

Sides, pegs and spaces are numbers. A is side 0, pegs keep the board's order, and spaces are counted
along the rows, holes included.
"""

from typing import NamedTuple

import numpy as np

from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import SIDES, owner
from rumpus.games.move_or_shoot.rules.board import (
    MAX_PEGS,
    STEPS,
    Board,
    column_of,
    row_of,
    space_at,
)
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.paths import homeward, is_in_line
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.physics.compiling import Array

NONE = -1
"""In place of a space or a peg."""

_PHASES = ("choose", "shoot", "recover", "over")
CHOOSE, SHOOT, RECOVER, OVER = range(4)

# Where the ball lies, or a space. A zone has its owner's number.
_LIES = ("zone_A", "zone_B", "field", "hand")
FIELD, HAND, HOLE = 2, 3, 4

NODE = np.dtype(
    [
        ("at", "i2", MAX_PEGS),  # each peg's space
        ("needs", "i2", 2),  # the goals that each side has still to score
        *((name, "i2") for name in ("turn", "phase", "lie", "covers", "last_peg", "parked")),
        *((name, "i2") for name in ("peg", "to")),  # the move or recovery that led here
        ("reseated", "i2"),  # the last peg that the flick which led here knocked out, or NONE
        ("flat", "?"),
        *((name, "f8") for name in ("x", "y")),  # of a ball that is not in hand
    ],
    align=True,
)


class Grid(NamedTuple):
    """All that stays the same through a game: the spaces, the pegs and the house's rules."""

    columns: int
    rows: int
    pitch: float
    line: float
    covering_distance: float
    centres: Array
    zones: Array
    """For each space, a side, FIELD or HOLE."""
    owners: Array
    sizes: Array
    """For each peg, from 0 for small to 2 for large."""
    routes: Array
    """By size and start, each way to move on an empty board, in order of where it ends. A route is
    that end and then the two spaces that it crosses. NONE fills what is left."""
    homeward: Array
    """For each peg, the spaces in the order that it is offered them when it is knocked out."""
    recovers_at_home: bool
    direct_goals: bool
    parking_limit: int
    """Or 0."""


def grid_of(surface: Surface, rules: HouseRules) -> Grid:
    board, equipment = surface.board, surface.equipment
    spaces = [space_named(board, number) for number in range(board.columns * board.rows)]
    zones = {"A": 0, "B": 1, None: FIELD}
    homes = [
        space_number(board, space)
        for peg in board.pegs
        for space in sorted(board.neighbours, key=homeward(board, peg))
    ]
    return Grid(
        columns=board.columns,
        rows=board.rows,
        pitch=float(equipment.pitch),
        line=surface.line,
        covering_distance=equipment.covering_distance,
        centres=np.array([surface.centre_of(space) for space in spaces]),
        zones=np.array(
            [zones[board.zone_at(at)] if at in board.neighbours else HOLE for at in spaces]
        ),
        owners=np.array([SIDES.index(owner(peg)) for peg in board.pegs], np.int64),
        sizes=np.array([list(STEPS).index(peg.size) for peg in board.pegs.values()], np.int64),
        routes=np.array(
            [[_routes(board, rules, at, steps) for at in spaces] for steps in STEPS.values()],
            np.int16,
        ),
        homeward=np.array(homes, np.int16).reshape(len(board.pegs), len(board.neighbours)),
        recovers_at_home=rules.recovery == "own-zone",
        direct_goals=rules.direct_goals,
        parking_limit=rules.parking_limit or 0,
    )


MOST_ROUTES = 4 + 4 * 3 + 4 * 3 * 3


def _routes(board: Board, rules: HouseRules, start: str, steps: int) -> list[list[int]]:
    paths, shorter = [[start]], []
    for _ in range(steps):
        paths = [
            [*path, space]
            for path in paths
            for space in board.neighbours.get(path[-1], ())
            if space not in path and (rules.paths == "corners" or is_in_line(start, space))
        ]
        shorter += paths
    allowed = shorter if rules.steps == "up-to" else paths
    routes = sorted([space_number(board, space) for space in path[:0:-1]] for path in allowed)
    return [[*route, NONE, NONE, NONE][:3] for route in routes + [[]] * (MOST_ROUTES - len(routes))]


def node_of(position: BoardPosition) -> Array:
    """A position, as an array of one node. The opening flicks count as an ordinary turn."""
    state, board, node = position.state, position.state.board, np.zeros(1, NODE)
    node["at"], node["reseated"] = NONE, NONE
    node["at"][0, : len(board.pegs)] = [space_number(board, state.pegs[peg]) for peg in board.pegs]
    node["needs"] = [state.rules.goals_to_win - state.score[side] for side in SIDES]
    node["turn"] = SIDES.index(side_to_act(state))
    node["phase"] = CHOOSE if state.phase == "lag" else _PHASES.index(state.phase)
    node["lie"], node["covers"] = _LIES.index(state.ball), space_number(board, state.covers)
    node["last_peg"] = list(board.pegs).index(state.last_peg) if state.last_peg else NONE
    node["parked"], node["flat"] = state.parked, state.side_down == "flat"
    node["x"], node["y"] = position.layout.ball or (0, 0)
    return node


def choice_for(board: Board, before: Array, after: Array) -> Choice:
    """The move or recovery that leads from one node to the next."""
    peg, space = list(board.pegs)[after["peg"].item()], space_named(board, after["to"].item())
    if before["phase"] == RECOVER:
        return Choice("recover", {"peg": peg, "at": space})
    return Choice("move", {"peg": peg, "to": space})


def space_number(board: Board, space: str | None) -> int:
    return NONE if space is None else (row_of(space) - 1) * board.columns + column_of(space) - 1


def space_named(board: Board, number: int) -> str:
    return space_at(number % board.columns + 1, number // board.columns + 1)
