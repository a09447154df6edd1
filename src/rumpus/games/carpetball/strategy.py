"""How the computer throws: it tries throws under its own wobble, and keeps the best."""

import numpy as np

from rumpus.bots.search import Rows, best_shot, judge_once_each
from rumpus.core.choices import Choice
from rumpus.core.game import Skill
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.carpetball import referee
from rumpus.games.carpetball.batch import ThrowBatch
from rumpus.games.carpetball.layout import Layout, TablePosition
from rumpus.games.carpetball.state import State
from rumpus.games.carpetball.throw import MAX_AIM, MAX_LOFT, release_area, usual_release
from rumpus.physics.releases import aims_at

_BALL_WORTH = 0.12
"""About what one ball's lead adds to the chance of winning."""
_TRICK_SHARE = 0.15
"""Of the throws that it tries, those with loft; and as many with skid or spin."""


def choose(position: TablePosition, skill: Skill, seed: int) -> Choice:
    state, layout, rng = position.state, position.layout, np.random.default_rng(seed)
    batch = ThrowBatch(position)
    thrower = batch.thrower

    @judge_once_each
    def value_of(key: tuple[int, ...]) -> float:
        verdict = referee.judge(state, batch.action(key))
        return _chance_of_winning(verdict.state, thrower)

    def try_out(releases: Rows) -> Rows:
        keys, _, _ = batch.run(batch.shaken(releases, skill.shakiness, rng))
        return value_of(keys)

    best, _ = best_shot(
        lambda count: _propose(layout, thrower, count, rng), try_out, skill.simulations
    )
    return Choice("throw", batch.values_of(best))


def _chance_of_winning(state: State, side: Side) -> float:
    if state.winner is not None:
        return float(state.winner == side)
    own, theirs = (len(state.standing_of(each)) for each in (side, other(side)))
    if state.phase == "final_throw":
        # The final thrower has to clear every ball at once, and then win the overtime.
        comeback = 0.5 * 0.5 ** max(own, theirs)
        return comeback if state.turn == side else 1 - comeback
    return 0.5 + 0.4 * float(np.tanh((own - theirs) * _BALL_WORTH / 0.4))


def _propose(layout: Layout, thrower: Side, count: int, rng: np.random.Generator) -> Rows:
    """Throws from anywhere that is free, at and around the opposing balls."""
    table, area, usual = layout.table, release_area(layout, thrower), usual_release(layout, thrower)
    spots = np.column_stack((rng.uniform(*area.x, count), rng.uniform(*area.y, count))).round(3)
    is_free = [area.contains(spot) and not area.obstacle_at(spot) for spot in spots.tolist()]
    spots[np.logical_not(is_free)] = usual

    targets = rng.choice([at for ball, at in layout.balls.items() if owner(ball) != thrower], count)
    targets[:, 0] += rng.normal(0, 0.7 * table.radius, count)
    aim = aims_at(spots, targets, heading(thrower)).clip(-MAX_AIM, MAX_AIM).round(2)
    power = rng.uniform(0.25, 1, count)
    speed = (table.max_speed * power).round(2).clip(table.min_speed, table.max_speed)

    def tricks(low: float, high: float, plain: float) -> Rows:
        is_trick = rng.random(count) < _TRICK_SHARE
        return np.where(is_trick, rng.uniform(low, high, count).round(1), plain)

    return np.column_stack(
        (spots, aim, speed, tricks(0, MAX_LOFT, 0), tricks(-1, 1, 1), tricks(-1, 1, 0))
    )
