"""The learned value: a small network that gives a node's chances of a win, and of a goal.

The network does not see the score. It gives a few terms, such as what having the ball is worth and
what the pegs yield for each goal to come. The score weighs those, and their sum is the log-odds of
a win. So one network serves a game of any length. scripts/self_play makes its weights.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rumpus.bots.search import Rows
from rumpus.games.move_or_shoot.ai.engine.features import features_of
from rumpus.games.move_or_shoot.ai.engine.field import Field
from rumpus.games.move_or_shoot.ai.engine.nodes import OVER
from rumpus.physics.compiling import Array, inlined, kernel

WEIGHTS = Path(__file__).with_name("weights.npz")
TERMS = 5
"""Of the outputs. One more is the log-odds of a goal."""
_HORIZON = 22
"""The most goals to come that it has learned to plan for."""


class Network(NamedTuple):
    """Three layers. Each has a row for each of its inputs, and a last row for its bias."""

    first: Array
    second: Array
    last: Array


@cache
def trained_network() -> Network:
    with np.load(WEIGHTS) as layers:
        return Network(**layers)


def chances_of(network: Network, field: Field, nodes: Array, side: int) -> tuple[Rows, Rows]:
    """For each node, one side's chance of winning; and the chance that whichever side is to act
    would score before its turn ends, if it flicked."""
    wins, goals = np.zeros((2, len(nodes)))
    hidden = np.empty((len(network), network.first.shape[1]), np.float32)
    _forward(*network, features_of(field, nodes), nodes, side, hidden, wins, goals)
    return wins, goals


@kernel
def weights_of_terms(we_need: int, they_need: int) -> tuple[float, float, float, float, float]:
    """What each term counts for. Skill adds up with the goals to come, and luck as their root."""
    goals = max(we_need + they_need, 1.0)
    luck = goals**0.5
    return (they_need - we_need) / luck, 1 / luck, min(goals, _HORIZON) / 8 / luck, 1 / goals, 0.2


@kernel
def _forward(
    first: Array,
    second: Array,
    last: Array,
    rows: Array,
    nodes: Array,
    side: int,
    hidden: Array,
    wins: Array,
    goals: Array,
) -> None:
    for index in range(len(nodes)):
        node, odds = nodes[index], 0.0
        if node.phase == OVER:
            wins[index] = node.needs[side] == 0
            continue
        _layer(rows[index], first, hidden[0], 0.0)
        _layer(hidden[0], second, hidden[1], 0.0)
        _layer(hidden[1], last, hidden[2], -np.inf)
        weights = weights_of_terms(int(node.needs[node.turn]), int(node.needs[1 - node.turn]))
        for term in range(TERMS):
            odds += hidden[2, term] * weights[term]
        wins[index] = 1 / (1 + np.exp(-odds if node.turn == side else odds))
        goals[index] = 1 / (1 + np.exp(-hidden[2, TERMS]))


@inlined
def _layer(inputs: Array, weights: Array, outputs: Array, least: float) -> None:
    """By hand, since a matrix library's threads and rounding differ from machine to machine."""
    count, width = len(weights) - 1, weights.shape[1]
    for unit in range(width):
        outputs[unit] = weights[count, unit]
    for each in range(count):
        value = inputs[each]
        if value != 0:
            for unit in range(width):
                outputs[unit] += value * weights[each, unit]
    for unit in range(width):
        outputs[unit] = max(outputs[unit], least)
