"""One position as numbers, by way of its house's arrays."""

from typing import Any

import numpy as np

from rumpus.core.position import Choice, Position
from rumpus.core.sides import SIDES, Side
from rumpus.core.simulator import Array, Arrays


class ArrayEncoding:
    """An `Encoding` that is a batch of one."""

    def __init__(self, arrays: Arrays, position: Position[Any, Any]) -> None:
        self._arrays, self._position, self._games = arrays, position, arrays.row_of(position)
        self.action_count, self.action_size = arrays.action_count, arrays.action_size

    def observation(self, side: Side) -> Array:
        return self._arrays.observations(self._games, np.array([SIDES.index(side)]))[0]

    def mask(self) -> Array:
        return self._arrays.masks(self._games)[0]

    def numbered(self, action: int) -> Choice:
        (play,) = self._arrays.numbered(self._games, np.array([action]))
        return self._arrays.choice_of(self._position, play)

    def described(self, action: Array) -> Choice:
        (play,) = self._arrays.described(self._games, action[None])
        return self._arrays.choice_of(self._position, play)

    def description(self, choice: Choice) -> Array:
        return self._arrays.description(self._position, choice)
