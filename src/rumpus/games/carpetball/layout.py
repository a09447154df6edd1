"""Where the coloured balls lie, and how rulings move them."""

from collections.abc import Mapping
from dataclasses import dataclass

from rumpus.core.areas import Area, Obstacle
from rumpus.core.game import Position
from rumpus.core.models import Point
from rumpus.core.rulings import PutBack, Verdict
from rumpus.games.carpetball.racks import starting_spot
from rumpus.games.carpetball.record import AnyAction, CarpetballRecord, Hit, Override, Throw
from rumpus.games.carpetball.state import State, full_racks, in_order
from rumpus.games.carpetball.table import Table


@dataclass(frozen=True)
class Layout:
    table: Table
    balls: Mapping[str, Point]


TablePosition = Position[State, Layout]


def lay_out(record: CarpetballRecord) -> Layout:
    table, size = record.equipment, record.rules.balls
    balls = in_order(full_racks(size))
    return Layout(table, {ball: starting_spot(table, ball, size) for ball in balls})


def settle(before: TablePosition, action: AnyAction, verdict: Verdict[State]) -> Layout:
    table, after = before.layout.table, verdict.state
    lying = dict(before.layout.balls)
    if isinstance(action, Throw) and action.motion is not None:
        lying |= action.motion.rest

    # A later ruling on a ball replaces an earlier one, as when overtime racks them all.
    returns = {each.piece: each for ruling in verdict.rulings for each in ruling.put_back}
    balls = {ball: lying[ball] for ball in after.standing if ball not in returns}
    # Balls that a dead ball moved were there first, so they get their places first.
    for put_back in sorted(returns.values(), key=lambda each: each.event is None):
        if put_back.piece in after.standing:
            wanted = _wanted_place(before.layout, action, put_back, after.rack_size)
            balls[put_back.piece] = free_bed(table, balls).nearest_free(wanted) or wanted
    return Layout(table, {ball: balls[ball] for ball in in_order(balls)})


def free_bed(table: Table, balls: Mapping[str, Point]) -> Area:
    """Everywhere that one more ball could stand."""
    x, y = table.width / 2 - table.radius, table.length / 2
    taken = (Obstacle(f"ball {ball}", at, table.ball_diameter) for ball, at in balls.items())
    return Area((-x, x), (-y, y), tuple(taken))


def _wanted_place(layout: Layout, action: AnyAction, put_back: PutBack, rack_size: int) -> Point:
    if isinstance(action, Override) and action.places and put_back.piece in action.places:
        return action.places[put_back.piece]
    if put_back.event is None or not isinstance(action, Throw):
        return starting_spot(layout.table, put_back.piece, rack_size)
    hit = action.events[put_back.event]
    if isinstance(hit, Hit) and hit.at is not None:
        return hit.at[hit.balls.index(put_back.piece)]
    return layout.balls[put_back.piece]
