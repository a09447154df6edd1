"""When is a move better than a shot? `expert` weighs both, with the ball at each place."""

import numpy as np
from playing import PLOTS, SEED, size

import rumpus
from rumpus.games.move_or_shoot.ai.levels import WHOLE_GAME
from rumpus.games.move_or_shoot.ai.outlook import Outlook
from rumpus.games.move_or_shoot.ai.peg_play import best_peg_play, worth_of_their_move
from rumpus.games.move_or_shoot.ai.strategy import SKILLS
from rumpus.lab.plots import BLUE, RED, new_figure

GOALS_LEFT = (1, 3, 11)
STRONGEST = 30


def gain_from_moving(goals: int, ball: tuple[float, float] | None) -> float:
    """In points of the chance of winning."""
    match = rumpus.new("move-or-shoot", first="A", rules={"goals_to_win": goals})
    if ball:
        match.accept(match.judged(match.game.placing(match.position, "ball", ball)))
    outlook, rng = (
        Outlook(match.position, SKILLS["expert"], WHOLE_GAME),
        np.random.default_rng(SEED),
    )
    move = best_peg_play(outlook, [each for each in match.legal() if each.type == "move"], rng)
    reply = 0 if move.after.may_shoot("B") else worth_of_their_move(outlook, rng)
    flick = outlook.best_flick(rng)[1]
    # The move can as well be made at the next restart, for the price of that turn.
    gain = (
        min(move.value - reply - flick, outlook.race.we_restart - flick)
        if ball
        else move.value - flick
    )
    return 100 * gain


if __name__ == "__main__":
    position = rumpus.new("move-or-shoot", first="A").position
    surface = position.layout.surface
    step = surface.equipment.pitch / 2
    xs = np.arange(-6.5, 7, size(1, 13)) * step
    ys = np.arange(-surface.line - 5.5 * step, surface.line, size(1, 12) * step)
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
