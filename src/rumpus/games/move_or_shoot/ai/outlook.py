"""What the side to act makes of a position: both attacks, and the race between them."""

import numpy as np

from rumpus.bots.search import Rows, best_shot
from rumpus.core.choices import Choice
from rumpus.core.position import side_to_act
from rumpus.core.sides import Side, heading, other
from rumpus.core.simulator import Skill
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.attack import Attack, attack_of
from rumpus.games.move_or_shoot.ai.levels import PLANNING, Style
from rumpus.games.move_or_shoot.ai.race import Race, race
from rumpus.games.move_or_shoot.ai.trials import results_of
from rumpus.games.move_or_shoot.rules.layout import BoardPosition
from rumpus.games.move_or_shoot.rules.state import State
from rumpus.games.move_or_shoot.sim.batch import FlickBatch


class Outlook:
    """Values are chances of winning. The opponent is taken to be as skilled."""

    def __init__(self, position: BoardPosition, skill: Skill, style: Style) -> None:
        self.position, self.skill, self.style = position, skill, style
        self.planning = PLANNING[skill.foresight]
        self.state, self.surface = position.state, position.layout.surface
        self.side = side_to_act(self.state)
        self.goals_needed = self._needed_by(self.side), self._needed_by(other(self.side))
        self.ours, self.theirs = self.attacks_among(self.state)
        self.race = self.race_at(self.ours.restart_chance, self.theirs.restart_chance)

    def attacks_among(self, state: State) -> tuple[Attack, Attack]:
        """Ours and theirs, with the pegs of `state`."""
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
