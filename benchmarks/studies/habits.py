"""What a side's play looks like from across the table, and a small child's way of playing."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from rumpus import Choice, Match
from rumpus.core.match import Step
from rumpus.core.sides import Side, heading, other, owner
from rumpus.games.move_or_shoot.ai.aiming import speeds_for
from rumpus.games.move_or_shoot.rules import rulebook
from rumpus.physics.releases import aims_at

Habits = Iterator[tuple[str, bool]]
"""Each habit that an action could have shown, and whether it did."""


def of_a_throw(step: Step, side: Side) -> Habits:
    throw, layout = step.action.motion.input, step.before.layout
    to_a_wall = layout.table.width / 2 - layout.table.radius
    nearest = min(abs(y - throw.y) for ball, (_, y) in layout.balls.items() if owner(ball) != side)
    yield "soft", throw.speed < 0.4 * layout.table.max_speed
    yield "full power", throw.speed > 0.95 * layout.table.max_speed
    yield "jumps", throw.loft > 5
    yield "from the wing", abs(throw.x) > 0.85 * to_a_wall
    yield "backspin", throw.roll < -0.5
    drift = nearest * math.tan(math.radians(throw.aim))
    yield "banks", abs(heading(side) * throw.x + drift) > to_a_wall


def on_the_board(step: Step, side: Side) -> Habits:
    action, state = step.action, step.before.state
    if action.type == "shot":
        yield "jumps", action.motion.input.loft > 0
        yield "knocks out", any(owner(peg) != side for peg in action.knocked_out)
    if state.phase != "choose":
        return
    surface = step.before.layout.surface
    own = [space for space, peg in state.peg_on.items() if owner(peg) == side]
    to_the_hole = (math.dist(surface.centre_of(each), surface.hole_of(side)) for each in own)
    yield "only flicks", action.type == "shot" or not state.may_shoot(side)
    yield "passes", step.after.state.phase == "shoot"
    yield "captures", any(ruling.rule == rulebook.CAPTURE for ruling in step.rulings)
    yield "has three guards", sum(each < 1.5 * surface.equipment.pitch for each in to_the_hole) > 2
    yield "raids", action.type == "move" and heading(side) * surface.centre_of(action.to)[1] > 0


HABITS: dict[str, Callable[[Step, Side], Habits]] = {
    "carpetball": of_a_throw,
    "move-or-shoot": on_the_board,
}


def childs_choice(match: Match, rng: np.random.Generator) -> Choice:
    """Straight at a ball or the hole, from where the ball starts, with no plan and a wild hand.
    Its errors are assumed, and not measured on children."""
    side, position, legal = match.turn, match.position, match.legal()
    if "speed" not in legal[0].ranges:
        return legal[rng.integers(len(legal))]
    usual = match.game.simulator().batch(position).plain
    start = np.array([[usual["x"], usual["y"]]])
    if match.game.name == "carpetball":
        target = rng.choice([at for ball, at in match.balls.items() if owner(ball) != side])
        degrees, speed = 3, rng.uniform(1.5, 7)
    else:
        surface = position.layout.surface
        target, equipment = np.array(surface.hole_of(other(side))), surface.equipment
        just_right = speeds_for(math.dist(*start, target), 0, equipment.flat_friction, equipment)
        degrees, speed = 6, just_right * rng.lognormal(0, 0.2)
    aim = aims_at(start, target, heading(side)).item() + rng.normal(0, degrees)
    speed = np.clip(speed, *legal[0].ranges["speed"])
    return Choice(legal[0].type, {"aim": float(aim), "speed": float(speed)})
