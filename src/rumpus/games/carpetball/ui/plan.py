"""The table as it is drawn beside the form for house rules, with grips for its length and width."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from pydantic import ValidationError

from rumpus.core.areas import rounded
from rumpus.core.models import Point
from rumpus.core.presentation import DARK, IVORY, Shape, disc
from rumpus.core.rules_form import PLAYERS, Handle, Plan, Spot
from rumpus.core.sides import SIDES, Side, heading
from rumpus.games.carpetball.rules.layout import TablePosition, own_end
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.ui.presentation import PRESENTATION

FOOT = 0.3048  # metres
_FEET = {"length": [n / 2 for n in range(12, 33)], "width": [n / 4 for n in range(6, 17)]}
"""What a grip snaps to. The fields take other sizes too."""
_GRIP = 0.42  # metres across


def plan_of(position: TablePosition) -> Plan:
    table, rules = position.layout.table, position.state.rules
    wall = table.ball_diameter
    beyond = {"width": wall, "length": wall + table.pocket_length}
    grips: dict[str, Callable[[float], Point]] = {
        "length": lambda metres: (0, metres / 2 + beyond["length"] + _GRIP / 2),
        "width": lambda metres: (metres / 2 + beyond["width"] + _GRIP / 2, 0),
    }

    def spot(name: str, metres: float) -> Spot:
        label = f"{metres:g} m, {round(metres / FOOT * 4) / 4:g} ft"
        return Spot(str(metres), rounded(grips[name](metres)), label)

    def handle(name: str) -> Handle:
        at = spot(name, getattr(table, name))
        return Handle(f"Table {name}", f"equipment.{name}", at, name, disc(at.centre, _GRIP, DARK))

    def room_for(name: str) -> float:
        longest: float = max(getattr(table, name), _FEET[name][-1] * FOOT)
        return longest + 2 * beyond[name] + 2.2 * _GRIP

    areas = [_free_area(table, side) for side in SIDES if rules.placement == "free"]
    sketch, balls = PRESENTATION.sketch(position), len(position.layout.balls)
    return Plan(
        shapes=[*sketch[:-balls], *areas, *sketch[-balls:]],
        frame=(room_for("width"), room_for("length")),
        caption=f"{table.length:g} by {table.width:g}\N{NO-BREAK SPACE}m",
        close_ups={f"{PLAYERS[side]}'s end": _end(table, side) for side in SIDES},
        handles=[*map(handle, grips)],
        tracks={name: [spot(name, each) for each in _playable(table, name)] for name in grips},
        invitation="Drag the table's end or side.",
    )


def _playable(table: Table, name: str) -> Iterator[float]:
    for metres in (round(feet * FOOT, 2) for feet in _FEET[name]):
        with suppress(ValidationError):
            Table(**dict(table) | {name: metres})
            yield metres


def _free_area(table: Table, side: Side) -> Shape:
    near, far = own_end(table, side, {}).y
    return Shape(
        (0, (near + far) / 2), (table.width, far - near + table.ball_diameter), IVORY + "80"
    )


def _end(table: Table, side: Side) -> Shape:
    """From behind the pocket to a little past where balls may stand."""
    wall = table.ball_diameter
    length = wall + table.pocket_length + 2.5 * table.rack_distance
    middle = table.length / 2 + table.pocket_length + wall - length / 2
    return Shape((0, -heading(side) * middle), (table.width + 2 * wall, length), DARK)
