"""Free placement: what a side chooses, and some ways to stand its balls."""

from typing import Annotated, Literal

from pydantic import Field

from rumpus.core.choices import Choice
from rumpus.core.models import Model, Point
from rumpus.core.position import side_to_act
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.games.carpetball.rules.layout import TablePosition, own_end, stood_at


class PlaceIntent(Model):
    type: Literal["place"]
    places: Annotated[dict[str, Point], Field(max_length=MAX_BALLS)] = Field(default_factory=dict)
    """A ball that is left out stays where it is."""


def formations(position: TablePosition) -> list[Choice]:
    """As they stand, then a row, a file, a V and a zigzag. Any other places will do as well."""
    side, layout = side_to_act(position.state), position.layout
    balls, end = position.state.standing_of(side), own_end(layout.table, side, {})
    pocket, front = sorted(end.y, key=abs, reverse=True)

    def spot(across: float, out: float) -> Point:
        """Across from -1 to 1, and out from 0 at the pocket to 1 at the front of the end."""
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
