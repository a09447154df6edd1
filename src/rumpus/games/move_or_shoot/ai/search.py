"""The search through the turns to come: alpha-beta over the likeliest moves, and flicks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rumpus.bots.search import Rows, best_of
from rumpus.games.move_or_shoot.ai.engine.field import Field
from rumpus.games.move_or_shoot.ai.engine.network import Network, chances_of
from rumpus.games.move_or_shoot.ai.engine.nodes import CHOOSE, HAND, NONE, OVER, SHOOT
from rumpus.games.move_or_shoot.ai.engine.successors import after_moves
from rumpus.physics.compiling import Array


def handed_over(node: Array) -> Array:
    """The same, but with the other side to choose."""
    after = node.copy()
    after["turn"], after["phase"], after["last_peg"] = 1 - node["turn"], CHOOSE, NONE
    return after


def restart_after(node: Array) -> Array:
    """The same pegs, with the ball in the other side's hand."""
    after = handed_over(node)
    after["lie"], after["covers"], after["flat"], after["parked"] = HAND, NONE, True, 0
    return after


@dataclass(frozen=True)
class Line:
    """A way to go on from a node. Its values are the searching side's chances of winning."""

    node: Array
    value: float
    """At first sight."""
    offset: float = 0.0
    """How far that is from the node's own. A flick has many outcomes, which the network averages,
    and the search goes on from the commonest: a restart by the other side."""


@dataclass(frozen=True)
class Search:
    """A search from one node, for the side that is to act there."""

    network: Network
    field: Field
    root: Array

    @cached_property
    def side(self) -> int:
        return int(self.root["turn"].item())

    def chances(self, nodes: Array) -> Rows:
        return chances_of(self.network, self.field, nodes, self.side)[0]

    def lines_from(self, node: Array) -> tuple[Array, Rows, Line | None]:
        """The node after each move, with its value, and the flick if one is allowed."""
        moves, turn = after_moves(self.field.grid, node), node["turn"].item()
        if turn == self.side and node["phase"].item() == CHOOSE:
            # A threat that has to be taken back is no threat, though it looks like one each time.
            moves = moves.compress(moves["to"] != self.root["at"][0, moves["peg"]])
        if node["phase"].item() not in (CHOOSE, SHOOT) or node["lie"].item() == 1 - turn:
            return moves, self.chances(moves), None
        pair = np.concatenate((node, restart_after(node)))
        pair["phase"][0] = SHOOT
        flick, after = self.chances(pair).tolist()
        return moves, self.chances(moves), Line(pair[1:], flick, flick - after)

    def deepened(
        self, line: Line, widths: Sequence[int], low: float = -np.inf, high: float = np.inf
    ) -> float:
        """A line's value after a look at every reply, and at the best of those as `widths` say.
        A value under `low` or over `high` is only a bound."""
        if line.node["phase"].item() == OVER:
            return line.value
        sign = 1 if line.node["turn"].item() == self.side else -1
        low, high = low - line.offset, high - line.offset
        moves, values, flick = self.lines_from(line.node)
        likeliest = best_of(sign * values, widths[0] if widths else 1)
        replies = [Line(moves[each : each + 1], values[each]) for each in likeliest]
        replies += [flick] if flick else []
        if not replies:
            return line.value
        best = -np.inf
        for reply in sorted(replies, key=lambda reply: -sign * reply.value):
            value = self.deepened(reply, widths[1:], low, high) if widths else reply.value
            best = max(best, sign * value)
            low, high = (max(low, value), high) if sign > 0 else (low, min(high, value))
            if low >= high:
                break
        return sign * best + line.offset
