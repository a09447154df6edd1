"""The board as it is drawn beside the form for house rules, with its pegs and holes to drag."""

from itertools import product

from rumpus.core.models import Point
from rumpus.core.presentation import DARK, SIDE_COLOURS, Shape, disc
from rumpus.core.rules_form import PLAYERS, Handle, Plan, Spot
from rumpus.core.sides import SIDES, Side, heading, owner
from rumpus.games.move_or_shoot.rules.board import space_at
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.games.move_or_shoot.ui.presentation import bare_board

_ZONE_COLOURS = {"A": "#f2b39a", "B": "#b4cdf0"}
_RING = 2.6
"""Times a peg's width, so that the three sizes can be told apart on a phone."""
_MOST_MARKS = 15
"""Along one edge. Past that, only some rows or columns are named."""


def plan_of(position: BoardPosition) -> Plan:
    surface = position.layout.surface
    board, equipment = surface.board, surface.equipment
    grid = product(range(1, board.columns + 1), range(1, board.rows + 1))
    spaces = (space_at(*each) for each in grid)
    spots = {space: Spot(space, surface.centre_of(space), space) for space in spaces}

    def handle(side: Side, what: str, path: str, track: str, piece: Shape, space: str) -> Handle:
        across = max(piece.size[0], min(_RING * piece.size[0], 0.9 * equipment.pitch))
        ring = disc(piece.centre, across, SIDE_COLOURS[side])
        return Handle(f"{PLAYERS[side]}'s {what}", path, spots[space], track, ring, piece)

    handles = []
    for side in SIDES:
        hole = disc(surface.hole_of(side), equipment.hole_diameter, DARK)
        handles.append(handle(side, "hole", f"board.holes.{side}", side, hole, board.hole_of(side)))
    for name, peg in board.pegs.items():
        side, diameter = owner(name), equipment.shape(peg.size).diameter
        piece = disc(surface.centre_of(peg.home), diameter, SIDE_COLOURS[side])
        path = f"board.pegs#{side}"
        handles.append(handle(side, f"{peg.size} peg", path, "anywhere", piece, peg.home))

    tracks: dict[str, list[Spot]] = {
        side: [spot for space, spot in spots.items() if board.zone_at(space) == side]
        for side in SIDES
    }
    width, length = 2 * surface.half_width, 2 * surface.half_length
    mark_size = max(length / 26, width / 16)
    border = 2.4 * mark_size + equipment.pitch / 3
    return Plan(
        shapes=bare_board(surface, [_zone(surface, side) for side in SIDES]),
        frame=(width + border, length + border),
        caption=f"{100 * length:,.0f} by {100 * width:,.0f} cm",
        marks=_marks(surface, (border - 1.1 * mark_size) / 2),
        mark_size=mark_size,
        handles=handles,
        tracks={"anywhere": list(spots.values()), **tracks},
        invitation="Drag the pegs and holes.",
    )


def _zone(surface: Surface, side: Side) -> Shape:
    near, far = surface.line, surface.half_length
    centre, size = (0, -heading(side) * (near + far) / 2), (2 * surface.half_width, far - near)
    return Shape(centre, size, _ZONE_COLOURS[side])


def _marks(surface: Surface, gap: float) -> list[tuple[str, Point]]:
    """The columns' letters behind A's end, and the rows' numbers along one side."""
    board = surface.board
    every = 1 + max(board.rows, 2 * board.columns) // _MOST_MARKS
    columns = (space_at(column, 1) for column in range(1, board.columns + 1, every))
    rows = (space_at(1, row) for row in range(1, board.rows + 1, every))
    return [
        *((at[0], (surface.centre_of(at)[0], -surface.half_length - gap)) for at in columns),
        *((at[1:], (-surface.half_width - gap, surface.centre_of(at)[1])) for at in rows),
    ]
