"""Move or Shoot's part of the match record. See docs/record.md."""

from typing import Annotated, Literal

from pydantic import Field

from rumpus.core import record
from rumpus.core.models import Flag, Model, Number, Point, Whole
from rumpus.core.record import ACTION_LIST, Action, Record, Resign
from rumpus.core.sides import Side
from rumpus.games.move_or_shoot.rules.board import MAX_PEGS, Board, Space
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.house_rules import HouseRules

Face = Literal["flat", "round"]
Lie = Literal["hand", "field", "zone_A", "zone_B"]
End = Literal["field", "zone_A", "zone_B", "hole_A", "hole_B", "out"]
PegList = Annotated[tuple[str, ...], Field(max_length=1000, fail_fast=True)]

ZONE: dict[Side, Literal["zone_A", "zone_B"]] = {"A": "zone_A", "B": "zone_B"}
HOLE: dict[Side, End] = {"A": "hole_A", "B": "hole_B"}


class Release(record.Release):
    """How the ball leaves the finger. `FlickIntent` explains the fields."""

    flip: Flag


class Motion(Model):
    """What the simulator adds to the facts of a flick."""

    physics: Whole
    input: Release
    release: Release
    """The input after wobble."""
    rest: Point | None
    """Where the ball stopped, if that was on the board."""


class Lag(Action):
    """An opening flick."""

    type: Literal["lag"]
    by: Side
    distance: Annotated[Number, Field(ge=0, le=1000)] | None
    motion: Motion | None = None


class Shot(Action):
    type: Literal["shot"]
    by: Side
    forward: Flag = True
    touched: PegList = ()
    knocked_out: PegList = ()
    entered_zone: Flag = False
    end: End
    covers: Space | None = None
    side_down: Face | None = None
    motion: Motion | None = None


class Move(Action):
    type: Literal["move"]
    by: Side
    peg: str
    to: Space


class Recover(Action):
    type: Literal["recover"]
    by: Side
    peg: str
    at: Space


class Goal(Action):
    """A goal for `by`, from a scorer who does not follow the shots and moves."""

    type: Literal["goal"]
    by: Side
    own: Flag = False
    """The other side put it in their own hole."""


class Override(record.Override):
    score: dict[Side, Annotated[Whole, Field(ge=0, le=99)]] | None = None
    ball: Lie | None = None
    covers: Space | None = None
    place: Point | None = None
    """These two say more about a `ball` that lies on the board."""
    pegs: Annotated[dict[str, Space | None], Field(max_length=MAX_PEGS)] | None = None


AnyAction = Annotated[
    Lag | Shot | Move | Recover | Goal | Resign | Override, Field(discriminator="type")
]


class MoveOrShootRecord(Record):
    game: Literal["move-or-shoot"]
    rules: HouseRules = HouseRules()
    board: Board
    equipment: Equipment = Equipment()
    actions: Annotated[tuple[AnyAction, ...], ACTION_LIST]
