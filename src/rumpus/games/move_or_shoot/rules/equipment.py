"""The board's physical figures, in SI units. All are assumed: see docs/physics.md."""

from functools import partial
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from rumpus.core.models import Friction, Length, Model, Number, Restitution, Speed, require_each
from rumpus.games.move_or_shoot.rules.board import Size


class PegShape(Model):
    diameter: Length
    height: Length
    knock_out_speed: Speed
    """The ball's speed straight at the peg that pops it out."""


def _filling_gaps(standard: PegShape) -> Any:
    """A validator that fills in a peg's other figures, so that one can be changed alone."""
    return BeforeValidator(partial(_filled, standard))


def _filled(standard: PegShape, given: Any) -> Any:
    return dict(standard) | given if isinstance(given, dict) else given


_SMALL = PegShape(diameter=0.010, height=0.016, knock_out_speed=1.3)
_MEDIUM = PegShape(diameter=0.014, height=0.020, knock_out_speed=1.6)
_LARGE = PegShape(diameter=0.018, height=0.024, knock_out_speed=1.9)


class Equipment(Model):
    pitch: Length = 0.055
    """Between neighbouring spaces."""
    margin: Length = 0.045
    """From the outer spaces to the edge."""
    rim_height: Annotated[Number, Field(ge=0, le=0.1)] = 0.0
    """Of a wall around the edge. It bounces the ball as a peg does."""
    ball_diameter: Length = 0.022
    hole_diameter: Length = 0.040
    small: Annotated[PegShape, _filling_gaps(_SMALL)] = _SMALL
    medium: Annotated[PegShape, _filling_gaps(_MEDIUM)] = _MEDIUM
    large: Annotated[PegShape, _filling_gaps(_LARGE)] = _LARGE

    flat_friction: Friction = 0.28
    round_friction: Friction = 0.17
    peg_restitution: Restitution = 0.65
    peg_friction: Friction = 0.1
    board_restitution: Annotated[Number, Field(ge=0, le=0.9)] = 0.3
    flip_speed: Speed = 1.1
    """A knock on a peg or a landing this hard turns the ball over."""
    min_speed: Speed = 0.1
    max_speed: Speed = 2.6

    @property
    def radius(self) -> float:
        return self.ball_diameter / 2

    @property
    def covering_distance(self) -> float:
        """How near the ball must be to cover a space: too near for the widest peg to stand."""
        widest = max(peg.diameter for peg in (self.small, self.medium, self.large))
        return self.radius + widest / 2

    def shape(self, size: Size) -> PegShape:
        return {"small": self.small, "medium": self.medium, "large": self.large}[size]

    @model_validator(mode="after")
    def _can_be_played_on(self) -> Self:
        ball, hole, reach = self.ball_diameter, self.hole_diameter, self.covering_distance
        require_each(
            ("hole_diameter", hole > ball, "move-or-shoot.small-hole"),
            ("pitch", self.pitch > 2 * reach, "move-or-shoot.pegs-too-close"),
            ("pitch", self.pitch > hole / 2 + reach, "move-or-shoot.peg-at-hole"),
            ("margin", self.margin > hole / 2 + ball, "move-or-shoot.narrow-margin"),
            ("min_speed", self.min_speed < self.max_speed, "invalid.speeds-reversed"),
        )
        return self
