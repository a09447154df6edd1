"""A node as the numbers that the network sees. They mean the same on any board."""

import math

import numpy as np

from rumpus.games.move_or_shoot.ai.engine.field import Chart, Field
from rumpus.games.move_or_shoot.ai.engine.nodes import (
    FIELD,
    HAND,
    NONE,
    RECOVER,
    SHOOT,
    Grid,
)
from rumpus.games.move_or_shoot.ai.engine.shot_book import (
    ACROSS,
    ALONG,
    POINTS,
    ShotBook,
    chance_at,
    chance_from,
    chance_off,
    start_afresh,
)
from rumpus.games.move_or_shoot.ai.engine.successors import (
    FREE,
    empty_spaces,
    fill_spaces,
    next_end,
)
from rumpus.physics.compiling import Array, Struct, inlined, kernel

# What is seen of each side. First, its chances of a goal from the shot book: from in hand by any
# means, off its best peg with no others in the way, and directly; and from near the far line, at
# best and on average.
RESTART, CUSHION, DIRECT, BEST_FINISH, USUAL_FINISH = range(5)
# Its pegs: of each size, in each zone, in the far half of the field, and whether any is captured.
SMALL, _MEDIUM, _LARGE, AT_HOME, RAIDERS, FORWARDS, IS_SHORT = range(5, 12)
# Its guards: what they block, the same by their size, and the three best that it has on the way.
GUARDING, HEAVY_GUARDING, GUARDS = 12, 13, 14
# How near it is to two good cushions, to the other side's guards, and to crossing their line.
CUSHIONS, HUNTING, CROSSING, RECOVERING = 17, 19, 20, 21
# Its moves: how many, and whether one recovers a peg. The pegs that it could take, those that are
# not defended, and the most that one of each kind is doing.
MOBILITY, CAN_RECOVER, TARGETS, LOOSE, TARGET_GUARD, LOOSE_GUARD, TARGET_CUSHION = range(22, 29)
HAS_LOOSE = 29
# The ball, if it were this side's: its chance at once, how far up it is, whether it is in the own
# zone, how near the pegs to pass off are, and how near an opposing one is in the way.
AT_ONCE, PROGRESS, IN_OWN_ZONE, NEAREST, NEAREST_AHEAD, CROWDED = 30, 31, 32, 33, 35, 36
PASS_AND_FINISH = 37
A_SIDE = 38
FEATURES = 2 * A_SIDE + 8
"""The side to act, the other side, and then the phase, the ball and the house's rules."""

_IN_OFF_ANY_PEG, _IN_OFF_THE_BEST = 0.03, 0.27
"""Rough shares of a direct shot's chance. The network learns what they miss."""


def features_of(field: Field, nodes: Array) -> Array:
    """A row for each node."""
    rows, pegs = np.empty((len(nodes), FEATURES), np.float32), len(field.grid.owners)
    at, standing = np.empty(pegs, np.int16), np.empty(pegs, np.uint16)
    spaces, attacked = empty_spaces(field.grid), np.empty((2, pegs), np.bool_)
    known, sides = np.empty((2, POINTS + 1)), np.empty((2, A_SIDE))
    # Nodes that come together and have the same pegs share most of the work.
    order = np.argsort(nodes["reseated"], kind="stable")
    _describe(*field, at, standing, spaces, attacked, known, sides, order, nodes, rows)
    return rows


@kernel
def _describe(
    grid: Grid,
    book: ShotBook,
    chart: Chart,
    at: Array,
    standing: Array,
    spaces: Array,
    attacked: Array,
    known: Array,
    sides: Array,
    order: Array,
    nodes: Array,
    rows: Array,
) -> None:
    for index in order:
        node, row, count, has_changed = nodes[index], rows[index], 0, index == order[0]
        for peg in range(len(at)):
            has_changed |= at[peg] != node.at[peg]
            at[peg], standing[count] = node.at[peg], node.at[peg]
            count += node.at[peg] != NONE
        pegs = standing[:count]
        if has_changed:
            fill_spaces(grid, node, NONE, spaces)
            for side in range(2):
                start_afresh(known[side], _share_scoring(grid, chart, at, side))
                _describe_pegs(grid, chart, at, side, sides[side])
                _describe_attack(grid, book, at, side, pegs, known[side], sides[side])
                _describe_moves(grid, at, side, spaces, attacked[side], sides[side])
            for side in range(2):
                _describe_threats(grid, chart, at, side, attacked, sides[side])
        for side in range(2):
            _describe_ball(grid, book, node, side, pegs, known[side], sides[side])
            for feature in range(A_SIDE):
                row[(side != node.turn) * A_SIDE + feature] = sides[side, feature]
        row[-8], row[-7], row[-6] = node.phase == SHOOT, node.phase == RECOVER, node.lie == HAND
        row[-5], row[-4] = not node.flat, node.lie == FIELD
        row[-3] = 1 / (grid.parking_limit - node.parked) if grid.parking_limit > node.parked else 0
        row[-2], row[-1] = grid.direct_goals, grid.recovers_at_home


@inlined
def _share_scoring(grid: Grid, chart: Chart, at: Array, side: int) -> float:
    """Without direct goals, a shot has to go in off a peg, and one near the hole serves best."""
    if grid.direct_goals:
        return 1.0
    nearness = 0.0
    for peg in range(len(at)):
        if grid.owners[peg] == side and at[peg] != NONE:
            nearness = max(nearness, chart.backstop[side, at[peg]])
    return _IN_OFF_ANY_PEG + _IN_OFF_THE_BEST * nearness


