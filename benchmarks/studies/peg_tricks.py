"""Plain ideas about the pegs. Each gives a move, or None where it has nothing to say."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rumpus import Choice, Match
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.move_or_shoot.rules.board import column_of, row_of, space_at
from rumpus.games.move_or_shoot.rules.paths import legal_moves, paths_of
from rumpus.games.move_or_shoot.rules.state import State

Move = tuple[str, str]
"""A peg and where it goes."""

_LONGEST_WALK = 8


def any_capture(match: Match) -> Choice | None:
    return _choice(next(_captures(match.position.state, match.turn), None))


def one_capture_ahead(match: Match) -> Choice | None:
    """Takes a capture that is safe or wins the exchange, or else saves a peg that hangs."""
    state, side = match.position.state, match.turn

    def hanging_after(move: Move) -> int:
        return _hanging(_after(state, move), side)

    if winning := [each for each in _captures(state, side) if _exchange(state, each) > 0]:
        return _choice(min(winning, key=hanging_after))
    if not (hanging := _hanging(state, side)):
        return None
    safest = min(legal_moves(state, side), key=hanging_after, default=None)
    return _choice(safest) if safest and hanging_after(safest) < hanging else None


def guard(match: Match) -> Choice | None:
    """Walks a peg in front of its own hole, and another if that one is lost."""
    return _manning(match, (0, 1))


def wall(match: Match) -> Choice | None:
    """Three abreast in front of the hole."""
    return _manning(match, (0, 1), (-1, 1), (1, 1))


def ring(match: Match) -> Choice | None:
    """One in front of the hole, and one on each side of it."""
    return _manning(match, (0, 1), (-1, 0), (1, 0))


def raid(match: Match) -> Choice | None:
    """Hunts the pegs that stand in the other side's own zone."""
    state, them = match.position.state, other(match.turn)
    theirs = (space for space, peg in state.peg_on.items() if owner(peg) == them)
    guards = [space for space in theirs if state.board.zone_at(space) == them]
    return _choice(_first_step(state, _pegs_of(state, match.turn), guards))


def _manning(match: Match, *posts: tuple[int, int]) -> Choice | None:
    """A step toward the first empty post. Each is so many columns and rows out from the hole."""
    state, side = match.position.state, match.turn
    hole, ahead = state.board.hole_of(side), heading(side)
    spaces = [space_at(column_of(hole) + x, row_of(hole) + ahead * y) for x, y in posts]
    spaces = [each for each in spaces if each in state.board.neighbours]
    own = _pegs_of(state, side)
    spare = [peg for peg in own if state.pegs[peg] not in spaces]
    steps = (_first_step(state, spare, [at]) for at in spaces if state.peg_on.get(at) not in own)
    return _choice(next(filter(None, steps), None))


def _first_step(state: State, pegs: list[str], goals: Collection[str]) -> Move | None:
    """Of the shortest walk to any of these spaces, if all other pegs stood still."""
    walks = {move: move for peg in pegs for move in _moves_of(state, peg)} if goals else {}
    seen = set(walks)
    for _ in range(_LONGEST_WALK):
        if arrived := [first for (_, space), first in walks.items() if space in goals]:
            return arrived[0]
        walks = {
            move: first
            for so_far, first in walks.items()
            for move in _moves_of(_after(state, so_far), so_far[0])
            if move not in seen
        }
        seen |= set(walks)
    return None


def _exchange(state: State, capture: Move) -> int:
    """The pegs that a capture gains, if each side takes back on that space while that pays."""
    after, (peg, space) = _after(state, capture), capture
    replies = (each for each in _captures(after, other(owner(peg))) if each[1] == space)
    return 1 - max((0, *(_exchange(after, reply) for reply in replies)))


def _hanging(state: State, side: Side) -> int:
    return len({each[1] for each in _captures(state, other(side)) if _exchange(state, each) > 0})


def _captures(state: State, side: Side) -> Iterator[Move]:
    return (move for move in legal_moves(state, side) if move[1] in state.peg_on)


def _moves_of(state: State, peg: str) -> list[Move]:
    return [(peg, space) for space in sorted(paths_of(state, peg))]


def _pegs_of(state: State, side: Side) -> list[str]:
    return [peg for peg in state.peg_on.values() if owner(peg) == side]


def _after(state: State, move: Move) -> State:
    """Only the pegs change."""
    peg, space = move
    others = {each: None if at == space else at for each, at in state.pegs.items()}
    return replace(state, pegs=others | {peg: space})


def _choice(move: Move | None) -> Choice | None:
    return move and Choice("move", {"peg": move[0], "to": move[1]})
