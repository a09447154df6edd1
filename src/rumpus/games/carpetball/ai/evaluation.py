"""What each imagined throw is worth, to a thrower with some foresight."""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from rumpus.bots.calibration import Calibration
from rumpus.bots.search import Rows, blend
from rumpus.core.position import side_to_act
from rumpus.core.sides import other, owner
from rumpus.core.simulator import Skill
from rumpus.games.carpetball.rules import referee
from rumpus.games.carpetball.rules.house_rules import MAX_BALLS
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.rules.record import WHITE
from rumpus.games.carpetball.rules.state import State
from rumpus.games.carpetball.rules.table import Table
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.physics.compiling import Array
from rumpus.physics.grouping import map_distinct

_OPEN = -1.0
"""In place of a chance of winning that depends on where the balls stand."""
_PRIDE = 1e-4
"""For each ball left standing in a loss, so that a hopeless final throw is still a real try."""


class ThrowWorth:
    """What throws are worth. With no foresight, the opposing balls that leave the bed. With some,
    the referee's lead in balls. With more, the chance of winning from what the throw leaves."""

    def __init__(self, state: State, batch: ThrowBatch, skill: Skill) -> None:
        self._state, self._batch, self._foresight = state, batch, skill.foresight
        self._side = batch.thrower
        self._race = race_between(skill.shakiness, state.rules.final_throw)
        owners = np.array([None if ball == WHITE else owner(ball) for ball in batch.balls])
        self._own, self._theirs = owners == self._side, owners == other(self._side)
        self._judged = cache(self._judge)

    def of(self, releases: Rows) -> Rows:
        keys, rests, on_bed = self._batch.run(releases)
        if not self._foresight:
            gone: Rows = (~on_bed[:, self._theirs]).sum(axis=1).astype(float)
            return gone
        settled, own, theirs = map_distinct(self._judged, keys).T
        if self._foresight == 1:
            lead: Rows = own - theirs
            return lead
        counts = (
            _as_hard_as(self._batch.table, count, rests[:, balls], on_bed[:, balls])
            for count, balls in ((theirs, self._theirs), (own, self._own))
        )
        open_chances = 1 - blend(self._race.to_throw, np.column_stack(tuple(counts)))
        return np.where(settled == _OPEN, open_chances, settled)

    def _judge(self, key: tuple[int, ...]) -> tuple[float, int, int]:
        after, side = referee.judge(self._state, self._batch.action(key)).state, self._side
        own, theirs = (len(after.standing_of(each)) for each in (side, other(side)))
        if after.winner is not None:
            return (1.0, own, 0) if after.winner == side else (-_PRIDE * theirs, 0, theirs)
        if after.overtime > self._state.overtime:
            # It counts as every opposing ball down, though they are racked again.
            return 1 - self._race.overtime_starter, len(self._state.standing_of(side)), 0
        if after.turn == side:
            return float(self._race.to_throw[own, theirs]), own, theirs
        return _OPEN, own, theirs


CALIBRATION = Calibration(0.81, -0.08)
"""A throw's worth is too sure, and flatters the thrower, since the race expects less of the reply
than a search finds."""


def formation_worth(position: TablePosition, places: Rows, skill: Skill) -> Rows:
    """The chance of winning for the side that is setting up, with each row of places."""
    state, table, side = position.state, position.layout.table, side_to_act(position.state)
    theirs = [position.layout.balls[ball] for ball in state.standing_of(other(side))]
    own_counts, their_counts = (
        _as_hard_as(table, np.full(len(each), each.shape[1]), each, np.ones(each.shape[:2], bool))
        for each in (places, np.tile(theirs, (len(places), 1, 1)))
    )
    to_throw = race_between(skill.shakiness, state.rules.final_throw).to_throw
    if side == state.opener:
        return blend(to_throw, np.column_stack((own_counts, their_counts)))
    return 1 - blend(to_throw, np.column_stack((their_counts, own_counts)))


def _as_hard_as(table: Table, counts: Rows, places: Rows, standing: Array) -> Rows:
    """Counts of balls, lowered where they stand well for the thrower, but never to none."""
    fewer = counts - ease(table, places, standing)
    return np.where(counts > 0, fewer.clip(0.75), 0)


WEIGHTS = np.array([0.56, -0.09])
"""The weights of `features`, in balls that the next throw downs. From benchmarks/fit_leaves.py."""

_BUNCHED = 2.5  # ball widths


def features(table: Table, places: Rows, standing: Array) -> Rows:
    """For each row of balls: how bunched they are, and how far from a pocket."""
    gaps = (places[:, :, None] - places[:, None]) / table.ball_diameter
    pairs = np.triu(standing[:, :, None] & standing[:, None], 1)
    bunched = np.exp(-(gaps**2).sum(axis=-1) / _BUNCHED**2)
    count = standing.sum(axis=1).clip(1)
    from_pocket = (table.length / 2 - np.abs(places[..., 1]) - table.rack_distance) * standing
    sums = (bunched * pairs).sum(axis=(1, 2)), from_pocket.sum(axis=1)
    means: Rows = np.column_stack(sums) / count[:, None]
    return means


def ease(table: Table, places: Rows, standing: Array) -> Rows:
    """How many more the next throw will down than it would of balls that stand well apart."""
    balls: Rows = features(table, places, standing) @ WEIGHTS
    return balls


_HIT_RATE = 0.93
"""How often a person's wobble lets a well-chosen throw down a lone ball."""
_FURTHER_BALL_RATE = 0.24
"""Once one ball is down, the chance of each other."""
_SWEEPS = 120


@dataclass(frozen=True)
class Race:
    to_throw: Rows
    """For the side about to throw, by its own balls and then the other side's."""

    @property
    def overtime_starter(self) -> float:
        return float(self.to_throw[1, 1])


@cache
def race_between(shakiness: float, final_throw: str) -> Race:
    """The chances of winning. Row 0 is the final throw, which has to tie and then win overtime."""
    size = MAX_BALLS + 1
    left = np.array([_balls_left(standing, shakiness) for standing in range(size)])
    chances = np.full((size, size), 0.5)
    for _ in range(_SWEEPS):
        chances[0] = _clearing(left, final_throw) * (1 - chances[1, 1])
        chances[1:, 0] = 1 - chances[0, 1:]
        chances[1:, 1:] = (1 - chances.T[1:]) @ left[1:].T
    return Race(chances)


def _clearing(left: Rows, final_throw: str) -> Rows:
    """The chance that a side with no balls ties, by the number that it has to down."""
    if final_throw != "while-downing":
        return left[:, 0] * (final_throw == "one")
    chances = left[:, 0].copy()
    for standing in range(1, len(left)):
        chances[standing] = left[standing, :standing] @ chances[:standing]
    return chances


def _balls_left(standing: int, shakiness: float) -> Rows:
    """The chance of each number of balls being left after one throw at this many."""
    left = np.zeros(MAX_BALLS + 1)
    # More balls make a wider target.
    miss = (1 - _HIT_RATE / shakiness**0.6) ** (standing**0.6)
    left[standing], rate = miss, _FURTHER_BALL_RATE
    for further in range(standing):
        spared = standing - 1 - further
        left[spared] = (
            (1 - miss) * comb(standing - 1, further) * rate**further * (1 - rate) ** spared
        )
    return left
