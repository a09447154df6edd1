"""Where the ball lies. The pegs' spaces are the referee's to know."""

from dataclasses import dataclass

from rumpus.core.models import Point
from rumpus.core.position import Position
from rumpus.core.rulings import Verdict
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
