"""Puts any ball anywhere in its owner's half, for practice."""

from dataclasses import replace

from rumpus.core.errors import BadInput
from rumpus.core.models import Point
from rumpus.core.sides import owner
from rumpus.core.wording import quoted
from rumpus.games.carpetball.rules.layout import TablePosition, free_bed
from rumpus.games.carpetball.rules.record import Override
from rumpus.games.carpetball.rules.state import in_order


def placing(position: TablePosition, ball: str, wanted: Point) -> Override:
    """A ball that is put beyond the bed is down."""
    state, table = position.state, position.layout.table
    if ball not in state.racked:
        raise BadInput(f"There is no ball {quoted(ball)} in this round.")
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
