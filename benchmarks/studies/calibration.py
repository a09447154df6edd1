"""Does the side to act win as often as `rumpus.analyse` says? `expert` plays itself.

Move or Shoot is the pages' short game. It exits non-zero if any fifth of the range is more than 7
points out. Each game's figures are kept beside the plot, so that one game can be run alone.
"""

import argparse
import json
from typing import Any, NamedTuple

import numpy as np
from many_games import new_parser, series_on, workers
from playing import PLOTS, SHORT, exit_by_targets

import rumpus
from rumpus.bots.player import attempt_choice
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.lab.plots import BLUE, GREY, new_figure
from rumpus.lab.series import Series

FIFTHS, TOLERANCE, RESAMPLES = 5, 0.07, 2000
KEPT = PLOTS / "calibration.json"


class Fifth(NamedTuple):
    """The positions whose chance lay in one fifth of the range."""

    positions: int
    said: float
    won: float
    low: float
    high: float
    """With `low`, the 95% interval of `won`."""


def sums_of_a_game(series: Series, number: int) -> np.ndarray:
    """For each fifth: its positions, the sum of their chances, and how many went on to a win."""
    match, forecasts = series.begin(number), []
    while match.turn and len(match.steps) < series.cap:
        choice, chance = rumpus.analyse(match).choices[0]
        forecasts.append((match.turn, chance))
        match.accept(attempt_choice(match, choice, "expert", watched=False)[0])
    sums = np.zeros((FIFTHS, 3))
    for side, chance in forecasts:
        sums[min(int(chance * FIFTHS), FIFTHS - 1)] += 1, chance, side == match.winner
    return sums


def fifth_of(sums: np.ndarray, rng: np.random.Generator) -> Fifth:
    """From a row for each game. One game's positions share a winner, so whole games are drawn."""
    positions, said, won = sums.sum(axis=0).tolist()
    drawn = sums[rng.integers(len(sums), size=(RESAMPLES, len(sums)))].sum(axis=1)
    drawn = drawn[drawn[:, 0] > 0]
    shares = said / positions, won / positions
    interval = np.percentile(drawn[:, 2] / drawn[:, 0], (2.5, 97.5)).tolist()
    return Fifth(int(positions), *(round(each, 4) for each in (*shares, *interval)))


def measured(name: str, options: argparse.Namespace) -> list[Fifth]:
    series = series_on(usual_house(game_named(name)), "expert", "expert", options, **SHORT[name])
    with workers(options.workers) as each_game:
        sums = np.array(each_game(sums_of_a_game, series))
    rng = np.random.default_rng(options.seed)
    return [fifth_of(each, rng) for each in sums.swapaxes(0, 1) if each.any()]


def draw(axes: Any, name: str, games: int, fifths: list[Fifth]) -> None:
    _, said, won, low, high = np.array(fifths).T
    ends = np.array([0, 1])
    axes.fill_between(ends, ends - TOLERANCE, ends + TOLERANCE, color=GREY, alpha=0.12, lw=0)
    axes.plot(ends, ends, color=GREY, linewidth=0.8, linestyle=":")
    axes.vlines(said, low, high, color=BLUE, linewidth=3, alpha=0.5)
    axes.plot(said, won, "o", color=BLUE, clip_on=False)
    axes.set(title=f"{game_named(name).presentation.title}, {games} games", xlim=ends, ylim=ends)
    axes.set(xlabel="Chance given to the side to act", ylabel="It won, with 95% interval")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:.0%}")


if __name__ == "__main__":
    parser = new_parser(__doc__, games=400)
    parser.add_argument("--game", choices=SHORT, help="Run this one alone.")
    options = parser.parse_args()

    kept, holds = json.loads(KEPT.read_text("utf-8")) if KEPT.exists() else {}, True
    for name in [options.game] if options.game else SHORT:
        fifths = measured(name, options)
        for each in fifths:
            print(
                f"{name}, {each.positions} positions: said {each.said:.1%}, "
                f"won {each.won:.1%} ({each.low:.1%} to {each.high:.1%})",
                flush=True,
            )
        holds &= all(abs(each.said - each.won) <= TOLERANCE for each in fifths)
        kept[name] = {"games": options.games, "seed": options.seed, "fifths": fifths}
        KEPT.write_text(f"{json.dumps(kept, sort_keys=True)}\n", encoding="utf-8")

    figure, panels = new_figure(panels=len(kept), height=4.2)
    for name, axes in zip(sorted(kept), panels, strict=True):
        draw(axes, name, kept[name]["games"], kept[name]["fifths"])
    figure.savefig(PLOTS / "calibration.png")
    exit_by_targets(holds)
