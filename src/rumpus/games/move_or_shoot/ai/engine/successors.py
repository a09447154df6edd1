"""What each move and flick leads to, compiled. Property tests hold it equal to the referee."""

import numpy as np

from rumpus.games.move_or_shoot.ai.engine.nodes import (
    CHOOSE,
    FIELD,
    HAND,
    HOLE,
    MOST_ROUTES,
    NODE,
    NONE,
    OVER,
    RECOVER,
    SHOOT,
    Grid,
)
from rumpus.physics.compiling import Array, Struct, inlined, kernel
from rumpus.physics.flicking.bodies import AT_REST, IN_HOLE

FREE, COVERED = -1, -2
"""What a space holds when it holds no peg."""


def after_moves(grid: Grid, node: Array) -> Array:
    """The node that each legal move or recovery leads to."""
    most = len(grid.owners) * max(MOST_ROUTES, len(grid.zones) * (node["phase"].item() == RECOVER))
    children = np.empty(most, NODE)
    return children[: fill_moves(grid, node, children, empty_spaces(grid))]


def after_flicks(grid: Grid, node: Array, discs: Array, is_forward: Array) -> Array:
    """The node that each flick leads to, given its disc as the physics left it."""
    children, standing = np.empty(len(discs), NODE), np.flatnonzero(node["at"][0] != NONE)
    fill_flicks(grid, node, standing, discs, is_forward, children, empty_spaces(grid))
    return children


def empty_spaces(grid: Grid) -> Array:
    """Room for `fill_spaces`. The last entry stands for NONE, and stays free."""
    return np.empty(len(grid.zones) + 1, np.int8)


@inlined
def fill_spaces(grid: Grid, node: Struct, covers: int, spaces: Array) -> None:
    """Notes what each space holds. A ball that covers a peg shields it."""
    for space in range(len(spaces)):
        spaces[space] = FREE
    for peg in range(len(grid.owners)):
        spaces[node.at[peg]] = peg
    spaces[covers] = COVERED
    spaces[NONE] = FREE


@inlined
def next_end(grid: Grid, size: int, start: int, spaces: Array, route: int) -> tuple[int, int]:
    """The next space that a peg can reach, whatever is on it, and the route to go on from."""
    routes, last = grid.routes, grid.routes[size, start, route - 1, 0] if route else NONE
    while route < MOST_ROUTES and routes[size, start, route, 0] != NONE:
        end, one = routes[size, start, route, 0], routes[size, start, route, 1]
        is_clear = spaces[one] == FREE and spaces[routes[size, start, route, 2]] == FREE
        route += 1
        if is_clear and end != last:
            return end, route
    return NONE, route


@kernel
def fill_moves(grid: Grid, nodes: Array, children: Array, spaces: Array) -> int:
    node, count = nodes[0], 0
    fill_spaces(grid, node, node.covers, spaces)
    for peg in range(len(grid.owners)):
        start = node.at[peg]
        if grid.owners[peg] != node.turn:
            continue
        if node.phase == RECOVER and start == NONE:
            for space in range(len(grid.zones)):
                if grid.zones[space] == _recovery_zone(grid, node) and spaces[space] == FREE:
                    children[count], count = node, count + 1
                    children[count - 1].peg, children[count - 1].to = peg, space
        elif node.phase == CHOOSE and start != NONE:
            end, route = next_end(grid, grid.sizes[peg], start, spaces, 0)
            while end != NONE:
                if _may_end_on(grid, node.turn, spaces[end]):
                    children[count], count = node, count + 1
                    children[count - 1].peg, children[count - 1].to = peg, end
                end, route = next_end(grid, grid.sizes[peg], start, spaces, route)
    for child in range(count):
        make_move(grid, children[child], spaces)
    return count


@inlined
def _may_end_on(grid: Grid, side: int, held: int) -> bool:
    return held == FREE or (held != COVERED and grid.owners[held] != side)


@inlined
def _recovery_zone(grid: Grid, node: Struct) -> int:
    return int(node.turn if grid.recovers_at_home else 1 - node.turn)


@inlined
def make_move(grid: Grid, node: Struct, spaces: Array) -> None:
    start, opponent, has_lost_a_peg = node.at[node.peg], 1 - node.turn, False
    for peg in range(len(grid.owners)):
        has_lost_a_peg |= grid.owners[peg] == node.turn and node.at[peg] == NONE
        if node.at[peg] == node.to:
            node.at[peg] = NONE
    node.at[node.peg] = node.to
    crossed = start != NONE and grid.zones[start] != opponent and grid.zones[node.to] == opponent
    if crossed and has_lost_a_peg:
        fill_spaces(grid, node, node.covers, spaces)
        for space in range(len(grid.zones)):
            if grid.zones[space] == _recovery_zone(grid, node) and spaces[space] == FREE:
                node.phase = RECOVER
                return
    _end_turn(grid, node, spaces)


