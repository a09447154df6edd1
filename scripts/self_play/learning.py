"""Temporal-difference learning: from the steps of games to examples, and from those to weights."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from games import Step

from rumpus.games.move_or_shoot.ai.engine import features as seen
from rumpus.games.move_or_shoot.ai.engine.features import FEATURES, features_of
from rumpus.games.move_or_shoot.ai.engine.field import Field
from rumpus.games.move_or_shoot.ai.engine.network import (
    TERMS,
    Network,
    chances_of,
    weights_of_terms,
)
from rumpus.games.move_or_shoot.ai.engine.nodes import SHOOT

WIDTHS = FEATURES, 64, 32, TERMS + 1
TRACE = 0.85
"""The λ of TD(λ): how much of each later surprise is passed back to a position."""


class Examples(NamedTuple):
    """Positions, and what they turned out to be worth to the side to act."""

    features: np.ndarray
    weights_of_terms: np.ndarray
    wins: np.ndarray
    goals: np.ndarray


def lessons_of(network: Network, field: Field, steps: list[Step]) -> Examples:
    """A surprise is how far a look ahead differs from first sight. Each position is taught what its
    own look ahead found, and a share of the surprises that followed."""
    nodes = np.concatenate([step.node for step in steps])
    best, flicks, goals = np.array([(s.best.chance, s.flick.chance, s.flick.goal) for s in steps]).T
    wins_at_sight, goals_at_sight = chances_of(network, field, nodes, side=0)
    surprises, later = abs(nodes["turn"] - best) - wins_at_sight, np.zeros(len(nodes))
    for index in reversed(range(len(nodes) - 1)):
        after = index + 1
        later[index] = TRACE * (surprises[after] + later[after]) * (not steps[index].is_whim)
        if nodes["phase"][after] == SHOOT:
            goals[index] += TRACE * (goals[after] - goals_at_sight[after])
    later *= 1 - 2 * nodes["turn"]

    # The worth of a flick alone is learned as that of a turn in which no move is allowed.
    had_both = ~np.isnan(flicks) & (nodes["phase"] != SHOOT)
    flicking = nodes[had_both]
    flicking["phase"] = SHOOT
    nodes = np.concatenate((nodes, flicking))
    wins = np.concatenate((best + later, (flicks + later)[had_both])).clip(0, 1)
    needs = np.where(nodes["turn"][:, None], nodes["needs"][:, ::-1], nodes["needs"]).tolist()
    weights = [weights_of_terms(*each) for each in needs]
    found = features_of(field, nodes), weights, wins, [*goals, *goals[had_both]]
    return Examples(*map(np.float32, found))


def joined(examples: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*examples, strict=True)))


def first_network(rng: np.random.Generator) -> Network:
    """A rule of thumb, so that the first games go somewhere. Its first two units carry two sums,
    lifted well above zero: the ball's worth and the pegs'. The other units are noise."""
    first, second, last = (
        rng.normal(0, (1 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise(WIDTHS)
    )
    first[:, :2], second[:, :2], second[:2], last[:] = 0, 0, 0, last / 100
    first[seen.AT_ONCE, 0], first[seen.PASS_AND_FINISH, 0] = 1, 0.4
    pegs = [seen.RESTART, seen.GUARDS, seen.CUSHIONS, *range(seen.SMALL, seen.SMALL + 3)]
    first[pegs, 1] = 1, 0.3, 0.4, 0.15, 0.15, 0.15
    first[np.add(pegs, seen.A_SIDE), 1] = -first[pegs, 1]
    first[-1, 1], second[0, 0], second[1, 1] = 1.5, 1, 1
    last[0, 1], last[1, 2], last[-1, :3] = 1.5, 6, (1.5, 0, -9)
    last[0, TERMS], last[-1, TERMS] = 5, -2.5
    return Network(first, second, last)


def gradients(network: Network, examples: Examples) -> list[np.ndarray]:
    """Of the cross-entropy, weighted up in lopsided games so that those are still played well."""
    signal, weights, inputs = examples.features, examples.weights_of_terms, []
    for layer in network:
        inputs.append(np.column_stack((signal, np.ones(len(signal), np.float32))))
        outputs = inputs[-1] @ layer
        signal = outputs.clip(0)
    wins = 1 / (1 + np.exp(-(outputs[:, :TERMS] * weights).sum(axis=1)))
    goals = 1 / (1 + np.exp(-outputs[:, TERMS]))
    errors = (wins - examples.wins) / np.sqrt(0.02 + wins * (1 - wins))
    blame = np.column_stack(
        (errors[:, None] * weights, 0.4 * np.nan_to_num(goals - examples.goals))
    )
    found = []
    for layer, given in zip(network[::-1], inputs[::-1], strict=True):
        found.append(given.T @ blame)
        blame = (blame @ layer[:-1].T) * (given[:, :-1] > 0)
    return found[::-1]


def fitted(
    network: Network, examples: Examples, rate: float, steps: int, rng: np.random.Generator
) -> Network:
    """The network after some steps of Adam, with a rate that falls to nothing."""
    network = Network(*(layer.copy() for layer in network))
    means, squares = ([np.zeros_like(layer) for layer in network] for _ in range(2))
    for step in range(1, steps + 1):
        batch = rng.integers(len(examples[0]), size=512)
        found = gradients(network, Examples(*(each[batch] for each in examples)))
        pace = rate * min(step / 50, 1 - step / steps)
        for layer, gradient, mean, square in zip(network, found, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += max(0.005, 1 / step) * (gradient**2 - square)
            layer -= pace * (mean / (np.sqrt(square) + 1e-8) + 0.01 * layer)
    return network
