"""The table and its balls, in SI units. docs/physics.md says which figures are published."""

import math
from typing import Annotated, Self

from pydantic import Field, model_validator

from rumpus.core.models import Friction, Length, Model, Number, Restitution, Speed, require_each


class Table(Model):
    length: Length = 3.66
    """Of the bed, between the pockets."""
    width: Length = 0.61
    wall_height: Length = 0.08
    pocket_length: Length = 0.20
    pocket_depth: Length = 0.08
    ball_diameter: Length = 0.05715

    ball_restitution: Restitution = 0.95
    ball_friction: Friction = 0.05
    bed_restitution: Annotated[Number, Field(ge=0, le=0.9)] = 0.5
    sliding_friction: Friction = 0.25
    rolling_friction: Friction = 0.06
    spin_friction: Friction = 0.0127
    wall_restitution: Restitution = 0.6
    back_restitution: Restitution = 0.5
    wall_friction: Friction = 0.2

    rack_distance: Length = 0.30
    """From the pocket to the centre of the X."""
    rack_side: Length = 0.12
    """Of the square that the X's corner balls make."""
    release_depth: Length = 0.30
    """How far from their own pocket a thrower may let go."""
    min_speed: Speed = 0.5
    max_speed: Speed = 8.0

    @property
    def radius(self) -> float:
        return self.ball_diameter / 2

    @property
    def rack_pitch(self) -> float:
        """Between neighbouring balls of a rack."""
        return self.rack_side / math.sqrt(2)

    @model_validator(mode="after")
    def _can_be_played_on(self) -> Self:
        ball, half = self.ball_diameter, self.length / 2
        # The largest overtime rack is four balls wide and four deep.
        rack_reach = 1.5 * self.rack_pitch + self.radius
        least_width = 2 * (rack_reach + ball)
        require_each(
            ("pocket_length", self.pocket_length > ball, "carpetball.short-pocket"),
            ("pocket_depth", self.pocket_depth >= self.radius, "carpetball.under-half-a-ball"),
            ("wall_height", self.wall_height >= self.radius, "carpetball.under-half-a-ball"),
            ("rack_side", self.rack_pitch > ball * 1.001, "carpetball.small-rack"),
            ("width", self.width > least_width, "carpetball.narrow-table"),
            ("rack_distance", self.rack_distance >= rack_reach, "carpetball.rack-at-pocket"),
            ("length", self.rack_distance + rack_reach < half, "carpetball.short-table"),
            ("release_depth", ball <= self.release_depth < half, "carpetball.bad-release-depth"),
            ("min_speed", self.min_speed < self.max_speed, "invalid.speeds-reversed"),
            least_width=least_width,
        )
        return self
