"""Draws the board in Move or Shoot's picture from the game's figures. Run it with .venv's Python.

The cabin around the board is kept as it is in the file.
"""

import math
from collections.abc import Iterator
from pathlib import Path

from rumpus.core.models import Point
from rumpus.core.sides import SIDES, heading, owner
from rumpus.files.rules import usual_house
from rumpus.games.move_or_shoot import MOVE_OR_SHOOT
from rumpus.games.move_or_shoot.rules.layout import BoardPosition

FILE = Path(__file__).parent.parent / "src/rumpus/games/move_or_shoot/ui/picture.svg"
BOARD_BEGINS = '<g id="board">'
MIDDLE = 160
FAR_EDGE, NEAR_EDGE = (142, 88), (220, 120)
"""Each one's height in the picture, and half its length."""
THICKNESS, PEG_HEIGHT, PEG_WIDTH, BALL_RADIUS = 8, 9, 9, 7
"""The pegs and the ball are larger than life, or they would be specks."""
TOPS, FLANKS = {"A": "#e2502f", "B": "#3b82e6"}, {"A": "#b03a1f", "B": "#2560b3"}


def element(tag: str, **attributes: float | str) -> str:
    values = (each if isinstance(each, str) else f"{each:.1f}" for each in attributes.values())
    names = (name.replace("_", "-") for name in attributes)
    written = " ".join(f'{name}="{value}"' for name, value in zip(names, values, strict=True))
    return f"<{tag} {written}/>"


class Drawing:
    """A position from one long side of the board, with A at the left."""

    def __init__(self, position: BoardPosition) -> None:
        self.state, self.surface = position.state, position.layout.surface

    def at(self, point: Point, height: float = 0) -> Point:
        nearness = (point[0] / self.surface.half_width + 1) / 2
        edges = zip(FAR_EDGE, NEAR_EDGE, strict=True)
        y, half = (far + (near - far) * nearness for far, near in edges)
        return MIDDLE + half * point[1] / self.surface.half_length, y - height

    def disc(self, point: Point, radius: float, fill: str, height: float = 0) -> str:
        x, y = self.at(point, height)
        return element("ellipse", cx=x, cy=y, rx=radius, ry=0.7 * radius, fill=fill)

    def path(self, *points: Point, **style: float | str) -> str:
        return element("path", d="M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points), **style)

    def board(self) -> Iterator[str]:
        surface = self.surface
        across, along = surface.half_width, surface.half_length
        corners = (-across, -along), (-across, along), (across, along), (across, -along)
        for height, wood in ((-THICKNESS, "#8a4d24"), (0, "#f9e0ae")):
            outline = (self.at(each, height) for each in (*corners, corners[0]))
            yield self.path(*outline, fill=wood, stroke=wood, stroke_width=6)
        for space in self.state.board.neighbours:
            yield self.disc(surface.centre_of(space), 1.6, "#b9783a")
        for side in SIDES:
            line = -heading(side) * surface.line
            ends = self.at((-across, line)), self.at((across, line))
            yield self.path(*ends, stroke=TOPS[side], stroke_width=2)
            yield self.disc(surface.hole_of(side), 10, "#1c120a")

    def shot(self) -> Iterator[str]:
        """The ball on its way from one of A's pegs to B's hole."""
        hand = self.surface.usual_place("A", self.state)
        own = (at for at, peg in self.state.peg_on.items() if owner(peg) == "A")
        peg = min(map(self.surface.centre_of, own), key=lambda at: math.dist(at, hand))
        ball = self.surface.half_width / 4, self.surface.line / 4
        x, y = self.at(ball, BALL_RADIUS)
        yield self.path(self.at(peg, 3), (x, y - BALL_RADIUS), (x, y + BALL_RADIUS), fill="#fab62e")
        yield self.disc(ball, BALL_RADIUS, "#b9783a")
        yield element("circle", cx=x, cy=y, r=BALL_RADIUS, fill="#fff", stroke="#8a4d24")

    def pegs(self) -> Iterator[str]:
        standing = ((self.surface.centre_of(at), peg) for at, peg in self.state.peg_on.items())
        for foot, peg in sorted(standing):
            ends = self.at(foot, 1), self.at(foot, PEG_HEIGHT - 1)
            yield self.path(*ends, stroke=FLANKS[owner(peg)], stroke_width=PEG_WIDTH)
            yield self.disc(foot, PEG_WIDTH / 2, TOPS[owner(peg)], PEG_HEIGHT)


def picture_text() -> str:
    cabin = FILE.read_text(encoding="utf-8").partition(BOARD_BEGINS)[0]
    drawing = Drawing(usual_house(MOVE_OR_SHOOT).opening().position)
    board = *drawing.board(), *drawing.shot(), *drawing.pegs()
    return "\n".join((cabin + BOARD_BEGINS, *board, "</g>", "</svg>\n"))


if __name__ == "__main__":
    FILE.write_text(picture_text(), encoding="utf-8", newline="\n")
