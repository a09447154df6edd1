"""A position seen from above, as plain shapes that anything can draw."""

from dataclasses import dataclass

from rumpus.core.models import Point
from rumpus.core.sides import Side

SIDE_COLOURS: dict[Side, str] = {"A": "#c63d1e", "B": "#2260bf"}
IVORY, WOOD, DARK = "#fff8e7", "#d9ab6b", "#241a12"


@dataclass(frozen=True)
class Shape:
    """In metres. A sketch is a list of these, bottom first, and the first holds all the others."""

    centre: Point
    size: tuple[float, float]
    colour: str
    is_round: bool = False


def disc(centre: Point, diameter: float, colour: str) -> Shape:
    return Shape(centre, (diameter, diameter), colour, is_round=True)
