"""What the side to act makes of a node: the worth of its moves, and of a flick's outcomes."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rumpus.bots.search import Rows, best_of
from rumpus.core.position import Choice
from rumpus.games.move_or_shoot.ai.engine.features import A_SIDE, features_of
from rumpus.games.move_or_shoot.ai.engine.field import Field
from rumpus.games.move_or_shoot.ai.engine.network import Network, chances_of
from rumpus.games.move_or_shoot.ai.engine.nodes import CHOOSE, HAND, NONE, OVER, SHOOT, choice_for
from rumpus.games.move_or_shoot.ai.levels import Planning
from rumpus.games.move_or_shoot.ai.search import Line, Search, handed_over, restart_after
from rumpus.games.move_or_shoot.ai.styles import PLAIN, Style
from rumpus.games.move_or_shoot.rules.board import Board
from rumpus.physics.compiling import Array

_RASHNESS = 0.7
"""At its boldest, the share that it disregards of the risk of leaving them a good ball."""
_CROWDED = 3000
"""Moves times pegs. Past this it looks only one reply ahead, which bounds its effort."""


class Worth(NamedTuple):
    """What a play is worth to the side that makes it."""

    chance: float
    """Of winning."""
    appeal: float
    """That chance as the level sees it, with its errors and its liking for attack."""
    goal: float = 0.0
    """The chance of a goal in this turn, which counts for less with each pass."""


class Outlook:
    """Two sides that always play safe never score. So on each turn the computer draws how bold to
    be: how much to disregard of what a play gains by leaving the other side a poor ball."""

    def __init__(
        self,
        network: Network,
        field: Field,
        node: Array,
        planning: Planning,
        rng: np.random.Generator,
        style: Style = PLAIN,
    ) -> None:
        self.node, self.side, self.planning, self.rng = node, node["turn"].item(), planning, rng
        self.field, self.search, self.style = field, Search(network, field, node), style
        mood = rng.random()
        self.boldness = planning.least_boldness + (1 - planning.least_boldness) * mood
        self.impatience = planning.impatience + planning.restlessness * mood**8
        marks = np.concatenate((restart_after(node).repeat(2), handed_over(node)))
        marks["needs"][1, self.side] -= 1
        marks["phase"][1] = CHOOSE if marks["needs"][1].all() else OVER
        self.after_a_miss, after_a_goal, left_lying = self.search.chances(marks).tolist()
        self.goal = abs(after_a_goal - self.after_a_miss)
        """What a goal would add to the chance of winning."""
        self.denial = max(left_lying - self.after_a_miss, 0)
        self._deep: dict[bytes, float] = {}
        """The value of each line that has been searched, by where its pegs stand."""

    def moves(self) -> Iterator[tuple[Array, Worth]]:
        """The best few moves or recoveries, each as the node that it leads to."""
        if self.node["phase"] == SHOOT:
            return
        planning, (moves, values, _) = self.planning, self._lines
        errors = self.rng.normal(-self.impatience, planning.misjudgement, len(moves))
        errors += planning.liking_for_cushions * (self._cushions(moves) - self._cushions(self.node))
        if self.style != PLAIN:
            errors += self.style.liking_for_moves(self.seen(moves) - self.seen(self.node))
        errors = errors * self.goal - self.boldness * self.denial
        picked = best_of(values + errors, self._widths[0] if self._widths else 1)
        for each, value in zip(picked, self.searched(moves[picked]).tolist(), strict=True):
            yield moves[each : each + 1], Worth(self.likely(value), value + errors[each])

    def after(self, board: Board, choice: Choice) -> Array:
        """The node that a move or a recovery leads to."""
        moves = self._lines[0]
        return moves[[choice_for(board, self.node, move) == choice for move in moves]]

    def searched(self, moves: Array) -> Rows:
        """The values of the nodes after some moves, to compare with each other and with flicks."""
        (_, firsts, flick), values = self._lines, self.search.chances(moves)
        if not self._widths or not len(moves):
            return values
        lines = (Line(moves[each : each + 1], value) for each, value in enumerate(values))
        deep = np.array([self._deepened(line) for line in lines])
        # The side that looks last seems to gain, so values are kept level with first sight.
        mark, seen = (self._deepened(flick), flick.value) if flick else (deep.max(), firsts.max())
        level: Rows = deep - mark + seen
        return level

    def likely(self, value: float) -> float:
        """The chance of winning after a move of this value. One that saves what a flick would lose
        gains on the flick, and not on the game."""
        _, values, flick = self._lines
        return float(min(max(value, 0), max(values.max(), flick.value if flick else 0)))

    @cached_property
    def _lines(self) -> tuple[Array, Rows, Line | None]:
        return self.search.lines_from(self.node)

    @cached_property
    def _widths(self) -> tuple[int, ...]:
        is_crowded = len(self._lines[0]) * len(self.field.grid.owners) > _CROWDED
        return self.planning.widths[:1] if is_crowded else self.planning.widths

    def _deepened(self, line: Line) -> float:
        key = line.node["at"].tobytes()
        if key not in self._deep:
            self._deep[key] = self.search.deepened(line, self._widths[1:])
        return self._deep[key]

    def seen(self, nodes: Array) -> Array:
        """The features of this side and then of the other, whoever is to act."""
        rows = features_of(self.field, nodes)[:, : 2 * A_SIDE]
        return np.where(nodes["turn"][:, None] == self.side, rows, np.roll(rows, A_SIDE, axis=1))

    def _cushions(self, nodes: Array) -> Rows:
        """How near each node is to having an own peg in the best place to play off."""
        grid, promise = self.field.grid, self.field.chart.cushion_promise[self.side]
        at = nodes["at"][:, : len(grid.owners)]
        counts = (grid.owners == self.side) & (at != NONE)
        best: Rows = (promise[grid.sizes, at] * counts).max(axis=1, initial=0)
        return best

    def outcomes(self, nodes: Array) -> Rows:
        """The worth of the nodes that some flicks led to, with a row for each field of `Worth`."""
        chances, later = chances_of(self.search.network, self.field, nodes, self.side)
        has_scored = nodes["needs"][:, self.side] < self.node["needs"][0, self.side]
        has_passed = nodes["phase"] == SHOOT
        goals = has_scored + has_passed * self.planning.faith_in_passes * later
        # A lost turn may leave them a good ball or a poor one, or a guard knocked out.
        besides = ~(has_scored | has_passed) * (chances - self.after_a_miss)
        is_lying = nodes["lie"] != HAND
        besides *= 1 - np.where(besides > 0, self.boldness, is_lying * _RASHNESS * self.boldness**2)
        return np.array([chances, self.after_a_miss + goals * self.goal + besides, goals])
