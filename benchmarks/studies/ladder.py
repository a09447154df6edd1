"""Does each level beat the one below? Exits non-zero under 65%, or under 90% from top to bottom."""

from itertools import pairwise

from playing import GAMES, PLOTS, exit_by_targets, played

from rumpus.bots.player import LEVELS
from rumpus.lab.plots import RED, draw_shares, new_figure

TARGETS = {(higher, lower): 0.65 for lower, higher in pairwise(LEVELS)}
TARGETS["expert", "beginner"] = 0.9

if __name__ == "__main__":
    figure, panels = new_figure(panels=2)
    holds = True
    for game, axes in zip(GAMES, panels, strict=True):
        tallies = {pair: played(game, *pair) for pair in TARGETS}
        holds &= all(tallies[pair].wins("A").rate >= least for pair, least in TARGETS.items())
        shares = {" v ".join(pair): tally.wins("A") for pair, tally in tallies.items()}
        draw_shares(axes, shares, [RED] * len(shares))
        axes.set_title(tallies["expert", "beginner"].series.game.presentation.title)
    figure.savefig(PLOTS / "ladder.png")
    exit_by_targets(holds)
