"""Draws the home page's Move or Shoot board from the game's figures. Run it with .venv's Python."""

import math
from collections.abc import Iterator
from pathlib import Path

from rumpus.core.models import Point
from rumpus.core.sides import SIDES, heading, owner
from rumpus.files.rules import usual_house
from rumpus.games.move_or_shoot import MOVE_OR_SHOOT
from rumpus.games.move_or_shoot.rules.layout import BoardPosition

FILE = Path(__file__).parent.parent / "src/rumpus/games/move_or_shoot/ui/picture.svg"
WIDTH, HEIGHT = 480, 220
BOARD_ROOM = 440, 190
EDGE = 8
"""The board's thickness, which shows below it."""
LARGER_THAN_LIFE = 2
"""Of the pegs and the ball, which would be specks."""
TOPS, FLANKS = {"A": "#e2502f", "B": "#3b82e6"}, {"A": "#b03a1f", "B": "#2560b3"}


def element(tag: str, **attributes: float | str) -> str:
    values = (each if isinstance(each, str) else f"{each:.1f}" for each in attributes.values())
    names = (name.replace("_", "-") for name in attributes)
    written = " ".join(f'{name}="{value}"' for name, value in zip(names, values, strict=True))
    return f"<{tag} {written}/>"


class Drawing:
    """A position from above, with A at the left."""

    def __init__(self, position: BoardPosition) -> None:
        self.state, self.surface = position.state, position.layout.surface
        halves = self.surface.half_length, self.surface.half_width
        self.scale = min(room / half / 2 for room, half in zip(BOARD_ROOM, halves, strict=True))

    def at(self, point: Point) -> Point:
        return WIDTH / 2 + point[1] * self.scale, (HEIGHT - EDGE) / 2 + point[0] * self.scale

    def disc(self, point: Point, diameter: float, fill: str) -> str:
        x, y = self.at(point)
        return element("circle", cx=x, cy=y, r=diameter / 2 * self.scale, fill=fill)

    def line(self, start: Point, end: Point, **style: str) -> str:
        (x1, y1), (x2, y2) = self.at(start), self.at(end)
        return element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke_width="3", **style)

    def board(self) -> Iterator[str]:
        surface, equipment = self.surface, self.surface.equipment
        x, y = self.at((-surface.half_width, -surface.half_length))
        size = {"width": WIDTH - 2 * x, "height": HEIGHT - EDGE - 2 * y, "rx": "14"}
        yield element("rect", x=x, y=y + EDGE, **size, fill="#9c6430")
        yield element("rect", x=x, y=y, **size, fill="#ecc78f")
        for space in self.state.board.neighbours:
            yield self.disc(surface.centre_of(space), equipment.pitch / 6, "#9c6430")
        for side in SIDES:
            half, line = surface.half_width, -heading(side) * surface.line
            yield self.line((-half, line), (half, line), stroke=TOPS[side])
            yield self.disc(surface.hole_of(side), equipment.hole_diameter, "#24170d")

    def opening_pass(self) -> Iterator[str]:
        """The ball in A's hand, on its way off one of A's pegs and up the field."""
        ball = self.surface.usual_place("A", self.state)
        own = (at for at, peg in self.state.peg_on.items() if owner(peg) == "A")
        peg = min(map(self.surface.centre_of, own), key=lambda at: math.dist(at, ball))
        dots = {"stroke": "#fff", "stroke_linecap": "round", "stroke_dasharray": "1 7"}
        yield self.line(ball, peg, **dots)
        yield self.line(peg, (3 * ball[0], self.surface.line / 2), **dots)
        yield self.disc(ball, LARGER_THAN_LIFE * self.surface.equipment.ball_diameter, "#fffaf0")

    def pegs(self) -> Iterator[str]:
        for space, peg in sorted(self.state.peg_on.items()):
            shape = self.surface.equipment.shape(self.state.board.pegs[peg].size)
            (across, along), width = self.surface.centre_of(space), shape.diameter
            yield self.disc((across, along), LARGER_THAN_LIFE * width, FLANKS[owner(peg)])
            top = across - shape.height / 3, along
            yield self.disc(top, LARGER_THAN_LIFE * width, TOPS[owner(peg)])


def picture_text() -> str:
    drawing = Drawing(usual_house(MOVE_OR_SHOOT).opening().position)
    lines = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">',
        "<title>A Move or Shoot board</title>",
        element("rect", width=WIDTH, height=HEIGHT, fill="#2e8b73"),
        element("circle", cx=WIDTH / 2, cy=HEIGHT / 2, r="200", fill="#379a80"),
        *drawing.board(),
        *drawing.opening_pass(),
        *drawing.pegs(),
        "</svg>\n",
    )
    return "\n".join(lines)


if __name__ == "__main__":
    FILE.write_text(picture_text(), encoding="utf-8", newline="\n")
