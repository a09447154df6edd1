"""What a thrower chooses, and its limits."""

import math
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from rumpus.core.areas import Area, rounded
from rumpus.core.models import Number, Point
from rumpus.core.position import Choice, Intent, Ranges, require_within, side_to_act
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.carpetball.rules import rulebook
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.games.carpetball.rules.layout import Layout, TablePosition, free_bed, own_end, stood_at
from rumpus.games.carpetball.rules.record import Release
from rumpus.games.carpetball.rules.table import Table

MAX_AIM = 45.0
MAX_LOFT = 25.0


class ThrowIntent(Intent):
    type: Literal["throw"]
    speed: Number
    """Metres a second."""
    x: Number | None = None
    y: Number | None = None
    """Where the white is let go. Left out, a clear place beside one's own balls."""
    aim: Number | None = None
    """Degrees to the right of straight ahead. Left out, at the middle opposing ball."""
    loft: Number = 0.0
    """Degrees above the bed."""
    roll: Number = 1.0
    """1 is a natural roll, 0 a skid, -1 backspin."""
    spin: Number = 0.0
    """Sidespin. Positive kicks to the right off a wall or ball that it meets head on."""


class PlaceIntent(Intent):
    type: Literal["place"]
    places: Annotated[dict[str, Point], Field(max_length=MAX_BALLS)] = Field(default_factory=dict)
    """A ball that is left out stays where it is."""


AnyIntent = Annotated[ThrowIntent | PlaceIntent, Field(discriminator="type")]


def choices(position: TablePosition) -> list[Choice]:
    if position.state.phase == "place":
        return formations(position)
    area = release_area(position.layout, side_to_act(position.state))
    return [Choice("throw", ranges={"x": area.x, "y": area.y, **ranges_of(position.layout.table)})]


def formations(position: TablePosition) -> list[Choice]:
    """Some ways to set up: as they stand, a row, a file, a V and a zigzag. Others are legal too."""
    side, layout = side_to_act(position.state), position.layout
    balls, end = position.state.standing_of(side), own_end(layout.table, side, {})
    pocket, front = sorted(end.y, key=abs, reverse=True)

    def spot(across: float, out: float) -> Point:
        """A place: across from -1 to 1, and out from 0 at the pocket to 1 at the end's front."""
        return 0.85 * across * end.x[1], pocket + out * (front - pocket)

    spread = [(2 * index + 1 - len(balls)) / max(len(balls) - 1, 1) for index in range(len(balls))]
    shapes = [
        [layout.balls[ball] for ball in balls],
        [spot(each, 0.5) for each in spread],
        [spot(0, 0.55 + 0.45 * each) for each in spread],
        [spot(each, 1 - 0.75 * abs(each)) for each in spread],
        [spot(each, 0.6 if index % 2 else 1) for index, each in enumerate(spread)],
    ]
    wanted = (dict(zip(balls, shape, strict=True)) for shape in shapes)
    return [Choice("place", {"places": stood_at(layout.table, side, each)}) for each in wanted]


def ranges_of(table: Table) -> Ranges:
    return {
        "aim": (-MAX_AIM, MAX_AIM),
        "speed": (table.min_speed, table.max_speed),
        "loft": (0, MAX_LOFT),
        "roll": (-1, 1),
        "spin": (-1, 1),
    }


def release_area(layout: Layout, thrower: Side) -> Area:
    table, end = layout.table, -heading(thrower)
    near, far = (end * (table.length / 2 - depth) for depth in (table.radius, table.release_depth))
    return replace(free_bed(table, layout.balls), y=rounded((min(near, far), max(near, far))))


def usual_release(layout: Layout, thrower: Side) -> Point:
    """A place at the front of the release area from which the way ahead is clear, if any is."""
    area, table = release_area(layout, thrower), layout.table
    front = area.y[1] if thrower == "A" else area.y[0]
    own = [at for ball, at in layout.balls.items() if owner(ball) == thrower]
    in_the_way = [x for x, y in own if heading(thrower) * (y - front) > -table.ball_diameter]
    for offset in (0.0, 0.55, -0.55, 0.8, -0.8, 0.3, -0.3):
        x = heading(thrower) * offset * area.x[1]
        if all(abs(x - blocker) > 1.5 * table.ball_diameter for blocker in in_the_way):
            break
    return area.nearest_free((x, front)) or (x, front)


def _usual_target(layout: Layout, thrower: Side) -> Point:
    """The opposing ball nearest to the middle of the others."""
    targets = [at for ball, at in layout.balls.items() if owner(ball) == other(thrower)]
    return min(targets, key=lambda one: sum(math.dist(one, each) for each in targets))


def checked_release(layout: Layout, thrower: Side, intent: ThrowIntent) -> Release:
    """The intent with its gaps filled. Raises if it is outside the limits."""
    require_within(ranges_of(layout.table), intent)
    area, usual = release_area(layout, thrower), usual_release(layout, thrower)
    x, y = usual[0] if intent.x is None else intent.x, usual[1] if intent.y is None else intent.y
    if intent.y is None and area.obstacle_at((x, y)):
        y = area.y[0] if thrower == "A" else area.y[1]
    area.require_free((x, y), rulebook.RELEASE, "carpetball.not-at-own-end", "carpetball.no-room")

    aim = intent.aim
    if aim is None:
        target_x, target_y = _usual_target(layout, thrower)
        ahead = heading(thrower)
        aim = math.degrees(math.atan2(ahead * (target_x - x), ahead * (target_y - y)))
        aim = min(max(aim, -MAX_AIM), MAX_AIM)
    return Release(
        x=x, y=y, aim=aim, speed=intent.speed, loft=intent.loft, roll=intent.roll, spin=intent.spin
    )
