"""How likely one side is to score in a turn, among pegs that stand still."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from rumpus.bots.search import Rows, best_of, blend, mean_values
from rumpus.core.position import Position
from rumpus.core.sides import Side, heading, other
from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.levels import PLANNING
from rumpus.games.move_or_shoot.ai.proposals import goal_chances
from rumpus.games.move_or_shoot.rules import referee
from rumpus.games.move_or_shoot.rules.layout import Layout
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.rules.surface import Surface
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.physics.compiling import Array
from rumpus.physics.grouping import map_distinct

Key = tuple[int, ...]


@dataclass(frozen=True)
class Results:
    """What many flicks led to. Each field has an entry for each flick."""

    scored: Array
    conceded: Array
    passed: Array
    left_lying: Array
    """The turn is lost, and the other side plays the ball from where it stopped."""
    rests: Rows


def results_of(batch: FlickBatch, releases: Rows) -> Results:
    state = batch.state
    known = _verdicts((batch.side, batch.pegs, state.rules, state.last_peg, state.parked))

    def verdict(key: Key) -> tuple[bool, ...]:
        if key not in known:
            known[key] = _judged(batch, key)
        return known[key]

    keys, rests, _ = batch.run(releases)
    verdicts = map_distinct(verdict, batch.without_details(keys))
    scored, conceded, passed, left_lying = verdicts.reshape(-1, 4).T > 0
    return Results(scored, conceded, passed, left_lying, rests[:, 0])


def restart_by(side: Side, state: State, surface: Surface) -> FlickBatch:
    """These pegs, with a fresh turn for `side` and the ball in hand."""
    fresh = replace(state.with_ball_in_hand(), turn=side, phase="choose", last_peg=None)
    return FlickBatch(Position(fresh, Layout(surface)))


@lru_cache(maxsize=64)
def _verdicts(circumstances: object) -> dict[Key, tuple[bool, ...]]:
    """The verdicts known so far. They do not depend on where the pegs stand, so outlive a move."""
    return {}


def _judged(batch: FlickBatch, key: Key) -> tuple[bool, ...]:
    before, side = batch.state, batch.side
    after = referee.judge(before, batch.action(key)).state
    scored, conceded = (after.score[each] > before.score[each] for each in (side, other(side)))
    passed = after.phase == "shoot"
    return scored, conceded, passed, not passed and after.ball != "hand"


_MAP_COLUMNS, _MAP_ROWS = 12, 12
_OPENINGS, _TRIES_AN_OPENING = 48, 20
_OPENINGS_COUNTED = 4
"""A restart is worth the mean of this many best openings, so that blocking any one shows."""
_TRIES_A_FINALIST = 200


class Attack:
    """A side's chances of a goal. They depend on pegs and skill, so serve until a peg moves."""

    def __init__(self, batch: FlickBatch, skill: Skill, passes: bool) -> None:
        self._batch, self._skill, self._passes = batch, skill, passes
        surface = batch.surface
        self._corner = np.array([-surface.half_width, -surface.half_length])
        self._cell = np.array(
            [
                2 * surface.half_width / _MAP_COLUMNS,
                (surface.half_length + surface.line) / _MAP_ROWS,
            ]
        )
        self._pass_map = np.zeros((_MAP_COLUMNS, _MAP_ROWS))
        self._variations: dict[object, tuple[FlickBatch, float]] = {}
        # Each round of mapping sees chains that are one pass longer.
        for round_number in range(passes * PLANNING[skill.foresight].passes_chained):
            self._pass_map = self._mapped_passes(np.random.default_rng(round_number))

    def chances_from(self, balls: Rows) -> Rows:
        """The chance of a goal in the turn, with the ball lying at each place."""
        return self._chances_among(self._batch, balls, 1.0)

    @cached_property
    def restart_chance(self) -> float:
        """The chance of a goal in a turn that begins with the ball in hand."""
        rng = np.random.default_rng(1)
        finalists = self._good_openings[: 2 * _OPENINGS_COUNTED]
        means = self._tried(finalists, _TRIES_A_FINALIST, rng)
        return float(means[best_of(means, _OPENINGS_COUNTED)].mean())

    def after_move(self, state: State, balls: Rows) -> tuple[float, Rows]:
        """A quick guess at `restart_chance` and `chances_from` with the pegs of `state`. It sees
        the ways that a move opens or blocks to the hole, but no new pass off the moved peg."""
        pegs = tuple(state.peg_on.items())
        if pegs not in self._variations:
            batch = restart_by(self._batch.side, state, self._batch.surface)
            self._variations[pegs] = batch, self._worth_of_openings(batch) / self._usual_worth
        batch, change = self._variations[pegs]
        return change * self.restart_chance, self._chances_among(batch, balls, change)

    def _chances_among(self, batch: FlickBatch, balls: Rows, pass_scale: float) -> Rows:
        seen_from_own_end = balls * heading(batch.side)
        may_shoot = seen_from_own_end[:, 1] <= batch.surface.line
        by_passing = blend(self._pass_map, (seen_from_own_end - self._corner) / self._cell - 0.5)
        direct = goal_chances(batch, balls, self._skill.shakiness)
        chances: Rows = np.maximum(direct, np.minimum(pass_scale * by_passing, 1) * may_shoot)
        return chances

    def _worth(self, batch: FlickBatch, results: Results, pass_scale: float) -> Rows:
        worth: Rows = results.scored.astype(float)
        if self._passes:
            rests = results.rests[results.passed]
            worth[results.passed] = self._chances_among(batch, rests, pass_scale)
        return worth

    def _tried(self, flicks: Rows, tries: int, rng: np.random.Generator) -> Rows:
        batch, shakiness = self._batch, self._skill.shakiness

        def try_out(rows: Rows) -> Rows:
            return self._worth(batch, results_of(batch, batch.shaken(rows, shakiness, rng)), 1.0)

        return mean_values(flicks, try_out, tries)

    def _mapped_passes(self, rng: np.random.Generator) -> Rows:
        """For the middle of each cell, what its best pass is worth."""
        cells = np.indices((_MAP_COLUMNS, _MAP_ROWS)).reshape(2, -1).T
        spots = (self._corner + (cells + 0.5) * self._cell) * heading(self._batch.side)
        count = max(self._skill.simulations // 250, 8)
        flicks = proposals.passes(self._batch, np.repeat(spots, count, axis=0), rng)
        flicks = flicks.reshape(len(spots), count, -1)
        # The last round has one flick a cell and fresh luck, so its mean is unbiased.
        for tries, kept in ((1, 6), (4, 1), (12, 1)):
            worth = self._tried(flicks.reshape(-1, flicks.shape[2]), tries, rng)
            best = best_of(worth.reshape(len(spots), -1), kept)
            flicks = np.take_along_axis(flicks, best[..., None], axis=1)
        return worth.reshape(_MAP_COLUMNS, _MAP_ROWS)

    @cached_property
    def _good_openings(self) -> Rows:
        """Varied flicks from a restart, best first."""
        batch, rng = self._batch, np.random.default_rng(0)
        flicks = proposals.any_flicks(batch, max(self._skill.simulations // 4, 4 * _OPENINGS), rng)
        for tries, kept in ((2, 4 * _OPENINGS), (8, _OPENINGS), (24, _OPENINGS)):
            flicks = flicks[best_of(self._tried(flicks, tries, rng), kept)]
        return flicks

    @cached_property
    def _openings(self) -> Rows:
        """The good openings, with their wobble drawn once and for all."""
        flicks = np.repeat(self._good_openings, _TRIES_AN_OPENING, axis=0)
        shaken: Rows = self._batch.shaken(flicks, self._skill.shakiness, np.random.default_rng(2))
        return shaken

    @cached_property
    def _usual_worth(self) -> float:
        return max(self._worth_of_openings(self._batch), 1e-3)

    def _worth_of_openings(self, batch: FlickBatch) -> float:
        """What the openings are worth among some pegs. Every set of pegs meets the same luck."""
        worth = self._worth(batch, results_of(batch, self._openings), 0.0)
        means = worth.reshape(-1, _TRIES_AN_OPENING).mean(axis=1)
        return float(means[best_of(means, _OPENINGS_COUNTED)].mean())


@dataclass(frozen=True)
class _Circumstances:
    """A cache key, equal for two positions in which a side's attack is the same."""

    side: Side
    skill: Skill
    passes: bool
    pegs: tuple[tuple[str, str], ...]
    fixed_parts: object
    state: State = field(compare=False)
    surface: Surface = field(compare=False)


def attack_of(side: Side, state: State, surface: Surface, skill: Skill, passes: bool) -> Attack:
    fixed_parts = state.rules, surface.equipment, surface.board.model_dump_json()
    pegs = tuple(state.peg_on.items())
    return _attack(_Circumstances(side, skill, passes, pegs, fixed_parts, state, surface))


@lru_cache(maxsize=128)
def _attack(of: _Circumstances) -> Attack:
    return Attack(restart_by(of.side, of.state, of.surface), of.skill, of.passes)
