"""Where pegs can go."""

from collections.abc import Callable, Iterator

from rumpus.core.sides import Side, owner
from rumpus.games.move_or_shoot.rules.board import STEPS, Board, column_of, row_of, steps_between
from rumpus.games.move_or_shoot.rules.state import State

Path = tuple[str, ...]


def paths_of(state: State, peg: str) -> dict[str, Path]:
    """Each space that a peg can move to, with one way of getting there from its start."""
    start = state.pegs[peg]
    if start is None:
        return {}
    neighbours, rules = state.board.neighbours, state.rules
    paths: list[Path] = [(start,)]
    shorter: list[Path] = []
    for _ in range(STEPS[state.board.pegs[peg].size]):
        paths = [
            (*path, space)
            for path in paths
            if len(path) == 1 or state.is_free(path[-1])
            for space in neighbours[path[-1]]
            if space not in path and (rules.paths == "corners" or is_in_line(start, space))
        ]
        if rules.steps == "up-to":
            # Last, so that the shortest way to a space is the one that is kept.
            shorter = paths + shorter
    return {path[-1]: path for path in paths + shorter if _can_end_on(state, peg, path[-1])}


def is_in_line(one: str, another: str) -> bool:
    return column_of(one) == column_of(another) or row_of(one) == row_of(another)


def _can_end_on(state: State, peg: str, space: str) -> bool:
    occupant = state.peg_on.get(space)
    return space != state.covers and (occupant is None or owner(occupant) != owner(peg))


def legal_moves(state: State, side: Side) -> Iterator[tuple[str, str]]:
    """Each peg and destination."""
    for peg in state.pegs:
        if owner(peg) == side:
            yield from ((peg, space) for space in sorted(paths_of(state, peg)))


def recovery_spaces(state: State, side: Side) -> list[str]:
    board, zone = state.board, state.rules.recovery_zone(side)
    return [at for at in board.neighbours if board.zone_at(at) == zone and state.is_free(at)]


def nearest_to_home(state: State, peg: str) -> str | None:
    """The free space that a knocked-out peg goes to, or None on a board with none."""
    home = state.board.pegs[peg].home
    if state.is_free(home):
        return home
    free = filter(state.is_free, state.board.neighbours)
    return min(free, key=homeward(state.board, peg), default=None)


def homeward(board: Board, peg: str) -> Callable[[str], tuple[int, int, int]]:
    """A key that orders the spaces for a knocked-out peg, from its home outward."""
    home, toward_own_end = board.pegs[peg].home, 1 if owner(peg) == "A" else -1
    return lambda at: (steps_between(home, at), toward_own_end * row_of(at), column_of(at))
