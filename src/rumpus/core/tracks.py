"""Motion, as something to watch."""

from dataclasses import dataclass

Frame = tuple[float, float, float, float, float, float, float, float]
"""Seconds; x, y and z in metres; and the turn since the start as a quaternion x, y, z, w."""


@dataclass(frozen=True)
class Track:
    """The path of one ball or peg. Straight lines between its frames are close enough."""

    piece: str
    frames: list[Frame]
