"""The computer's search for a flick. Values are in goals, for the side to act."""

import numpy as np

from rumpus.bots.search import Rows, best_shot, judge_once_each
from rumpus.core.choices import Choice
from rumpus.core.game import Skill
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.move_or_shoot import referee
from rumpus.games.move_or_shoot.batch import FlickBatch
from rumpus.games.move_or_shoot.intents import MAX_LOFT
from rumpus.games.move_or_shoot.layout import BoardPosition
from rumpus.games.move_or_shoot.surface import Surface
from rumpus.physics.releases import aims_at

HAND_WORTH = 0.1
"""About what a turn with the ball in hand is worth."""

_PASS_SHARE, _CHIP_SHARE, _FLIP_SHARE = 0.45, 0.2, 0.08


class FlickSearch:
    def __init__(self, position: BoardPosition, skill: Skill, rng: np.random.Generator) -> None:
        self.batch, self.skill, self.rng = FlickBatch(position), skill, rng
        self.state, self.surface, self.side = position.state, self.batch.surface, self.batch.side
        self._judged = judge_once_each(self._judge)

    def best(self, simulations: int) -> tuple[Choice, float]:
        release, value = best_shot(self._propose, self._try_out, simulations)
        return Choice("flick", self.batch.values_of(release)), value

    def _try_out(self, releases: Rows) -> Rows:
        surface, side, batch = self.surface, self.side, self.batch
        keys, rests, at_rest = batch.run(batch.shaken(releases, self.skill.shakiness, self.rng))
        ball = rests[:, 0]
        if batch.is_lag:
            miss = np.abs(heading(side) * ball[:, 1] - surface.line)
            return -np.where(at_rest[:, 0], miss, surface.half_length)

        goals, keeps_ball, in_hand = self._judged(keys).T
        theirs = np.where(in_hand, HAND_WORTH, threat(surface, other(side), ball))
        values: Rows = goals + np.where(keeps_ball, threat(surface, side, ball), -theirs)
        return values

    def _judge(self, key: tuple[int, ...]) -> tuple[int, bool, bool]:
        before, side = self.state, self.side
        after = referee.judge(before, self.batch.action(key)).state
        scored, conceded = (after.score[each] - before.score[each] for each in (side, other(side)))
        return scored - conceded, after.turn == side, after.ball == "hand"

    def _propose(self, count: int) -> Rows:
        """Shots at the hole, some chipped or flipped, and glancing passes off own pegs."""
        rng, equipment, ahead = self.rng, self.surface.equipment, heading(self.side)
        spots = self._spots(count)
        targets, run_on = self._targets(spots)
        distance = np.hypot(*(targets - spots).T) + run_on

        is_flat, flip = self.state.side_down == "flat", rng.random(count) < _FLIP_SHARE
        reach = np.where(flip != is_flat, self.surface.reach("flat"), self.surface.reach("round"))
        speed = equipment.max_speed * np.sqrt(distance / reach) * rng.uniform(0.97, 1.03, count)
        loft = np.where(rng.random(count) < _CHIP_SHARE, rng.uniform(20, MAX_LOFT, count), 0)
        speed *= np.where(loft > 0, rng.uniform(1, 1.35, count), 1)
        speed = speed.round(3).clip(equipment.min_speed, equipment.max_speed)
        aim = aims_at(spots, targets, ahead).round(2)
        return np.column_stack((spots, aim, speed, loft.round(), flip))

    def _spots(self, count: int) -> Rows:
        area, usual = self.batch.area, (self.batch.plain["x"], self.batch.plain["y"])
        if area is None:
            return np.tile(usual, (count, 1))
        # Mostly near the line, which is nearest to everything worth hitting.
        depth = (area.y[1] - area.y[0]) * self.rng.random(count) ** 3
        y = -heading(self.side) * (self.surface.line + depth)
        spots = np.column_stack((self.rng.uniform(*area.x, count), y)).round(4)
        is_free = [area.contains(spot) and not area.obstacle_at(spot) for spot in spots.tolist()]
        spots[np.logical_not(is_free)] = usual
        return spots

    def _targets(self, spots: Rows) -> tuple[Rows, Rows]:
        """A point to aim at for each spot, and how much further the ball could slide."""
        rng, count, surface = self.rng, len(spots), self.surface
        if self.state.phase == "lag":
            line = np.full(count, heading(self.side) * surface.line)
            return np.column_stack((spots[:, 0], line)), np.zeros(count)

        radius = surface.equipment.radius
        targets = surface.hole_of(other(self.side)) + rng.normal(0, 0.2 * radius, (count, 2))
        run_on = rng.uniform(-radius, 1.5 * radius, count)
        own = [
            surface.centre_of(at)
            for at, peg in self.state.peg_on.items()
            if owner(peg) == self.side
        ]
        if own:
            is_pass = rng.random(count) < _PASS_SHARE
            glance = rng.uniform(-1.7 * radius, 1.7 * radius, (count, 2))
            targets[is_pass] = (rng.choice(own, count) + glance)[is_pass]
            run_on[is_pass] = rng.uniform(0, surface.half_length, count)[is_pass]
        return targets, np.maximum(run_on, -np.hypot(*(targets - spots).T))


def threat(surface: Surface, side: Side, balls: Rows) -> Rows:
    """A rough worth of the turn to `side`, by where the ball lies. Nearer the hole is better."""
    distance = np.hypot(*(balls - surface.hole_of(other(side))).T)
    may_shoot = heading(side) * balls[:, 1] <= surface.line
    worth: Rows = may_shoot * 0.8 * np.exp(-1.45 * distance / surface.half_length)
    return worth
