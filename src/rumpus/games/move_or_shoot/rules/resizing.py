"""Carries a board's holes and pegs over to another size of board."""

from itertools import product

from rumpus.core.sides import SIDES, Side, owner
from rumpus.games.move_or_shoot.rules.board import (
    Board,
    Holes,
    Peg,
    column_of,
    row_of,
    space_at,
)

_Place = tuple[int, int]
"""A column and a row, counted as one side sees them from its own end."""


def resized(board: Board, columns: int, rows: int, zone_rows: int) -> Board | None:
    """Each piece keeps its distance from the middle column and from the nearer end, or else
    takes the nearest free space. Both sides are treated alike. None if they cannot all fit."""
    if 2 * zone_rows > rows or len(board.pegs) + len(SIDES) > columns * rows:
        return None
    places = set(product(range(1, columns + 1), range(1, rows + 1)))
    taken: set[str] = set()

    def wanted(side: Side, space: str) -> _Place:
        column, row = _seen_by(side, (column_of(space), row_of(space)), board.columns, board.rows)
        if 2 * row <= board.rows:
            row = min(row, rows // 2)
        elif 2 * row == board.rows + 1:
            row = rows // 2 + 1
        else:
            row = max(row + rows - board.rows, (rows + 1) // 2 + 1)
        return column + (columns - board.columns) // 2, row

    def take(side: Side, near: _Place, last_row: int = rows) -> str:
        def remoteness(place: _Place) -> tuple[bool, int, int, int]:
            column, row = place
            is_across_halfway = (2 * row <= rows) != (2 * near[1] <= rows)
            return is_across_halfway, abs(column - near[0]) + abs(row - near[1]), row, column

        nearest = sorted((each for each in places if each[1] <= last_row), key=remoteness)
        spaces = (space_at(*_seen_by(side, each, columns, rows)) for each in nearest)
        taken.add(space := next(each for each in spaces if each not in taken))
        return space

    holes = {side: take(side, wanted(side, board.hole_of(side)), zone_rows) for side in SIDES}
    wishes = {name: wanted(owner(name), peg.home) for name, peg in board.pegs.items()}
    # Those that are still on the board go first, so that no other takes their space.
    in_order = sorted(wishes, key=lambda name: (wishes[name] not in places, wishes[name]))
    homes = {name: take(owner(name), wishes[name]) for name in in_order}
    pegs = {name: Peg(size=peg.size, home=homes[name]) for name, peg in board.pegs.items()}
    return Board(columns=columns, rows=rows, zone_rows=zone_rows, holes=Holes(**holes), pegs=pegs)


def _seen_by(side: Side, place: _Place, columns: int, rows: int) -> _Place:
    """Turns the board around for B, which also turns it back."""
    return place if side == "A" else (columns + 1 - place[0], rows + 1 - place[1])
