"""Plain ideas about the ball. Each gives a choice, or None where it has nothing to say."""

from collections.abc import Callable

import numpy as np
from peg_tricks import one_capture_ahead, wall

from rumpus import Choice, Match
from rumpus.bots.player import thinking_seed
from rumpus.bots.search import Rows, best_shot
from rumpus.core.sides import heading, other, owner
from rumpus.games.move_or_shoot.rules import referee
from rumpus.games.move_or_shoot.rules.record import ZONE
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.games.move_or_shoot.sim.intents import MAX_LOFT
from rumpus.physics.grouping import map_distinct
from rumpus.physics.releases import AIM, LOFT, SPEED, aims_at

_SIMULATIONS, _CANDIDATES = 12_000, 1500
_WORTH_A_CHIP, _WORTH_A_PASS = 0.05, 0.4
_BESIDE = 1.2
"""In spaces, how far from a peg a ball can be put and still be beside it."""


def park(match: Match) -> Choice | None:
    """Leaves the ball in its own zone, where the other side cannot flick it, and moves at ease."""
    state, side = match.position.state, match.turn
    is_time_up = state.parked + 1 >= (state.rules.parking_limit or np.inf)
    if state.ball not in ("hand", ZONE[side]) or is_time_up:
        return None
    move = one_capture_ahead(match) or wall(match)
    if move and state.ball == "hand":
        softest = match.position.layout.surface.equipment.min_speed
        return Choice("flick", {"speed": softest, "aim": 180})
    return move


def chip(match: Match) -> Choice | None:
    """Jumps the ball over everything at the hole, whenever that has any real chance."""
    if not match.position.state.may_shoot(match.turn):
        return None
    batch, rng = FlickBatch(match.position), np.random.default_rng(thinking_seed(match))
    starts = np.tile((batch.plain["x"], batch.plain["y"]), (_CANDIDATES, 1))
    if batch.area:
        starts[:, 0] = rng.uniform(*batch.area.x, _CANDIDATES)
    flicks = _flicks(batch, starts, np.array([batch.surface.hole_of(other(batch.side))]), rng)
    flicks[:, LOFT] = rng.uniform(10, MAX_LOFT, len(flicks))
    return _best(batch, flicks, lambda scored, _, __: scored, _WORTH_A_CHIP, rng)


def sure_pass(match: Match) -> Choice | None:
    """Puts a ball in hand beside an own peg, and glances it off that toward the hole."""
    state = match.position.state
    if state.ball != "hand":
        return None
    batch, rng = FlickBatch(match.position), np.random.default_rng(thinking_seed(match))
    surface, pitch = batch.surface, batch.surface.equipment.pitch
    own = [surface.centre_of(at) for at, peg in state.peg_on.items() if owner(peg) == batch.side]
    near = [at for at in own if heading(batch.side) * at[1] + surface.line < _BESIDE * pitch]
    if not near:
        return None
    pegs = rng.choice(near, _CANDIDATES)
    starts = pegs + rng.uniform(-1, 1, pegs.shape) * _BESIDE * pitch
    starts = starts.clip(*zip(batch.area.x, batch.area.y, strict=True))
    targets = pegs + rng.normal(0, surface.equipment.ball_diameter, pegs.shape)
    hole = surface.hole_of(other(batch.side))

    def worth(scored: Rows, passed: Rows, rests: Rows) -> Rows:
        return scored + passed * (
            1 - np.linalg.norm(rests - hole, axis=1) / surface.half_length / 2
        )

    return _best(batch, _flicks(batch, starts, targets, rng), worth, _WORTH_A_PASS, rng)


def _flicks(batch: FlickBatch, starts: Rows, targets: Rows, rng: np.random.Generator) -> Rows:
    """Slides at any speed, from those of the starts that are free."""
    flicks = np.zeros((len(starts), len(batch.plain)))
    flicks[:, :2], flicks[:, AIM] = starts, aims_at(starts, targets, heading(batch.side))
    flicks[:, SPEED] = rng.uniform(*batch.ranges["speed"], len(starts))
    return flicks[batch.area.are_free(starts)] if batch.area else flicks


def _best(
    batch: FlickBatch,
    flicks: Rows,
    worth: Callable[[Rows, Rows, Rows], Rows],
    least: float,
    rng: np.random.Generator,
) -> Choice | None:
    """The best of them, if it is worth the least. Worth goes by a goal, a pass and the rest."""

    def result(key: tuple[int, ...]) -> tuple[bool, bool]:
        after = referee.judge(batch.state, batch.action(key)).state
        return after.score[batch.side] > batch.state.score[batch.side], after.phase == "shoot"

    def try_out(tries: Rows) -> Rows:
        keys, rests, _ = batch.run(batch.shaken(tries, 1.0, rng))
        return worth(*map_distinct(result, keys).T, rests[:, 0])

    if not len(flicks):
        return None
    flick, value = best_shot(lambda count: flicks[:count], np.copy, try_out, _SIMULATIONS)
    return Choice("flick", batch.values_of(flick)) if value >= least else None
