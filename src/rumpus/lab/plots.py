"""Plots of results. They need the extra "plots"."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rumpus.core.errors import BadInput
from rumpus.core.machine import imported_extra
from rumpus.core.sides import SIDES
from rumpus.core.wording import counted
from rumpus.lab.outputs import require_writable, writing
from rumpus.lab.tally import Share, Tally

RED, BLUE, GREY = "#c8412f", "#2b66b1", "#6b6b6b"

_SUFFIXES = (".png", ".svg", ".pdf")
_MOST_BARS = 30


def require_plottable(path: Path) -> None:
    imported_extra("matplotlib", "plots", "--plot")
    if path.suffix.lower() not in _SUFFIXES:
        raise BadInput("lab.bad-plot-name", suffixes=_SUFFIXES, file=path)
    require_writable(path)


def plot_series(path: Path, tally: Tally) -> None:
    series = tally.series
    figure, (rates, lengths) = new_figure(panels=2)
    games = counted(len(tally.results), "game")
    figure.suptitle(f"{series.game.presentation.title}: {games}, seed {series.seed}")
    shares = {f"{side} ({series.players[side]})": tally.wins(side) for side in SIDES}
    draw_shares(rates, shares | {"Whoever started": tally.starter_wins}, (RED, BLUE, GREY))

    shortest, longest = min(tally.lengths), max(tally.lengths)
    width = (longest - shortest) // _MOST_BARS + 1
    edges = [edge - 0.5 for edge in range(shortest, longest + width + 1, width)]
    lengths.hist(tally.lengths, edges, color=GREY, rwidth=0.9)
    lengths.set(xlabel=f"Actions in a game (median {tally.median_actions:g})", ylabel="Games")
    lengths.locator_params(integer=True, min_n_ticks=1)
    with writing(path):
        figure.savefig(path)


def new_figure(panels: int, height: float = 3.4) -> tuple[Any, Any]:
    """Made without pyplot, which would want a screen."""
    figures = imported_extra("matplotlib.figure", "plots", "A plot")
    figure = figures.Figure(figsize=(10, height), dpi=110, layout="constrained")
    all_axes = figure.subplots(1, panels, squeeze=False)[0]
    for axes in all_axes:
        axes.spines[["top", "right"]].set_visible(False)
    return figure, all_axes


def draw_shares(axes: Any, shares: Mapping[str, Share], colours: Sequence[str]) -> None:
    """A dot for each share, on a bar that is its interval."""
    for row, (share, colour) in enumerate(zip(shares.values(), colours, strict=True)):
        if share.rate is not None:
            axes.plot(share.interval, (row, row), color=colour, linewidth=3, alpha=0.5)
            axes.plot(share.rate, row, "o", color=colour, clip_on=False)
            above = {"xytext": (0, 7), "textcoords": "offset points", "ha": "center"}
            axes.annotate(f"{share.rate:.0%}", (share.rate, row), **above)
    axes.axvline(0.5, color=GREY, linewidth=0.8, linestyle=":")
    axes.set_yticks(range(len(shares)), list(shares))
    axes.set(xlim=(0, 1), ylim=(len(shares) - 0.5, -0.7), xlabel="Games won, with 95% interval")
    axes.xaxis.set_major_formatter("{x:.0%}")
