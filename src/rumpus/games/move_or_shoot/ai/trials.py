"""Flicks that are only imagined, and what the referee would say of each."""

from dataclasses import dataclass, replace
from functools import lru_cache

from rumpus.bots.search import Rows
from rumpus.core.position import Position
from rumpus.core.sides import Side, other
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
    """Each field has an entry for each flick."""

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
    """A key's verdict does not depend on where the pegs stand, so it outlives a move."""
    return {}


def _judged(batch: FlickBatch, key: Key) -> tuple[bool, ...]:
    before, side = batch.state, batch.side
    after = referee.judge(before, batch.action(key)).state
    scored, conceded = (after.score[each] > before.score[each] for each in (side, other(side)))
    passed = after.phase == "shoot"
    return scored, conceded, passed, not passed and after.ball != "hand"
