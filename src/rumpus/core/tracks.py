"""Motion, as something to watch."""

from dataclasses import dataclass
from typing import Literal

Frame = tuple[float, float, float, float, float, float, float, float]
"""Seconds; x, y and z in metres; and the turn since the start as a quaternion x, y, z, w."""


@dataclass(frozen=True)
class Knock:
    """A contact that can be heard."""

    time: float
    speed: float
    """By how much it changed the velocity, in metres a second."""
    on: Literal["piece", "wall", "floor"]
    """Another piece that moves, something upright that does not, or what is underneath."""


@dataclass(frozen=True)
class Track:
    """The path of one ball or peg. Straight lines between its frames are close enough."""

    piece: str
    frames: list[Frame]
    knocks: list[Knock]
