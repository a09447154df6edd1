"""Where the ball lies. The pegs' spaces are the referee's to know."""

import math
from dataclasses import dataclass, replace

from rumpus.core.errors import BadInput
from rumpus.core.models import Point
from rumpus.core.position import Position
from rumpus.core.rulings import Verdict
from rumpus.core.wording import excerpt
from rumpus.games.move_or_shoot.rules.record import AnyAction, MoveOrShootRecord, Override, Shot
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.surface import Surface

BALL = "ball"


@dataclass(frozen=True)
class Layout:
    surface: Surface
    ball: Point | None = None
    """None while it is in hand."""

    @property
    def balls(self) -> dict[str, Point]:
        return {} if self.ball is None else {BALL: self.ball}


BoardPosition = Position[State, Layout]


def lay_out(record: MoveOrShootRecord) -> Layout:
    return Layout(Surface(record.board, record.equipment))


def settle(before: BoardPosition, action: AnyAction, verdict: Verdict[State]) -> Layout:
    surface, after = before.layout.surface, verdict.state
    if after.ball == "hand":
        return Layout(surface)
    if isinstance(action, Shot) and action.motion and action.motion.rest:
        return Layout(surface, action.motion.rest)
    if isinstance(action, Shot | Override):
        return Layout(surface, _likely_place(surface, after, before.layout.ball, action))
    return before.layout


def _likely_place(
    surface: Surface, state: State, was_at: Point | None, action: Shot | Override
) -> Point:
    """A place that fits facts from a real table, so that such a match can go on on screen."""
    area, half_pitch = surface.area(state.ball, state), surface.equipment.pitch / 2
    if isinstance(action, Override) and action.place is not None:
        wanted = action.place
    elif isinstance(action, Override) and action.ball is None and was_at is not None:
        wanted = was_at
    elif state.covers is not None:
        wanted = surface.centre_of(state.covers)
    else:
        wanted = (half_pitch, sum(area.y) / 2)
    return area.nearest_free(wanted) or wanted


def placing(position: BoardPosition, piece: str, wanted: Point) -> Override:
    """The override that puts a piece near a place. Off the board, it is captured or in hand."""
    state, surface = position.state, position.layout.surface
    is_on_board = abs(wanted[0]) <= surface.half_width and abs(wanted[1]) <= surface.half_length
    if piece == BALL:
        return _placing_the_ball(position, wanted if is_on_board else None)
    if piece not in state.pegs:
        raise BadInput("move-or-shoot.no-such-peg", peg=excerpt(piece))
    free = [
        space
        for space in state.board.neighbours
        if is_on_board and (state.is_free(space) or space == state.pegs[piece])
    ]
    nearest = min(free, key=lambda space: math.dist(surface.centre_of(space), wanted), default=None)
    return Override(type="override", pegs={piece: nearest})


def _placing_the_ball(position: BoardPosition, wanted: Point | None) -> Override:
    surface = position.layout.surface
    own, theirs = (surface.area(zone, position.state) for zone in ("zone_A", "zone_B"))
    place = wanted and replace(own, y=(own.y[0], theirs.y[1])).nearest_free(wanted)
    if place is None:
        return Override(type="override", ball="hand")
    y, line = place[1], surface.line
    return Override(
        type="override",
        ball="zone_A" if y < -line else "zone_B" if y > line else "field",
        covers=surface.covered_by(place),
        place=place,
    )
