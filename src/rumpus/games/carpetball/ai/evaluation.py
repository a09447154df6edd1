"""What each imagined throw is worth, to a thrower with some foresight."""

from functools import cache

import numpy as np

from rumpus.bots.search import Rows, blend
from rumpus.core.sides import other, owner
from rumpus.core.simulator import Skill
from rumpus.games.carpetball.ai.leaves import ease
from rumpus.games.carpetball.ai.race import race_between
from rumpus.games.carpetball.rules import referee
from rumpus.games.carpetball.rules.record import WHITE
from rumpus.games.carpetball.rules.state import State
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.physics.compiling import Array
from rumpus.physics.grouping import map_distinct

_OPEN = -1.0
"""In place of a chance of winning that depends on where the balls stand."""
_PRIDE = 1e-4
"""For each ball left standing in a loss, so that a hopeless final throw is still a real try."""


class ThrowWorth:
    """With no foresight, the opposing balls that leave the bed. With some, the lead in balls once
    the referee has spoken. With more, the chance of winning from what the throw leaves."""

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
            self._as_hard_as(count, rests[:, balls], on_bed[:, balls])
            for count, balls in ((theirs, self._theirs), (own, self._own))
        )
        open_chances = 1 - blend(self._race.to_throw, np.column_stack(tuple(counts)))
        return np.where(settled == _OPEN, open_chances, settled)

    def _as_hard_as(self, counts: Rows, places: Rows, standing: Array) -> Rows:
        """Balls that stand well for the thrower count as fewer, but never as none."""
        fewer = counts - ease(self._batch.table, places, standing)
        return np.where(counts > 0, fewer.clip(0.75), 0)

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
