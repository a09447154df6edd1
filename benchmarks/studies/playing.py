"""Plays a study's games on all cores. Tuning used other seeds than these."""

from pathlib import Path

from rumpus.core.machine import core_count
from rumpus.lab.series import Series
from rumpus.lab.tally import Tally
from rumpus.lab.workers import local_workers

PLOTS = Path(__file__).parents[2] / "docs/plots"
SEED = 2027
GAMES = {"carpetball": 400, "move-or-shoot": 200}
SHORT = {"carpetball": {}, "move-or-shoot": {"goals_to_win": 3}}


def played(game: str, a: str, b: str, games: int | None = None, **rules: int) -> Tally:
    series = Series(game, {"A": a, "B": b}, games or GAMES[game], SEED, rules=SHORT[game] | rules)
    with local_workers(core_count()) as workers:
        tally = Tally(series, list(workers.play(series)))
    print(
        f"{game} {series.rules or ''}, {series.games} games: {a} beats {b} {tally.wins('A')}; "
        f"starter {tally.starter_wins}; median {tally.median_actions:g} actions; "
        f"{tally.unfinished} unfinished",
        flush=True,
    )
    return tally