@inlined
def _end_turn(grid: Grid, node: Struct, spaces: Array) -> None:
    side, opponent = node.turn, 1 - node.turn
    if grid.parking_limit and node.lie == side:
        node.parked += 1
        if node.parked >= grid.parking_limit:
            _pick_up(node)
    is_skipped = node.lie == side and not _can_move(grid, node, opponent, spaces)
    node.turn, node.phase, node.last_peg = side if is_skipped else opponent, CHOOSE, NONE


@inlined
def _can_move(grid: Grid, node: Struct, side: int, spaces: Array) -> bool:
    fill_spaces(grid, node, node.covers, spaces)
    for peg in range(len(grid.owners)):
        end, route = node.at[peg] if grid.owners[peg] == side else NONE, 0
        while end != NONE:
            end, route = next_end(grid, grid.sizes[peg], node.at[peg], spaces, route)
            if end != NONE and _may_end_on(grid, side, spaces[end]):
                return True
    return False


@inlined
def _pick_up(node: Struct) -> None:
    node.lie, node.covers, node.flat, node.parked, node.x, node.y = HAND, NONE, True, 0, 0.0, 0.0


@kernel
def fill_flicks(
    grid: Grid,
    nodes: Array,
    standing: Array,
    discs: Array,
    is_forward: Array,
    children: Array,
    spaces: Array,
) -> None:
    """A disc numbers only the pegs that are `standing`."""
    side, theirs = nodes[0].turn, 0
    for index in range(len(standing)):
        theirs |= int(grid.owners[standing[index]] != side) << index
    for flick in range(len(discs)):
        children[flick] = nodes[0]
        node, disc = children[flick], discs[flick]
        if disc.end == AT_REST:
            _lay(grid, node, disc)
        else:
            _pick_up(node)
        if disc.knocked_out:
            _reseat(grid, node, standing, disc.knocked_out, spaces)
        first = standing[disc.first_peg] if disc.touched else NONE
        entered_zone = (-disc.min_y if side else disc.max_y) > grid.line
        is_foul = entered_zone or disc.touched & theirs != 0 or disc.knocked_out != 0
        if disc.end != AT_REST:
            _restart(grid, node, disc.end - IN_HOLE, first)
        elif is_forward[flick] and not is_foul and first != NONE and first != node.last_peg:
            node.phase, node.last_peg = SHOOT, standing[disc.last_peg]
        else:
            _end_turn(grid, node, spaces)


@inlined
def _lay(grid: Grid, node: Struct, disc: Struct) -> None:
    node.x, node.y, node.flat = disc.x, disc.y, disc.flat
    node.lie = 0 if disc.y < -grid.line else 1 if disc.y > grid.line else FIELD
    node.parked = node.parked if node.lie == node.turn else 0
    column = min(max(int(disc.x / grid.pitch + grid.columns / 2), 0), grid.columns - 1)
    row = min(max(int(disc.y / grid.pitch + grid.rows / 2), 0), grid.rows - 1)
    space = row * grid.columns + column
    x, y = disc.x - grid.centres[space, 0], disc.y - grid.centres[space, 1]
    is_near = x * x + y * y < grid.covering_distance**2
    node.covers = space if is_near and grid.zones[space] != HOLE else NONE


@inlined
def _reseat(grid: Grid, node: Struct, standing: Array, knocked_out: int, spaces: Array) -> None:
    for index in range(len(standing)):
        if knocked_out >> index & 1:
            node.at[standing[index]], node.reseated = NONE, standing[index]
    fill_spaces(grid, node, node.covers, spaces)
    for peg in standing:
        for nearest in range(grid.homeward.shape[1]):
            if node.at[peg] == NONE and spaces[grid.homeward[peg, nearest]] == FREE:
                node.at[peg] = grid.homeward[peg, nearest]
                spaces[node.at[peg]] = peg
        if node.at[peg] == NONE:
            node.at[peg] = node.covers


@inlined
def _restart(grid: Grid, node: Struct, hole: int, first: int) -> None:
    """Ends a flick that left the board: by one side's hole, or else over the edge."""
    side, opponent = node.turn, 1 - node.turn
    counts = grid.direct_goals if first == NONE else grid.owners[first] == side
    node.turn, node.phase, node.last_peg = opponent, CHOOSE, NONE
    if hole == side or (hole == opponent and counts):
        node.needs[1 - hole] -= 1
        if not node.needs[1 - hole]:
            node.phase = OVER
