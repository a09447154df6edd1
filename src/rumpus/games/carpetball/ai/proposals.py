"""Throws that might be worth trying, within a style."""

import numpy as np

from rumpus.bots.search import Rows
from rumpus.core.sides import heading, owner
from rumpus.games.carpetball.ai.styles import Span, Style
from rumpus.games.carpetball.rules.layout import Layout
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.games.carpetball.sim.intents import MAX_AIM, MAX_LOFT, release_area
from rumpus.physics.releases import AIM, SPEED, aims_at

_TRICK_SHARE = 0.12
"""The share of throws with loft; and as many with skid, and with spin."""
_SURPLUS = 3
_TOO_SLOW = 0.2
"""No throw under this share of full speed is tried, unless nothing else is allowed."""
_BANK_WIDENING = 1.5, 3.0
"""A wall sends a ball off flatter than a mirror would, so the target's image is further out."""


def any_throws(
    layout: Layout, batch: ThrowBatch, style: Style, count: int, rng: np.random.Generator
) -> Rows:
    """Throws at and around the opposing balls, and past the thrower's own if that can be done."""
    throws = _aimed_throws(layout, batch, style, _SURPLUS * count, rng)
    own = np.array([at for ball, at in layout.balls.items() if owner(ball) == batch.thrower])
    across, along = (heading(batch.thrower) * (own.reshape(-1, 1, 2) - throws[:, :2])).T
    aim = np.radians(throws[:, AIM, None])
    to_the_side = np.abs(across * np.cos(aim) - along * np.sin(aim))
    is_blocked = ((to_the_side < layout.table.ball_diameter) & (along > 0)).any(axis=1)
    return throws[np.argsort(is_blocked, kind="stable")[:count]]


def neighbours(batch: ThrowBatch, style: Style, throws: Rows, rng: np.random.Generator) -> Rows:
    varied = throws.copy()
    varied[:, AIM] += rng.normal(0, 0.25, len(throws))
    varied[:, SPEED] *= rng.normal(1, 0.12, len(throws))
    return _within_limits(varied, _speeds(batch, style))


def _aimed_throws(
    layout: Layout, batch: ThrowBatch, style: Style, count: int, rng: np.random.Generator
) -> Rows:
    table, thrower, speeds = layout.table, batch.thrower, _speeds(batch, style)
    area = release_area(layout, thrower)
    spots = np.column_stack((rng.uniform(*area.x, count), rng.uniform(*area.y, count))).round(3)
    if style.is_from_the_wing:
        spots[:, 0] = np.copysign(round(area.x[1] - table.radius, 3), spots[:, 0])
    spots[~area.are_free(spots)] = batch.plain["x"], batch.plain["y"]

    targets = rng.choice([at for ball, at in layout.balls.items() if owner(ball) != thrower], count)
    targets[:, 0] += rng.normal(0, 0.6 * table.radius, count)
    if style.is_banked:
        # Off the further wall, so that nobody could take it for a straight throw.
        walls = np.copysign(area.x[1], -spots[:, 0])
        targets[:, 0] = walls + (walls - targets[:, 0]) * rng.uniform(*_BANK_WIDENING, count)
    aim = aims_at(spots, targets, heading(thrower))
    speed = rng.uniform(np.clip(_TOO_SLOW * table.max_speed, *speeds), speeds[1], count)

    def tricks(low: float, high: float, plain: float) -> Rows:
        is_trick = rng.random(count) < _TRICK_SHARE
        return np.where(is_trick, rng.uniform(low, high, count).round(1), plain)

    loft = rng.uniform(*style.loft, count).round(1) if style.loft else tricks(0, MAX_LOFT, 0)
    roll = tricks(-1, 1, 1) if style.roll is None else np.full(count, style.roll)
    throws = np.column_stack((spots, aim, speed, loft, roll, tricks(-1, 1, 0)))
    return _within_limits(throws, speeds)


def _speeds(batch: ThrowBatch, style: Style) -> Span:
    slowest, fastest = batch.ranges["speed"]
    low, high = (max(share * fastest, slowest) for share in style.power)
    return low, high


def _within_limits(throws: Rows, speeds: Span) -> Rows:
    throws[:, AIM] = throws[:, AIM].round(2).clip(-MAX_AIM, MAX_AIM)
    throws[:, SPEED] = throws[:, SPEED].round(2).clip(*speeds)
    return throws
