"""How the computer chooses among its flicks and its moves. See docs/computer.md."""

from functools import cached_property

import numpy as np

from rumpus.bots.calibration import Calibration
from rumpus.bots.search import Rows, TryOut, best_shots
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import heading
from rumpus.core.simulator import TRIES, Analysis, Option, Skill
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.engine.field import field_of
from rumpus.games.move_or_shoot.ai.engine.network import Network, trained_network
from rumpus.games.move_or_shoot.ai.engine.nodes import choice_for, node_of
from rumpus.games.move_or_shoot.ai.engine.successors import after_flicks
from rumpus.games.move_or_shoot.ai.levels import Planning, planning_for
from rumpus.games.move_or_shoot.ai.outlook import Outlook, Worth
from rumpus.games.move_or_shoot.ai.styles import style_for_a_turn
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.physics.compiling import Array
from rumpus.physics.flicking.shots import flick_many
from rumpus.physics.releases import AIM

Play = tuple[Choice, Worth]

CALIBRATION = Calibration(1.36)
"""The network is not sure enough of a lead. There is no shift, since the two sides' chances of
one position have to add up to 1."""

_STILL_OPEN = 3, 3
"""The goals to go that it plays for in a game which is as good as decided."""


def choose(position: BoardPosition, skill: Skill, seed: int) -> Choice:
    return Turn(position, skill, seed).plays()[0][0]


def analyse(position: BoardPosition, skill: Skill, seed: int) -> Analysis:
    """The computer's own choice leads, so a tamer one is never rated above it."""
    turn = Turn(position, skill, seed)
    chances = [(choice, turn.chance_after(choice, worth)) for choice, worth in turn.plays()]
    options = (Option(choice, min(chance, chances[0][1])) for choice, chance in chances)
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
        node = node_of(self.position)
        if is_decided(node):
            node["needs"] = _STILL_OPEN
        style = style_for_a_turn(self.skill, self.rng)
        return Outlook(self.network, field, node, self.planning, self.rng, style)

    @cached_property
    def batch(self) -> FlickBatch:
        return FlickBatch(self.position)

    def plays(self) -> list[Play]:
        """The best few, beginning with the one that it would make."""
        state = self.position.state
        if state.phase == "lag":
            # Left unrated, so that an opening need not wait for the engine to be compiled.
            return [(self._choice(each), Worth(0.5, 0.5)) for each in self._best(self.nearness)]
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

    def nearness(self, releases: Rows) -> Rows:
        """Minus how far from the line each opening flick stops, with fresh wobble."""
        batch, surface = self.batch, self.batch.surface
        _, rests, at_rest = batch.run(batch.shaken(releases, self.skill.shakiness, self.rng))
        miss = np.abs(heading(batch.side) * rests[:, 0, 1] - surface.line)
        return -np.where(at_rest[:, 0], miss, surface.half_length)

    def chance_within(self, mark: float | None, opening: Choice) -> float:
        """How often an opening flick stops this near the line or, with None, on the board."""
        tries = np.array([list(opening.values.values())] * TRIES, float)
        limit = self.batch.surface.half_length if mark is None else mark
        return float((-self.nearness(tries) < limit).mean())

    def chance_after(self, choice: Choice, worth: Worth) -> float:
        """The chance of winning that one of its plays leaves."""
        state = self.position.state
        if state.phase != "lag":
            is_settled = is_decided(node_of(self.position))
            return CALIBRATION.chance_of(self._as_it_stands() if is_settled else worth.chance)
        is_second = self.outlook.side
        starts = self.chance_within(state.lag_to_beat, choice) if is_second else 0.5
        return self.chance_from_the_start(starts)

    def chance_from_the_start(self, starts: float) -> float:
        """The chance of winning, for an opening flick with this chance of winning the start."""
        first, second = map(
            CALIBRATION.chance_of, (self._as_it_stands(), self.outlook.after_a_miss)
        )
        return float(starts * first + (1 - starts) * second)

    def _as_it_stands(self) -> float:
        return float(self.outlook.search.chances(node_of(self.position)).item())

    def _flicks(self) -> list[Play]:
        flicks = self._best(lambda releases: self._worths(releases)[1])
        # Tried again, since the tries that picked them were lucky.
        fresh = self._worths(flicks.repeat(self.skill.simulations // 16, 0))
        means = fresh.reshape(len(fresh), len(flicks), -1).mean(axis=2).T.tolist()
        return [(self._choice(one), Worth(*mean)) for one, mean in zip(flicks, means, strict=True)]

    def _worths(self, releases: Rows) -> Rows:
        """One try of each release, with a row for each field of `Worth`."""
        outlook, nodes = self.outlook, self.tried(releases)
        worths = outlook.outcomes(nodes)
        worths[1] += outlook.goal * outlook.style.liking_for_flicks(outlook.node, releases, nodes)
        return worths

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


def is_decided(node: Array) -> bool:
    """Whether the lead is so great that no play changes the odds. It never is in a game to 11."""
    needs = node["needs"][0]
    return bool(abs(needs[0] - needs[1]) > 3.5 * needs.sum() ** 0.5)
