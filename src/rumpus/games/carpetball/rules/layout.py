"""Where the coloured balls lie: their racks, and how actions and rulings move them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rumpus.core.areas import Area, Obstacle, rounded
from rumpus.core.errors import BadInput
from rumpus.core.models import Point
from rumpus.core.position import Position
from rumpus.core.rulings import PutBack, Verdict
from rumpus.core.sides import Side, heading, owner
from rumpus.core.wording import excerpt
from rumpus.games.carpetball.rules.house_rules import HouseRules
from rumpus.games.carpetball.rules.record import (
    AnyAction,
    CarpetballRecord,
    Hit,
    Override,
    Place,
    Throw,
)
from rumpus.games.carpetball.rules.state import State, in_order, number_of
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


@dataclass(frozen=True)
class Layout:
    table: Table
    balls: Mapping[str, Point]
    spots: Mapping[str, Point]
    """Where each ball began this round, which is where it comes back to."""


TablePosition = Position[State, Layout]


def lay_out(record: CarpetballRecord) -> Layout:
    spots = rack_spots(record.equipment, record.rules, overtime=0)
    return Layout(record.equipment, spots, spots)


def settle(before: TablePosition, action: AnyAction, verdict: Verdict[State]) -> Layout:
    table, after = before.layout.table, verdict.state
    spots, lying = dict(before.layout.spots), dict(before.layout.balls)
    if after.overtime != before.state.overtime:
        spots = rack_spots(table, after.rules, after.overtime)
    if isinstance(action, Place):
        wanted = {
            ball: action.places.get(ball, lying[ball]) for ball in after.standing_of(action.by)
        }
        spots |= stood_at(table, action.by, wanted)
    if isinstance(action, Throw) and action.motion is not None:
        lying |= action.motion.rest

    # A later ruling on a ball replaces an earlier one, as when overtime racks them all.
    returns = {each.piece: each for ruling in verdict.rulings for each in ruling.put_back}
    balls = {ball: lying[ball] for ball in after.standing if ball not in returns}
    # Balls that a dead ball moved were there first, so they get their places first.
    for put_back in sorted(returns.values(), key=lambda each: each.event is None):
        if put_back.piece in after.standing:
            place = _named_place(before.layout, action, put_back) or spots[put_back.piece]
            balls[put_back.piece] = free_bed(table, balls).nearest_free(place) or place
    return Layout(table, {ball: balls[ball] for ball in in_order(balls)}, spots)


def rack_spots(table: Table, rules: HouseRules, overtime: int) -> dict[str, Point]:
    return {
        ball: _starting_spot(table, ball, rules.rack_size(owner(ball), overtime))
        for ball in in_order(rules.racks(overtime))
    }


def _starting_spot(table: Table, ball: str, rack_size: int) -> Point:
    """A ball's spot in its rack. They are numbered as the thrower sees them: across, then away."""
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


def stood_at(table: Table, side: Side, wanted: Mapping[str, Point]) -> dict[str, Point]:
    """Each ball in turn takes the free place at its own end that is nearest to the wanted one."""
    places: dict[str, Point] = {}
    for ball, place in wanted.items():
        places[ball] = own_end(table, side, places).nearest_free(place) or place
    return places


def own_end(table: Table, side: Side, balls: Mapping[str, Point]) -> Area:
    """Where free placement lets one more ball stand: out to twice the distance of the X."""
    reach = min(2 * table.rack_distance, table.length / 2 - table.ball_diameter)
    near, far = sorted(-heading(side) * (table.length / 2 - out) for out in (table.radius, reach))
    return replace(free_bed(table, balls), y=rounded((near, far)))


def free_bed(table: Table, balls: Mapping[str, Point]) -> Area:
    """Everywhere that one more ball could stand."""
    x, y = table.width / 2 - table.radius, table.length / 2
    taken = (Obstacle(ball, at, table.ball_diameter) for ball, at in balls.items())
    return Area((-x, x), (-y, y), tuple(taken))


def _named_place(layout: Layout, action: AnyAction, put_back: PutBack) -> Point | None:
    """Where an action says that a ball goes back to, or None for its starting spot."""
    if isinstance(action, Override) and action.places and put_back.piece in action.places:
        return action.places[put_back.piece]
    if put_back.event is None or not isinstance(action, Throw):
        return None
    hit = action.events[put_back.event]
    if isinstance(hit, Hit) and hit.at is not None:
        return hit.at[hit.balls.index(put_back.piece)]
    return layout.balls[put_back.piece]


def placing(position: TablePosition, ball: str, wanted: Point) -> Override:
    """The override that puts a ball near a place. One that is put beyond the bed is down."""
    state, table = position.state, position.layout.table
    if ball not in state.racked:
        raise BadInput("carpetball.no-such-ball", ball=excerpt(ball))
    side, end = owner(ball), table.length / 2
    standing = set(state.standing_of(side)) - {ball}
    if abs(wanted[0]) > table.width / 2 + table.ball_diameter or abs(wanted[1]) > end:
        return Override(type="override", standing={side: tuple(in_order(standing))})

    others = {name: at for name, at in position.layout.balls.items() if name != ball}
    half = (-end, 0.0) if side == "A" else (0.0, end)
    place = replace(free_bed(table, others), y=half).nearest_free(wanted)
    return Override(
        type="override",
        standing={side: tuple(in_order(standing | {ball}))},
        places=None if place is None else {ball: place},
    )
