"""Do moves and passes both matter? `expert` plays copies of itself that do without one."""

import numpy as np
from playing import PLOTS, SEED, played, size

import rumpus
from rumpus.bots.search import best_shot, mean_values
from rumpus.games.move_or_shoot.ai import proposals
from rumpus.games.move_or_shoot.ai.attack import results_of
from rumpus.games.move_or_shoot.sim.batch import FlickBatch
from rumpus.lab.plots import RED, draw_shares, new_figure
from rumpus.lab.tally import Share

TRIES = size(50_000, 50)
PAIRINGS = {
    "v never passes, to 3 goals": ("NeverPasses", 3, 200),
    "v moves only when forced, to 3 goals": ("MovesWhenForced", 3, 400),
    "v moves only when forced, to 11 goals": ("MovesWhenForced", 11, 100),
}


def direct_goals() -> Share:
    """Of the best single flick from a restart that a search 25 times as long as expert's finds."""
    batch = FlickBatch(rumpus.new("move-or-shoot", first="A").position)
    rng = np.random.default_rng(SEED)

    def scored(flicks: np.ndarray) -> np.ndarray:
        return results_of(batch, batch.shaken(flicks, 1.0, rng)).scored.astype(float)

    best, _ = best_shot(
        lambda count: proposals.any_flicks(batch, count, rng),
        lambda flicks: proposals.neighbours(batch, flicks, rng),
        scored,
        size(400_000, 2_000),
    )
    return Share(round(TRIES * mean_values(best[None], scored, TRIES)[0]), TRIES)


if __name__ == "__main__":
    print(f"The best direct shot from a restart scores {direct_goals()}.")
    shares = {
        label: played("move-or-shoot", "expert", f"handicapped:{bot}", games, goals_to_win=goals)
        .wins("A")
        for label, (bot, goals, games) in PAIRINGS.items()
    }  # fmt: skip
    figure, (axes,) = new_figure(panels=1, height=2.6)
    draw_shares(axes, shares, [RED] * len(shares))
    axes.set_title("expert against a copy of itself")
    figure.savefig(PLOTS / "halves.png")
