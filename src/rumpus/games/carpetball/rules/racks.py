"""The starting spots of the balls."""

import math

from rumpus.core.areas import rounded
from rumpus.core.models import Point
from rumpus.core.sides import heading, owner
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.state import in_order, number_of
from rumpus.games.carpetball.rules.table import Table

_WIDEST_ROW = 4

# In half sides of the X, across and then toward the pocket: the faces of a die, but for the three.
_SMALL_RACKS: dict[int, list[Point]] = {
    1: [(0, 0)],
    2: [(-1, 0), (1, 0)],
    3: [(0, -1), (-1, 1), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
}


def rack_spots(table: Table, rules: HouseRules, overtime: int) -> dict[str, Point]:
    return {
        ball: _starting_spot(table, ball, rules.rack_size(owner(ball), overtime))
        for ball in in_order(rules.racks(overtime))
    }


def _starting_spot(table: Table, ball: str, rack_size: int) -> Point:
    """Balls are numbered as the thrower sees them: left to right, then away."""
    across, away = _rack(table, rack_size)[number_of(ball) - 1]
    facing = -heading(owner(ball))
    return rounded((facing * across, facing * (table.length / 2 - table.rack_distance + away)))


def _rack(table: Table, size: int) -> list[Point]:
    if size in _SMALL_RACKS:
        return [(x * table.rack_side / 2, y * table.rack_side / 2) for x, y in _SMALL_RACKS[size]]
    rows, pitch = math.ceil(size / _WIDEST_ROW), table.rack_pitch
    lengths = [(size + row) // rows for row in range(rows)]
    return [
        ((place - (length - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch)
        for row, length in enumerate(lengths)
        for place in range(length)
    ]
