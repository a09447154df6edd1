"""Where the coloured balls lie, and how rulings move them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rumpus.core.areas import Area, Obstacle, rounded
from rumpus.core.models import Point
from rumpus.core.position import Position
from rumpus.core.rulings import PutBack, Verdict
from rumpus.core.sides import Side, heading
from rumpus.games.carpetball.rules.racks import rack_spots
from rumpus.games.carpetball.rules.record import (
    AnyAction,
    CarpetballRecord,
    Hit,
    Override,
    Place,
    Throw,
)
from rumpus.games.carpetball.rules.state import State, in_order
from rumpus.games.carpetball.rules.table import Table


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
    taken = (Obstacle(f"ball {ball}", at, table.ball_diameter) for ball, at in balls.items())
    return Area((-x, x), (-y, y), tuple(taken))


def _named_place(layout: Layout, action: AnyAction, put_back: PutBack) -> Point | None:
    """None for a ball that goes to its starting spot."""
    if isinstance(action, Override) and action.places and put_back.piece in action.places:
        return action.places[put_back.piece]
    if put_back.event is None or not isinstance(action, Throw):
        return None
    hit = action.events[put_back.event]
    if isinstance(hit, Hit) and hit.at is not None:
        return hit.at[hit.balls.index(put_back.piece)]
    return layout.balls[put_back.piece]
