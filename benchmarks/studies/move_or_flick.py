"""When is a move better than a shot? `expert` weighs both, with the ball at each place."""

import numpy as np
from playing import PLOTS, SEED, size

import rumpus
from rumpus.games.move_or_shoot.ai.levels import SKILLS
from rumpus.games.move_or_shoot.ai.strategy import Turn
from rumpus.lab.plots import BLUE, RED, new_figure

GOALS_LEFT = (1, 3, 11)
STRONGEST = 10


def new_match(goals: int) -> rumpus.Match:
    rules = {"goals_to_win": goals, "parking_limit": 3}
    return rumpus.new("move-or-shoot", house="open-field", first="A", rules=rules)


def gain_from_moving(goals: int, ball: tuple[float, float] | None) -> float:
    """In points of the chance of winning."""
    match = new_match(goals)
    if ball:
        match.accept(match.judged(match.game.placing(match.position, "ball", ball)))
    plays = Turn(match.position, SKILLS["expert"], SEED).plays()
    move, flick = (
        max(worth.chance for choice, worth in plays if choice.type == kind)
        for kind in ("move", "flick")
    )
    return 100 * (move - flick)


if __name__ == "__main__":
    position = new_match(1).position
    surface = position.layout.surface
    step = surface.equipment.pitch / 2
    xs = np.arange(-6.5, 7, size(1, 13)) * step
    ys = np.arange(step - surface.half_length, surface.line, size(1, 12) * step)
    figure, panels = new_figure(panels=3, height=5)
    for goals, axes in zip(GOALS_LEFT, panels, strict=True):
        gains = np.array(
            [[gain_from_moving(goals, (x, y)) for x in xs.tolist()] for y in ys.tolist()]
        )
        print(
            f"{goals} to go: a move is better from {(gains > 0).mean():.0%} of the places. "
            f"With the ball in hand it gains {gain_from_moving(goals, None):+.0f} points."
        )
        mesh = axes.pcolormesh(xs, ys, gains, cmap="PuOr", vmin=-STRONGEST, vmax=STRONGEST)
        for space, peg in position.state.peg_on.items():
            colour = RED if peg.startswith("A") else BLUE
            axes.plot(*surface.centre_of(space), "o", color=colour, markeredgecolor="white")
        for side in "AB":
            axes.plot(*surface.hole_of(side), "o", color="black", markersize=13)
        axes.hlines(
            (-surface.line, surface.line), xs[0] - step / 2, xs[-1] + step / 2, "black", lw=1
        )
        axes.set(title=f"Each side needs {goals}", aspect="equal")
        axes.set_axis_off()
    figure.colorbar(mesh, ax=panels, label="← shoot      Points of winning chance      move →")
    figure.suptitle("Red is to play, upward, with the ball lying at each place")
    figure.savefig(PLOTS / "move-or-flick.png")
