"""What the side to act makes of a position: both attacks, and the race between them."""

from dataclasses import dataclass

import numpy as np

from rumpus.bots.search import Rows, best_shot
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import Side, heading, other
from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.attack import Attack, attack_of, results_of
from rumpus.games.move_or_shoot.ai.levels import PLANNING, Style
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.physics.compiling import Array

_RATE_LIMITS = (0.04, 0.96)


@dataclass(frozen=True)
class Race:
    """Our chance of winning, in each situation that a turn can end in."""

    our_rate: float
    their_rate: float
    we_scored: float
    they_restart: float
    we_restart: float
    they_scored: float

    @property
    def goal(self) -> float:
        """About what one goal changes."""
        return (self.we_scored - self.they_restart + self.we_restart - self.they_scored) / 2

    def our_turn(self, chance: Array) -> Array:
        """Our chance of winning when our turn has this chance of a goal."""
        return self.they_restart + chance * (self.we_scored - self.they_restart)

    def their_turn(self, chance: Array) -> Array:
        return self.we_restart + chance * (self.they_scored - self.we_restart)


def race(we_need: int, they_need: int, our_rate: float, their_rate: float) -> Race:
    """The race for these goals, if every turn were a restart that scores at its side's rate."""
    low, high = _RATE_LIMITS
    p, q = (min(max(rate, low), high) for rate in (our_rate, their_rate))
    # Both by the goals that we need and then those that they need.
    ours = {(need, 0): 0.0 for need in range(we_need + 1)}
    theirs = {(0, need): 1.0 for need in range(they_need + 1)}
    for us in range(1, we_need + 1):
        for them in range(1, they_need + 1):
            after_our_goal, after_theirs = theirs[us - 1, them], ours[us, them - 1]
            ours[us, them] = (p * after_our_goal + (1 - p) * q * after_theirs) / (p + q - p * q)
            theirs[us, them] = q * after_theirs + (1 - q) * ours[us, them]
    now = we_need, they_need
    we_scored, they_scored = theirs[we_need - 1, they_need], ours[we_need, they_need - 1]
    return Race(p, q, we_scored, theirs[now], ours[now], they_scored)


class Outlook:
    """The worth of each play, as a chance of winning against an opponent who is as skilled."""

    def __init__(self, position: BoardPosition, skill: Skill, style: Style) -> None:
        self.position, self.skill, self.style = position, skill, style
        self.planning = PLANNING[skill.foresight]
        self.state, self.surface = position.state, position.layout.surface
        self.side = side_to_act(self.state)
        self.goals_needed = self._needed_by(self.side), self._needed_by(other(self.side))
        self.ours, self.theirs = self.attacks_among(self.state)
        self.race = self.race_at(self.ours.restart_chance, self.theirs.restart_chance)

    def attacks_among(self, state: State) -> tuple[Attack, Attack]:
        """Our attack and theirs, with the pegs of `state`."""
        ours = attack_of(self.side, state, self.surface, self.skill, self.style.passes)
        return ours, attack_of(other(self.side), state, self.surface, self.skill, passes=True)

    def race_at(self, our_rate: float, their_rate: float) -> Race:
        return race(*self.goals_needed, our_rate, their_rate)

    def best_flick(self, rng: np.random.Generator) -> tuple[Choice, float]:
        batch = FlickBatch(self.position)
        worth = self._lag_worth if batch.is_lag else self._shot_worth
        release, value = best_shot(
            lambda count: proposals.any_flicks(batch, count, rng),
            lambda flicks: proposals.neighbours(batch, flicks, rng),
            lambda flicks: worth(batch, batch.shaken(flicks, self.skill.shakiness, rng)),
            self.skill.simulations,
        )
        return Choice("flick", batch.values_of(release)), value

    def _needed_by(self, side: Side) -> int:
        return min(self.state.rules.goals_to_win - self.state.score[side], self.planning.goals)

    def _lag_worth(self, batch: FlickBatch, releases: Rows) -> Rows:
        _, rests, at_rest = batch.run(releases)
        miss = np.abs(heading(self.side) * rests[:, 0, 1] - self.surface.line)
        return -np.where(at_rest[:, 0], miss, self.surface.half_length)

    def _shot_worth(self, batch: FlickBatch, releases: Rows) -> Rows:
        results, race = results_of(batch, releases), self.race
        passed, lost = results.passed, results.left_lying
        worth = np.full(len(releases), race.they_restart)
        worth[results.scored] = race.we_scored
        worth[results.conceded] = race.they_scored
        if self.style.passes:
            later = self.ours.chances_from(results.rests[passed])
            worth[passed] = self.our_turn(race, self.planning.faith_in_passes * later)
        if self.planning.sees_replies:
            worth[lost] = self.their_turn(race, self.theirs.chances_from(results.rests[lost]))
        return worth

    def our_turn(self, race: Race, chances: Rows) -> Rows:
        """The worth of having the ball where it gives us these chances."""
        # With a poor chance we can still leave them the least that a turn is worth.
        least = (1 - self.planning.least_turn) * race.their_rate
        worth: Rows = race.our_turn(chances.clip(least))
        return worth

    def their_turn(self, race: Race, chances: Rows) -> Rows:
        worth: Rows = race.their_turn(chances.clip(self.planning.least_turn * race.their_rate))
        return worth
