"""Plays a study's games on all cores. Tuning used other seeds than these."""

import sys
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from commits import RELEASE as RELEASE
from commits import ROOT as ROOT
from commits import exported as exported
from trial import IS_TRIAL
from trial import exit_by_targets as exit_by_targets
from trial import size as size

from rumpus.core.machine import core_count
from rumpus.files.rules import usual_house
from rumpus.games import game_named
from rumpus.lab.series import Series
from rumpus.lab.tally import Tally
from rumpus.lab.workers import local_workers

PLOTS = size(Path(__file__).parents[2] / "docs/plots", Path())
SEED = 2027
GAMES = {"carpetball": 400, "move-or-shoot": 200}
SHORT = {"carpetball": {}, "move-or-shoot": {"goals_to_win": 3}}


def played(game: str, a: str, b: str, games: int | None = None, **rules: int) -> Tally:
    """A series at the table that the pages offer first."""
    players, house = {"A": a, "B": b}, usual_house(game_named(game)).fields
    rules = SHORT[game] | rules
    series = Series(game, players, games or GAMES[game], SEED, rules=rules, house=house)
    if IS_TRIAL:
        series = replace(series, games=1, cap=2)
        tally = Tally(series, [series.play(1)])
    else:
        with local_workers(core_count()) as workers:
            tally = Tally(series, list(workers.play(series)))
    print(
        f"{game} {series.rules or ''}, {series.games} games: {a} beats {b} {tally.wins('A')}; "
        f"starter {tally.starter_wins}; median {tally.median_actions:g} actions; "
        f"{tally.unfinished} unfinished",
        flush=True,
    )
    return tally
