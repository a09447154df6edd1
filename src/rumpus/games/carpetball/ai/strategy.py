"""How the computer throws: it tries many throws, and keeps the best. See docs/computer.md."""

import numpy as np

from rumpus.bots.search import Rows, best_shots
from rumpus.core.models import Point
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import heading, owner
from rumpus.core.simulator import Analysis, Option, Skill
from rumpus.games.carpetball.ai.evaluation import ThrowWorth, calibrated, formation_worth
from rumpus.games.carpetball.rules.layout import Layout, TablePosition
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.games.carpetball.sim.intents import MAX_AIM, MAX_LOFT, formations, release_area
from rumpus.physics.releases import AIM, SPEED, aims_at

Speeds = tuple[float, float]

SKILLS = {
    "beginner": Skill(shakiness=5.0, simulations=60, foresight=0),
    "regular": Skill(shakiness=3.2, simulations=400, foresight=1),
    "strong": Skill(shakiness=1.8, simulations=1500, foresight=2),
    "expert": Skill(shakiness=1.0, simulations=4000, foresight=3),
}

_SAME_TARGET, _SAME_PLACE = 1.0, 2.0  # ball widths
_SAME_SPEED = 0.15
"""A share of full speed."""


def choose(
    position: TablePosition, skill: Skill, seed: int, speeds: Speeds | None = None
) -> Choice:
    """The best throw or formation found. The studies hold it to some `speeds`."""
    rng = np.random.default_rng(seed)
    if position.state.phase != "place":
        return _best_throws(position, skill, rng, speeds)[0].choice
    if skill.foresight:
        return _best_formations(position, skill)[0].choice
    offered = formations(position)
    return offered[int(rng.integers(len(offered)))]


def analyse(position: TablePosition, skill: Skill, seed: int) -> Analysis:
    """The best few throws or formations. With a foresight under 2, their worths are no chances."""
    if position.state.phase == "place":
        options = _best_formations(position, skill)
    else:
        throws = _best_throws(position, skill, np.random.default_rng(seed))
        options = [Option(choice, calibrated(worth)) for choice, worth in throws]
    return Analysis.of(side_to_act(position.state), options)


def _best_throws(
    position: TablePosition, skill: Skill, rng: np.random.Generator, speeds: Speeds | None = None
) -> list[Option]:
    batch = ThrowBatch(position)
    speeds, worth = speeds or batch.ranges["speed"], ThrowWorth(position.state, batch, skill)
    # Like any beginner, one with no foresight counts on throwing just as it means to.
    imagined_shakiness = skill.shakiness if skill.foresight else 0.0

    def try_out(throws: Rows) -> Rows:
        return worth.of(batch.shaken(throws, imagined_shakiness, rng))

    throws, values = best_shots(
        lambda count: any_throws(position.layout, batch, speeds, count, rng),
        lambda throws: neighbours(throws, speeds, rng),
        try_out,
        skill.simulations,
    )
    return [
        Option(Choice("throw", batch.values_of(throws[index])), values[index])
        for index in _distinct(batch, throws)
    ]


def _distinct(batch: ThrowBatch, throws: Rows) -> list[int]:
    """The throws that a player could tell from every earlier one: by place, line, pace or trick."""
    table, ahead = batch.table, heading(batch.thrower)
    x, y = ahead * throws[:, :2].T
    to_the_rack = table.length / 2 - table.rack_distance - y
    marks = np.column_stack(
        (
            x / (_SAME_PLACE * table.ball_diameter),
            (x + to_the_rack * np.tan(np.radians(throws[:, AIM])))
            / (_SAME_TARGET * table.ball_diameter),
            throws[:, SPEED] / (_SAME_SPEED * table.max_speed),
            throws[:, SPEED + 1 :] / (MAX_LOFT / 4, 1, 1),
        )
    )
    kept: list[int] = []
    for index, mark in enumerate(marks):
        if (np.abs(marks[kept] - mark).max(axis=1) >= 1).all():
            kept.append(index)
    return kept


def _best_formations(position: TablePosition, skill: Skill) -> list[Option]:
    """The hardest to knock down first. Some coincide, as when there is only one ball to stand."""
    shapes: dict[frozenset[Point], Choice] = {}
    for choice in formations(position):
        shapes.setdefault(frozenset(choice.values["places"].values()), choice)
    places = np.array([list(choice.values["places"].values()) for choice in shapes.values()])
    chances = formation_worth(position, places, skill)
    return sorted(map(Option, shapes.values(), chances), key=lambda option: -option.chance)


_TRICK_SHARE = 0.12
"""The share of throws with loft; and as many with skid, and with spin."""
_SURPLUS = 3
_TOO_SLOW = 0.2
"""No throw under this share of full speed is tried, unless nothing else is allowed."""


def any_throws(
    layout: Layout, batch: ThrowBatch, speeds: Speeds, count: int, rng: np.random.Generator
) -> Rows:
    """Throws at and around the opposing balls, and past the thrower's own if that can be done."""
    throws = _aimed_throws(layout, batch, speeds, _SURPLUS * count, rng)
    own = np.array([at for ball, at in layout.balls.items() if owner(ball) == batch.thrower])
    across, along = (heading(batch.thrower) * (own.reshape(-1, 1, 2) - throws[:, :2])).T
    aim = np.radians(throws[:, AIM, None])
    to_the_side = np.abs(across * np.cos(aim) - along * np.sin(aim))
    is_blocked = ((to_the_side < layout.table.ball_diameter) & (along > 0)).any(axis=1)
    return throws[np.argsort(is_blocked, kind="stable")[:count]]


def _aimed_throws(
    layout: Layout, batch: ThrowBatch, speeds: Speeds, count: int, rng: np.random.Generator
) -> Rows:
    table, thrower = layout.table, batch.thrower
    area = release_area(layout, thrower)
    spots = np.column_stack((rng.uniform(*area.x, count), rng.uniform(*area.y, count))).round(3)
    spots[~area.are_free(spots)] = batch.plain["x"], batch.plain["y"]

    targets = rng.choice([at for ball, at in layout.balls.items() if owner(ball) != thrower], count)
    targets[:, 0] += rng.normal(0, 0.6 * table.radius, count)
    aim = aims_at(spots, targets, heading(thrower))
    speed = rng.uniform(np.clip(_TOO_SLOW * table.max_speed, *speeds), speeds[1], count)

    def tricks(low: float, high: float, plain: float) -> Rows:
        is_trick = rng.random(count) < _TRICK_SHARE
        return np.where(is_trick, rng.uniform(low, high, count).round(1), plain)

    throws = (spots, aim, speed, tricks(0, MAX_LOFT, 0), tricks(-1, 1, 1), tricks(-1, 1, 0))
    return _within_limits(np.column_stack(throws), speeds)


def neighbours(throws: Rows, speeds: Speeds, rng: np.random.Generator) -> Rows:
    varied = throws.copy()
    varied[:, AIM] += rng.normal(0, 0.25, len(throws))
    varied[:, SPEED] *= rng.normal(1, 0.12, len(throws))
    return _within_limits(varied, speeds)


def _within_limits(throws: Rows, speeds: Speeds) -> Rows:
    throws[:, AIM] = throws[:, AIM].round(2).clip(-MAX_AIM, MAX_AIM)
    throws[:, SPEED] = throws[:, SPEED].round(2).clip(*speeds)
    return throws
