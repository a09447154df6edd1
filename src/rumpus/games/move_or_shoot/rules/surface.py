"""The board in metres: x to A's right and y toward B's end, from its centre."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rumpus.core.areas import Area, Obstacle, rounded
from rumpus.core.models import Point
from rumpus.core.sides import SIDES, Side, heading
from rumpus.games.move_or_shoot.rules.board import Board, column_of, row_of, space_at
from rumpus.games.move_or_shoot.rules.equipment import Equipment
from rumpus.games.move_or_shoot.rules.record import ZONE, Face, Lie
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.physics import GRAVITY


@dataclass(frozen=True)
class Surface:
    board: Board
    equipment: Equipment

    @property
    def half_width(self) -> float:
        return (self.board.columns - 1) / 2 * self.equipment.pitch + self.equipment.margin

    @property
    def half_length(self) -> float:
        return (self.board.rows - 1) / 2 * self.equipment.pitch + self.equipment.margin

    @property
    def line(self) -> float:
        """How far each zone's line is from the centre."""
        return round((self.board.rows / 2 - self.board.zone_rows) * self.equipment.pitch, 6)

    def reach(self, side_down: Face) -> float:
        """How far the hardest flick slides. A softer one goes by the square of its speed."""
        equipment = self.equipment
        friction = equipment.flat_friction if side_down == "flat" else equipment.round_friction
        return equipment.max_speed**2 / (2 * GRAVITY * friction)

    def centre_of(self, space: str) -> Point:
        return _centre_of(space, self.board.columns, self.board.rows, self.equipment.pitch)

    @cached_property
    def centres(self) -> dict[str, Point]:
        """Of every space that a peg can stand on."""
        return {space: self.centre_of(space) for space in self.board.neighbours}

    def hole_of(self, side: Side) -> Point:
        return self.centre_of(self.board.hole_of(side))

    def covered_by(self, ball: Point) -> str | None:
        column = round(ball[0] / self.equipment.pitch + (self.board.columns + 1) / 2)
        row = round(ball[1] / self.equipment.pitch + (self.board.rows + 1) / 2)
        space = space_at(min(max(column, 1), self.board.columns), min(max(row, 1), self.board.rows))
        is_near = math.dist(ball, self.centre_of(space)) < self.equipment.covering_distance
        return space if is_near and space in self.board.neighbours else None

    def area(self, lie: Lie, state: State) -> Area:
        """Where the ball can rest in a zone or the field. Opening flicks meet no peg or hole."""
        radius = self.equipment.radius
        x, end = round(self.half_width - radius, 6), round(self.half_length - radius, 6)
        bands = {ZONE["A"]: (-end, 0.0 - self.line), ZONE["B"]: (self.line, end)}
        y = bands[lie] if lie in ("zone_A", "zone_B") else (-self.line, self.line)
        return Area((-x, x), y, () if state.phase == "lag" else self._obstacles(state))

    def usual_place(self, side: Side, state: State) -> Point:
        """Where a ball in hand starts: on the line, facing a gap between two columns."""
        ahead, pitch = heading(side), self.equipment.pitch
        wanted = (ahead * pitch / 2, -ahead * (self.line + self.equipment.radius))
        return self.area(ZONE[side], state).nearest_free(wanted) or wanted

    def _obstacles(self, state: State) -> tuple[Obstacle, ...]:
        equipment = self.equipment
        holes = (
            Obstacle("hole", self.hole_of(side), equipment.hole_diameter / 2 + equipment.radius)
            for side in SIDES
        )
        pegs = (
            Obstacle(
                space,
                self.centre_of(space),
                equipment.shape(self.board.pegs[peg].size).diameter / 2 + equipment.radius,
            )
            for space, peg in state.peg_on.items()
        )
        return (*holes, *pegs)


@lru_cache(maxsize=4096)
def _centre_of(space: str, columns: int, rows: int, pitch: float) -> Point:
    x, y = column_of(space) - (columns + 1) / 2, row_of(space) - (rows + 1) / 2
    return rounded((x * pitch, y * pitch))
