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
        ball = self.ball_diameter
        # The largest overtime rack is four balls wide and four deep.
        rack_reach = 1.5 * self.rack_pitch + self.radius
        least_width = 2 * (rack_reach + ball)
        require_each(
            (self.pocket_length > ball, "pocket_length should be more than ball_diameter"),
            (self.pocket_depth >= self.radius, "pocket_depth should be at least half a ball"),
            (self.wall_height >= self.radius, "wall_height should be at least half a ball"),
            (self.rack_pitch > ball * 1.001, "rack_side is too small for five balls"),
            (self.width > least_width, f"width should be over {least_width:.2f}, for the racks"),
            (self.rack_distance >= rack_reach, "rack_distance leaves no room for an overtime rack"),
            (self.rack_distance + rack_reach < self.length / 2, "length is too short for racks"),
            (ball <= self.release_depth < self.length / 2, "release_depth should lie between "
                "ball_diameter and half of length"),
            (self.min_speed < self.max_speed, "min_speed should be less than max_speed"),
        )  # fmt: skip
        return self
