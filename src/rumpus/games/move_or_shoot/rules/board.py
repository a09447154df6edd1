"""The grid of spaces, with its zones, holes and pegs. It has no physical size."""

import re
from functools import lru_cache
from string import ascii_lowercase
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rumpus.core.models import Model, Whole, problem
from rumpus.core.sides import SIDES, Side
from rumpus.core.wording import excerpt

MAX_PEGS, MAX_COLUMNS, MAX_ROWS = 64, 26, 50

Size = Literal["small", "medium", "large"]
STEPS: dict[Size, int] = {"small": 3, "medium": 2, "large": 1}


def _space_name(text: str) -> str:
    if not re.fullmatch(r"[a-z](0|[1-9][0-9]?)", text):
        raise problem("move-or-shoot.not-a-space", found=excerpt(text))
    return text


def _peg_name(text: str) -> str:
    if not re.fullmatch(r"[AB][\w -]{0,23}", text):
        raise problem("move-or-shoot.not-a-peg", found=excerpt(text))
    return text


Space = Annotated[str, AfterValidator(_space_name)]


def column_of(space: str) -> int:
    """A space's column, from 1 at A's left."""
    return ascii_lowercase.index(space[0]) + 1


def row_of(space: str) -> int:
    """A space's row, from 1 at A's end."""
    return int(space[1:])


def space_at(column: int, row: int) -> str:
    return f"{ascii_lowercase[column - 1]}{row}"


def steps_between(one: str, another: str) -> int:
    return abs(column_of(one) - column_of(another)) + abs(row_of(one) - row_of(another))


class Peg(Model):
    size: Size
    home: Space


class Holes(Model):
    A: Space
    B: Space


class Board(Model):
    columns: Annotated[Whole, Field(ge=1, le=MAX_COLUMNS)]
    rows: Annotated[Whole, Field(ge=2, le=MAX_ROWS)]
    zone_rows: Annotated[Whole, Field(ge=1, le=MAX_ROWS // 2)]
    holes: Holes
    pegs: Annotated[
        dict[Annotated[str, AfterValidator(_peg_name)], Peg], Field(max_length=MAX_PEGS)
    ]

    @property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        """Every space, with the spaces one step from it. A hole is not a space."""
        return _neighbours(self.columns, self.rows, self.holes.A, self.holes.B)

    def hole_of(self, side: Side) -> str:
        return self.holes.A if side == "A" else self.holes.B

    def zone_at(self, space: str) -> Side | None:
        if row_of(space) <= self.zone_rows:
            return "A"
        return "B" if row_of(space) > self.rows - self.zone_rows else None

    @model_validator(mode="after")
    def _can_be_played_on(self) -> Self:
        if 2 * self.zone_rows > self.rows:
            raise problem("move-or-shoot.zones-overlap", zone_rows=self.zone_rows, rows=self.rows)
        for side in SIDES:
            hole = self.hole_of(side)
            if hole not in _grid(self.columns, self.rows) or self.zone_at(hole) != side:
                raise problem("move-or-shoot.stray-hole", side=side, space=hole)
        taken: dict[str, str] = {}
        for name, peg in self.pegs.items():
            if peg.home not in self.neighbours:
                raise problem("move-or-shoot.stray-home", peg=name, space=peg.home)
            if (first := taken.setdefault(peg.home, name)) != name:
                raise problem("move-or-shoot.shared-home", pegs=[first, name], space=peg.home)
        return self


def _grid(columns: int, rows: int) -> dict[str, tuple[int, int]]:
    places = ((column, row) for row in range(1, rows + 1) for column in range(1, columns + 1))
    return {space_at(*place): place for place in places}


@lru_cache(maxsize=32)
def _neighbours(columns: int, rows: int, *holes: str) -> dict[str, tuple[str, ...]]:
    grid = _grid(columns, rows)
    spaces = {place: name for name, place in grid.items() if name not in holes}
    return {
        name: tuple(
            spaces[beside]
            for beside in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1))
            if beside in spaces
        )
        for (x, y), name in spaces.items()
    }


_STANDARD_ROW: tuple[Size, ...] = ("small", "medium", "large", "large", "large", "medium", "small")

STANDARD_BOARD = Board(
    columns=7,
    rows=13,
    zone_rows=3,
    holes=Holes(A="d1", B="d13"),
    pegs={
        f"{side}{column}": Peg(size=size, home=space_at(column, row))
        for side, row in (("A", 6), ("B", 8))
        for column, size in enumerate(_STANDARD_ROW, start=1)
    },
)
