"""Finds a good shot by trying many in a simulator."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]

_ROUNDS = 3
_KEPT_SHARE = 0.2


def best_shot(
    propose: Callable[[int], Rows], try_out: Callable[[Rows], Rows], simulations: int
) -> tuple[Rows, float]:
    """The proposal with the best mean value, and that value.

    `try_out` adds fresh wobble to each row and values what came of it. Each round spends the same
    effort on a fifth as many shots, so luck is weeded out from the ones that look best.
    """
    effort = max(simulations // _ROUNDS, 2)
    shots = propose(effort // 2)
    values = np.zeros(len(shots))
    for round_number in range(_ROUNDS):
        if round_number:
            best = np.argsort(-values, kind="stable")[: max(1, int(len(shots) * _KEPT_SHARE))]
            shots = shots[best]
        tries = max(1, effort // len(shots))
        values = try_out(np.repeat(shots, tries, axis=0)).reshape(-1, tries).mean(axis=1)
    return shots[values.argmax()], float(values.max())


def judge_once_each(judge: Callable[[tuple[int, ...]], Any]) -> Callable[[NDArray[Any]], Rows]:
    """Lifts `judge` from one key to an array of keys, and never asks it about a key twice."""
    remembering = cache(judge)
    return lambda keys: np.array([remembering(tuple(key)) for key in keys.tolist()], dtype=float)
