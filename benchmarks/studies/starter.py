"""Does the starter have an edge? Each level plays itself. It also counts the rules that fire."""

from playing import GAMES, PLOTS, played

from rumpus.bots.player import LEVELS
from rumpus.lab.plots import BLUE, draw_shares, new_figure

if __name__ == "__main__":
    figure, panels = new_figure(panels=2)
    for game, axes in zip(GAMES, panels, strict=True):
        shares = {}
        for level in LEVELS:
            tally = played(game, level, level)
            shares[level] = tally.starter_wins
            print("  Rulings:", tally.as_json()["rulings"])
        draw_shares(axes, shares, [BLUE] * len(shares))
        axes.set(title=tally.series.game.presentation.title, xlabel="Games won by the starter")
    figure.savefig(PLOTS / "starter.png")
