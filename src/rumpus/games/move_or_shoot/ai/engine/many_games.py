"""A flick or a move in each of many games, by the same compiled rules as the search's."""

from typing import NamedTuple

import numpy as np

from rumpus.games.move_or_shoot.ai.engine.nodes import HAND, NODE, NONE, OVER, Grid
from rumpus.games.move_or_shoot.ai.engine.successors import (
    fill_flicks,
    fill_moves,
    fill_spaces,
    make_move,
)
from rumpus.games.move_or_shoot.sim.batch import LAG_MARKS_A_METRE
from rumpus.physics.compiling import Array, Struct, inlined, kernel
from rumpus.physics.flicking.bodies import AT_REST, DISC, MOVING, Plate
from rumpus.physics.flicking.shots import run_flicks
from rumpus.physics.placing import to_the_micrometre

LAG = np.dtype([("is_lag", "?"), ("lag_to_beat", "f8")], align=True)
"""The opening flicks. `lag_to_beat` is in marks, and infinite for one that left the board."""
GAME = np.dtype([("node", NODE), ("lag", LAG)], align=True)


class Pieces(NamedTuple):
    """What the flicking kernel needs of a house."""

    plate: Plate
    pegs: Array
    """Of PEG, one for each peg, wherever it stands."""
    holes: Array


@kernel
def mark_moves(grid: Grid, nodes: Array, ranks: Array, room: Array, legal: Array) -> None:
    """`legal` is by game, by a peg's rank in its team, and by space as the side to act sees it."""
    spaces = np.empty(len(grid.zones) + 1, np.int8)
    for game in range(len(nodes)):
        for child in room[: fill_moves(grid, nodes[game : game + 1], room, spaces)]:
            space = len(grid.zones) - 1 - child.to if nodes[game].turn else child.to
            legal[game, ranks[child.peg], space] = True


@kernel
def move_all(grid: Grid, nodes: Array, pegs: Array, ends: Array) -> None:
    spaces = np.empty(len(grid.zones) + 1, np.int8)
    for game in range(len(nodes)):
        nodes[game].peg, nodes[game].to = pegs[game], ends[game]
        fill_spaces(grid, nodes[game], nodes[game].covers, spaces)
        make_move(grid, nodes[game], spaces)


@kernel
def flick_all(
    grid: Grid,
    pieces: Pieces,
    nodes: Array,
    lags: Array,
    starts: Array,
    is_forward: Array,
    touches: Array,
    legs: Array,
) -> int:
    """Returns how many came to an end."""
    spaces, pegs = np.empty(len(grid.zones) + 1, np.int8), pieces.pegs.copy()
    standing, discs = np.empty(len(pegs), np.int64), np.zeros(1, DISC)
    for game in range(len(nodes)):
        node, one, is_lag, count = nodes[game], slice(game, game + 1), lags[game].is_lag, 0
        for peg in range(0 if is_lag else len(pegs)):
            if node.at[peg] != NONE:
                pegs[count], standing[count] = pieces.pegs[peg], peg
                pegs[count].x, pegs[count].y = grid.centres[node.at[peg]]
                count += 1
        holes = pieces.holes[: 0 if is_lag else 2]
        run_flicks(pieces.plate, pegs[:count], holes, node.flat, starts[one], discs, touches, legs)
        if discs[0].end == MOVING:
            return game
        if is_lag:
            _judge_lag(grid, node, lags[game], discs[0])
            continue
        rest, last_peg = _as_recorded(grid, discs[0]), node.last_peg
        fill_flicks(grid, nodes[one], standing[:count], discs, is_forward[one], nodes[one], spaces)
        if node.lie != HAND:
            node.x, node.y = rest
        if node.phase == OVER:
            node.last_peg = last_peg
    return len(nodes)


@inlined
def _as_recorded(grid: Grid, disc: Struct) -> tuple[float, float]:
    """Rounds where a disc lies, as a record does, but never across a line."""
    x, y = to_the_micrometre(disc.x), to_the_micrometre(disc.y)
    disc.x, disc.y = x, y if (abs(y) > grid.line) == (abs(disc.y) > grid.line) else disc.y
    return x, y


@inlined
def _judge_lag(grid: Grid, node: Struct, lag: Struct, disc: Struct) -> None:
    gap = abs((-disc.y if node.turn else disc.y) - grid.line)
    marks = np.rint(gap * LAG_MARKS_A_METRE) if disc.end == AT_REST else np.inf
    if node.turn == 0:
        node.turn, lag.lag_to_beat = 1, marks
    else:
        node.turn, lag.is_lag = int(marks < lag.lag_to_beat), marks == lag.lag_to_beat