@inlined
def _rank(seen: Array, first: int, places: int, value: float) -> None:
    """Puts a value among the highest few, which begin at `first`."""
    for place in range(first, first + places):
        seen[place], value = max(seen[place], value), min(seen[place], value)


@inlined
def _describe_pegs(grid: Grid, chart: Chart, at: Array, side: int, seen: Array) -> None:
    for feature in range(AT_ONCE):
        seen[feature] = 0.0
    for peg in range(len(at)):
        space, size = at[peg], grid.sizes[peg]
        if grid.owners[peg] != side:
            continue
        if space == NONE:
            seen[IS_SHORT] = 1.0
            continue
        zone, is_far = grid.zones[space], grid.centres[space, 1] * (1 - 2 * side) > 0
        seen[SMALL + size] += 0.5
        seen[AT_HOME] += 0.25 * (zone == side)
        seen[RAIDERS] += 0.5 * (zone == 1 - side)
        seen[FORWARDS] += 0.5 * (zone == FIELD and is_far)
        seen[GUARDING] += chart.guard[side, space]
        seen[HEAVY_GUARDING] += chart.guard[side, space] * size / 2
        _rank(seen, CUSHION, 1, chart.cushion[side, space])
        _rank(seen, GUARDS, 3, chart.guard_promise[side, size, space])
        _rank(seen, CUSHIONS, 2, chart.cushion_promise[side, size, space])
        _rank(seen, HUNTING, 1, chart.guard_promise[1 - side, size, space])
        _rank(seen, CROSSING, 1, chart.crossing_promise[side, size, space] * (zone != 1 - side))
    seen[RECOVERING] = seen[CROSSING] * seen[IS_SHORT]


@inlined
def _describe_attack(
    grid: Grid, book: ShotBook, at: Array, side: int, pegs: Array, known: Array, seen: Array
) -> None:
    own_line = int((book.half_length - book.line) / (book.half_length + book.line) * (ALONG - 1))
    for column in range(2, ACROSS - 2):
        _rank(seen, DIRECT, 1, chance_at(book, side, own_line * ACROSS + column, pegs, known))
        finish = chance_at(book, side, POINTS - 2 * ACROSS + column, pegs, known)
        _rank(seen, BEST_FINISH, 1, finish)
        seen[USUAL_FINISH] += finish / (ACROSS - 4)
    seen[RESTART] = seen[DIRECT]
    for peg in range(len(at)):
        if grid.owners[peg] == side and at[peg] != NONE:
            seen[RESTART] = chance_off(book, side, at[peg], pegs, known, seen[RESTART])


@inlined
def _describe_moves(
    grid: Grid, at: Array, side: int, spaces: Array, attacked: Array, seen: Array
) -> None:
    """Also notes which pegs it reaches: the other side's to take, and its own to avenge."""
    for peg in range(len(at)):
        attacked[peg] = False
    for peg in range(len(at)):
        end, route = at[peg] if grid.owners[peg] == side else NONE, 0
        while end != NONE:
            end, route = next_end(grid, grid.sizes[peg], at[peg], spaces, route)
            if spaces[end] != FREE:
                attacked[spaces[end]] = True
            if end != NONE and (spaces[end] == FREE or grid.owners[spaces[end]] != side):
                seen[MOBILITY] += 0.02
                crosses = grid.zones[end] == 1 - side and grid.zones[at[peg]] != 1 - side
                _rank(seen, CAN_RECOVER, 1, crosses * seen[IS_SHORT])


@inlined
def _describe_threats(
    grid: Grid, chart: Chart, at: Array, side: int, attacked: Array, seen: Array
) -> None:
    for peg in range(len(at)):
        if grid.owners[peg] != side and attacked[side, peg]:
            is_loose, guard = 1.0 - attacked[1 - side, peg], chart.guard[1 - side, at[peg]]
            seen[TARGETS] += 0.5
            seen[LOOSE] += 0.5 * is_loose
            _rank(seen, HAS_LOOSE, 1, is_loose)
            _rank(seen, TARGET_GUARD, 1, guard)
            _rank(seen, LOOSE_GUARD, 1, guard * is_loose)
            _rank(seen, TARGET_CUSHION, 1, chart.cushion[1 - side, at[peg]])


@inlined
def _describe_ball(
    grid: Grid, book: ShotBook, node: Struct, side: int, pegs: Array, known: Array, seen: Array
) -> None:
    for feature in range(AT_ONCE, A_SIDE):
        seen[feature] = 0.0
    if node.lie == HAND:
        seen[AT_ONCE] = seen[RESTART]
    if node.lie == HAND or node.lie == 1 - side:
        return
    ahead, touching = 1 - 2 * side, grid.covering_distance
    seen[AT_ONCE] = chance_from(book, side, node.x, node.y, pegs, known)
    seen[PROGRESS] = (ahead * node.y + book.half_length) / (book.half_length + book.line)
    seen[IN_OWN_ZONE] = node.lie == side
    for peg in range(len(grid.owners)):
        space = node.at[peg]
        if space == NONE or grid.zones[space] == 1 - side or peg == node.last_peg:
            continue
        x, y = grid.centres[space, 0] - node.x, ahead * (grid.centres[space, 1] - node.y)
        distance = max(math.sqrt(x * x + y * y), touching)
        nearness, is_own = 2 * touching / (distance + touching), grid.owners[peg] == side
        _rank(seen, NEAREST, 2, nearness * (is_own and y > -touching / 2))
        _rank(seen, NEAREST_AHEAD if is_own else CROWDED, 1, nearness * y / distance)
    seen[PASS_AND_FINISH] = seen[NEAREST_AHEAD] * seen[USUAL_FINISH]
