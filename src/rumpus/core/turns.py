"""Turns that take more than one action."""

from rumpus.core.presentation import Status


class MidTurn(Status):
    """The status of a side that is carrying on with its turn, as after a pass."""
