"""The two sides of a match. A side is one person or a team."""

from collections.abc import Mapping
from typing import Literal

Side = Literal["A", "B"]
Names = Mapping[Side, str]

SIDES: tuple[Side, Side] = ("A", "B")


def other(side: Side) -> Side:
    return "B" if side == "A" else "A"


def owner(piece: str) -> Side:
    """The side of a ball or peg, which is the first letter of its name."""
    return "A" if piece[0] == "A" else "B"


def heading(side: Side) -> int:
    """The sign of y toward the opposing end. A plays from negative y."""
    return 1 if side == "A" else -1
