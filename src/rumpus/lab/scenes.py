"""Scenes of balls on an endless flat bed, for comparing the rolling kernel with other engines."""

import math
from functools import partial
from itertools import combinations
from typing import Annotated, Any, Self

from pydantic import Field, TypeAdapter, model_validator

from rumpus.core.errors import BadInput
from rumpus.core.models import Flag, Friction, Length, Model, Number, problem, validated
from rumpus.core.wording import excerpt
from rumpus.physics import GRAVITY

MAX_BALLS = 100
MAX_SCENES = 10_000

_SLACK = 1e-6
"""Metres of overlap that rounding may explain."""
_FAR = 1e15
"""Metres to the walls, which is further than the limits below let a ball go."""

_Share = Annotated[Number, Field(ge=0, le=1)]
_Place = Annotated[Number, Field(ge=-1e4, le=1e4)]
_Velocity = Annotated[Number, Field(ge=-100, le=100)]
_Spin = Annotated[Number, Field(ge=-1e4, le=1e4)]


class Parameters(Model):
    radius: Length = 0.028575
    mass: Annotated[Number, Field(gt=0)] = 0.17
    """The balls are all alike, so it changes nothing."""
    gravity: Annotated[Number, Field(ge=0.1, le=100)] = GRAVITY
    sliding_friction: Friction = 0.25
    rolling_friction: Friction = 0.06
    spin_friction: _Share = 0.0127
    ball_restitution: _Share = 0.95
    ball_friction: _Share = 0.05
    bed_restitution: Annotated[Number, Field(ge=0, le=0.9)] = 0.5


class Ball(Model):
    position: tuple[_Place, _Place, _Place]
    velocity: tuple[_Velocity, _Velocity, _Velocity] = (0, 0, 0)
    angular_velocity: tuple[_Spin, _Spin, _Spin] = (0, 0, 0)


class Scene(Model):
    name: Annotated[str, Field(max_length=200)]
    balls: Annotated[tuple[Ball, ...], Field(min_length=1, max_length=MAX_BALLS, fail_fast=True)]
    expect: Any = None
    source: Any = None


class Scenes(Model):
    source: Any = None
    planar: Flag = False
    parameters: Parameters = Parameters()
    scenes: Annotated[tuple[Scene, ...], Field(max_length=MAX_SCENES, fail_fast=True)]

    @model_validator(mode="after")
    def _balls_have_room(self) -> Self:
        radius = self.parameters.radius
        for number, scene in enumerate(self.scenes, start=1):
            fault = partial(problem, scene=number, name=scene.name)
            centres = [ball.position for ball in scene.balls]
            for index, (_, _, z) in enumerate(centres):
                if z < radius - _SLACK:
                    raise fault("lab.ball-in-bed", ball=index, least=radius)
                if self.planar and z > radius + _SLACK:
                    raise fault("lab.ball-in-air", ball=index)
            for (one, here), (other, there) in combinations(enumerate(centres), 2):
                if math.dist(here, there) < 2 * radius - _SLACK:
                    raise fault("lab.balls-overlap", balls=(one, other))
        return self


def checked_scenes(document: Any) -> Scenes:
    if not isinstance(document, dict):
        raise BadInput("lab.not-scenes", found=excerpt(document))
    return validated(TypeAdapter(Scenes), document)


def roll_scene(scenes: Scenes, scene: Scene) -> tuple[list[list[int]], list[list[float]]]:
    """The pairs of balls that met, in order, and where each ball stopped."""
    # Imported here, so that a bad file is refused without waiting for Numba.
    from rumpus.physics.rolling import bodies, shots

    walls = dict.fromkeys(("half_length", "half_width", "wall_height", "pocket_length"), _FAR)
    unused = dict.fromkeys(
        ("pocket_depth", "wall_restitution", "back_restitution", "wall_friction"), 0.0
    )
    figures: dict[str, Any] = scenes.parameters.model_dump(exclude={"mass"}) | walls | unused
    starts = [[*ball.position, *ball.velocity, *ball.angular_velocity] for ball in scene.balls]
    if scenes.planar:
        for start in starts:
            start[2] = scenes.parameters.radius
    shot = shots.roll(bodies.Bed(**figures, planar=scenes.planar), starts)
    hits = shot.log[shot.log["event"] == bodies.HIT][["ball", "other"]].tolist()
    rests = shot.balls[["x", "y", "z"]].tolist()
    return [sorted(pair) for pair in hits], [list(at) for at in rests]
