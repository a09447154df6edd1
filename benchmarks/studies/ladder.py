"""Does each level beat the one below? Exits non-zero if any wins under 70%."""

from itertools import pairwise

from playing import GAMES, PLOTS, exit_by_targets, played

from rumpus.bots.player import LEVELS
from rumpus.lab.plots import RED, draw_shares, new_figure

PAIRS = [(higher, lower) for lower, higher in pairwise(LEVELS)]

if __name__ == "__main__":
    figure, panels = new_figure(panels=2)
    holds = True
    for game, axes in zip(GAMES, panels, strict=True):
        tallies = {pair: played(game, *pair, games=200) for pair in PAIRS}
        holds &= all(tally.wins("A").rate >= 0.7 for tally in tallies.values())
        shares = {" v ".join(pair): tally.wins("A") for pair, tally in tallies.items()}
        draw_shares(axes, shares, [RED] * len(shares))
        axes.set_title(tallies[PAIRS[0]].series.game.presentation.title)
    figure.savefig(PLOTS / "ladder.png")
    exit_by_targets(holds)
