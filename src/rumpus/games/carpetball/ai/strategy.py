"""How the computer throws: it tries many throws, and keeps the best. See docs/computer.md."""

import numpy as np

from rumpus.bots.search import Rows, best_shots
from rumpus.core.models import Point
from rumpus.core.position import Choice, side_to_act
from rumpus.core.sides import heading
from rumpus.core.simulator import Analysis, Option, Skill
from rumpus.games.carpetball.ai.evaluation import CALIBRATION, ThrowWorth, formation_worth
from rumpus.games.carpetball.ai.proposals import any_throws, neighbours
from rumpus.games.carpetball.ai.styles import RIVALS, Style, style_for_a_throw
from rumpus.games.carpetball.rules.layout import TablePosition
from rumpus.games.carpetball.sim.batch import ThrowBatch
from rumpus.games.carpetball.sim.intents import MAX_LOFT, formations
from rumpus.physics.releases import AIM, SPEED

SKILLS = {
    "beginner": Skill(shakiness=5.0, simulations=60, foresight=0),
    "regular": Skill(shakiness=3.2, simulations=400, foresight=1),
    "strong": Skill(shakiness=1.8, simulations=1500, foresight=2),
    "expert": Skill(shakiness=1.0, simulations=4000, foresight=3),
}
SKILLS |= {**RIVALS, "owl": SKILLS["expert"]}

_SAME_TARGET, _SAME_PLACE = 1.0, 2.0  # ball widths
_SAME_SPEED = 0.15
"""A share of full speed."""


def choose(position: TablePosition, skill: Skill, seed: int, style: Style | None = None) -> Choice:
    """The best throw or formation found. The studies hold it to a `style` of their own."""
    rng = np.random.default_rng(seed)
    if position.state.phase != "place":
        return _best_throws(position, skill, rng, style)[0].choice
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
        options = [Option(choice, CALIBRATION.chance_of(worth)) for choice, worth in throws]
    return Analysis.of(side_to_act(position.state), options)


def _best_throws(
    position: TablePosition, skill: Skill, rng: np.random.Generator, style: Style | None = None
) -> list[Option]:
    batch = ThrowBatch(position)
    style, worth = style or style_for_a_throw(skill, rng), ThrowWorth(position.state, batch, skill)
    # Like any beginner, one with no foresight counts on throwing just as it means to.
    imagined_shakiness = skill.shakiness if skill.foresight else 0.0

    def try_out(throws: Rows) -> Rows:
        return worth.of(batch.shaken(throws, imagined_shakiness, rng))

    throws, values = best_shots(
        lambda count: any_throws(position.layout, batch, style, count, rng),
        lambda throws: neighbours(batch, style, throws, rng),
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
