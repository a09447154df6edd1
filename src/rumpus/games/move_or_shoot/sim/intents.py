"""What a player chooses, and its limits."""

from typing import Annotated, Literal

from pydantic import Field

from rumpus.core.errors import IllegalAction
from rumpus.core.models import Flag, Number
from rumpus.core.position import Choice, Intent, Ranges, require_within, side_to_act
from rumpus.core.sides import Side
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.games.move_or_shoot.rules.board import Space
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.paths import legal_moves, recovery_spaces
from rumpus.games.move_or_shoot.rules.record import ZONE, Release

MAX_LOFT = 60.0


class FlickIntent(Intent):
    """An opening flick or a shot, whichever is due."""

    type: Literal["flick"]
    speed: Number
    """Metres a second."""
    x: Number | None = None
    y: Number | None = None
    """Where a ball in hand is put down. Left out, just behind one's own line."""
    aim: Number = 0.0
    """Degrees to the right of straight ahead."""
    loft: Number = 0.0
    """Degrees above the board, for a chip."""
    flip: Flag = False
    """Catch the ball's rim, so that it hops and turns over."""


class MoveIntent(Intent):
    type: Literal["move"]
    peg: str
    to: Space


class RecoverIntent(Intent):
    type: Literal["recover"]
    peg: str
    at: Space


AnyIntent = Annotated[FlickIntent | MoveIntent | RecoverIntent, Field(discriminator="type")]


def choices(position: BoardPosition) -> list[Choice]:
    state, surface, side = position.state, position.layout.surface, side_to_act(position.state)
    if state.phase == "recover":
        spaces = recovery_spaces(state, side)
        return [
            Choice("recover", {"peg": peg, "at": at})
            for peg in state.captured(side)
            for at in spaces
        ]
    found = []
    if state.may_shoot(side):
        area = surface.area(ZONE[side], state)
        placing = {"x": area.x, "y": area.y} if state.ball == "hand" else {}
        found.append(Choice("flick", ranges=placing | ranges_of(surface.equipment)))
    if state.phase == "choose":
        found += [Choice("move", {"peg": peg, "to": to}) for peg, to in legal_moves(state, side)]
    return found


def ranges_of(equipment: Equipment) -> Ranges:
    return {
        "aim": (-180, 180),
        "speed": (equipment.min_speed, equipment.max_speed),
        "loft": (0, MAX_LOFT),
    }


def checked_release(position: BoardPosition, side: Side, intent: FlickIntent) -> Release:
    """The intent with its gaps filled. Raises if it is outside the limits."""
    surface, lying = position.layout.surface, position.layout.ball
    require_within(ranges_of(surface.equipment), intent)
    usual = lying or surface.usual_place(side, position.state)
    x, y = usual[0] if intent.x is None else intent.x, usual[1] if intent.y is None else intent.y
    if lying is None:
        area = surface.area(ZONE[side], position.state)
        area.require_free(
            (x, y), rulebook.RESTART, "move-or-shoot.not-in-own-zone", "move-or-shoot.no-room"
        )
    elif (x, y) != lying:
        raise IllegalAction("move-or-shoot.not-in-hand", rulebook.NO_SHOT_IN_ZONE)
    return Release(x=x, y=y, aim=intent.aim, speed=intent.speed, loft=intent.loft, flip=intent.flip)
