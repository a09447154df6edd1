"""How the computer chooses among its flicks and its moves. See docs/computer.md."""

from functools import cached_property

import numpy as np

from rumpus.bots.search import Rows, TryOut, best_shots
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import heading
from rumpus.core.simulator import Analysis, Option, Skill
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.engine.field import field_of
from rumpus.games.move_or_shoot.ai.engine.network import Network, trained_network
from rumpus.games.move_or_shoot.ai.engine.nodes import choice_for, node_of
from rumpus.games.move_or_shoot.ai.engine.successors import after_flicks
from rumpus.games.move_or_shoot.ai.levels import Planning, planning_for
from rumpus.games.move_or_shoot.ai.outlook import Outlook, Worth
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.physics.compiling import Array
from rumpus.physics.flicking.shots import flick_many
from rumpus.physics.releases import AIM

Play = tuple[Choice, Worth]


def choose(position: BoardPosition, skill: Skill, seed: int) -> Choice:
    return Turn(position, skill, seed).plays()[0][0]


def analyse(position: BoardPosition, skill: Skill, seed: int) -> Analysis:
    """The computer's own choice leads, so a tamer one is never rated above it."""
    plays = Turn(position, skill, seed).plays()
    options = (Option(choice, min(worth.chance, plays[0][1].chance)) for choice, worth in plays)
    return Analysis.of(side_to_act(position.state), options)


class Turn:
    """The computer's thinking about one position. Studies and self-play give it other `planning`,
    or another `network`."""

    def __init__(
        self,
        position: BoardPosition,
        skill: Skill,
        seed: int,
        planning: Planning | None = None,
        network: Network | None = None,
    ) -> None:
        self.position, self.skill, self.rng = position, skill, np.random.default_rng(seed)
        self.planning = planning or planning_for(skill, position.state.rules)
        self.network = network or trained_network()

    @cached_property
    def outlook(self) -> Outlook:
        field = field_of(self.position.layout.surface, self.position.state.rules)
        return Outlook(self.network, field, node_of(self.position), self.planning, self.rng)

    @cached_property
    def batch(self) -> FlickBatch:
        return FlickBatch(self.position)

    def plays(self) -> list[Play]:
        """The best few, beginning with the one that it would make."""
        state = self.position.state
        if state.phase == "lag":
            # The start is worth too little to tell these apart.
            return [(self._choice(each), Worth(0.5, 0.5)) for each in self._best(self._nearness)]
        node, moves = self.outlook.node, self.outlook.moves()
        plays = [(choice_for(state.board, node, after), worth) for after, worth in moves]
        if state.phase != "recover" and state.may_shoot(side_to_act(state)):
            plays += self._flicks()
        return sorted(plays, key=lambda play: -play[1].appeal)

    def tried(self, releases: Rows) -> Array:
        """The node that each release leads to, with fresh wobble."""
        batch, outlook = self.batch, self.outlook
        shaken = batch.shaken(releases, self.skill.shakiness, self.rng)
        discs, is_forward = flick_many(batch.scene, batch.starts(shaken)), abs(shaken[:, AIM]) < 90
        return after_flicks(outlook.field.grid, outlook.node, discs, is_forward)

    def _flicks(self) -> list[Play]:
        flicks = self._best(lambda releases: self.outlook.outcomes(self.tried(releases))[1])
        # Tried again, since the tries that picked them were lucky.
        fresh = self.outlook.outcomes(self.tried(flicks.repeat(self.skill.simulations // 16, 0)))
        means = fresh.reshape(len(fresh), len(flicks), -1).mean(axis=2).T.tolist()
        return [(self._choice(one), Worth(*mean)) for one, mean in zip(flicks, means, strict=True)]

    def _nearness(self, releases: Rows) -> Rows:
        batch, surface = self.batch, self.batch.surface
        _, rests, at_rest = batch.run(batch.shaken(releases, self.skill.shakiness, self.rng))
        miss = np.abs(heading(batch.side) * rests[:, 0, 1] - surface.line)
        return -np.where(at_rest[:, 0], miss, surface.half_length)

    def _best(self, try_out: TryOut) -> Rows:
        """The best flick found, and the next best that is not much the same."""
        flicks, _ = best_shots(
            lambda count: proposals.any_flicks(self.batch, count, self.rng),
            lambda flicks: proposals.neighbours(self.batch, flicks, self.rng),
            try_out,
            self.skill.simulations,
        )
        return flicks[[0, *np.flatnonzero(proposals.are_unlike(flicks, flicks[0]))[:1]]]

    def _choice(self, release: Rows) -> Choice:
        return Choice("flick", self.batch.values_of(release))
