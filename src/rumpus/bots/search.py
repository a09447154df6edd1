"""Finds a good shot by trying many in a simulator."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]
TryOut = Callable[[Rows], Rows]
"""Adds fresh wobble to each row, and values what came of it."""

_ROUNDS = 4
_KEPT_SHARE = 0.15


def best_shot(
    propose: Callable[[int], Rows], vary: Callable[[Rows], Rows], try_out: TryOut, simulations: int
) -> tuple[Rows, float]:
    """The shot with the best mean value, and that value."""
    shots, values = best_shots(propose, vary, try_out, simulations)
    return shots[0], float(values[0])


def best_shots(
    propose: Callable[[int], Rows], vary: Callable[[Rows], Rows], try_out: TryOut, simulations: int
) -> tuple[Rows, Rows]:
    """The shots that reached the last round and their mean values there, best first.

    Each round spends the same effort on fewer shots, so luck is weeded out from the ones that look
    best. Until the last round, each of those is joined by a neighbour from `vary`.
    """
    effort = max(simulations // _ROUNDS, 2)
    shots = propose(effort // 2)
    for rounds_left in reversed(range(_ROUNDS)):
        values = mean_values(shots, try_out, max(1, effort // len(shots)))
        if rounds_left:
            shots = shots[best_of(values, max(2, int(len(shots) * _KEPT_SHARE)))]
        if rounds_left > 1:
            shots = np.vstack((shots, vary(shots)))
    order = best_of(values, len(values))
    return shots[order], values[order]


def mean_values(shots: Rows, try_out: TryOut, tries: int) -> Rows:
    means: Rows = try_out(np.repeat(shots, tries, axis=0)).reshape(-1, tries).mean(axis=1)
    return means


def best_of(values: Rows, count: int) -> NDArray[np.intp]:
    """The indices of the highest values along the last axis, best first."""
    return np.argsort(-values, kind="stable")[..., :count]


def blend(grid: Rows, places: Rows) -> Rows:
    """The grid's value at each place, between its four nearest cells."""
    places = places.clip(0, np.array(grid.shape) - 1.001)
    (column, row), (across, along) = places.astype(int).T, (places % 1).T
    near = grid[column, row] * (1 - across) + grid[column + 1, row] * across
    far = grid[column, row + 1] * (1 - across) + grid[column + 1, row + 1] * across
    blended: Rows = near + (far - near) * along
    return blended
