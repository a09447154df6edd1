"""Puts the ball or any peg anywhere, for practice."""

import math
from dataclasses import replace

from rumpus.core.errors import BadInput
from rumpus.core.models import Point
from rumpus.core.wording import quoted
from rumpus.games.move_or_shoot.rules.layout import BALL, BoardPosition
from rumpus.games.move_or_shoot.rules.record import Override


def placing(position: BoardPosition, piece: str, wanted: Point) -> Override:
    """Off the board, a peg is captured and the ball is in hand."""
    state, surface = position.state, position.layout.surface
    is_on_board = abs(wanted[0]) <= surface.half_width and abs(wanted[1]) <= surface.half_length
    if piece == BALL:
        return _placing_the_ball(position, wanted if is_on_board else None)
    if piece not in state.pegs:
        raise BadInput(f"There is no peg {quoted(piece)} on this board.")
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
